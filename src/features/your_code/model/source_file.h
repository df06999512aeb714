// A SourceFile is the file of the program that the user opened. Only save() writes to it.
#pragma once

#include "app/model/task.h"
#include "features/your_code/replay/watching.h"

namespace curling {

class SourceFile {
 public:
  explicit SourceFile(Wake wake) : wake_(std::move(wake)) {}

  // This throws FileError, and then leaves everything as it was.
  void open(const std::filesystem::path& path);
  void close();
  bool isOpen() const { return !path_.empty(); }
  const std::filesystem::path& path() const { return path_; }
  std::string name() const;
  // This is the file as it was last read or saved, in UTF-8 and with plain line ends.
  const std::string& text() const { return text_; }
  // These are the same bytes as a compiler should get them.
  std::string bytes() const;
  // This says whether another program has saved the file with other content since then.
  bool changed() const { return changed_; }

  // This reads the file now, where changed() can be late by a moment.
  bool differsOnDisk() const;

  // Each sentence names something that a save to the open file would lose.
  std::vector<std::string> lossesOnSave() const;
  // A save to the open file keeps its line ends and its byte order mark. The path becomes the open file.
  void save(const std::filesystem::path& path, const std::string& text);

 private:
  void adopt(std::filesystem::path path, std::string content);

  Wake wake_;
  std::filesystem::path path_;
  std::string content_;
  std::string text_;
  std::atomic<bool> changed_ = false;
  std::optional<Worker> lookout_;
};

}  // namespace curling
