// The search in plain sentences, shared by the window and `curling trace --format text`.
#pragma once

#include "puzzle/board.h"
#include "search/event.h"
#include "search/options.h"

namespace curling {

std::string grouped(std::int64_t number);                         // 1,234,567
std::string abbreviated(std::int64_t number);                     // 1.2M
std::string counted(std::int64_t number, std::string_view noun);  // 1 throw, 2 throws
std::string cellText(Cell cell);
std::string_view wordOf(Dir dir);
std::string_view arrowOf(Dir dir);
std::string arrowsOf(std::span<const Dir> dirs);
std::string titleOf(const SearchOptions& options);

// What this event did, and why.
std::string sentenceOf(const Board& board, const SearchOptions& options, const Event& event);
// What became of a node, in a few words.
std::string_view outcomeText(Action outcome);

// The answer and its route, or why there is none, or where the search stopped.
std::string verdictOf(const SearchOptions& options, Ending ending, const Counts& counts,
                      const std::optional<Route>& best);
// What goes wrong at the first step that differs from the right search.
std::string_view whatGoesWrong(Mistake mistake);

}  // namespace curling
