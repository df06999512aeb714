// A Model is a search as a learner writes it, with one slip (a bug). A slip can make the answers depend on the order of
// directions and on the pruning, unlike in a correct program. Then each usual way to write those has a model.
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
  // The slips below are breadth-first searches that queue each cell once.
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
  int overshoot = 0;  // This many throws past the limit are tried, but they do not count.
  // Depending on the slip, the block is removed within the call, the start is not marked, or an equal depth goes on.
  bool variant = false;
};

std::vector<Model> modelsWith(Slip slip);
// Each throw takes 1 from `budget`. There is no result once the budget has run out.
std::optional<int> modelAnswer(const Model& model, const Board& board, std::int64_t& budget);

}  // namespace curling
