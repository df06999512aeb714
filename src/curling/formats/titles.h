// Titles from files that are not UTF-8. An entry keeps the bytes, so that a save can write them back unchanged.
#pragma once

#include <string>

#include "curling/document/document.h"

namespace curling {

// Decodes the title in the stated encoding, and keeps the bytes if they are not UTF-8.
void setTitleFromBytes(BoardEntry& entry, const std::string& bytes);
// Says whether the title shows U+FFFD because its encoding is not known.
bool hasUndecodedTitle(const BoardEntry& entry);
// The user has edited the title as it was shown.
void editTitle(BoardEntry& entry, const std::string& edited);

}  // namespace curling
