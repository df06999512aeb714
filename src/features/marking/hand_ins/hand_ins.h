// HandIns holds a class's work, sorted by student, however it was delivered.
#pragma once

#include <memory>

#include "curling/formats/answer_tables.h"
#include "features/marking/hand_ins/handed_files.h"

namespace curling {

struct HandIn {
  std::string student;  // No two students of a class have the same name here.
  std::string file;     // This is the path of the student's file, folder or zip.
  HandedFiles files;    // Each zip has been replaced by the files in it.
  // This is set if the student's work is a single file that may be a finished program.
  std::optional<std::filesystem::path> executable;
};

struct HandIns {
  // This throws std::runtime_error if the class as a whole cannot be read, or holds nothing to mark.
  explicit HandIns(const std::vector<std::filesystem::path>& paths);

  std::vector<HandIn> programs;
  std::vector<AnswerTable> answers;
  std::vector<std::string> notes;  // These sentences name the files that were left out.
  Unpacker unpacker;
};
using SharedHandIns = std::shared_ptr<const HandIns>;

}  // namespace curling
