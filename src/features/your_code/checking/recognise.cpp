#include "features/your_code/checking/recognise.h"

#include <set>
#include <sstream>

#include "features/your_code/checking/trial.h"
#include "general/language/catalog.h"
#include "general/language/numbers.h"

namespace curling {
namespace {

constexpr Seconds kLongestRecognition{1.5};

// The boards are so small that any search ends at once, and that another program reads only small numbers. Boards of
// the same size have different answers.
Boards recognitionBoards() {
  const std::vector<std::vector<std::string>> arts{{"SG.", "...", "..."}, {"S..", ".G.", "..."}, {"S.#", "...", ".G."},
                                                   {"S#.", "#.G", "..."}, {"S..", "...", "G.."}, {"S.#", "..G", ".#."},
                                                   {".#.", "...", "GS."}, {"..G", "...", "S.."}};
  Boards boards;
  boards.reserve(arts.size());
  for (const std::vector<std::string>& art : arts) boards.push_back(boardFromArt(art));
  return boards;
}

// The last integer counts, so that a prompt or a line of debugging does not hide the answer.
std::optional<int> lastIntegerIn(const std::string& output) {
  std::optional<int> last;
  std::istringstream words(output);
  for (std::string word; words >> word;) {
    if (const std::optional<int> number = wholeNumber<int>(word)) last = number;
  }
  return last;
}

}  // namespace

SolvesCurling solvesCurling(const Program& program, const Waiter& waiter) {
  const ProcessLimits limits{.time = kLongestRecognition, .cancelled = waiter.cancelled};
  waiter.show(say(Msg::TryingBoards), 0.1);
  const Boards boards = recognitionBoards();
  const Trial all = runTrial(program, boards, limits);
  if (all.failure == Failure::None) return SolvesCurling::Yes;
  if (breaksOff(all.failure) && !all.process.readInput) return SolvesCurling::Unknown;
  // It may be wrong on every board, but it prints one number for each, and knows that -1 means that there is no route.
  if (all.answered() && std::ranges::count(all.given, -1) > 0 &&
      runTrial(program, {boards[0], boards[1]}, limits).answered())
    return SolvesCurling::Yes;

  // Each board is now given alone, since a program may fail only when there are several.
  std::set<int> answersMatched;
  std::size_t misses = 0;
  bool saysNoRoute = false;
  for (const Board& board : boards) {
    const Trial alone = runTrial(program, {board}, limits);
    const bool matches = lastIntegerIn(alone.process.output) == alone.right[0];
    if (matches) answersMatched.insert(alone.right[0]);
    if (answersMatched.size() == 3) return SolvesCurling::Yes;
    saysNoRoute |= lastIntegerIn(alone.process.output) == -1;
    misses += matches ? 0 : 1;
    if (misses > 2 || (!matches && alone.failure == Failure::Hang)) break;
  }
  if (misses <= 2 && answersMatched.size() > 1) return SolvesCurling::Yes;
  if (saysNoRoute || all.answered()) return SolvesCurling::Unknown;
  // Even a solution that misreads every board prints nothing for an input that has no board.
  const ProcessResult withoutBoards = program.run("0 0\n", limits);
  if (!withoutBoards.succeeded()) return SolvesCurling::Unknown;
  if (!withoutBoards.output.empty()) return SolvesCurling::No;
  // It knows that "0 0" ends the input, and its crash is what the learner needs to see.
  return all.failure == Failure::Crash ? SolvesCurling::Yes : SolvesCurling::Unknown;
}

}  // namespace curling
