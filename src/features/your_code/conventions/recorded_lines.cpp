#include "features/your_code/conventions/recorded_lines.h"

namespace curling {
namespace {

constexpr std::size_t kMostValuesShown = 6;
constexpr std::size_t kLargestValueShown = 10;  // This is the weight of a struct with three numbers.
constexpr std::array<std::string_view, 7> kTestingWords{"if", "elif", "while", "for", "?", "switch", "case"};
constexpr std::array<std::string_view, 4> kOrderings{"<", "<=", ">", ">="};

}  // namespace

Id RecordedLines::lineOf(Id step) const {
  return recording.step(step).entersCall() ? recording.callAt(step).line : recording.step(step).line;
}

Id RecordedLines::frameOf(Id step) const {
  return recording.step(step).entersCall() ? recording.callAt(step).caller : recording.step(step).call;
}

bool RecordedLines::isTest(Id step) const { return !recording.step(step).entersCall() && hasTest(wordsAt(step)); }

bool RecordedLines::isLoop(Id step) const { return hasWordAt(step, "for") || hasWordAt(step, "while"); }

bool RecordedLines::holdsStatement(Id line) const {
  return std::ranges::any_of(uses.wordsOn(line), [](std::string_view word) {
    return word != "{" && word != "}" && word != ";" && word != ")" && word != "else" && word != ":";
  });
}

bool RecordedLines::overwrites(Id line, std::string_view variable) const {
  const WordSpan words = uses.wordsOn(line);
  const auto equals = std::ranges::find(words, "=");
  const std::string_view name = lastNameIn(variable);
  return equals != words.end() && !hasTest(words) && !hasWord({words.begin(), equals}, "[") &&
         hasWord({words.begin(), equals}, name) && !hasWord({equals, words.end()}, name) && words[0] != "static";
}

std::vector<const RecordedCall*> RecordedLines::callsMadeBy(Id step) const {
  std::vector<const RecordedCall*> calls;
  for (Id at = step - 1; recording.step(at).kind == RecordedStep::Kind::Return; at = calls.back()->begin - 1) {
    if (recording.callAt(at).caller != frameOf(step)) break;
    calls.push_back(&recording.callAt(at));
  }
  return calls;
}

std::size_t RecordedLines::indentationOf(Id line) const {
  const std::span<const Token> tokens = recording.source().tokens(line);
  return tokens.empty() ? SIZE_MAX : tokens[0].start;
}

std::optional<Id> RecordedLines::forLoopAround(Id line) const {
  std::size_t indentation = indentationOf(line);
  while (line-- > 1) {
    if (!holdsStatement(line) || indentationOf(line) >= indentation) continue;
    if (uses.wordsOn(line)[0] == "for") return line;
    indentation = indentationOf(line);
  }
  return std::nullopt;
}

Id RecordedLines::lastLineUnder(Id line) const {
  Id last = line;
  for (Id next = line + 1; next <= recording.source().lineCount(); ++next) {
    const WordSpan words = uses.wordsOn(next);
    if (words.empty() || words[0] == "{") continue;
    if (indentationOf(next) <= indentationOf(line)) break;
    if (holdsStatement(next)) last = next;
  }
  return last;
}

Lead RecordedLines::leadAt(Lead::Kind kind, Id step, Values values) const {
  const Evaluator evaluator = values == Values::Before ? before(step) : after(step);
  // A call's own step shows the variables of the function that is called.
  const Id shown = recording.step(step).entersCall() ? step - 1 : step;
  return {kind, static_cast<int>(lineOf(step)), static_cast<int>(shown),
          valuesOf(evaluator.placesIn(wordsAt(step)), recording.language())};
}

Lead RecordedLines::leadForSetting(Lead::Kind kind, Id step) const {
  Lead lead = leadAt(kind, step, Values::After);
  for (const NamedValue& earlier : leadAt(kind, step).values) {
    if (std::ranges::count(lead.values, earlier.name, &NamedValue::name) == 0) lead.values.push_back(earlier);
  }
  return lead;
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

bool hasTest(WordSpan words) { return hasAnyWord(words, kTestingWords); }

bool hasOrdering(WordSpan words) { return hasAnyWord(words, kOrderings); }

}  // namespace curling
