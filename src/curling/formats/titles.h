// A title may come from a file that is not UTF-8. An entry keeps its bytes, so that a save can write them unchanged.
#pragma once

#include <string>

#include "curling/document/document.h"

namespace curling {

// This decodes the title in the stated encoding, and keeps the bytes if they are not UTF-8.
void setTitleFromBytes(BoardEntry& entry, const std::string& bytes);
// This says whether the title shows U+FFFD because its encoding is not known.
bool hasUndecodedTitle(const BoardEntry& entry);
// The user has edited the title as it was shown.
void editTitle(BoardEntry& entry, const std::string& edited);

}  // namespace curling
