#include "features/your_code/checking/examine.h"

#include "features/your_code/checking/patterns.h"
#include "features/your_code/checking/recognise.h"
#include "features/your_code/checking/report.h"
#include "features/your_code/checking/watch.h"
#include "features/your_code/replay/own_board.h"
#include "features/your_code/replay/replay.h"
#include "general/platform/files.h"

namespace curling {
namespace {

constexpr std::size_t kFewestBoardsThatFillAnArray = 6;
constexpr int kShortestSideThatFillsAnArray = 10;
constexpr std::size_t kFilesWithoutOptimising = 3;
constexpr Seconds kPatienceWithKnownHang{0.5};

// A script that starts with `#!` runs by itself, if it is given as a command.
bool runsItself(const std::filesystem::path& path) {
  std::error_code missing;
  const std::filesystem::file_status found = status(path, missing);
  return is_regular_file(found) &&
         (found.permissions() & std::filesystem::perms::owner_exec) != std::filesystem::perms::none &&
         path.has_parent_path() && readFront(path, 2) == "#!";
}

Verdict verdictOf(Failure failure) {
  if (isOfForm(failure)) return Verdict::BadOutput;
  if (breaksOff(failure)) return failure == Failure::Hang ? Verdict::TimeOut : Verdict::Crash;
  if (failure == Failure::CannotStart) return Verdict::CannotStart;
  return failure == Failure::None ? Verdict::Passed : Verdict::WrongAnswer;
}

// This says whether a program puts back the blocks that it removes. It is unknown if the array changes in other ways.
enum class Restoring : std::uint8_t { Never, Sometimes };

std::optional<Restoring> restoringIn(const Calls& calls) {
  const auto firstHit = std::ranges::find_if(calls.all(), [](const Call& call) { return call.broke.has_value(); });
  if (!calls.run().array || firstHit == calls.all().end()) return std::nullopt;
  bool removes = false;
  bool restores = false;
  for (Step step = 1; step < calls.steps(); ++step) {
    removes |= !ownsBlock(calls, step, *firstHit->broke);
    for (const ChangedCell& changed : calls.eventAt(step).changed) {
      if (ownsBlock(calls, step, changed.cell)) return std::nullopt;
      restores |= calls.board().hasBlock(changed.cell) && ownsBlock(calls, step + 1, changed.cell);
    }
  }
  return removes ? std::optional(restores ? Restoring::Sometimes : Restoring::Never) : std::nullopt;
}

class Examiner {
 public:
  Examiner(const Runner& runner, const Submission& submission, const CheckRequest& request, Detail detail,
           const Waiter& waiter, Examination& found)
      : runner_(runner),
        submission_(submission),
        request_(request),
        fully_(detail == Detail::Full),
        waiter_(waiter),
        found_(found),
        program_(prepare()) {}

  void examine() {
    found_.result = checkProgram(*program_, request_, waiter_);
    found_.result.warnings.insert(found_.result.warnings.end(), program_->warnings.begin(), program_->warnings.end());
    const Failure failure = found_.result.failure();
    found_.verdict = verdictOf(failure);
    if (failure == Failure::CannotStart) found_.problem = cannotStartText(*program_, smallest());
    try {
      if (failure == Failure::None && fully_ && isCompiled()) tryWithoutOptimising();
      if (failure == Failure::None || failure == Failure::CannotStart) return;
      found_.solvesAnotherProblem = solvesCurling(*program_, waiter_) == SolvesCurling::No;
      if (!found_.solvesAnotherProblem) diagnose();
    } catch (const std::runtime_error&) {
      return;  // The verdict stands, though a second build or run could not be made.
    }
  }

 private:
  SharedProgram prepare() {
    if (submission_.isBuilt)
      return runner_.build(found_.source.emplace(Source::read(*submission_.source)), Build::AsJudge, waiter_);
    return fully_ ? runner_.command(submission_.command) : runner_.executable(pathFromUtf8(submission_.command[0]));
  }

