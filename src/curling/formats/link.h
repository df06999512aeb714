// A link holds a board, a search and a step in a URL's fragment: #board=10213.00000&strategy=bound&step=40
// It can name an example program instead of the board and the search: #example=queens.py&step=40
#pragma once

#include "curling/document/document.h"
#include "curling/search/event.h"

namespace curling {

struct Link {
  Board board;
  std::optional<SearchOptions> search;  // This is set only if some key describes the search.
  std::optional<Step> step;
  std::string example;
  bool operator==(const Link&) const = default;
};

// A link is one word with a fragment that has the key "board" or "example". It may still have errors.
bool isLink(std::string_view text);
// This throws a std::runtime_error that names the key and the cause.
Link readLink(std::string_view text);
// This makes one word of what was typed as a page's address.
std::string asAddress(std::string_view typed);
// Any fragment that the page's address has is dropped.
std::string linkText(const Link& link, std::string_view pageAddress = "");

}  // namespace curling
