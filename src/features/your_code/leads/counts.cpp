#include "features/your_code/leads/counts.h"

namespace curling {
namespace {

RawNumber numberAt(const Evidence& evidence, const std::string& name, Id step) {
  const VariableParts parts = PartReader(evidence.recording, 0).visibleAt(step);
  const auto found = parts.numbers.find(name);
  return found != parts.numbers.end() ? found->second : std::nullopt;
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
    if (!from || !to || *to - *from == sign || (sign < 0 && *to < *from)) continue;
    const Id made = evidence.makingOf(call);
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
  Lead lead = evidence.leadAt(Lead::Kind::SetsVariable, step, Evidence::Values::After);
  lead.name = name;
  // A variable that ends with the line has only its earlier value.
  for (const NamedValue& earlier : evidence.leadAt(Lead::Kind::SetsVariable, step).values) {
    if (std::ranges::count(lead.values, earlier.name, &NamedValue::name) == 0) lead.values.push_back(earlier);
  }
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

std::optional<Lead> leadForLimit(const Evidence& evidence, const Call& winner, Lead::Kind kind) {
  const Call* call = &winner;
  while (call->caller != nullptr && call->path.length > kContestLimit) call = call->caller;
  const auto testsCount = [&](Id step) {
    const WordSpan words = evidence.wordsAt(step);
    const WordSpan condition(words.begin(), std::ranges::find(words, "return"));
    const auto isNamed = [&](const Counter& counter) { return hasWord(condition, lastNameIn(counter.name)); };
    return evidence.isTest(step) && std::ranges::any_of(evidence.conventions.counters, isNamed);
  };
  for (const Call* const each : {call, call->caller}) {
    if (each == nullptr) continue;
    const Steps& steps = evidence.stepsOf(each);
    const auto test = std::ranges::find_if(steps, testsCount);
    if (test == steps.end()) continue;
    if (std::optional<Lead> miscount = leadForMiscount(evidence, *call, evidence.lineOf(*test))) return miscount;
    return evidence.leadAt(kind, *test);
  }
  const Steps& steps = evidence.stepsOf(call);
  return steps.empty() || evidence.conventions.counters.empty() ? std::nullopt
                                                                : std::optional(evidence.leadAt(kind, steps.front()));
}

}  // namespace curling
