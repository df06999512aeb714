#include "cli/learner.h"

#include <atomic>

#include "check/next_steps.h"
#include "check/report.h"
#include "check/report_parts.h"
#include "check/run_report.h"
#include "check/watch.h"
#include "cli/streams.h"
#include "formats/document_writer.h"
#include "formats/replacing.h"
#include "formats/text_writer.h"
#include "platform/files.h"
#include "platform/termination.h"

namespace curling {
namespace {

// A request to end unwinds the work first, so that its scratch folders go.
ExitStatus interruptibly(const std::function<ExitStatus(const Waiter&, ProgressLine&)>& work) {
  std::atomic<bool> asked = false;
  const TerminationWatch watch([&asked] { asked = true; });
  try {
    ProgressLine progress;
    return work({[&](const std::string& stage, double) { progress.show(stage); }, [&asked] { return asked.load(); }},
                progress);
  } catch (const Cancelled&) {
    TerminationWatch::endAsAsked();
  }
}

// Returns what there is to tell about it; `saved` gets its name if it can be opened again.
std::string saveResult(const CurlingCall& call, FileKind kind, const std::string& bytes, std::string& saved) try {
  const std::filesystem::path out = pathFromUtf8(call.out);
  const bool replaces = wouldReplace(out, kind, call.force);
  saveAtomically(out, bytes);
  if (!isStream(out)) saved = call.out;
  return replaces ? say(Msg::Replaced, with<"file">(call.out)) : "";
} catch (const FileError& error) {
  return error.what();
}

// A script that says what runs it is run so, as a command.
bool runsItself(const std::filesystem::path& path) {
  std::error_code missing;
  return (status(path, missing).permissions() & std::filesystem::perms::owner_exec) != std::filesystem::perms::none &&
         !missing && path.has_parent_path() && readFront(path, 2) == "#!";
}

// The source that the call names, by itself or as what Python is to run.
std::optional<std::filesystem::path> sourceOf(const CurlingCall& call) {
  const std::filesystem::path last = pathFromUtf8(call.program.back());
  const std::optional<SourceLanguage> language = languageOf(extensionOf(last));
  const bool byPython = call.program.size() == 2 && language == SourceLanguage::Python &&
                        utf8Of(pathFromUtf8(call.program[0]).filename()).starts_with("py");
  return language && (call.program.size() == 1 || byPython) ? std::optional(last) : std::nullopt;
}

// What check's report ends with. Nothing is said of a run that gives another answer than the one in the report.
std::string followedFailure(const Solution& checked, const CurlingCall& call, const Trial& trial, const NextSteps& next,
                            const Waiter& waiter) try {
  const std::optional<std::filesystem::path> source = sourceOf(call);
  Watcher watcher(source ? Solution(checked.source() ? *checked.source() : Source::read(*source),
                                    Solution::Build::ForDebugger, waiter)
                         : checked);
  const Replay replay(watcher.watch({trial.boards, trial.firstWrong()}, waiter));
  if (!replay.fault() || replay.run().printed != trial.given[trial.firstWrong()]) return "";
  const Boards& input = replay.run().input;
  return "\n" + findingsText(replay) +
         section(say(Msg::ToSeeCalls),
                 source ? next.openSource(*source, input) : next.openCommandsRun(call.program, input));
} catch (const std::runtime_error&) {
  return "";
}

}  // namespace

ExitStatus runCheck(const CurlingCall& call, const std::filesystem::path& self) {
  return interruptibly([&](const Waiter& waiter, ProgressLine& progress) {
    const std::optional<std::filesystem::path> source = call.program.size() == 1 ? sourceOf(call) : std::nullopt;
    const Solution solution = source && !runsItself(*source)
                                  ? Solution(Source::read(*source), Solution::Build::AsJudge, waiter)
                                  : Solution(call.program);
    CheckRequest request{.seed = call.seed};
    if (call.timeoutSeconds) request.timeout = Seconds(*call.timeoutSeconds);
    const CheckResult result = checkProgram(solution, request, waiter);
    const Failure failure = result.smallest ? result.smallest->trial.failure : Failure::None;
    NextSteps next{self};
    std::string aboutFile;
    if (result.smallest && failure != Failure::CannotStart && !call.out.empty())
      aboutFile = saveResult(call, FileKind::ContestText, contestText(result.smallest->trial.boards), next.savedAs);
    const std::string followed =
        failure == Failure::WrongAnswer ? followedFailure(solution, call, result.smallest->trial, next, waiter) : "";
    progress.clear();
    print(checkReport(solution, request, result, next) + followed);
    if (!aboutFile.empty()) printNote("curling: " + aboutFile);
    return result.smallest ? ExitStatus::Failed : ExitStatus::Done;
  });
}

ExitStatus runWatch(const CurlingCall& call, const std::filesystem::path& self) {
  Boards input;
  for (const std::string& file : call.inputs) {
    Input reader(file);
    while (const std::optional<BoardEntry> entry = reader.next()) input.push_back(entry->board);
    if (call.board > std::ssize(input))
      fail(say(Msg::NoSuchBoard, with<"number">(std::to_string(*call.board)), with<"file">(file),
               with<"count">(std::ssize(input))));
  }
  if (!call.out.empty()) wouldReplace(pathFromUtf8(call.out), FileKind::Lesson, call.force);
  return interruptibly([&](const Waiter& waiter, ProgressLine& progress) {
    const std::optional<std::filesystem::path> source = sourceOf(call);
    Watcher watcher(source ? Solution(Source::read(*source), Solution::Build::ForDebugger, waiter)
                           : Solution(call.program));
    const Replay replay(
        watcher.watch({input, call.board ? std::optional<std::size_t>(*call.board - 1) : std::nullopt}, waiter));
    progress.clear();
    NextSteps next{self};
    const std::string aboutFile =
        call.out.empty()
            ? ""
            : saveResult(call, FileKind::Lesson, lessonText({.boards = {entryOf(replay.shared())}}), next.savedAs);
    print(call.json ? runJson(replay) : runReport(replay));
    if (!call.json && replay.steps() > 0 && (source || !next.savedAs.empty()))
      print(section(say(Msg::ToSeeCalls),
                    next.savedAs.empty() ? next.openSource(*source, replay.run().input) : next.openSaved()));
    if (!aboutFile.empty()) printNote("curling: " + aboutFile);
    const bool saved = call.out.empty() || !next.savedAs.empty() || isStream(pathFromUtf8(call.out));
    return replay.followed() && replay.right() && saved ? ExitStatus::Done : ExitStatus::Failed;
  });
}

}  // namespace curling
