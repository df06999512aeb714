#include <ranges>

#include "features/your_code/checking/watch.h"

#include "features/your_code/checking/recognise.h"
#include "features/your_code/checking/report.h"

namespace curling {
namespace {

constexpr Seconds kLongestPruning{10};

// This returns what the program printed for the last board, if it printed one number for each board.
std::optional<int> lastAnswer(const Trial& trial) {
  return trial.given.size() == trial.boards.size() ? std::optional(trial.given.back()) : std::nullopt;
}

// Each build is made when it is first needed.
class LazyBuilds {
 public:
  LazyBuilds(std::shared_ptr<const Runner> runner, Source source)
      : runner_(std::move(runner)), source_(std::move(source)) {}

  const Program& forSteps(const Waiter& waiter) {
    if (!forSteps_) forSteps_ = runner_->build(source_, Build::ForStepRecorder, waiter);
    return *forSteps_;
  }
  Watcher& watcher(const Waiter& waiter) {
    return watcher_ ? *watcher_ : watcher_.emplace(runner_->build(source_, Build::ForDebugger, waiter));
  }

 private:
  std::shared_ptr<const Runner> runner_;
  Source source_;
  SharedProgram forSteps_;
  std::optional<Watcher> watcher_;
};

}  // namespace

Trial Watcher::tried(Boards boards, const Waiter& waiter) const {
  Trial trial = runTrial(follower_.program(), std::move(boards), request_.limits(waiter));
  if (trial.failure == Failure::CannotStart) throw std::runtime_error(cannotStartText(follower_.program(), trial));
  return trial;
}

Run Watcher::follow(const Trial& trial, const Waiter& waiter) {
  return follower_.follow(trial.boards, trial.process, trial.answered() ? lastAnswer(trial) : std::nullopt, waiter);
}

Run Watcher::onSmallestFailure(const Waiter& waiter) {
  const CheckResult checked = checkProgram(follower_.program(), request_, waiter);
  const bool fails = checked.smallest && !checked.smallest->onlySlow;
  Run run = fails ? onInput(checked.smallest->trial.boards, std::nullopt, waiter)
                  : follow(tried({contestSample()[1]}, waiter), waiter);
  if (fails) {
    run.finding = Finding::Smallest;
  } else {
    run.finding = checked.smallest || checked.leftOutSlowBoards ? Finding::NoneFailsButSlow : Finding::NoneFails;
  }
  run.boardsChecked = checked.boards;
  return run;
}

Run Watcher::onInput(const Boards& input, std::optional<std::size_t> board, const Waiter& waiter) {
  const Trial whole = tried(input, waiter);
  // A crash loses the output that was not yet flushed, so the amount of output does not tell which board crashed.
  if (!board && !whole.answered()) {
    const auto passesUpTo = [&](std::ptrdiff_t last) {
      return tried({input.begin(), input.begin() + last + 1}, waiter).failure == Failure::None;
    };
    const auto earlier = std::views::iota(0, static_cast<int>(input.size()) - 1);
    board = std::ranges::partition_point(earlier, passesUpTo) - earlier.begin();
  }
  const auto count =
      static_cast<std::ptrdiff_t>(board.value_or(whole.failure == Failure::None ? 0 : whole.firstWrong())) + 1;
  Trial kept = count == std::ssize(input) ? whole : tried({input.begin(), input.begin() + count}, waiter);
  const auto deadline = std::chrono::steady_clock::now() + kLongestPruning;
  for (std::ptrdiff_t run = count - 1; run > 0; run /= 2) {
    for (std::ptrdiff_t first = 0;
         first + run < std::ssize(kept.boards) && std::chrono::steady_clock::now() < deadline;) {
      Boards fewer = kept.boards;
      fewer.erase(fewer.begin() + first, fewer.begin() + first + run);
      Trial trial = tried(std::move(fewer), waiter);
      if (lastAnswer(trial) == lastAnswer(kept) && (lastAnswer(kept) || trial.failure == kept.failure)) {
        kept = std::move(trial);
      } else {
        first += run;
      }
    }
  }
  return follow(kept, waiter);
}

ToolsForSource toolsWith(const std::shared_ptr<const Runner>& runner) {
  return [runner](Source source) -> ProgramTools {
    const auto builds = std::make_shared<LazyBuilds>(runner, std::move(source));
    return {[builds](const Waiter& waiter) { return solvesCurling(builds->forSteps(waiter), waiter); },
            [builds](const WatchOrder& order, const Waiter& waiter) {
              return builds->watcher(waiter).watch(order, waiter);
            },
            [builds](const RecordOrder& order, const Waiter& waiter) {
              return builds->forSteps(waiter).recordSteps(order, waiter);
            }};
  };
}

}  // namespace curling
