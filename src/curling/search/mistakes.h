// This file holds the points at which a learner's mistake changes the search.
#pragma once

#include "curling/puzzle/rink.h"
#include "curling/search/event.h"
#include "curling/search/options.h"

namespace curling {

constexpr bool restoresBlocks(Mistake mistake) { return mistake != Mistake::NoRestore; }
constexpr bool stopsAtFirstGoal(Mistake mistake) { return mistake == Mistake::FirstGoal; }
constexpr bool marksCells(Mistake mistake) { return mistake == Mistake::VisitedCell; }
constexpr int limitUnder(Mistake mistake, int limit) { return mistake == Mistake::OneTooMany ? limit + 1 : limit; }

constexpr Landing landingUnder(Mistake mistake, Cell from, Throw thrown) {
  if (mistake == Mistake::AdjacentThrow && thrown.landing == Landing::Blocked) return Landing::Hit;
  if (mistake == Mistake::EdgeWall && thrown.landing == Landing::Out && thrown.to != from) return Landing::Hit;
  return thrown.landing;
}

// These are the marks of Mistake::VisitedCell, which are never removed.
class VisitedCells {
 public:
  explicit VisitedCells(const Board& board) : size_(board.size()), firstVisits_(size_.area()) {
    visit(board.start(), 0);
  }

  std::optional<NodeNumber> visit(Cell cell, NodeNumber node) {
    std::optional<NodeNumber>& first = firstVisits_[size_.indexOf(cell)];
    if (first) return first;
    first = node;
    return std::nullopt;
  }

 private:
  Size size_;
  std::vector<std::optional<NodeNumber>> firstVisits_;
};

}  // namespace curling
