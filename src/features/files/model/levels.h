// The documents that come with the program.
#pragma once

#include "features/files/model/document_file.h"

namespace curling {

enum class Level : std::uint8_t { Course, Sample, Puzzles };
inline constexpr std::size_t kSampleSixBySix = 1;

DocumentFile bundled(Level level);
// The name under which one of our lessons or puzzles is ticked; nothing for any other board.
std::optional<std::string> tickOf(const BoardEntry& entry, Level level);
BoardEntry blankEntry();
DocumentFile blankFile();

}  // namespace curling
