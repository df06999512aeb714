#include "features/your_code/leads/result_leads.h"

#include <ranges>

#include "curling/solver/solver.h"
#include "features/your_code/leads/counts.h"
#include "features/your_code/leads/printing.h"
#include "features/your_code/leads/throw_leads.h"
#include "features/your_code/leads/value_origins.h"

namespace curling {
namespace {

std::optional<Id> lastReturnOf(const Evidence& evidence, const Call& call) {
  const Id function = evidence.recording.callAt(evidence.beginOf(call)).function;
  for (const Id step : std::views::reverse(evidence.stepsOf(&call))) {
    if (evidence.hasWordAt(step, "return") && evidence.recording.calls()[evidence.frameOf(step)].function == function)
      return step;
  }
  return std::nullopt;
}

// This returns the step at which the call works out the value that it returns.
std::optional<Id> originOfResult(const Evidence& evidence, const Call& call) {
  const std::optional<Id> last = lastReturnOf(evidence, call);
  if (!last) return std::nullopt;
  const WordSpan words = evidence.wordsAt(*last);
  for (const PlaceValue& place : evidence.before(*last).placesIn({std::ranges::find(words, "return"), words.end()})) {
    if (place.value.integer() != evidence.replay.eventAt(call.end.value()).returned) continue;
    if (const std::optional<Id> change = lastChangeBy(evidence, &call, place.label, *last)) return change;
  }
  return last;
}

Lead leadForValueFrom(const Evidence& evidence, const Call& call, Id origin) {
  if (std::optional<Lead> miscount = leadForMiscount(evidence, call, evidence.lineOf(origin))) return *miscount;
  return evidence.leadForSetting(Lead::Kind::GivesResult, origin);
}

bool canWinAtOnce(const Replay& replay, const Call& call) {
  return call.cell == replay.board().goal() || std::ranges::any_of(kDirs, [&](Dir dir) {
           return replay.byRules(call.path.child(dir)).event.value().action == Action::Goal;
         });
}

const Call* childOf(const Replay& replay, const Call& call, const auto& fits) {
  const auto isIt = [&](const Call& each) { return each.caller == &call && each.legal && each.end && fits(each); };
  const auto found = std::ranges::find_if(replay.all(), isIt);
  return found != replay.all().end() ? &*found : nullptr;
}

// The first step receives a result. If it only keeps that in a variable, the next line that names the variable uses it.
Id firstUseOfResult(const Evidence& evidence, std::span<const Id> steps) {
  const WordSpan words = evidence.wordsAt(steps[0]);
  const auto equals = std::ranges::find(words, "=");
  if (equals == words.begin() || equals == words.end() || std::ranges::count(words, equals[-1]) > 1) return steps[0];
  const auto use =
      std::ranges::find_if(steps.subspan(1), [&](Id step) { return evidence.hasWordAt(step, equals[-1]); });
  return use != steps.end() && evidence.lineOf(*use) > evidence.lineOf(steps[0]) ? *use : steps[0];
}

// If the search usually returns a large number for "no route", a line that returns a negative one is to blame.
std::optional<Lead> leadForOddFailure(const Evidence& evidence, const Call& call, Id step) {
  const Replay& replay = evidence.replay;
  const auto resultOf = [&](const Call& each) { return each.end ? replay.eventAt(*each.end).returned : std::nullopt; };
  const auto isLarge = [&](const Call& each) { return resultOf(each) > kContestLimit; };
  if (resultOf(call).value_or(0) >= 0 || std::ranges::none_of(replay.all(), isLarge)) return std::nullopt;
  return evidence.leadForSetting(Lead::Kind::GivesResult, originOfValue(evidence, step, resultOf(call)));
}

// The round had enough throws for a shortest route, but did not report it.
std::optional<Lead> leadForFailedRound(const Evidence& evidence, const Tries& tries, const Call& round) {
  const Replay& replay = evidence.replay;
  const NodePath route = pathOf(solve(replay.board()).value());
  const Call* call = &round;
  while (const Call* child = childOf(replay, *call, [&](const Call& each) { return each.path.leadsTo(route); }))
    call = child;
  if (call->path == route) return std::nullopt;
  const std::array calls{call};
  return leadForMissedThrow(evidence, tries, calls, route.at(call->path.length));
}

}  // namespace

std::optional<Lead> leadForResult(const Evidence& evidence, const Tries& tries, const RunFault& fault) {
  const Call& call = *fault.call;
  std::optional<Id> origin = originOfResult(evidence, call);
  const bool isOverLimit = fault.route.length > kContestLimit && canWinAtOnce(evidence.replay, call);
  if (std::optional<Lead> lead = isOverLimit ? leadForLimit(evidence, call) : std::nullopt) return lead;
  if (!origin) return std::nullopt;
  // A line that tests what a recursive call returns only passes on its success.
  const bool passesOn = !evidence.callsMadeBy(*origin).empty() && evidence.wordsAt(*origin)[0] == "if" &&
                        evidence.hasWordAt(*origin, "return");
  if (std::optional<Lead> lead = passesOn ? leadForRounds(evidence, tries) : std::nullopt) return lead;
  if (std::optional<Lead> lead = leadForOddFailure(evidence, call, *origin)) return lead;
  if (std::optional<Lead> lead =
          canWinAtOnce(evidence.replay, call) ? std::nullopt : leadForFalseWin(evidence, tries, call, *origin))
    return lead;
  // If the result of a call below was dropped, the line that got it is to blame.
  if (const Call* child =
          childOf(evidence.replay, call, [&](const Call& each) { return each.path.leadsTo(fault.route); })) {
    const Steps& steps = evidence.stepsOf(&call);
    const auto next = std::ranges::upper_bound(steps, evidence.recorded(child->end.value()));
    if (next != steps.end() && *origin < *next) origin = firstUseOfResult(evidence, {next, steps.end()});
  }
  return leadForValueFrom(evidence, call, *origin);
}

std::optional<Lead> leadForResultOfQueue(const Evidence& evidence, const Tries& tries) {
  const Replay& replay = evidence.replay;
  std::optional<Id> origin = lastPrintingOfNumber(evidence.recording);
  while (origin && evidence.ownerOf(*origin) == nullptr)
    origin = sourceOfValue(evidence, *origin, replay.run().printed);
  if (!origin) return std::nullopt;
  const Call& last = *evidence.ownerOf(*origin);
  const bool wins = canWinAtOnce(replay, last);
  if (wins && last.path.length >= kContestLimit) return leadForLimit(evidence, last);
  if (std::optional<Lead> lead =
          !wins && replay.run().printed > 0 ? leadForFalseWin(evidence, tries, last, *origin) : std::nullopt)
    return lead;
  return leadForMiscount(evidence, last, evidence.lineOf(*origin))
      .value_or(evidence.leadForSetting(Lead::Kind::MakesPrinted, *origin));
}

std::optional<Lead> leadForYield(const Evidence& evidence, const Tries& tries) {
  const Recording& recording = evidence.recording;
  Id origin = 0;
  for (Id step = 1; step <= recording.lastStep(); ++step) {
    if (recording.step(step).kind != RecordedStep::Kind::Yield || evidence.ownerOf(step) == nullptr) continue;
    // The callers pass the value on at once, so the first of several yields in a row has made it.
    const bool passesOn = recording.step(step - 1).kind == RecordedStep::Kind::Yield;
    if (!passesOn) origin = step;
    const bool leavesSearch =
        recording.calls()[recording.callAt(step).caller].function != recording.callAt(step).function;
    if (!leavesSearch ||
        recording.resultOf(recording.callAt(step)).value_or(Value{}).integer() != evidence.replay.run().printed)
      continue;
    const Call& call = *evidence.ownerOf(origin);
    if (!canWinAtOnce(evidence.replay, call))
      return leadForFalseWin(evidence, tries, call, origin - 1).value_or(leadForValueFrom(evidence, call, origin));
    return call.path.length >= kContestLimit ? leadForLimit(evidence, call) : leadForValueFrom(evidence, call, origin);
  }
  return std::nullopt;
}

std::optional<Lead> leadForRounds(const Evidence& evidence, const Tries& tries) {
  const Replay& replay = evidence.replay;
  const auto saysYes = [&](const Call& call) {
    return call.end && replay.eventAt(*call.end).returned.value_or(0) != 0;
  };
  const std::span<const Call* const> rounds = replay.at({});
  const auto isAnswered = [&](const Call* round) { return round->end && replay.eventAt(*round->end).returned; };
  if (rounds.empty() || !std::ranges::all_of(rounds, isAnswered)) return std::nullopt;
  if (replay.answer() > 0 && std::ssize(rounds) > replay.answer())
    return leadForFailedRound(evidence, tries, *rounds[replay.answer() - 1]);
  const Call* call = rounds.back();
  if (!saysYes(*call) || replay.run().printed != std::ssize(rounds)) return std::nullopt;
  while (const Call* child = childOf(replay, *call, saysYes)) call = child;
  const std::optional<Id> origin = lastReturnOf(evidence, *call);
  if (canWinAtOnce(replay, *call)) {
    if (call->path.length < std::ssize(rounds)) return std::nullopt;
    // The call may report a win without having tried any throw.
    if (origin && std::ranges::all_of(tries.of(call), [](const Try& tried) { return tried.looks.empty(); }))
      return evidence.leadAt(Lead::Kind::GivesResult, *origin);
    return leadForLimit(evidence, *call, Lead::Kind::TestsCount);
  }
  if (!origin) return std::nullopt;
  if (std::optional<Lead> lead = leadForFalseWin(evidence, tries, *call, *origin)) return lead;
  Lead lead = evidence.leadAt(Lead::Kind::ReportsWin, *origin);
  lead.cell = call->cell;
  return lead;
}

}  // namespace curling
