#pragma once

#include <set>

#include "curling/search/options.h"
#include "curling/trace/node.h"
#include "curling/trace/statements.h"

namespace curling {

enum class Heading : std::uint8_t { Forward, Back };

struct Breakpoints {
  EnumSet<Action> actions;  // An event of this kind, or a prune for this reason, happens.
  std::set<int> depths;     // A direction is tried at this depth.
  std::set<Cell> cells;     // The stone comes to rest on this cell, or breaks its block.

  std::set<Statement> statements;  // This line of the code runs.

  bool empty() const { return actions.empty() && depths.empty() && cells.empty() && statements.empty(); }
};

// A BreakTest holds the breakpoints on events as tables, since a scan tests every event.
class BreakTest {
 public:
  BreakTest(const Breakpoints& breakpoints, Size size)
      : actions_(breakpoints.actions), size_(size), marked_(size.area()) {
    for (const int depth : breakpoints.depths) depths_ |= depthsFrom(depth, depth);
    for (const Cell cell : breakpoints.cells) {
      if (!size.contains(cell)) continue;
      cells_.push_back(cell);
      marked_[size.indexOf(cell)] = true;
    }
  }

  EnumSet<Action> actions() const { return actions_; }
  DepthSet depths() const { return depths_; }
  const std::vector<Cell>& cells() const { return cells_; }  // These are only the cells that are on the board.

  bool holds(Action action, int depth, Cell to, Dir dir) const {
    if (actions_.has(action)) return true;
    if (beginsNode(action)) return ((depths_ >> depth) & 1U) != 0;
    if (action == Action::Goal) return marked(to);
    return action == Action::Hit && (marked(to) || marked(neighbour(to, dir)));
  }

 private:
  bool marked(Cell cell) const { return size_.contains(cell) && marked_[size_.indexOf(cell)]; }

  EnumSet<Action> actions_;
  DepthSet depths_ = 0;
  Size size_;
  std::vector<Cell> cells_;
  std::vector<bool> marked_;
};

}  // namespace curling
