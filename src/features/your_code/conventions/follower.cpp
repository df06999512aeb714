#include "features/your_code/conventions/follower.h"

#include "curling/formats/encoding.h"
#include "features/your_code/replay/fault.h"
#include "general/language/catalog.h"
#include "general/platform/files.h"

namespace curling {
namespace {

constexpr int kFirstCalls = 300;
constexpr Seconds kPatienceWithProbe{0.5};
constexpr Seconds kUsualPatience{5};
constexpr Seconds kPatienceWithHang{0.3};

Recorder recorderFor(const std::optional<Source>& source) {
  if (!source || source->language == SourceLanguage::Java) return Recorder::CallLines;
  return source->language == SourceLanguage::Python ? Recorder::PythonHook : Recorder::Gdb;
}

std::string nameOf(const Program& program) {
  if (program.source) return shownName(program.source->path.filename());
  std::string words;
  for (const std::string& word : program.command) words += (words.empty() ? "" : " ") + word;
  return validUtf8(words);
}

std::string withoutReturns(std::string text) {
  std::erase(text, '\r');
  return text;
}

bool brokeOff(const RawLog& log) { return log.end == RunEnd::Crashed || log.end == RunEnd::Stuck; }

bool actsOtherwise(const RawLog& log, const ProcessResult& unwatched) {
  if (!unwatched.succeeded()) return log.end == RunEnd::Finished && unwatched.exit == Exit::Crashed;
  return brokeOff(log) ||
         (log.end == RunEnd::Finished && withoutReturns(log.output) != withoutReturns(unwatched.output));
}

// Where a function has no arguments, its cell can only be among the other numbers.
bool searchesAlike(const RawLog& one, const RawLog& other) {
  if (one.events != other.events || one.output != other.output) return false;
  return std::ranges::all_of(one.functions, [&](const auto& function) {
    const std::vector<std::string>& arguments = function.second.arguments;
    return arguments.empty() ? one.numbers == other.numbers
                             : std::ranges::all_of(arguments, [&](const std::string& name) {
                                 return one.numbers.contains(name) && other.numbers.contains(name) &&
                                        one.numbers.at(name) == other.numbers.at(name);
                               });
  });
}

// The run without a recorder decides how the program ends. The recorder adds the line, and Python adds the exception.
void settleEnd(Run& run, const RawLog& log, const ProcessResult& unwatched, bool loggedCause) {
  if (run.end == RunEnd::TooDeep || run.end == RunEnd::TooLong) return;
  run.end = endOf(unwatched);
  run.endLine = run.end == log.end ? log.endLine : 0;
  if (run.end != RunEnd::Crashed || run.obstacle == Obstacle::RecorderFailed) return;
  const std::string status = say(Msg::ExitStatus, with<"status">(std::to_string(unwatched.status)));
  run.detail = unwatched.detail.empty() ? status : unwatched.detail;
  if (loggedCause && log.end == RunEnd::Crashed) run.detail = validUtf8(log.detail);
}

}  // namespace

void Follower::probe(Recorder recorder, Seconds patience, const Waiter& waiter) {
  RecordingPlan plan{.patience = patience};
  for (const Board& board : probeBoards()) plan.inputs.push_back({{board}, 0, kMostProbeCalls.at(plan.inputs.size())});
  std::vector<BoardLog> probes;
  for (RawLog& log : program_->record(recorder, plan, waiter))
    probes.push_back({plan.inputs[probes.size()].boards[0], std::move(log)});
  const RawLog& first = probes[0].log;
  if (first.obstacle == Obstacle::NoCallLines && !probes_.empty()) return;  // The first recorder's obstacle says more.
  conventions_ = conventionsOf(probes);
  unfollowed_ = {.obstacle = first.obstacle, .detail = first.detail};
  if (first.obstacle == Obstacle::None)
    unfollowed_.obstacle = first.events.empty() ? Obstacle::NoCalls : Obstacle::NoCell;
  if (recorder != Recorder::CallLines && !first.events.empty()) {
    unfollowed_.function = first.functions.at(first.events[0].function).name;
    if (!conventions_ && first.end == RunEnd::Finished) {
      plan.inputs = {{{firstProbeFromElsewhere()}, 0, kMostProbeCalls[0]}};
      if (searchesAlike(first, program_->record(recorder, plan, waiter)[0]))
        unfollowed_.blindCallLine = first.events[0].line;
    }
  }
  recorder_ = recorder;
  probes_ = std::move(probes);
}

Run Follower::follow(const std::vector<Board>& input, const ProcessResult& unwatched, RawNumber printed,
                     const Waiter& waiter) {
  const auto patience = [&](Seconds usual) {
    return unwatched.exit == Exit::TimedOut ? kPatienceWithHang : usual + 2 * unwatched.time;
  };
  if (probes_.empty()) {
    waiter.show(say(Msg::Probing), 0.8);
    probe(recorderFor(program_->source), patience(kPatienceWithProbe), waiter);
    if (!conventions_ && recorder_ != Recorder::CallLines)
      probe(Recorder::CallLines, patience(kPatienceWithProbe), waiter);
  }
  waiter.show(say(Msg::Following), 0.9);
  // A program that has broken the rules often makes endless calls, and the later ones tell no more than the first.
  const bool wrong = conventions_ && printed != answerNumber(solve(input.back()));
  BoardLog seen{input.back(), recordOn(input, wrong ? kFirstCalls : kMostCalls, patience(kUsualPatience), waiter)};
  if (wrong && seen.log.end == RunEnd::TooLong && !firstIllegal(Calls(runOf(seen, *conventions_))))
    seen.log = recordOn(input, kMostCalls, patience(kUsualPatience), waiter);
  Run run = unfollowed_;
  if (conventions_) {
    const std::array<const BoardLog*, 3> finished{probes_.data(), &probes_[1], &seen};
    run = runOf(seen, *conventions_, bestVariableOf(finished));
  } else if (makesNoCalls() && seen.log.events.empty() && seen.log.obstacle == Obstacle::None) {
    run = {};  // A run without calls needs no conventions.
  }
  if (run.obstacle == Obstacle::None && actsOtherwise(seen.log, unwatched)) run = {.obstacle = Obstacle::ActsOtherwise};
  settleEnd(run, seen.log, unwatched, recorder_ == Recorder::PythonHook);
  run.name = nameOf(*program_);
  run.source = program_->source ? program_->source->text() : "";
  run.input = input;
  run.printed = printed;
  return run;
}

RawLog Follower::recordOn(const std::vector<Board>& input, int mostCalls, Seconds patience,
                          const Waiter& waiter) const {
  RecordingPlan plan{.function = conventions_ ? conventions_->cells.function : "", .patience = patience};
  if (makesNoCalls()) plan.function.reset();
  if (conventions_ && conventions_->array) plan.grid = conventions_->array->array.name;
  int skip = 0;
  if (input.size() > 1 && conventions_) {
    plan.inputs = {{{input.begin(), input.end() - 1}, std::nullopt}};
    skip = program_->record(recorder_, plan, waiter)[0].outermost;
  }
  plan.inputs = {{input, skip, conventions_ ? mostCalls : 1}};
  return program_->record(recorder_, plan, waiter)[0];
}

}  // namespace curling
