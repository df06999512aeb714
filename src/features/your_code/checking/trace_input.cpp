#include "features/your_code/checking/trace_input.h"

#include <ranges>

#include "curling/formats/encoding.h"
#include "features/your_code/checking/debug_text.h"
#include "features/your_code/checking/report.h"

namespace curling {
namespace {

constexpr Seconds kLongestPruning{10};
constexpr std::size_t kMostDebugBytesKept = 2000;

// This returns what the program printed for the last board, if it printed one number for each board.
std::optional<int> lastAnswer(const Trial& trial) {
  return trial.given.size() == trial.boards.size() ? std::optional(trial.given.back()) : std::nullopt;
}

bool failsLastBoard(const Trial& trial) { return !trial.answered() || lastAnswer(trial) != trial.right.back(); }

Trial withoutLaterBoards(const Trial& whole, std::optional<std::size_t> board, const TryBoards& tried) {
  const Boards& input = whole.boards;
  // A crash loses the output that was not yet flushed, so the amount of output does not tell which board crashed.
  if (!board && !whole.answered()) {
    const auto passesUpTo = [&](std::ptrdiff_t last) {
      return tried({input.begin(), input.begin() + last + 1}).failure == Failure::None;
    };
    const auto earlier = std::views::iota(0, static_cast<int>(input.size()) - 1);
    board = std::ranges::partition_point(earlier, passesUpTo) - earlier.begin();
  }
  const auto count =
      static_cast<std::ptrdiff_t>(board.value_or(whole.failure == Failure::None ? 0 : whole.firstWrong())) + 1;
  return count == std::ssize(input) ? whole : tried({input.begin(), input.begin() + count});
}

Trial withoutNeedlessBoards(Trial kept, const TryBoards& tried) {
  const auto deadline = std::chrono::steady_clock::now() + kLongestPruning;
  for (std::ptrdiff_t run = std::ssize(kept.boards) - 1; run > 0; run /= 2) {
    for (std::ptrdiff_t first = 0;
         first + run < std::ssize(kept.boards) && std::chrono::steady_clock::now() < deadline;) {
      Boards fewer = kept.boards;
      fewer.erase(fewer.begin() + first, fewer.begin() + first + run);
      Trial trial = tried(std::move(fewer));
      if (lastAnswer(trial) == lastAnswer(kept) && (lastAnswer(kept) || trial.failure == kept.failure)) {
        kept = std::move(trial);
      } else {
        first += run;
      }
    }
  }
  return kept;
}

// Only the optimised build fails, so no recording can show why.
Run untraceable(Candidate& candidate, const Trial& trial) {
  const Source& source = candidate.source().value();
  return {.name = shownName(source.path.filename()),
          .source = source.text(),
          .input = trial.boards,
          .printed = trial.answered() ? lastAnswer(trial) : std::nullopt,
          .end = endOf(trial.process),
          .obstacle = Obstacle::ActsOtherwise,
          .detail = trial.process.detail};
}

}  // namespace

Run traceInput(Candidate& candidate, const Boards& input, std::optional<std::size_t> board, const ProcessLimits& limits,
               const Waiter& waiter) {
  const SharedProgram& judged = candidate.judged(waiter);
  const TryBoards tried = [&](Boards boards) { return runTrial(AnswersOnly(judged), std::move(boards), limits); };
  const Trial whole = tried(input);
  if (whole.failure == Failure::CannotStart) throw std::runtime_error(cannotStartText(*judged, whole));
  const Trial kept = withoutNeedlessBoards(withoutLaterBoards(whole, board, tried), tried);

  const SharedProgram& recordable = candidate.recordable(waiter);
  const Trial plain = runTrial(*recordable, kept.boards, limits);
  const Trial answers = isOfForm(plain.failure) ? runTrial(AnswersOnly(recordable), kept.boards, limits) : plain;
  if (candidate.isCompiled() && failsLastBoard(kept) && !failsLastBoard(answers)) return untraceable(candidate, kept);
  // A right answer among other text is no answer to a judge, but a wrong one shows a bug in the search.
  const bool isRead = answers.answered() && (plain.answered() || failsLastBoard(answers));
  Run run = candidate.follower(waiter).follow(kept.boards, plain.process, isRead ? lastAnswer(answers) : std::nullopt,
                                              waiter);
  if (isOfForm(plain.failure)) run.debugOutput = validUtf8(plain.process.output.substr(0, kMostDebugBytesKept));
  return run;
}

}  // namespace curling