  const Trial& smallest() const { return found_.result.smallest->trial; }
  bool isCompiled() const { return found_.source && found_.source->language <= SourceLanguage::Cpp; }
  Trial tried(Boards boards) const { return runTrial(*program_, std::move(boards), request_.limits(waiter_)); }
  bool suspects(KnownMistake mistake) const {
    return std::ranges::count(found_.suspects, mistake, &Suspect::mistake) > 0;
  }
  void ruleOut(KnownMistake mistake) {
    std::erase_if(found_.suspects, [&](const Suspect& each) { return each.mistake == mistake; });
  }

  SharedProgram plainBuild() {
    if (plain_) return plain_;
    if (submission_.source && !found_.source) found_.source = Source::read(*submission_.source);
    const bool needsOwnBuild = found_.source && (isCompiled() || !submission_.isBuilt);
    plain_ = needsOwnBuild ? runner_.build(*found_.source, Build::ForDebugger, waiter_) : program_;
    return plain_;
  }

  void tryWithoutOptimising() {
    for (const Trial& trial :
         std::span(found_.result.evidence).first(std::min(found_.result.evidence.size(), kFilesWithoutOptimising))) {
      const Failure failure = runTrial(*plainBuild(), trial.boards, request_.limits(waiter_)).failure;
      if (failure == Failure::None || failure == Failure::Hang) continue;
      found_.result.warnings.push_back(say(Msg::WarnFailsUnoptimised));
      found_.look = lookAgain(runner_, *found_.source, trial.boards, request_.limits(waiter_), waiter_);
      return;
    }
  }

  void diagnose() {
    const Failure failure = smallest().failure;
    const bool wrong = failure == Failure::WrongAnswer;
    waiter_.show(say(Msg::CheckComparing), 0.75);
    if (wrong) compareAnswers();
    if (smallest().boards.size() > 1 && !found_.result.smallest->onlySlow) explainSeveralBoards();
    if (wrong && fully_ && found_.suspects.empty() && smallest().boards.size() == 1)
      found_.observations =
          patternsIn(found_.result.evidence, [&](Boards boards) { return tried(std::move(boards)); }, request_.seed);
    if (found_.result.smallest->onlySlow || (!wrong && !breaksOff(failure))) return;
    if (isCompiled() &&
        (fully_ ? !wrong || found_.suspects.empty() || smallest().boards.size() > 1 : failure == Failure::Crash))
      takeSecondLook();
    if (wrong ? fully_ || found_.suspects.size() != 1 : fully_ && !found_.look.caught) watch();
  }

  void compareAnswers() {
    std::vector<Trial> trials = found_.result.evidence;
    int wrongAnswers = 0;
    for (const Trial& trial : trials) wrongAnswers += trial.wrongAnswers();
    // A program that broke off early has shown too little for any mistake to be ruled out.
    if (wrongAnswers < kWrongAnswersToName || trials.size() <= 2) return;
    trials.push_back(smallest());
    found_.suspects = suspectsFor(trials);
    found_.compared = true;
    if (found_.suspects.empty()) return;
    for (const Trial& trial : found_.result.evidence) found_.comparedBoards += static_cast<int>(trial.boards.size());
  }

  void explainSeveralBoards() {
    const std::size_t count = smallest().boards.size();
    const auto failsOnEasy = [&](std::size_t boards) {
      return tried(Boards(boards, Board{})).failure != Failure::None;
    };
    if (count >= kFewestBoardsThatFillAnArray && failsOnEasy(count) && !failsOnEasy(count - 1)) {
      found_.observations.push_back(say(Msg::FailsByCount, with<"most">(std::ssize(smallest().boards) - 1),
                                        with<"count">(std::ssize(smallest().boards))));
      if (found_.suspects.empty()) found_.suspects.push_back({KnownMistake::SmallArray});
      return;
    }
    if (smallest().failure != Failure::WrongAnswer ||
        tried({smallest().boards[smallest().firstWrong()]}).failure != Failure::None)
      return;
    found_.observations.push_back(
        say(Msg::RightOnItsOwn, with<"number">(static_cast<std::int64_t>(smallest().firstWrong()) + 1)));
    if (found_.suspects.empty()) found_.suspects.push_back({KnownMistake::LeftOver});
  }

