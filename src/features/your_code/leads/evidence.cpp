#include "features/your_code/leads/evidence.h"

namespace curling {
namespace {

constexpr std::size_t kMostValuesShown = 6;
constexpr std::size_t kLargestValueShown = 10;  // This is the weight of a struct with three numbers.
constexpr std::array<std::string_view, 7> kTestingWords{"if", "elif", "while", "for", "?", "switch", "case"};

}  // namespace

Evidence::Evidence(const Replay& judged, const BoardLog& seen, const Conventions& found)
    : replay(judged),
      conventions(found),
      recording(*seen.log.recording),
      uses(recording.source()),
      steps_(judged.all().size() + 1) {
  for (const KeptEvent& event : shownEvents(seen, found.cells)) {
    recorded_.push_back(seen.log.events[event.index].step);
    made_.push_back(seen.log.events[event.index].made);
  }
  const Call* running = nullptr;
  Step next = 1;
  for (Id step = 0; step <= recording.lastStep(); ++step) {
    const bool isEvent = next <= replay.steps() && recorded(next) == step;
    const RecordedStep& each = recording.step(step);
    const bool recurses = each.kind == RecordedStep::Kind::Call &&
                          recording.nameOf(recording.callAt(step).function) == replay.run().function;
    owners_.push_back(running != nullptr ? running->number : 0);
    if (recurses || each.kind == RecordedStep::Kind::Line || each.kind == RecordedStep::Kind::BreakOff) {
      if (!isEvent || recurses) steps_[owners_.back()].push_back(step);
    }
    for (; next <= replay.steps() && recorded(next) == step; ++next)
      running = replay.eventAt(next).call ? &replay.callAt(next) : replay.callAt(next).caller;
  }
  if (replay.steps() > 0) searching_.insert(recording.callAt(recorded(1)).function);
  for (Id step = 1; step <= recording.lastStep(); ++step) {
    const bool recurses =
        recording.step(step).kind == RecordedStep::Kind::Line && hasWordAt(step, replay.run().function);
    if (recurses || (isLoop(step) && !recording.step(step).entersCall()))
      searching_.insert(recording.callAt(step).function);
  }
}

const Call* Evidence::ownerOf(Id step) const { return owners_[step] > 0 ? &replay.all()[owners_[step] - 1] : nullptr; }

Id Evidence::lineOf(Id step) const {
  return recording.step(step).entersCall() ? recording.callAt(step).line : recording.step(step).line;
}

Id Evidence::frameOf(Id step) const {
  return recording.step(step).entersCall() ? recording.callAt(step).caller : recording.step(step).call;
}

bool Evidence::isInHelper(Id step) const { return !searching_.contains(recording.calls()[frameOf(step)].function); }

bool Evidence::isTest(Id step) const {
  return !recording.step(step).entersCall() && hasAnyWord(wordsAt(step), kTestingWords);
}

bool Evidence::isLoop(Id step) const { return hasWordAt(step, "for") || hasWordAt(step, "while"); }

bool Evidence::isStatement(Id step) const {
  return std::ranges::any_of(wordsAt(step), [](std::string_view word) {
    return word != "{" && word != "}" && word != ";" && word != ")" && word != "else" && word != ":";
  });
}

std::size_t Evidence::indentationOf(Id line) const {
  const std::span<const Token> tokens = recording.source().tokens(line);
  return tokens.empty() ? SIZE_MAX : tokens[0].start;
}

std::optional<Cell> Evidence::cellFor(std::int64_t first, std::optional<std::int64_t> second) const {
  return conventions.layout ? conventions.layout->cellAt(first, second, replay.board().size()) : std::nullopt;
}

Lead Evidence::leadAt(Lead::Kind kind, Id step, Values values) const {
  const Evaluator evaluator = values == Values::Before ? before(step) : after(step);
  // A call's own step shows the variables of the function that is called.
  const Id shown = recording.step(step).entersCall() ? step - 1 : step;
  return {kind, static_cast<int>(lineOf(step)), static_cast<int>(shown),
          valuesOf(evaluator.placesIn(wordsAt(step)), recording.language())};
}

std::vector<NamedValue> valuesOf(const std::vector<PlaceValue>& places, SourceLanguage language) {
  std::vector<NamedValue> values;
  for (const PlaceValue& place : places) {
    const Value::Kind kind = place.value.kind;
    const bool isCell =
        (kind == Value::Kind::Tuple || kind == Value::Kind::Struct) && place.value.weight() <= kLargestValueShown;
    const bool isScalar = kind >= Value::Kind::Null && kind <= Value::Kind::String;
    if ((isScalar || isCell) && values.size() < kMostValuesShown)
      values.push_back({place.label, shownValue(place.value, language)});
  }
  return values;
}

}  // namespace curling
