#pragma once

#include <filesystem>
#include <string_view>

namespace curling {

// A new private folder among the system's temporary files. It goes with the object, and all in it.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }
  // Returns the file's path. Throws FileError.
  std::filesystem::path write(const std::string& name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace curling
