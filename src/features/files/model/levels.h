// These functions return the documents that come with the program.
#pragma once

#include "features/files/model/document_file.h"

namespace curling {

enum class Level : std::uint8_t { Course, Sample, Puzzles };
inline constexpr std::size_t kSampleSixBySix = 1;

const DocumentFile& bundled(Level level);
// This returns the name under which a bundled lesson or puzzle is ticked. There is no result for any other board.
std::optional<std::string> tickOf(const BoardEntry& entry, Level level);
DocumentFile blankFile();

}  // namespace curling
