// Keeps a mistyped --out from destroying a file of another kind.
#pragma once

#include <filesystem>

namespace curling {

enum class FileKind : std::uint8_t { Png, Svg, Gif, Pdf, ContestText, Page, Lesson };

// Whether there is a file to replace. Throws FileError if it is plainly of another kind, unless forced.
bool wouldReplace(const std::filesystem::path& path, FileKind kind, bool forced);

}  // namespace curling
