#include "features/your_code/leads/leads.h"

#include "features/your_code/leads/board_leads.h"
#include "features/your_code/leads/bounds.h"
#include "features/your_code/leads/carried_values.h"
#include "features/your_code/leads/counts.h"
#include "features/your_code/leads/left_overs.h"
#include "features/your_code/leads/number_leads.h"
#include "features/your_code/leads/printing.h"
#include "features/your_code/leads/reading.h"
#include "features/your_code/leads/throw_leads.h"
#include "features/your_code/leads/uneven_steps.h"

namespace curling {
namespace {

// The variables that give the first call its cell are set by a line that looks for the start. That line may never run.
std::optional<Lead> leadForStartVariable(const RecordedLines& lines, const PlaceValue& place, Id made) {
  const Recording& recording = lines.recording;
  if (!place.path.empty() && place.label.ends_with("]")) return std::nullopt;
  const Id callLine = recording.callAt(made).line;
  const Id setting = recording.lastSetting(place.variable, {}, made - 1);
  const bool wasSet = setting > 0 && lines.endsLine(setting);
  // The variable of a loop stands for a direction.
  if (wasSet && lines.lineOf(setting) == lines.forLoopAround(callLine)) return std::nullopt;
  Lead lead{Lead::Kind::SetsVariable, wasSet ? static_cast<int>(recording.step(setting).line) : 0,
            static_cast<int>(made - 1), valuesOf({place}, recording.language())};
  lead.name = place.label;
  for (const NameUse& use : lines.uses.of(place.variable.name)) {
    if (use.kind != NameUse::Kind::Assign || use.value.empty() || isLiteralWord(use.value[0]) || use.line >= callLine ||
        std::cmp_less_equal(use.line, lead.line))
      continue;
    lead.line = static_cast<int>(use.line);
    lead.kind = Lead::Kind::KeepsVariable;
  }
  return lead.line > 0 ? std::optional(lead) : std::nullopt;
}

Lead leadForStart(const Evidence& evidence, const Call& call) {
  const Id made = evidence.makingOf(call);
  Lead lead = evidence.leadAt(Lead::Kind::MakesCall, made);
  const CellReading& cells = evidence.conventions.cells;
  const Cell offset = cells.offset;
  const Cell start = evidence.replay.board().start();
  const bool isSwapped = call.cell.row == start.col && call.cell.col == start.row;
  for (const PlaceValue& place : evidence.before(made).placesIn(evidence.wordsAt(made))) {
    const std::optional<std::int64_t> value = place.value.integer();
    // Both may have the same value, and then only the name can tell which one is wrong.
    const bool isWrong =
        (call.cell.row != start.row && value == call.cell.row + offset.row && place.label != cells.col) ||
        (call.cell.col != start.col && value == call.cell.col + offset.col && place.label != cells.row);
    const std::optional<Lead> setting =
        isWrong && !evidence.replay.run().queue ? leadForStartVariable(evidence, place, made) : std::nullopt;
    if (setting && !isSwapped) return *setting;
    // Either line may have swapped the row and the column.
    if (setting) lead.otherLine = setting->line;
  }
  return lead;
}

// The search is ended by its last test. If it is never called, the last test before the line of its call is to blame.
std::optional<Lead> leadForIdleSearch(const RecordedLines& lines, const Replay& replay, const RawLog& log) {
  // A search that makes more tests than this does try some throws, though none of them leads to a call.
  constexpr std::ptrdiff_t kMostTests = 4;
  const auto isTest = [&](Id step) { return lines.endsLine(step) && lines.isTest(step); };
  if (!log.events.empty() &&
      std::ranges::count_if(std::views::iota(log.events.front().step, log.events.back().step), isTest) > kMostTests)
    return std::nullopt;
  const std::span<const NameUse> calls = lines.uses.of(replay.run().function);
  for (Id step = log.events.empty() ? lines.recording.lastStep() : log.events.back().step; step > 0; --step) {
    const Id line = lines.lineOf(step);
    const bool isNear = log.events.empty() ? !calls.empty() && line <= calls.back().line &&
                                                 line + 2 >= calls.back().line && lines.hasWordAt(step, "if")
                                           : lines.frameOf(step) == lines.frameOf(log.events.back().step);
    if (!isNear || !isTest(step)) continue;
    Lead lead = lines.leadAt(Lead::Kind::TriesNoThrow, step);
    lead.cell = replay.board().start();
    return lead;
  }
  return std::nullopt;
}

// A program that ignores the start, or never recurses, has no conventions.
std::optional<Lead> leadWithoutConventions(const RecordedLines& lines, const Replay& replay, const RawLog& log) {
  if (!replay.run().blindCallLine) return leadForIdleSearch(lines, replay, log);
  if (log.events.empty()) return std::nullopt;
  const Id made = log.events[0].made;
  for (const PlaceValue& place : lines.before(made).placesIn(lines.wordsAt(made))) {
    const std::optional<Lead> lead = place.value.hasItems() ? std::nullopt : leadForStartVariable(lines, place, made);
    if (lead && lead->kind == Lead::Kind::KeepsVariable) return lead;
  }
  return lines.leadAt(Lead::Kind::MakesCall, made);
}

std::optional<Lead> leadForCrash(const RecordedLines& lines, const Run& run) {
  const Id last = lines.recording.lastStep();
  if (run.end != RunEnd::Crashed || last == 0 || std::cmp_not_equal(lines.lineOf(last), run.endLine))
    return std::nullopt;
  return lines.leadAt(Lead::Kind::BreaksOff, last, RecordedLines::Values::After);
}

// These are the lines that have run in the call that the fault is about, and in its caller.
Steps stepsBehind(const Evidence& evidence, const RunFault& fault) {
  Steps steps;
  for (const Call* call : {fault.call, fault.call != nullptr ? fault.call->caller : nullptr}) {
    if (call == nullptr || call->legal) std::ranges::copy(evidence.stepsOf(call), std::back_inserter(steps));
  }
  return steps;
}

std::optional<Lead> leadByKind(const Evidence& evidence, const Tries& tries, const RunFault& fault) {
  if (fault.reason == RunFault::Reason::NoSuchThrow) return leadForIllegalCall(evidence, tries, *fault.call);
  if (fault.kind() == FaultKind::Board) return leadForBoard(evidence, tries, fault);
  if (fault.kind() == FaultKind::Missed) {
    return leadForMissedThrow(evidence, tries, evidence.replay.at(fault.route.prefix(fault.thrown)),
                              fault.route.at(fault.thrown));
  }
  return fault.kind() == FaultKind::WrongNumber ? leadForNumber(evidence, tries, fault) : std::nullopt;
}

// A line that acts on a value which an earlier try has left behind is only a symptom.
std::optional<Lead> leadForCarrying(const Evidence& evidence, const Tries& tries, const RunFault& fault,
                                    const Lead& lead) {
  const auto step = static_cast<Id>(lead.recordedStep);
  const Call* const call = evidence.ownerOf(step);
  if (call == nullptr || !call->legal || fault.kind() == FaultKind::Board) return std::nullopt;
  if (fault.kind() != FaultKind::Move) {
    if (std::optional<Lead> count = leadForCarriedCount(evidence, tries, *call, step)) return count;
  }
  using enum Lead::Kind;
  constexpr std::array kAboutSlide{StopsEarly, GivesUp,        PassesBlock,      PassesGoal, PassesEdge,
                                   LacksExit,  AllowsAdjacent, SearchesFromGoal, MakesCall};
  const bool isAboutSlide = std::ranges::count(kAboutSlide, lead.kind) > 0;
  const std::optional<Try> tried = isAboutSlide ? tries.around(call, step) : std::nullopt;
  return tried ? leadForCarriedValue(evidence, *tried, step) : std::nullopt;
}

std::optional<Lead> leadInSearch(const Evidence& evidence) {
  const Replay& replay = evidence.replay;
  const Tries tries(evidence);
  const RunFault& fault = replay.likelierFault() ? *replay.likelierFault() : replay.fault().value();
  if (fault.reason == RunFault::Reason::NotAtStart) return leadForStart(evidence, *fault.call);
  const Steps behind = stepsBehind(evidence, fault);
  if (std::optional<Lead> lead = leadForUnevenSteps(evidence, behind)) return lead;
  if (std::optional<Lead> lead = leadForNarrowBounds(evidence, behind, replay.board().size())) return lead;
  const std::optional<Lead> lead = leadByKind(evidence, tries, fault);
  if (!lead) return std::nullopt;
  if (std::optional<Lead> mark = leadForMarkLeft(evidence, *lead)) return mark;
  return leadForCarrying(evidence, tries, fault, *lead).value_or(*lead);
}

// A program with a wrong test of the bounds finds what an earlier board has left there, but that is not its bug. One
// that has a border of its own instead must clear that for each board.
bool blamesBounds(const RecordedLines& lines, const std::optional<Lead>& lead) {
  return lead && lead->kind == Lead::Kind::PassesEdge && hasOrdering(lines.uses.wordsOn(lead->line));
}

}  // namespace

std::optional<Lead> leadFor(const Replay& replay, const BoardLog& seen, const std::optional<Conventions>& conventions,
                            const std::function<RawLog()>& logAlone) {
  const RecordedLines lines(*seen.log.recording);
  const Run& run = replay.run();
  if (std::optional<Lead> lead = leadForReading(lines, run.input)) return lead;
  if (!replay.fault()) return run.end == RunEnd::Finished ? leadForPrintedNone(lines) : leadForCrash(lines, run);
  std::optional<Lead> lead = conventions ? leadInSearch(Evidence(replay, seen, *conventions))
                                         : leadWithoutConventions(lines, replay, seen.log);
  if (run.input.size() < 2 || seen.log.events.empty() || blamesBounds(lines, lead)) return lead;
  const RawLog alone = logAlone();
  if (!alone.recording || alone.events.empty()) return lead;
  const std::optional<Lead> leftOver = leadForLeftOver({lines, seen.log.events[0].step - 1},
                                                       {RecordedLines(*alone.recording), alone.events[0].step - 1});
  return leftOver ? leftOver : lead;
}

}  // namespace curling
