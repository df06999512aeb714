// The search as the window lists it, with exactly the lines in force.
#pragma once

#include "search/event.h"
#include "search/options.h"

namespace curling {

enum class CodeLanguage : std::uint8_t { Pseudo, Cpp };

struct CodeLine {
  std::string text;
  std::optional<Action> action;  // The event that lights it.
  bool faulty = false;
};

// The C++ needs `cell` (the board with a border of OUT), `start`, `best`, `limit`, the steps L U R D and, where a
// line uses them, `estimate`, `memo` and `visited`.
std::vector<CodeLine> listingOf(const SearchOptions& options, CodeLanguage language);

}  // namespace curling
