#include "features/your_code/checking/tracer.h"

#include <utility>

#include "curling/formats/encoding.h"
#include "curling/formats/text_writer.h"
#include "features/your_code/conventions/queue_turns.h"

namespace curling {
namespace {

// These count the steps under gdb or in Java. Python is recorded so much faster that it gets more.
constexpr std::array<Id, 3> kStepsOfProbes{4000, 4000, 2000};
constexpr std::array<Id, 3> kStepsForNeed{3000, 15'000, kMostRecordedSteps};
constexpr Id kPythonsAdvantage = 8;
constexpr Id kOutlinesAdvantage = 3;
constexpr double kSecondsOfRecording = 15;
constexpr Seconds kLongestProbe{1.5};
constexpr Seconds kLongestRunWithCallLines{5};
constexpr std::size_t kMostCallLineBytes = std::size_t{16} << 20U;

ProcessLimits limitsOf(Seconds time, const Waiter& waiter) {
  return {.time = time,
          .errorBytes = kMostCallLineBytes,
          .memoryBytes = kMostMemory,
          .cancelled = waiter.cancelled,
          .clock = ProcessLimits::Clock::Processor};
}

// Where a function has no arguments, its cell can only be among the other numbers.
bool searchesAlike(const RawLog& one, const RawLog& other) {
  const auto isAlike = [](const RawEvent& a, const RawEvent& b) {
    return std::tie(a.isCall, a.function, a.line, a.returned) == std::tie(b.isCall, b.function, b.line, b.returned);
  };
  if (!std::ranges::equal(one.events, other.events, isAlike) || one.output != other.output) return false;
  return std::ranges::all_of(one.functions, [&](const auto& function) {
    const std::vector<std::string>& arguments = function.second.arguments;
    return arguments.empty() ? one.numbers == other.numbers
                             : std::ranges::all_of(arguments, [&](const std::string& name) {
                                 return one.numbers.contains(name) && other.numbers.contains(name) &&
                                        one.numbers.at(name) == other.numbers.at(name);
                               });
  });
}

}  // namespace

Tracer::Tracer(SharedProgram program, Means means, const Waiter& waiter) : program_(std::move(program)), means_(means) {
  try {
    probe(waiter);
  } catch (const RecorderError& error) {
    unfollowed_ = {.obstacle = error.cause ? Obstacle::RecorderFailed : Obstacle::NoDebugger,
                   .detail = validUtf8(error.cause.value_or(""))};
  }
}

bool Tracer::canOutline() const { return means_ == Means::Recorder && program_->canOutline && !hasQueue_; }

SharedRecording Tracer::record(const Boards& input, Extent extent, const Waiter& waiter) const {
  if (program_->source.value().language == SourceLanguage::Python) extent.steps *= kPythonsAdvantage;
  const Waiter silent{.cancelled = waiter.cancelled};
  return program_->recordSteps({.input = contestText(input),
                                .seconds = kSecondsOfRecording,
                                .mostSteps = std::min(extent.steps, kMostRecordedSteps),
                                .outline = extent.outline},
                               silent);
}

RawLog Tracer::excerptOf(const SharedRecording& recording, const Board& board, int skip, Extent extent) const {
  const Excerpt excerpt{names_, gridSideFor(board.size()), skip};
  RawLog log = hasQueue_ ? entriesIn(recording, excerpt) : callsIn(recording, excerpt);
  log.isOutline = extent.outline;
  return log;
}

RawLog Tracer::log(const Boards& input, int skip, Extent extent, const Waiter& waiter) const {
  if (means_ == Means::Recorder) return excerptOf(record(input, extent, waiter), input.back(), skip, extent);
  const ProcessResult process = program_->run(contestText(input), limitsOf(kLongestRunWithCallLines, waiter));
  const int mostCalls = std::min(static_cast<int>(extent.steps / 4), kMostCalls);
  RawLog log = readCallLines(process.errors, skip, mostCalls,
                             process.errors.size() == kMostCallLineBytes ? RunEnd::TooLong : endOf(process));
  log.output = process.output;
  return log;
}

// An outline shows nothing of a search that does not recurse, so such a program is recorded again.
void Tracer::findSearch(const Board& board, Extent& extent, const Waiter& waiter) {
  SharedRecording recording = record({board}, extent, waiter);
  names_ = recursiveNamesIn(*recording);
  if (names_.empty() && std::exchange(extent.outline, false)) {
    recording = record({board}, extent, waiter);
    names_ = recursiveNamesIn(*recording);
  }
  if (const std::string queue = names_.empty() ? queueNameIn(RecordedLines(*recording)) : ""; !queue.empty()) {
    names_ = {queue};
    hasQueue_ = true;
  }
  probes_.push_back({board, excerptOf(recording, board, 0, extent)});
}

void Tracer::probe(const Waiter& waiter) {
  const auto boards = probeBoards();
  // A recording may be cut off before the answer. And an outline would wait in vain for a program that hangs.
  std::vector<ProcessResult> plain;
  for (const Board& board : std::span(boards).first(2))
    plain.push_back(program_->run(contestText(Boards{board}), limitsOf(kLongestProbe, waiter)));
  Extent extent{kStepsOfProbes[0],
                canOutline() && std::ranges::count(plain, Exit::TimedOut, &ProcessResult::exit) == 0};
  if (means_ == Means::Recorder) findSearch(boards[0], extent, waiter);
  if (means_ == Means::Recorder && names_.empty()) {
    const RawLog& first = probes_[0].log;
    unfollowed_ = {.obstacle = first.obstacle == Obstacle::None ? Obstacle::NoRecursion : first.obstacle,
                   .detail = first.detail};
    return;
  }
  for (std::size_t index = probes_.size(); index < boards.size(); ++index) {
    const Id steps = kStepsOfProbes.at(index) / (extent.outline ? kOutlinesAdvantage : 1);
    probes_.push_back({boards.at(index), log({boards.at(index)}, 0, {steps, extent.outline}, waiter)});
  }
  for (std::size_t index = 0; index < plain.size(); ++index) probes_[index].log.output = plain[index].output;
  conventions_ = conventionsOf(probes_, answersRightly(probes_));
  if (conventions_) {
    names_ = {conventions_->cells.function};
  } else {
    explainLackOfConventions(extent, waiter);
  }
}

void Tracer::allowForBug() {
  if (conventions_ || probes_.size() < kStepsOfProbes.size() || unfollowed_.blindCallLine || !answersRightly(probes_))
    return;
  conventions_ = conventionsOf(probes_, false);
  if (conventions_) names_ = {conventions_->cells.function};
}

void Tracer::explainLackOfConventions(Extent extent, const Waiter& waiter) {
  const RawLog& first = probes_[0].log;
  unfollowed_ = {.obstacle = first.obstacle, .detail = first.detail};
  if (first.obstacle == Obstacle::None)
    unfollowed_.obstacle = first.events.empty() ? Obstacle::NoCalls : Obstacle::NoCell;
  if (hasQueue_) unfollowed_.obstacle = Obstacle::NoRecursion;
  if (hasQueue_ || means_ == Means::CallLines || first.events.empty()) return;
  unfollowed_.function = first.events[0].function;
  if (first.end == RunEnd::Finished && searchesAlike(first, log({firstProbeFromElsewhere()}, 0, extent, waiter)))
    unfollowed_.blindCallLine = first.events[0].line;
}

RawLog Tracer::logOn(const Boards& input, Need need, const Waiter& waiter) const try {
  const Extent whole{kMostRecordedSteps, canOutline()};
  const Extent extent = need == Need::Calls ? whole : Extent{entryFor(need, kStepsForNeed)};
  if (probes_.empty() || (need == Need::Calls && !conventions_)) return {.end = RunEnd::TooLong};
  const int skip =
      input.size() > 1 && conventions_ ? log({input.begin(), input.end() - 1}, kSkipAll, whole, waiter).outermost : 0;
  return log(input, skip, extent, waiter);
} catch (const RecorderError& error) {
  return {.obstacle = Obstacle::RecorderFailed, .detail = validUtf8(error.cause.value_or(""))};
}

Run Tracer::runOf(const BoardLog& seen) const {
  // A search that never gets past its first call needs no conventions. It has no throw to show.
  const auto neverRecurses = [](const BoardLog& each) {
    const auto areCalls = [](const RawEvent& a, const RawEvent& b) { return a.isCall && b.isCall; };
    return each.log.end == RunEnd::Finished &&
           std::ranges::adjacent_find(each.log.events, areCalls) == each.log.events.end();
  };
  const bool isIdle = means_ == Means::Recorder && !hasQueue_ && probes_.size() == kStepsOfProbes.size() &&
                      std::ranges::all_of(probes_, neverRecurses) && neverRecurses(seen) && !answersRightly(probes_);
  if (!conventions_) return isIdle && !unfollowed_.blindCallLine ? Run{.function = names_[0]} : unfollowed_;
  const CellReading& cells = conventions_->cells;
  const auto lacksCell = [&](const KeptEvent& event) {
    return event.call && !(seen.log.numberAt(cells.row, event.index) && seen.log.numberAt(cells.col, event.index));
  };
  if (std::ranges::any_of(shownEvents(seen, cells), lacksCell)) return {.obstacle = Obstacle::UnsetCell};
  const std::array<const BoardLog*, 3> finished{probes_.data(), &probes_[1], &seen};
  return curling::runOf(seen, *conventions_, hasQueue_ ? "" : bestVariableOf(finished, *conventions_));
}

}  // namespace curling
