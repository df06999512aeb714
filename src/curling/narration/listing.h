// The search as the window lists it, with exactly the lines in force.
#pragma once

#include "curling/search/event.h"
#include "curling/search/options.h"
#include "curling/trace/statements.h"

namespace curling {

enum class CodeLanguage : std::uint8_t { Pseudo, Cpp, Python };

struct CodeLine {
  std::string text;
  std::optional<Action> action;  // The event that lights it.
  bool faulty = false;
  std::optional<Statement> statement;  // A brace or a comment has none.
  bool recurses = false;               // A call waits here for the next.
};

// The real code needs `cell` (the board with a border of OUT, as one row), `start`, `best`, `limit`, the steps L U R D
// and, where a line uses them, `cut`, `estimate`, `seen` and `marked`. Breadth first, the C++ needs `Entry` too.
std::vector<CodeLine> listingOf(const SearchOptions& options, CodeLanguage language);

}  // namespace curling
