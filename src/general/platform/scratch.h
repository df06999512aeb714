#pragma once

#include <filesystem>
#include <string_view>

namespace curling {

// A Scratch is a new private folder among the system's temporary files. The destructor removes it and all in it.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }
  // This returns the file's path, or throws FileError.
  std::filesystem::path write(const std::string& name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace curling
