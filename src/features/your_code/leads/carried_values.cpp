#include "features/your_code/leads/carried_values.h"

namespace curling {
namespace {

// The reader is a step of the try that names the variable.
std::optional<Lead> leadIfCarried(const Evidence& evidence, const Try& tried, Id reader, const PlaceValue& place) {
  const Recording& recording = evidence.recording;
  const Steps& own = evidence.stepsOf(evidence.ownerOf(tried.header));
  const Id firstHeader =
      *std::ranges::find(own, evidence.lineOf(tried.header), [&](Id step) { return evidence.lineOf(step); });
  const Id slot = place.variable.slot;
  const Value first = recording.valueAt(slot, firstHeader);
  const Value now = recording.valueAt(slot, tried.header);
  // A line that stores the value which is already there changes nothing, so its text counts too.
  const auto overwrites = [&](Id step) {
    return step <= reader && evidence.overwrites(evidence.lineOf(step), place.variable.name);
  };
  const bool isSetByTry = recording.versionAt(slot, reader - 1) != recording.versionAt(slot, tried.header) ||
                          firstOf(tried.steps, overwrites);
  const bool isDirection = recording.versionAt(slot, tried.header - 1) != recording.versionAt(slot, tried.header);
  const bool isContainer =
      now.kind == Value::Kind::List || now.kind == Value::Kind::Set || now.kind == Value::Kind::Map;
  if (isSetByTry || isDirection || isContainer || first == now || first.kind == Value::Kind::Unset) return std::nullopt;
  // If the call set the variable before its loop, that line belongs inside the loop. Otherwise the last change counts.
  const auto changes = [&](Id step) {
    return std::ranges::any_of(recording.changesAt(step),
                               [&](const auto& change) { return change.variable.slot == slot; });
  };
  Id setting = 0;
  for (Id step = own.front(); step < tried.header; ++step) {
    const bool isOwn = evidence.ownerOf(step) == evidence.ownerOf(tried.header) && !recording.step(step).entersCall();
    if (isOwn && (setting == 0 || setting > firstHeader) && changes(step)) setting = step;
  }
  if (setting == 0 || evidence.lineOf(setting) == evidence.lineOf(tried.header)) return std::nullopt;
  Lead lead = evidence.leadAt(Lead::Kind::NotSetAgain, reader);
  lead.otherLine = lead.line;
  lead.line = static_cast<int>(evidence.lineOf(setting));
  lead.name = place.variable.name;
  lead.seen = shownValue(now, recording.language());
  lead.due = shownValue(first, recording.language());
  lead.values = {{lead.name, lead.seen}};
  return lead;
}

// A variable that gathers the best result is meant to be carried on. It is compared by size, or returned.
bool gathersResults(const Evidence& evidence, const PlaceValue& place) {
  return std::ranges::any_of(evidence.uses.of(lastNameIn(place.variable.name)), [&](const NameUse& use) {
    return use.isRanked || use.isReturned || hasMaxOrMin(evidence.uses.wordsOn(use.line));
  });
}

}  // namespace

Steps originsOf(const Evidence& evidence, const Look& look, Id earliest) {
  Steps origins;
  std::vector<std::pair<Id, WordSpan>> waiting{{look.step, look.cursor->first}, {look.step, look.cursor->second}};
  if (evidence.isInHelper(look.step)) {
    const Id call = evidence.recording.callAt(look.step).begin;
    waiting = {{call, evidence.wordsAt(call)}};
  }
  while (!waiting.empty()) {
    const auto [step, words] = waiting.back();
    waiting.pop_back();
    for (const PlaceValue& place : evidence.before(step).placesIn(words)) {
      if (place.value.kind == Value::Kind::List) continue;
      const Id setting = evidence.recording.lastSetting(place.variable, {}, step - 1);
      if (setting <= earliest || std::ranges::count(origins, setting) > 0) continue;
      origins.push_back(setting);
      waiting.emplace_back(setting, evidence.wordsAt(setting));
    }
  }
  std::ranges::sort(origins, std::greater{});
  return origins;
}

std::optional<Lead> leadForCarriedValue(const Evidence& evidence, const Try& tried, Id step) {
  if (tried.header == 0 || tried.looks.empty() || evidence.ownerOf(tried.header) == nullptr) return std::nullopt;
  const Look& look = tried.looks.front();
  Steps readers = originsOf(evidence, look, tried.header);
  readers.insert(readers.end(), {look.step, step});
  for (const Id reader : readers) {
    const bool movesStone = reader < look.step;
    for (const PlaceValue& place : evidence.before(reader).placesIn(evidence.wordsAt(reader))) {
      const bool isCursor = reader == look.step && (hasWord(look.cursor->first, place.variable.name) ||
                                                    hasWord(look.cursor->second, place.variable.name));
      if (reader <= tried.header || (!movesStone && !isCursor && gathersResults(evidence, place))) continue;
      if (std::optional<Lead> lead = leadIfCarried(evidence, tried, reader, place)) return lead;
    }
  }
  return std::nullopt;
}

std::optional<Lead> leadForCarriedCount(const Evidence& evidence, const Tries& tries, const Call& last, Id step) {
  const auto isCounter = [&](const PlaceValue& place) {
    return place.label != evidence.replay.run().bestName &&
           std::ranges::count(evidence.conventions.counters, place.label, &Counter::name) > 0;
  };
  for (const Call* call = &last; call != nullptr; step = evidence.makingOf(*call), call = call->caller) {
    const std::optional<Try> tried = tries.containing(call, step);
    if (!tried || tried->header == 0) continue;
    for (const Id reader : tried->steps) {
      for (const PlaceValue& place : evidence.before(reader).placesIn(evidence.wordsAt(reader))) {
        if (std::optional<Lead> lead = isCounter(place) ? leadIfCarried(evidence, *tried, reader, place) : std::nullopt)
          return lead;
      }
    }
  }
  return std::nullopt;
}

}  // namespace curling
