#include "features/your_code/checking/shrink.h"

#include <algorithm>

#include "curling/puzzle/transform.h"

namespace curling {
namespace {

using Clock = std::chrono::steady_clock;
constexpr int kLargestListedArea = 6;

// This returns simpler boards. The largest changes come first.
Boards simplerThan(const Board& board) {
  Boards simpler;
  const auto add = [&](const std::optional<Board>& candidate) {
    if (candidate && *candidate != board && isContestSize(candidate->size())) simpler.push_back(*candidate);
  };
  const Size size = board.size();
  add(resized(board, {size.width, size.height / 2}));
  add(resized(board, {size.width / 2, size.height}));
  add(cleared(board));
  for (int row = 0; row < size.height; ++row) add(withoutRow(board, row));
  for (int col = 0; col < size.width; ++col) add(withoutColumn(board, col));
  for (const int run : {size.width, 1}) {
    for (int first = 0; first < size.area(); first += run) {
      Board melted = board;
      for (int index = first; index < first + run; ++index) melted.put(size.cellAt(index), Tile::Ice);
      add(melted);
    }
  }
  return simpler;
}

class Shrinker {
 public:
  Shrinker(Trial failing, const TryBoards& run, Seconds budget)
      : best_(std::move(failing)),
        run_(run),
        left_(budget),
        deadline_(Clock::now() + std::chrono::duration_cast<Clock::duration>(ProcessLimits::kWaitingFactor * budget)) {}

  Shrunk run() {
    dropBoards();
    for (bool changed = true; changed;) {
      changed = false;
      for (std::size_t index = 0; index < best_.boards.size(); ++index) changed = simplify(index) || changed;
    }
    tryTinyBoards();
    return {best_, outOfTime_};
  }

 private:
  bool adopt(Boards candidate) {
    outOfTime_ = left_ < Seconds{} || Clock::now() > deadline_;
    if (outOfTime_ || candidate.empty()) return false;
    Trial trial = run_(std::move(candidate));
    left_ -= trial.process.processorTime;
    if (trial.failure != best_.failure) return false;
    best_ = std::move(trial);
    return true;
  }

  void dropBoards() {
    if (best_.boards.size() == 1 || adopt({best_.boards[best_.firstWrong()]})) return;
    for (auto run = std::ssize(best_.boards) / 2; run > 0; run /= 2) {
      for (std::ptrdiff_t first = 0; first < std::ssize(best_.boards);) {
        Boards fewer = best_.boards;
        fewer.erase(fewer.begin() + first, fewer.begin() + std::min(first + run, std::ssize(fewer)));
        if (!adopt(fewer)) first += run;
      }
    }
  }

  // After a success this continues from the same position, because changes that did not help before rarely help then.
  bool simplify(std::size_t index) {
    bool changed = false;
    Boards simpler = simplerThan(best_.boards[index]);
    for (std::size_t next = 0; next < simpler.size() && !outOfTime_;) {
      Boards candidate = best_.boards;
      candidate[index] = simpler[next];
      if (adopt(candidate)) {
        changed = true;
        simpler = simplerThan(best_.boards[index]);
      } else {
        ++next;
      }
    }
    return changed;
  }

  // Small changes get stuck, and there are few enough tiny boards to try them all, a file at a time.
  void tryTinyBoards() {
    if (best_.boards.size() != 1) return;
    const Trial found = best_;
    for (int area = 2; area < found.boards[0].size().area() && area <= kLargestListedArea; ++area) {
      const Boards all = allBoardsOfArea(area);
      for (std::ptrdiff_t first = 0; first < std::ssize(all); first += kContestBoards) {
        if (!adopt({all.begin() + first, all.begin() + std::min(first + kContestBoards, std::ssize(all))})) continue;
        dropBoards();
        if (best_.boards.size() == 1) return;
        best_ = found;
      }
    }
  }

  Trial best_;
  const TryBoards& run_;
  Seconds left_;
  Clock::time_point deadline_;
  bool outOfTime_ = false;
};

}  // namespace

Shrunk shrink(Trial failing, const TryBoards& run, Seconds budget) {
  return Shrinker(std::move(failing), run, budget).run();
}

}  // namespace curling
