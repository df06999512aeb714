// Titles in files that do not say what their encoding is.
#pragma once

#include "formats/document.h"

namespace curling {

// UTF-8 as it is. Otherwise Latin-1, GBK or Shift JIS where the bytes look like just one of them, or else nothing.
std::optional<std::string> guessedText(std::string_view bytes);
// Gives the entry a title, and keeps the bytes if they are not UTF-8.
void setTitleFromBytes(BoardEntry& entry, const std::string& bytes);
// Whether the title is still the one that its bytes gave.
bool hasLegacyTitle(const BoardEntry& entry);

}  // namespace curling
