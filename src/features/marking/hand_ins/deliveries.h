// A Delivery is a file, a folder or a zip that one student has handed in. This file finds them in what a teacher names.
#pragma once

#include "features/marking/hand_ins/course_systems.h"
#include "features/marking/hand_ins/handed_files.h"

namespace curling {

struct Delivery {
  std::string name;
  std::string file;  // This is its path, as the teacher knows it.
  bool isFolder = false;
  HandedFiles files;  // A delivery that is not a folder has that file first.
  std::optional<CourseName> owner;
  bool holdsNoWork = false;  // It is plainly neither a program nor an answers file.

  // A stray lies among the students' work, and no course system has named it after a student.
  bool isStray() const { return holdsNoWork && !owner; }
  bool is(HandedKind kind) const { return !isFolder && kindOfHanded(name) == kind; }
};

// A single folder or zip is a class. Among several, each is a student, unless it comes from Moodle or Canvas as a
// whole. This throws std::runtime_error if a class cannot be read.
std::vector<Delivery> deliveriesIn(const std::vector<std::filesystem::path>& paths, Unpacker& unpacker,
                                   Allowance& allowance);

// This returns a file's text, or an empty text if it cannot be read.
std::string textOfHanded(const HandedFile& file);

}  // namespace curling
