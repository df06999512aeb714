#include "curling/formats/titles.h"

#include "general/platform/encodings.h"

namespace curling {

void setTitleFromBytes(BoardEntry& entry, const std::string& bytes) {
  entry.title = shownText(bytes);
  if (entry.title.str() != bytes) entry.titleBytes = bytes;
}

bool hasUndecodedTitle(const BoardEntry& entry) {
  return !entry.titleBytes.empty() && entry.title.str().find("\uFFFD") != std::string::npos;
}

void editTitle(BoardEntry& entry, const std::string& edited) {
  if (edited == entry.shownTitle()) return;
  entry.title = edited;
  entry.titleBytes = {};
}

}  // namespace curling
