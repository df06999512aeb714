// A board, a search and a step in an address's fragment: #board=10213.00000&strategy=bound&step=40
#pragma once

#include "curling/document/document.h"
#include "curling/search/event.h"

namespace curling {

struct Link {
  Board board;
  std::optional<SearchOptions> search;  // Only if a key says anything about it.
  std::optional<Step> step;
  bool operator==(const Link&) const = default;
};

BoardEntry entryOf(const Link& link);
// One word with a fragment that has the key "board". It may still be faulty.
bool isLink(std::string_view text);
// Throws std::runtime_error that names the key and the cause.
Link readLink(std::string_view text);
// What was typed as a page's address, as one word.
std::string asAddress(std::string_view typed);
// Any fragment that the page's address has is dropped.
std::string linkText(const Link& link, std::string_view pageAddress = "");

}  // namespace curling
