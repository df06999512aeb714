#include "general/recording/search_signs.h"

#include <algorithm>
#include <map>

namespace curling {
namespace {

// A recursion shows its counters early, so only this many of its calls are compared with their callers.
constexpr Id kMostComparedCalls = 200;

std::optional<std::int64_t> progressIn(const Value& value) {
  if (value.hasItems()) return std::ssize(value.items);
  return value.kind == Value::Kind::String ? std::ssize(value.text) : value.integer();
}

// This returns the nearest call of the same function above a recursive call.
Id sameFunctionAbove(const UndoEvidence& evidence, Id call) {
  const std::vector<RecordedCall>& calls = evidence.recording.calls();
  Id above = evidence.recursions.roleOf(call).parent;
  while (above != kNoId && calls[above].function != calls[call].function)
    above = evidence.recursions.roleOf(above).parent;
  return above;
}

struct ArgumentTrend {
  bool grows = true;
  bool shrinks = true;
  bool isNumber = false;
};

void addTrends(const Recording& recording, Id above, Id call, std::map<std::string_view, ArgumentTrend>& trends) {
  const std::vector<RecordedVariable> earlier = recording.argumentsOf(above);
  for (const RecordedVariable& argument : recording.argumentsOf(call)) {
    ArgumentTrend& trend = trends[argument.name];
    const auto old = std::ranges::find(earlier, argument.name, &RecordedVariable::name);
    if (old == earlier.end() || old->slot == argument.slot) trend = {false, false};
    if (!trend.grows && !trend.shrinks) continue;
    const Value value = recording.valueAt(argument.slot, recording.calls()[call].begin);
    const auto before = progressIn(recording.valueAt(old->slot, recording.calls()[above].begin));
    const auto after = progressIn(value);
    trend.grows &= before && after && *after > *before;
    trend.shrinks &= before && after && *after < *before;
    trend.isNumber = value.kind == Value::Kind::Number;
  }
}

}  // namespace

std::vector<const NameUse*> UndoEvidence::readsOf(const ChangeSite& site, bool LineRole::* role) const {
  std::vector<const NameUse*> reads;
  for (const std::string_view name : site.names) {
    Id changingLine = 0;
    for (const NameUse& use : uses.of(name)) {
      if (use.kind != NameUse::Kind::Read && hasWord(use.value, name)) changingLine = use.line;
      if (use.kind == NameUse::Kind::Setup || !(recursions.line(use.line).*role)) continue;
      if (use.isWholeArgument && recursions.isFunction(use.argumentOf)) continue;
      // The old value in `n = n + 1` serves only the change. In `a[top++]` the change is a read as well.
      if (use.kind == NameUse::Kind::Read ? use.line != changingLine : !use.indexed.empty()) reads.push_back(&use);
    }
  }
  return reads;
}

SearchSigns::SearchSigns(const UndoEvidence& evidence)
    : evidence_(evidence),
      signs_(evidence.recursions.count()),
      saidYes_(evidence.recording.calls().size()),
      stopsAtYes_(signs_.size(), true),
      flags_(signs_.size()) {
  findAnswers();
  findFlags();
  findGoals();
  findGoalsInLoops();
  findPicksOfBest();
  findCounters();
  findTestsOfProgress();
}

bool SearchSigns::succeeds(Id call) const {
  const Recording& recording = evidence_.recording;
  const RecordedCall& ended = recording.calls()[call];
  const CallRole& role = evidence_.recursions.roleOf(ended.scope);
  const auto flag = std::ranges::lower_bound(flags_[role.recursion], recording.calls()[ended.scope].begin);
  if (flag != flags_[role.recursion].end() && *flag <= ended.end) return true;
  return saidYes_[call] && (stopsAtYes_[role.recursion] || recording.resultOf(ended)->kind == Value::Kind::Boolean);
}

void SearchSigns::findAnswers() {
  const Recording& recording = evidence_.recording;
  std::vector<bool> combines(recording.source().lineCount() + 1);
  std::vector<bool> collects(combines.size());
  for (Id line = 1; line < combines.size(); ++line) {
    combines[line] = evidence_.uses.combinesResults(line);
    collects[line] = evidence_.uses.addsOrPrints(line);
  }
  std::vector<bool> hasAnswer(signs_.size());
  for (Id id = 1; id < recording.calls().size(); ++id) {
    const RecordedCall& call = recording.calls()[id];
    const CallRole& role = evidence_.recursions.roleOf(id);
    if (role.worker != id || call.result == kNoId || recording.step(call.end).kind != RecordedStep::Kind::Return)
      continue;
    const Value result = *recording.resultOf(call);
    saidYes_[id] = saysYes(result);
    if (!saidYes_[id] || role.parent == kNoId) continue;
    hasAnswer[role.recursion] = true;
    const bool isSummed =
        (combines[call.line] || combines[recording.step(call.end).line]) && result.kind == Value::Kind::Number;
    const bool isCollected = collects[call.line] && result.hasItems();
    if (isSummed || isCollected || evidence_.recursions.roleOf(role.parent).lastChild != id)
      stopsAtYes_[role.recursion] = false;
  }
  for (Id recursion = 0; recursion < signs_.size(); ++recursion) {
    stopsAtYes_[recursion] = stopsAtYes_[recursion] && hasAnswer[recursion];
    signs_[recursion].stopsAtSuccess = stopsAtYes_[recursion];
  }
}

// A flag is a single value that is no choice. It is tested after a recursive call, or if it is set to a literal, at
// all.
void SearchSigns::findFlags() {
  for (const ChangeSite& site : evidence_.changes.sites) {
    if (site.isElement || site.raisedAt.empty()) continue;
    const bool getsLiteral = site.assignsLiteral();
    if (site.makesChoice() && !getsLiteral) continue;
    const auto reads = evidence_.readsOf(site, getsLiteral ? &LineRole::inRecursion : &LineRole::afterChild);
    if (std::ranges::none_of(reads, &NameUse::isTested) || std::ranges::any_of(reads, &NameUse::isRanked)) continue;
    flags_[site.recursion].insert(flags_[site.recursion].end(), site.raisedAt.begin(), site.raisedAt.end());
    signs_[site.recursion].stopsAtSuccess = true;
  }
  for (std::vector<Id>& steps : flags_) std::ranges::sort(steps);
}

void SearchSigns::findGoals() {
  const Recording& recording = evidence_.recording;
  const Recursions& recursions = evidence_.recursions;
  // This says, for each recursion and each line that reports something, whether only leaves report there.
  std::map<std::pair<Id, Id>, bool> onlyInLeaves;
  const auto report = [&](Id step) {
    const CallRole& role = recursions.roleOf(recording.step(step).call);
    if (role.worker == kNoId) return;
    bool& only = onlyInLeaves.try_emplace({role.recursion, recursions.workerLineAt(step)}, true).first->second;
    only &= recursions.roleOf(role.worker).lastChild == kNoId;
  };
  for (const RecordedFacts::Printing& printing : recording.printings()) {
    if (printing.step <= recording.lastStep()) report(printing.step);
  }
  for (Id id = 1; id < recording.calls().size(); ++id) {
    const RecordedCall& call = recording.calls()[id];
    const CallRole& role = recursions.roleOf(id);
    if (role.worker != call.scope || call.end == kNoId) continue;
    const bool yields = recording.step(call.end).kind == RecordedStep::Kind::Yield;
    if (yields || (saidYes_[id] && recording.resultOf(call)->kind != Value::Kind::Boolean)) report(call.end);
  }
  for (const auto& [place, only] : onlyInLeaves) signs_[place.first].reachesGoal |= only;
  for (const ChangeSite& site : evidence_.changes.sites) {
    signs_[site.recursion].reachesGoal |= !site.inBranch && !site.assignsLiteral();
  }
}

// A call may also see the goal for itself, as in `if next == goal: count += 1`, and go on with its other choices.
void SearchSigns::findGoalsInLoops() {
  const Recursions& recursions = evidence_.recursions;
  const SourceText& source = evidence_.recording.source();
  std::vector<bool> makesChoice(source.lineCount() + 1);
  for (const ChangeSite& site : evidence_.changes.sites)
    makesChoice[site.line] = makesChoice[site.line] || site.makesChoice();
  for (Id line = 1; line < source.lineCount(); ++line) {
    const Id recursion = recursions.line(line).recursion;
    if (recursion == kNoId || !evidence_.uses.testsEquality(line)) continue;
    const bool opensBlock =
        !source.tokens(line + 1).empty() && source.tokens(line + 1)[0].start > source.tokens(line)[0].start;
    const Id body = opensBlock ? line + 1 : line;
    const LineRole& role = recursions.line(body);
    signs_[recursion].reachesGoal |=
        role.inRecursion && !role.callsItself && !makesChoice[body] && evidence_.uses.addsOrPrints(body);
  }
}

void SearchSigns::findPicksOfBest() {
  const NameUses& uses = evidence_.uses;
  for (Id line = 1; line <= evidence_.recording.source().lineCount(); ++line) {
    const LineRole& role = evidence_.recursions.line(line);
    if (!role.callsItself || role.recursion == kNoId) continue;
    const WordSpan words = uses.wordsOn(line);
    // The result may be compared on a later line, under the name that it is given here.
    const auto sign = std::ranges::find(words, "=");
    const bool isNamed = sign != words.end() && sign != words.begin() && !hasWord(words, "for");
    const auto ranks = [&](const NameUse& use) { return use.isRanked && use.line > line; };
    signs_[role.recursion].picksBest |=
        hasMaxOrMin(words) || (isNamed && std::ranges::any_of(uses.of(sign[-1]), ranks));
  }
}

void SearchSigns::findCounters() {
  const Recording& recording = evidence_.recording;
  std::vector<std::map<std::string_view, ArgumentTrend>> trends(signs_.size());
  std::vector<Id> compared(signs_.size());
  for (Id call = 1; call < recording.calls().size(); ++call) {
    const CallRole& role = evidence_.recursions.roleOf(call);
    if (role.worker != call || role.parent == kNoId || ++compared[role.recursion] > kMostComparedCalls) continue;
    if (const Id above = sameFunctionAbove(evidence_, call); above != kNoId)
      addTrends(recording, above, call, trends[role.recursion]);
  }
  // The numbers of a graph's nodes can grow by chance, so a number counts only if a recursive call steps it.
  const auto steps = [&](const NameUse& use) {
    return use.isStepped && evidence_.recursions.line(use.line).callsItself;
  };
  for (Id recursion = 0; recursion < signs_.size(); ++recursion) {
    for (const auto& [name, trend] : trends[recursion]) {
      if ((trend.grows || trend.shrinks) && (!trend.isNumber || std::ranges::any_of(evidence_.uses.of(name), steps)))
        signs_[recursion].counters.push_back(name);
    }
  }
}

void SearchSigns::findTestsOfProgress() {
  for (Signs& signs : signs_) {
    for (const std::string_view counter : signs.counters) {
      for (const NameUse& use : evidence_.uses.of(counter))
        signs.testsProgress |= use.isTested && evidence_.recursions.line(use.line).inRecursion;
    }
  }
  for (const ChangeSite& site : evidence_.changes.sites) {
    if (!site.makesChoice()) continue;
    const bool isSum = site.kind == PartChange::Kind::Number && !site.isElement && site.statement != nullptr &&
                       site.statement->buildsOnOldValue;
    for (const NameUse* const use : evidence_.readsOf(site, &LineRole::inRecursion)) {
      const bool isAmount = use->isMeasured && !site.isElement && site.kind == PartChange::Kind::Length;
      const bool isCount = use->isMeasured && site.kind == PartChange::Kind::Member;
      signs_[site.recursion].testsProgress |= use->isTested && (isSum || isAmount || isCount);
    }
  }
}

}  // namespace curling
