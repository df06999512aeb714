#include "features/your_code/checking/follower.h"

#include "curling/formats/encoding.h"
#include "features/your_code/leads/leads.h"
#include "general/language/catalog.h"
#include "general/platform/files.h"

namespace curling {
namespace {

constexpr Id kStepsOfLastLoop = 100;

std::string nameOf(const Program& program) {
  if (program.source) return shownName(program.source->path.filename());
  std::string words;
  for (const std::string& word : program.command) words += (words.empty() ? "" : " ") + word;
  return validUtf8(words);
}

std::string withoutReturns(std::string text) {
  std::erase(text, '\r');
  return validUtf8(text);
}

bool actsOtherwise(const RawLog& log, const ProcessResult& unwatched) {
  if (!unwatched.succeeded()) return log.end == RunEnd::Finished && unwatched.exit == Exit::Crashed;
  return log.end == RunEnd::Crashed || log.end == RunEnd::Stuck ||
         (log.end == RunEnd::Finished && withoutReturns(log.output) != withoutReturns(unwatched.output));
}

// A program that never ends is in a loop if the second half of its recording has no call of the search. This returns
// the first line of that loop, or else 0.
int endlessLoopIn(const RawLog& log) {
  const Id last = log.recording ? log.recording->lastStep() : 0;
  if (last < kStepsOfLastLoop || (!log.events.empty() && log.events.back().step > last / 2)) return 0;
  std::pair<Id, Id> outermost{kNoId, 0};
  for (Id step = last - kStepsOfLastLoop; step < last; ++step)
    outermost = std::min(outermost, {log.recording->callAt(step).depth, log.recording->step(step).line});
  return static_cast<int>(outermost.second);
}

// The run without a recorder decides how the program ends. The recorder adds the line, and the text of an exception.
void settleEnd(Run& run, const RawLog& log, const ProcessResult& unwatched) {
  if (const int loop = unwatched.exit == Exit::TimedOut ? endlessLoopIn(log) : 0;
      loop > 0 && run.end != RunEnd::TooDeep) {
    run.end = RunEnd::Stuck;
    run.endLine = loop;
    return;
  }
  if (run.end == RunEnd::TooDeep || run.end == RunEnd::TooLong) return;
  run.end = endOf(unwatched);
  run.endLine = run.end == log.end ? log.endLine : 0;
  if (run.end != RunEnd::Crashed || run.obstacle == Obstacle::RecorderFailed) return;
  const std::string status = say(Msg::ExitStatus, with<"status">(std::to_string(unwatched.status)));
  run.detail = unwatched.detail.empty() ? status : unwatched.detail;
  if (log.end == RunEnd::Crashed && log.recording && log.recording->language() > SourceLanguage::Cpp)
    run.detail = validUtf8(log.detail);
}

// A loop that skips a cell shifts the test boards too. That looks like a border on one side, and would misplace each
// call.
void dropShiftedCalls(Run& run, Cell offset) {
  const bool misreads =
      run.lead && (run.lead->kind == Lead::Kind::MisreadsRow || run.lead->kind == Lead::Kind::MisreadsBoard);
  if (!misreads || offset.row == offset.col) return;
  run.events.clear();
  run.array.reset();
  run.obstacle = Obstacle::NoCell;
}

bool isFollowed(const Run& run) { return Replay(run).followed(); }

}  // namespace

Run Follower::follow(const Boards& input, const ProcessResult& unwatched, RawNumber printed, const Waiter& waiter) {
  const std::optional<Source>& source = program_->source;
  const Run blank{
      .name = nameOf(*program_), .source = source ? source->text() : "", .input = input, .printed = printed};
  if (!source) return followWith(Tracer::Means::CallLines, blank, unwatched, waiter);
  Run recorded = followWith(Tracer::Means::Recorder, blank, unwatched, waiter);
  if (isFollowed(recorded) || blank.source.find("call") == std::string::npos) return recorded;
  // The recorder's obstacle says more than the lack of call lines does.
  Run reported = followWith(Tracer::Means::CallLines, blank, unwatched, waiter);
  return isFollowed(reported) ? reported : recorded;
}

Run Follower::followWith(Tracer::Means means, const Run& blank, const ProcessResult& unwatched, const Waiter& waiter) {
  if (!tracers_.contains(means)) waiter.show(say(Msg::Probing), 0.8);
  Tracer& tracer = tracers_.try_emplace(means, program_, means, waiter).first->second;
  waiter.show(say(Msg::Following), 0.9);
  const std::optional<Conventions>& conventions = tracer.conventions();
  const bool wrong = blank.printed != answerNumber(solve(blank.board()));
  if (wrong) tracer.allowForBug();
  // A program that has broken the rules often makes endless calls, and the later ones tell no more than the first.
  BoardLog seen{blank.board(),
                tracer.logOn(blank.input, wrong ? Tracer::Need::FirstLines : Tracer::Need::Calls, waiter)};
  const bool isEndless = unwatched.exit == Exit::TimedOut || unwatched.exit == Exit::Flooded;
  for (const Tracer::Need need : {Tracer::Need::MoreLines, Tracer::Need::Calls}) {
    const bool isCut = wrong && conventions && seen.log.end == RunEnd::TooLong && !isEndless;
    if (isCut && !firstIllegal(Calls(runOf(seen, *conventions)))) seen.log = tracer.logOn(blank.input, need, waiter);
  }
  Run run = tracer.runOf(seen);
  if (run.obstacle == Obstacle::None && actsOtherwise(seen.log, unwatched)) run = {.obstacle = Obstacle::ActsOtherwise};
  settleEnd(run, seen.log, unwatched);
  run.name = blank.name;
  run.source = blank.source;
  run.input = blank.input;
  run.printed = blank.printed;
  if (!wrong || !seen.log.recording || seen.log.isOutline || run.obstacle == Obstacle::ActsOtherwise) return run;
  const auto logAlone = [&] { return tracer.logOn({run.board()}, Tracer::Need::MoreLines, waiter); };
  run.lead = leadFor(Replay(run), seen, conventions, logAlone);
  if (conventions) dropShiftedCalls(run, conventions->cells.offset);
  return run;
}

}  // namespace curling
