#include "curling/solver/solver.h"

#include <algorithm>
#include <limits>

#include "curling/puzzle/estimate.h"
#include "curling/solver/approaches.h"
#include "curling/solver/failed_states.h"

namespace curling {
namespace {

// This uses iterative deepening. Every shorter route is already ruled out, so only the last throw can reach the goal.
class Solver {
 public:
  Solver(const Board& board, const KeepSolving& keepSolving)
      : board_(board), start_(board.start()), goal_(board.goal()), keepSolving_(keepSolving), approaches_(board) {
    std::ranges::copy(board.blockRows(), rows_.begin());
    cols_ = transposed(rows_, std::max(board.size().width, board.size().height));
  }

  std::optional<Route> run(int limit) {
    std::int64_t lastRound = 0;  // This is the number of nodes in the last round.
    for (int throws = 1; throws <= limit && !abandoned_; ++throws) {
      while (approaches_.throws() < worthwhileApproaches(throws)) approaches_.addThrow();
      const bool isLong = throws > kContestLimit;
      const std::int64_t before = work_.nodes;
      const bool won = isLong ? winsLongRound(throws, lastRound) : wins<false>(start_, throws, 0);
      if (won && !abandoned_) return Route(lastFirst_.rend() - throws, lastFirst_.rend());

      // Rounds that grow slowly repeat most of their work, so one round at the limit may settle all the rest.
      const std::int64_t thisRound = work_.nodes - before;
      const bool growsSlowly = thisRound <= 2 * lastRound;
      lastRound = thisRound;
      if (isLong && growsSlowly && throws + 1 < limit && surelyLosesWithin(limit, 2 * thisRound)) break;
      work_.throwsRuledOut = throws;
      ask();
    }
    return std::nullopt;
  }

 private:
  static constexpr int kNodesBetweenQuestions = 1 << 12;
  // A lookup in the memo costs as much as several nodes, so a state that was quicker to search is not remembered.
  static constexpr int kNodesForASlot = 8;

  // One more level costs about as much as twenty nodes, which a short search would not win back.
  static int worthwhileApproaches(int throws) {
    return std::min({throws - 3, std::max(4, throws - 6), Approaches::kMaxThrows});
  }

  static bool clearBetween(Line line, int a, int b) { return (line & (bitsBelow(a) ^ bitsBelow(b))) == 0; }

  void ask() { abandoned_ = abandoned_ || (keepSolving_ && !keepSolving_(work_)); }

  // Beyond the contest's limit the rounds grow so large that the estimate and a memo are worth their cost.
  bool winsLongRound(int throws, std::int64_t lastRound) {
    if (!estimate_) estimate_.emplace(board_);
    failed_.reserve(lastRound / kNodesForASlot);
    return wins<true>(start_, throws, 0);
  }

  // This gives up, and returns false, after `mostNodes` nodes.
  bool surelyLosesWithin(int throws, std::int64_t mostNodes) {
    lastNodeAllowed_ = work_.nodes + mostNodes;
    const bool loses = !winsLongRound(throws, mostNodes);
    lastNodeAllowed_ = std::numeric_limits<std::int64_t>::max();
    return loses;
  }

  bool winsAtOnce(Cell stone) {
    if (stone.row == goal_.row) {
      lastFirst_[0] = stone.col < goal_.col ? Dir::Right : Dir::Left;
      return clearBetween(rows_[stone.row], stone.col, goal_.col);
    }
    lastFirst_[0] = stone.row < goal_.row ? Dir::Down : Dir::Up;
    return stone.col == goal_.col && clearBetween(cols_[stone.col], stone.row, goal_.row);
  }

  // This also returns true once the search is abandoned, because that is the quickest way to unwind.
  template <bool kLong>
  bool wins(Cell stone, int throws, Approaches::GateSet broken) {
    if (throws == 1) return winsAtOnce(stone);
    if (++work_.nodes % kNodesBetweenQuestions == 0) ask();
    if constexpr (!kLong) return winsByAnyThrow<false>(stone, throws, broken);

    // These two conditions can hold only under surelyLosesWithin(), since it skips the shorter rounds.
    if (work_.nodes > lastNodeAllowed_ || winsAtOnce(stone)) return true;
    const StateHash state = removed_.withStone(stone, throws);
    if (failed_.contains(state)) return false;
    const std::int64_t before = work_.nodes;
    const bool won = winsByAnyThrow<true>(stone, throws, broken);
    if (!won && work_.nodes - before >= kNodesForASlot) failed_.add(state);
    return won;
  }

  template <bool kLong>
  [[gnu::always_inline]] bool winsByAnyThrow(Cell stone, int throws, Approaches::GateSet broken) {
    return abandoned_ || winsBy<kLong, Dir::Left>(stone, throws, broken) ||
           winsBy<kLong, Dir::Up>(stone, throws, broken) || winsBy<kLong, Dir::Right>(stone, throws, broken) ||
           winsBy<kLong, Dir::Down>(stone, throws, broken);
  }

  template <bool kLong, Dir kDir>
  bool winsBy(Cell stone, int throws, Approaches::GateSet broken) {
    constexpr bool kForward = kDir >= Dir::Right;
    Cell to = stone;
    int& along = isHorizontal(kDir) ? to.col : to.row;
    const Line line = isHorizontal(kDir) ? rows_[stone.row] : cols_[stone.col];
    const Line ahead = line & (kForward ? ~bitsBelow(along) : bitsBelow(along));
    if (ahead == 0) return false;
    along = kForward ? std::countr_zero(ahead) - 1 : highestBit(ahead) + 1;
    if (to == stone) return false;
    const Cell block = neighbour(to, kDir);
    broken |= approaches_.gatesAt(block);
    if (kLong && estimate_->from(to) >= throws) return false;
    if (!approaches_.mayWin(to, throws - 1, broken)) return false;
    toggle<kLong>(block);
    const bool won = wins<kLong>(to, throws - 1, broken);
    toggle<kLong>(block);
    lastFirst_[throws - 1] = kDir;
    return won;
  }

  template <bool kLong>
  void toggle(Cell block) {
    if constexpr (kLong) removed_ = removed_.withRemoved(block);
    rows_[block.row] ^= bitAt(block.col);
    cols_[block.col] ^= bitAt(block.row);
  }

  const Board& board_;
  Cell start_;
  Cell goal_;
  const KeepSolving& keepSolving_;
  Lines rows_{};
  Lines cols_{};
  Approaches approaches_;
  std::array<Dir, kMaxLimit> lastFirst_{};
  SolverWork work_;
  bool abandoned_ = false;

  // Only the long rounds use these.
  std::optional<Estimate> estimate_;
  FailedStates failed_;
  StateHash removed_;
  std::int64_t lastNodeAllowed_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace

std::optional<Route> solve(const Board& board, int limit, const KeepSolving& keepSolving) {
  return Solver(board, keepSolving).run(limit);
}

}  // namespace curling
