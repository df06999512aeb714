#include "solver/solver.h"

#include <algorithm>

#include "solver/approaches.h"

namespace curling {
namespace {

// Iterative deepening. Since every shorter route is already ruled out, only the last throw can meet the goal.
class Solver {
 public:
  Solver(const Board& board, const KeepSolving& keepSolving)
      : start_(board.start()), goal_(board.goal()), keepSolving_(keepSolving), approaches_(board) {
    std::ranges::copy(board.blockRows(), rows_.begin());
    cols_ = transposed(rows_, std::max(board.size().width, board.size().height));
  }

  std::optional<Route> run(int limit) {
    for (int throws = 1; throws <= limit && !abandoned_; ++throws) {
      while (approaches_.throws() < worthwhileApproaches(throws)) approaches_.addThrow();
      if (wins(start_, throws, 0) && !abandoned_) return Route(lastFirst_.rend() - throws, lastFirst_.rend());
      work_.throwsRuledOut = throws;
      ask();
    }
    return std::nullopt;
  }

 private:
  static constexpr int kNodesBetweenQuestions = 1 << 12;

  // One more level costs about as much as twenty nodes, which a short search would not win back.
  static int worthwhileApproaches(int throws) {
    return std::min({throws - 3, std::max(4, throws - 6), Approaches::kMaxThrows});
  }

  static bool clearBetween(Line line, int a, int b) { return (line & (bitsBelow(a) ^ bitsBelow(b))) == 0; }

  void ask() { abandoned_ = abandoned_ || (keepSolving_ && !keepSolving_(work_)); }

  bool winsAtOnce(Cell stone) {
    if (stone.row == goal_.row) {
      lastFirst_[0] = stone.col < goal_.col ? Dir::Right : Dir::Left;
      return clearBetween(rows_[stone.row], stone.col, goal_.col);
    }
    lastFirst_[0] = stone.row < goal_.row ? Dir::Down : Dir::Up;
    return stone.col == goal_.col && clearBetween(cols_[stone.col], stone.row, goal_.row);
  }

  // Also true once abandoned, which is the quickest way out.
  bool wins(Cell stone, int throws, Approaches::GateSet broken) {
    if (throws == 1) return winsAtOnce(stone);
    if (++work_.nodes % kNodesBetweenQuestions == 0) ask();
    return abandoned_ || winsBy<Dir::Left>(stone, throws, broken) || winsBy<Dir::Up>(stone, throws, broken) ||
           winsBy<Dir::Right>(stone, throws, broken) || winsBy<Dir::Down>(stone, throws, broken);
  }

  template <Dir kDir>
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
    if (!approaches_.mayWin(to, throws - 1, broken)) return false;
    toggle(block);
    const bool won = wins(to, throws - 1, broken);
    toggle(block);
    lastFirst_[throws - 1] = kDir;
    return won;
  }

  void toggle(Cell block) {
    rows_[block.row] ^= bitAt(block.col);
    cols_[block.col] ^= bitAt(block.row);
  }

  Cell start_;
  Cell goal_;
  const KeepSolving& keepSolving_;
  Lines rows_{};
  Lines cols_{};
  Approaches approaches_;
  std::array<Dir, kMaxLimit> lastFirst_{};
  SolverWork work_;
  bool abandoned_ = false;
};

}  // namespace

std::optional<Route> solve(const Board& board, int limit, const KeepSolving& keepSolving) {
  return Solver(board, keepSolving).run(limit);
}

}  // namespace curling
