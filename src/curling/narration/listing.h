// This file writes the code of the search as the window lists it, with only the lines that the options turn on.
#pragma once

#include "curling/document/code_language.h"
#include "curling/search/event.h"
#include "curling/search/options.h"
#include "curling/trace/statements.h"
#include "general/language/catalog.h"

namespace curling {

Msg titleOf(CodeLanguage language);

struct CodeLine {
  std::string text;
  std::optional<Action> action;  // This event highlights the line.
  bool faulty = false;
  std::optional<Statement> statement;  // A brace or a comment has none.
  bool recurses = false;               // A call waits on this line while the next call runs.
};

// All but the pseudo-code need `cell` (the board with a border of OUT, as one row), `start`, `best`, `limit` and the
// steps L U R D. Some lines also need `pruned`, `estimate`, `seen` or `marked`. Breadth first, the C++ and the Java
// need `Entry` too. The Java's memo needs `key`, which makes one value of a cell and a board.
std::vector<CodeLine> listingOf(const SearchOptions& options, CodeLanguage language);

}  // namespace curling
