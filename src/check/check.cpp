#include "check/check.h"

#include <algorithm>

#include "check/patterns.h"
#include "text/catalog.h"

namespace curling {
namespace {

constexpr Seconds kShrinkBudget{20};

// Waiting the whole timeout for each candidate would use up the budget, so a hang is shrunk with less patience and
// the result is then given the full time. If it ends after all, the program is slow and the first case stands.
Shrunk shrinkHang(const CheckRequest& request, const Trial& failing, Seconds usual,
                  const std::function<Trial(Boards, Seconds)>& run) {
  const Seconds patience = std::min(request.timeout, std::max<Seconds>(4 * usual, Seconds{0.25}));
  Shrunk shrunk = shrink(failing, [&](Boards boards) { return run(std::move(boards), patience); }, kShrinkBudget);
  if (patience < request.timeout) shrunk.trial = run(shrunk.trial.boards, request.timeout);
  return shrunk.trial.failure == Failure::Hang ? shrunk : Shrunk{failing, false, true};
}

}  // namespace

CheckResult checkProgram(const Solution& solution, const CheckRequest& request, const Waiter& waiter) {
  using Clock = std::chrono::steady_clock;
  const bool diagnosing = request.extent == CheckRequest::Extent::WithDiagnosis;
  const auto limits = [&](Seconds time) {
    return ProcessLimits{.time = time,
                         .memoryBytes = diagnosing ? std::nullopt : std::optional(kMostMemory),
                         .cancelled = waiter.cancelled};
  };
  CheckResult result;
  std::vector<Trial> answered;
  std::optional<Trial> failing;
  const std::vector<InputFile> files = checkInputs(request.seed);
  Random fresh(mixBits(request.seed));
  for (Clock::time_point fixedDone;
       result.files < std::ssize(files) || (!failing && Clock::now() - fixedDone < request.freshBoardsFor);) {
    const bool fixed = result.files < std::ssize(files);
    const InputFile file = fixed ? files[result.files] : freshInput(fresh);
    waiter.show(fixed ? say(Msg::CheckRunning, with<"input">(file.name), with<"number">(result.files + 1),
                            with<"total">(std::ssize(files)))
                      : say(Msg::CheckRunningFresh, with<"count">(result.boards)),
                fixed ? 0.1 + 0.04 * result.files : 0.55);
    ++result.files;
    Trial trial = runTrial(solution, file.boards, limits(request.timeout));
    if (fixed) fixedDone = Clock::now();
    if (trial.failure != Failure::None && !failing) {
      failing = trial;
      result.failedOn = file.name;
    }
    if (trial.failure != Failure::None && (trial.failure != Failure::WrongAnswer || !diagnosing)) break;
    result.slowest = std::max(result.slowest, trial.process.time);
    result.boards += static_cast<int>(trial.boards.size());
    for (std::size_t i = 0; i < trial.boards.size(); ++i)
      result.wrongAnswers += trial.given[i] != trial.right[i] ? 1 : 0;
    answered.push_back(std::move(trial));
  }
  if (!failing) return result;

  int runs = 0;
  const auto run = [&](Boards boards, Seconds timeout) {
    waiter.show(say(Msg::CheckShrinking, with<"input">(result.failedOn), with<"number">(++runs)), 0.65);
    return runTrial(solution, std::move(boards), limits(timeout));
  };
  if (failing->failure == Failure::CannotStart) {
    result.smallest = {*failing};
  } else if (failing->failure == Failure::Hang) {
    result.smallest = shrinkHang(request, *failing, answered.empty() ? Seconds{0.25} : answered[0].process.time, run);
  } else {
    result.smallest =
        shrink(*failing, [&](Boards boards) { return run(std::move(boards), request.timeout); }, kShrinkBudget);
  }
  if (result.wrongAnswers >= kWrongAnswersToName) {
    waiter.show(say(Msg::CheckComparing), 0.75);
    // A program that broke off early has shown too little for any mistake to be ruled out.
    if (answered.size() > 2) result.suspects = suspectsFor(answered);
    if (result.smallest->trial.failure == Failure::WrongAnswer) answered.push_back(result.smallest->trial);
    if (result.suspects.empty()) result.patterns = patternsIn(answered);
  }
  return result;
}

}  // namespace curling
