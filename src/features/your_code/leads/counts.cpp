#include "features/your_code/leads/counts.h"

namespace curling {
namespace {

RawNumber numberAt(const Evidence& evidence, const std::string& name, Id step) {
  const VariableParts parts = PartReader(evidence.recording, 0).visibleAt(step);
  const auto found = parts.numbers.find(name);
  return found != parts.numbers.end() ? found->second : std::nullopt;
}

// A program may make a recursive call for each cell of a throw. This returns the first of those calls.
Id beginningOfThrow(const Evidence& evidence, const Call& call) {
  const Recording& recording = evidence.recording;
  Id made = evidence.makingOf(call);
  while (evidence.conventions.cells.cellByCell && recording.step(made).entersCall()) {
    const Id earlier = recording.calls()[evidence.frameOf(made)].begin;
    if (earlier <= evidence.beginOf(*call.caller)) break;
    made = earlier;
  }
  return made;
}

std::optional<Lead> leadForMiscountOf(const Evidence& evidence, const Call& last, const Counter& counter) {
  const auto& [name, sign] = counter;
  std::vector<const Call*> route;
  for (const Call* call = &last; call != nullptr; call = call->caller) route.insert(route.begin(), call);
  for (std::size_t at = 1; at < route.size(); ++at) {
    const Call& call = *route[at];
    const RawNumber from = numberAt(evidence, name, evidence.beginOf(*call.caller));
    const RawNumber to = numberAt(evidence, name, evidence.beginOf(call));
    // A count of the throws that remain may drop further, when a shorter route is known.
    const Id made = beginningOfThrow(evidence, call);
    const bool mayDrop = sign < 0 && (hasMaxOrMin(evidence.wordsAt(made)) || !evidence.hasWordAt(made, name) ||
                                      lastChangeBy(evidence, call.caller, name, made));
    if (!from || !to || *to - *from == sign || (mayDrop && *to < *from)) continue;
    const std::optional<Id> change = lastChangeBy(evidence, call.caller, name, made);
    Lead lead = change ? leadForSetting(evidence, *change, name) : evidence.leadAt(Lead::Kind::Miscounts, made);
    lead.kind = Lead::Kind::Miscounts;
    lead.name = name;
    lead.seen = std::to_string(*to);
    lead.due = std::to_string(*from + sign);
    return lead;
  }
  return std::nullopt;
}

const Call* rootOf(const Call* call) {
  while (call->caller != nullptr) call = call->caller;
  return call;
}

// The test may be right, and the first call may have been given one throw too many.
std::optional<Lead> leadForLongAllowance(const Evidence& evidence, const Call& call, Id test) {
  for (const auto& [name, sign] : evidence.conventions.counters) {
    if (sign > 0 || numberAt(evidence, name, evidence.beginOf(*rootOf(&call))) != kContestLimit + 1 ||
        !evidence.hasWordAt(test, name))
      continue;
    Lead lead = evidence.leadAt(Lead::Kind::AllowsTooMany, evidence.makingOf(*rootOf(&call)));
    lead.otherLine = static_cast<int>(evidence.lineOf(test));
    lead.name = name;
    return lead;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Id> lastChangeBy(const Evidence& evidence, const Call* call, std::string_view name, Id last) {
  for (Id step = last; step > (call != nullptr ? evidence.beginOf(*call) : 0); --step) {
    if (evidence.ownerOf(step) != call || evidence.recording.step(step).entersCall()) continue;
    const auto isIt = [&](const VariableChange& change) { return change.name() == name; };
    if (std::ranges::any_of(evidence.recording.changesAt(step), isIt)) return step;
  }
  return std::nullopt;
}

Lead leadForSetting(const Evidence& evidence, Id step, const std::string& name) {
  Lead lead = evidence.leadForSetting(Lead::Kind::SetsVariable, step);
  lead.name = name;
  return lead;
}

std::optional<Lead> leadForMiscount(const Evidence& evidence, const Call& call, Id line) {
  for (const Counter& counter : evidence.conventions.counters) {
    if (counter.name == evidence.replay.run().bestName ||
        !hasWord(evidence.uses.wordsOn(line), lastNameIn(counter.name)))
      continue;
    if (std::optional<Lead> lead = leadForMiscountOf(evidence, call, counter)) return lead;
  }
  return std::nullopt;
}

std::optional<Lead> leadForShortAllowance(const Evidence& evidence, const Call& call, const Lead& symptom) {
  const Call& root = *rootOf(&call);
  // With iterative deepening, the last round's limit may be a variable that no call changes.
  const bool deepens = call.path.length > 1 && std::ssize(evidence.replay.at({})) == call.path.length;
  for (const auto& [name, value] : symptom.values) {
    const auto countsDown = [&, wanted = name](const Counter& counter) {
      return counter.name == wanted && counter.step < 0;
    };
    const bool isAllowance = deepens || std::ranges::any_of(evidence.conventions.counters, countsDown);
    if (!isAllowance || call.path.length >= kContestLimit ||
        numberAt(evidence, name, evidence.beginOf(root)) != call.path.length)
      continue;
    const Id made = evidence.makingOf(root);
    const std::optional<Id> change =
        evidence.hasWordAt(made, name) || !deepens ? std::nullopt : lastChangeBy(evidence, nullptr, name, made);
    Lead lead = change ? evidence.leadForSetting(Lead::Kind::AllowsTooFew, *change)
                       : evidence.leadAt(Lead::Kind::AllowsTooFew, made);
    lead.otherLine = symptom.line;
    lead.name = name;
    lead.seen = std::to_string(call.path.length);
    return lead;
  }
  return std::nullopt;
}

std::optional<Lead> leadForLimit(const Evidence& evidence, const Call& winner, Lead::Kind kind) {
  const Call* call = &winner;
  while (call->caller != nullptr && call->path.length > kContestLimit) call = call->caller;
  const auto testsCount = [&](Id step) {
    const WordSpan words = evidence.wordsAt(step);
    const WordSpan condition(words.begin(), std::ranges::find(words, "return"));
    // A helper's own variables may have any names. Elsewhere a copy of an entry has the entry's count.
    const bool isOwn = evidence.frameOf(step) == evidence.frameOf(evidence.stepsOf(evidence.ownerOf(step)).front());
    const auto isCounter = [&](const PlaceValue& place) {
      return std::ranges::any_of(evidence.conventions.counters, [&](const Counter& counter) {
        return counter.name == place.label || (isOwn && lastNameIn(counter.name) == lastNameIn(place.label));
      });
    };
    return evidence.isTest(step) && std::ranges::any_of(evidence.before(step).placesIn(condition), isCounter);
  };
  for (const Call* const each : {call, call->caller}) {
    if (each == nullptr) continue;
    const Steps& steps = evidence.stepsOf(each);
    const auto test = std::ranges::find_if(steps, testsCount);
    if (test == steps.end()) continue;
    if (std::optional<Lead> miscount = leadForMiscount(evidence, *call, evidence.lineOf(*test))) return miscount;
    return leadForLongAllowance(evidence, *call, *test).value_or(evidence.leadAt(kind, *test));
  }
  const Steps& steps = evidence.stepsOf(call);
  return steps.empty() || evidence.conventions.counters.empty()
             ? std::nullopt
             : std::optional(evidence.leadAt(Lead::Kind::ThrowsOnceMore, steps.front()));
}

}  // namespace curling
