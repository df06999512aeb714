#include "features/your_code/leads/leads.h"

#include "features/your_code/leads/board_leads.h"
#include "features/your_code/leads/carried_values.h"
#include "features/your_code/leads/counts.h"
#include "features/your_code/leads/number_leads.h"
#include "features/your_code/leads/throw_leads.h"
#include "features/your_code/leads/uneven_steps.h"

namespace curling {
namespace {

// The variables that give the first call its cell are set by a line that looks for the start. That line may never run.
std::optional<Lead> leadForStartVariable(const Recording& recording, const NameUses& uses, const PlaceValue& place,
                                         Id made) {
  if (!place.path.empty() && place.label.ends_with("]")) return std::nullopt;
  const Id callLine = recording.callAt(made).line;
  const Id setting = recording.lastSetting(place.variable, {}, made - 1);
  const bool wasSet = setting > 0 && recording.step(setting).kind == RecordedStep::Kind::Line;
  Lead lead{Lead::Kind::SetsVariable, wasSet ? static_cast<int>(recording.step(setting).line) : 0,
            static_cast<int>(made - 1), valuesOf({place}, recording.language())};
  lead.name = place.label;
  for (const NameUse& use : uses.of(place.variable.name)) {
    if (use.kind != NameUse::Kind::Assign || use.assignsLiteral() || use.line >= callLine ||
        std::cmp_less_equal(use.line, lead.line))
      continue;
    lead.line = static_cast<int>(use.line);
    if (recording.runsOfLine(use.line, made) == 0) lead.kind = Lead::Kind::NeverRuns;
  }
  return lead.line > 0 ? std::optional(lead) : std::nullopt;
}

Lead leadForStart(const Evidence& evidence, const Call& call) {
  const Id made = evidence.makingOf(call);
  Lead lead = evidence.leadAt(Lead::Kind::MakesCall, made);
  const Cell offset = evidence.conventions.cells.offset;
  const Cell start = evidence.replay.board().start();
  const bool isSwapped = call.cell.row == start.col && call.cell.col == start.row;
  for (const PlaceValue& place : evidence.before(made).placesIn(evidence.wordsAt(made))) {
    const std::optional<std::int64_t> value = place.value.integer();
    const bool isWrong = (call.cell.row != start.row && value == call.cell.row + offset.row) ||
                         (call.cell.col != start.col && value == call.cell.col + offset.col);
    const std::optional<Lead> setting = isWrong && !evidence.replay.run().queue
                                            ? leadForStartVariable(evidence.recording, evidence.uses, place, made)
                                            : std::nullopt;
    if (setting && !isSwapped) return *setting;
    // Either line may have swapped the row and the column.
    if (setting) lead.otherLine = setting->line;
  }
  return lead;
}

// The search is ended by its last test. If it is never called, the last test before the line of its call is to blame.
std::optional<Lead> leadForIdleSearch(const Replay& replay, const RawLog& log) {
  const Recording& recording = *log.recording;
  const NameUses uses(recording.source());
  const std::span<const NameUse> calls = uses.of(replay.run().function);
  for (Id step = log.events.empty() ? recording.lastStep() : log.events.back().step; step > 0; --step) {
    const RecordedStep& each = recording.step(step);
    const bool isNear = log.events.empty()
                            ? !calls.empty() && each.line <= calls.back().line && each.line + 2 >= calls.back().line
                            : each.call == recording.step(log.events.back().step).call;
    const WordSpan words = uses.wordsOn(each.line);
    if (!isNear || each.kind != RecordedStep::Kind::Line ||
        !(hasWord(words, "if") || hasWord(words, "for") || hasWord(words, "while")))
      continue;
    Lead lead{Lead::Kind::TriesNoThrow, static_cast<int>(each.line), static_cast<int>(step),
              valuesOf(Evaluator(recording, each.call, step - 1).placesIn(words), recording.language())};
    lead.cell = replay.board().start();
    if (!log.events.empty() || hasWord(words, "if")) return lead;
  }
  return std::nullopt;
}

// These are the lines that have run in the call that the fault is about, and in its caller.
Steps stepsBehind(const Evidence& evidence, const RunFault& fault) {
  Steps steps;
  for (const Call* call : {fault.call, fault.call != nullptr ? fault.call->caller : nullptr}) {
    if (call != nullptr && call->legal) std::ranges::copy(evidence.stepsOf(call), std::back_inserter(steps));
  }
  return steps;
}

std::optional<Lead> leadForMiss(const Evidence& evidence, const Tries& tries, const RunFault& fault) {
  const std::optional<Lead> lead = leadForMissedThrow(
      evidence, tries, evidence.replay.at(fault.route.prefix(fault.thrown)), fault.route.at(fault.thrown));
  const std::optional<Lead> miscount =
      lead && fault.call != nullptr ? leadForMiscount(evidence, *fault.call, lead->line) : std::nullopt;
  return miscount ? miscount : lead;
}

std::optional<Lead> leadByKind(const Evidence& evidence, const Tries& tries, const RunFault& fault) {
  if (fault.reason == RunFault::Reason::NoSuchThrow) return leadForIllegalCall(evidence, tries, *fault.call);
  if (fault.kind() == FaultKind::Board) return leadForBoard(evidence, tries, fault);
  if (fault.kind() == FaultKind::Missed) return leadForMiss(evidence, tries, fault);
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
  const bool isAboutSlide = lead.kind >= Lead::Kind::StopsEarly && lead.kind <= Lead::Kind::MakesCall;
  const std::optional<Try> tried = isAboutSlide ? tries.around(call, step) : std::nullopt;
  return tried ? leadForCarriedValue(evidence, *tried, step) : std::nullopt;
}

}  // namespace

std::optional<Lead> leadWithoutConventions(const Replay& replay, const RawLog& log) {
  if (!replay.fault()) return std::nullopt;
  if (!replay.run().blindCallLine) return leadForIdleSearch(replay, log);
  if (log.events.empty()) return std::nullopt;
  const Recording& recording = *log.recording;
  const Id made = log.events[0].made;
  const RecordedCall& call = recording.callAt(made);
  const NameUses uses(recording.source());
  const std::vector<PlaceValue> places = Evaluator(recording, call.caller, made - 1).placesIn(uses.wordsOn(call.line));
  for (const PlaceValue& place : places) {
    const std::optional<Lead> lead =
        place.value.hasItems() ? std::nullopt : leadForStartVariable(recording, uses, place, made);
    if (lead && lead->kind == Lead::Kind::NeverRuns) return lead;
  }
  return Lead{Lead::Kind::MakesCall, static_cast<int>(call.line), static_cast<int>(made - 1),
              valuesOf(places, recording.language())};
}

std::optional<Lead> leadFor(const Replay& replay, const BoardLog& seen, const Conventions& conventions) {
  const Evidence evidence(replay, seen, conventions);
  const Tries tries(evidence);
  if (!replay.fault()) {
    const Id last = evidence.recording.lastStep();
    const bool crashed =
        replay.run().end == RunEnd::Crashed && std::cmp_equal(evidence.lineOf(last), replay.run().endLine);
    return crashed && last > 0 ? std::optional(evidence.leadAt(Lead::Kind::BreaksOff, last, Evidence::Values::After))
                               : std::nullopt;
  }
  const RunFault& fault = replay.likelierFault() ? *replay.likelierFault() : *replay.fault();
  if (fault.reason == RunFault::Reason::NotAtStart) return leadForStart(evidence, *fault.call);
  if (std::optional<Lead> lead = leadForUnevenSteps(evidence, stepsBehind(evidence, fault))) return lead;
  const std::optional<Lead> lead = leadByKind(evidence, tries, fault);
  const std::optional<Lead> carried = lead ? leadForCarrying(evidence, tries, fault, *lead) : std::nullopt;
  return carried ? carried : lead;
}

}  // namespace curling
