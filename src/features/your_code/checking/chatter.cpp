#include "features/your_code/checking/chatter.h"

#include <algorithm>
#include <map>

#include "curling/search/count.h"

namespace curling {
namespace {

// A run is endless if it writes this many times as much as its boards call for.
constexpr double kEndlessFactor = 10;

// Debug output grows no faster than that of an exhaustive search that prints the whole board at each event.
double workOf(const Board& board) {
  return static_cast<double>(countSearch(board, {}).counts.events()) * board.size().area();
}

double bytesPerWork(const Trial& trial) {
  double work = 0;
  for (const Board& board : trial.boards) work += workOf(board);
  return static_cast<double>(trial.process.errorBytesWritten) / work;
}

Boards lightestFirst(Boards boards) {
  std::multimap<double, Board> byWork;
  for (const Board& board : boards) byWork.emplace(workOf(board), board);
  boards.clear();
  for (const auto& [work, board] : byWork) boards.push_back(board);
  return boards;
}

}  // namespace

std::optional<Trial> failureBehindChatter(Boards boards, const std::optional<Trial>& timedOut, const TryBoards& run,
                                          Seconds budget) {
  double usual = bytesPerWork(run(contestSample()));
  const auto isEndless = [&](const Trial& trial) { return bytesPerWork(trial) > kEndlessFactor * usual; };
  boards = lightestFirst(std::move(boards));
  // Each run takes half of the boards that are left, so the heaviest ones run alone.
  while (!boards.empty() && budget.count() > 0) {
    const auto middle = boards.begin() + (std::ssize(boards) + 1) / 2;
    Trial trial = run({boards.begin(), middle});
    boards.erase(boards.begin(), middle);
    if (trial.failure == Failure::Hang && !isEndless(trial)) return std::nullopt;
    if (trial.failure != Failure::None) return trial;
    usual = std::max(usual, bytesPerWork(trial));
    budget -= trial.process.processorTime;
  }
  // An infinite loop may depend on what earlier boards leave behind, and so appear only when all are run together.
  return timedOut && isEndless(*timedOut) ? timedOut : std::nullopt;
}

}  // namespace curling
