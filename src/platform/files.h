// Whole files, read and saved. Failures throw FileError, whose text names the file and the cause.
#pragma once

#include <cstdio>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace curling {

class FileError : public std::runtime_error {
 public:
  enum class Verb : std::uint8_t { Read, Save };
  FileError(Verb verb, const std::filesystem::path& path, std::string_view cause);
};

std::filesystem::path pathFromUtf8(std::string_view text);
std::string utf8Of(const std::filesystem::path& path);

// Refuses a file of more than `maxBytes` before reading it.
std::string readWholeFile(const std::filesystem::path& path, std::size_t maxBytes);
std::string readToEnd(std::FILE* file, const std::filesystem::path& name, std::size_t maxBytes);
// Afterwards the file has either its old content or the new, never a part. Links and permissions are kept.
void saveAtomically(const std::filesystem::path& path, std::string_view bytes);

}  // namespace curling