  void takeSecondLook() {
    ProcessLimits limits = request_.limits(waiter_);
    const Boards& input = smallest().boards;
    if (smallest().failure == Failure::Hang) limits.time = std::min(limits.time, 2 * kPatienceWithKnownHang);
    found_.look = lookAgain(runner_, *found_.source, input, limits, waiter_);
    if (fully_ && runTrial(*plainBuild(), input, limits).failure == Failure::None)
      found_.observations.push_back(say(Msg::PassesUnoptimised));
    // An index past the end on a small board means a missing bounds check, and a larger array would not help.
    const Size size = input.back().size();
    if (found_.look.pastEndOfArray && std::max(size.width, size.height) >= kShortestSideThatFillsAnArray &&
        found_.suspects.empty())
      found_.suspects.push_back({KnownMistake::SmallArray});
  }

  void watch() {
    const bool wrong = smallest().failure == Failure::WrongAnswer;
    Watcher watcher(plainBuild(), smallest().failure == Failure::Hang ? kPatienceWithKnownHang : request_.timeout);
    const Replay replay(
        watcher.watch({smallest().boards, wrong ? std::optional(smallest().firstWrong()) : std::nullopt}, waiter_));
    const Run& run = replay.run();
    if (wrong ? !replay.fault() || run.printed != smallest().given[smallest().firstWrong()]
              : !run.brokeOff() || run.endLine == 0)
      return;
    found_.run = replay.shared();
    if (!wrong) return;
    const RunFault& fault = *replay.fault();
    if (replay.deepest() > 1 && found_.suspects.size() > 1) ruleOut(KnownMistake::QueueWithoutBoard);
    if (suspects(KnownMistake::LastGoal) && suspects(KnownMistake::FirstGoal) && fault.kind() != FaultKind::Move) {
      if (fault.reason == RunFault::Reason::RightAnswerLost) {
        ruleOut(KnownMistake::FirstGoal);
      } else if (fault.kind() == FaultKind::Missed && !run.bestName.empty()) {
        ruleOut(KnownMistake::LastGoal);
      }
    }
    // Pruning that no model has changes the answers, but it does not change what can be seen of the program's array.
    if (!found_.suspects.empty() || fault.reason != RunFault::Reason::BlockMissing || fault.step == 1) return;
    const std::optional<Restoring> restoring = restoringIn(Calls(watcher.watch({{contestSample()[1]}}, waiter_)));
    if (restoring == Restoring::Never) found_.suspects.push_back({KnownMistake::NoRestore});
    if (restoring == Restoring::Sometimes && fault.step != fault.call->begin)
      found_.suspects.push_back({KnownMistake::SkippedRestore});
  }

  const Runner& runner_;
  const Submission& submission_;
  const CheckRequest& request_;
  bool fully_;
  const Waiter& waiter_;
  Examination& found_;
  SharedProgram program_;
  SharedProgram plain_;
};

}  // namespace

Submission Submission::named(std::vector<std::string> words, bool asCommand) {
  const std::filesystem::path last = pathFromUtf8(words.back());
  const std::optional<SourceLanguage> language = languageOf(extensionOf(last));
  const bool alone = words.size() == 1;
  const bool byPython = words.size() == 2 && language == SourceLanguage::Python &&
                        utf8Of(pathFromUtf8(words[0]).filename()).starts_with("py");
  if (!language || (!alone && !byPython)) return {std::move(words)};
  return {std::move(words), last, alone && !(asCommand && runsItself(last))};
}

Examination examine(const Runner& runner, const Submission& submission, const CheckRequest& request, Detail detail,
                    const Waiter& waiter) {
  Examination found;
  try {
    Examiner(runner, submission, request, detail, waiter, found).examine();
  } catch (const BuildError& error) {
    return {error.cause == BuildError::Cause::Source ? Verdict::CompileError : Verdict::CannotStart, error.what()};
  } catch (const std::runtime_error& error) {
    return {Verdict::CannotStart, error.what()};
  }
  return found;
}

}  // namespace curling
