// This file writes the code of the search as the window lists it, with only the lines that the options turn on.
#pragma once

#include "curling/search/event.h"
#include "curling/search/options.h"
#include "curling/trace/statements.h"

namespace curling {

enum class CodeLanguage : std::uint8_t { Pseudo, Cpp, Python };

struct CodeLine {
  std::string text;
  std::optional<Action> action;  // This event highlights the line.
  bool faulty = false;
  std::optional<Statement> statement;  // A brace or a comment has none.
  bool recurses = false;               // A call waits on this line while the next call runs.
};

// The C++ and the Python need `cell` (the board with a border of OUT, as one row), `start`, `best`, `limit` and the
// steps L U R D. Some lines also need `cut`, `estimate`, `seen` or `marked`. Breadth first, the C++ needs `Entry` too.
std::vector<CodeLine> listingOf(const SearchOptions& options, CodeLanguage language);

}  // namespace curling
