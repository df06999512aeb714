// The documents that come with the program.
#pragma once

#include "workspace/document_file.h"

namespace curling {

enum class Level : std::uint8_t { Course, Sample, Puzzles };
inline constexpr std::size_t kSampleSixBySix = 1;

DocumentFile bundled(Level level);
BoardEntry blankEntry();
DocumentFile blankFile();

}  // namespace curling
