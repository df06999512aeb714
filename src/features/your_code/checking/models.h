// Searches as learners write them, each with one slip. Where a slip makes the answers depend on the order and on the
// cuts, which in a right program do not show, there is a model for each usual way to write those.
#pragma once

#include "curling/puzzle/board.h"
#include "curling/search/options.h"

namespace curling {

enum class Slip : std::uint8_t {
  NoRestore,
  NoRestoreAtLimit,
  NoRestoreAtCut,
  NoRestoreAfterGoal,
  VisitedCell,
  VisitedOnPath,
  MemoOfCell,
  MemoOfCellAndWay,
  LastGoal,
  MustTurn,
  StartBlocks,
  // Breadth first, with each cell queued once.
  QueueOfCells,
  QueueOnOneBoard,
  QueueWithoutBreaking,  // With a board that never changes, any search answers the same.
};

struct Model {
  enum class AtGoal : std::uint8_t { GoesOn, Returns, LooksFirst, SlidesOn };
  enum class Cut : std::uint8_t { AtEntry, BeforeThrow, None };

  Slip slip = Slip::NoRestore;
  Order order = kDirs;
  AtGoal atGoal = AtGoal::GoesOn;
  Cut cut = Cut::AtEntry;
  int slack = 0;      // Throw t is tried while t < best + slack.
  int overshoot = 0;  // So many throws past the limit are tried, and do not count.
  // The slip's own choice: the block is removed within the call, the start is not marked, or an equal depth goes on.
  bool variant = false;
};

std::vector<Model> modelsWith(Slip slip);
// Each throw is taken from `budget`. Nothing once that has run out.
std::optional<int> modelAnswer(const Model& model, const Board& board, std::int64_t& budget);

}  // namespace curling
