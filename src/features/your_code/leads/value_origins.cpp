#include "features/your_code/leads/value_origins.h"

namespace curling {
namespace {

bool isNumber(const Value& value, std::optional<std::int64_t> number) {
  return number ? value.integer() == number : value.kind == Value::Kind::Null;
}

// A function in C often ends at a closing brace, and not at the line that gave its result.
Id lastStatementOf(const RecordedLines& lines, const RecordedCall& call) {
  Id step = call.end - 1;
  while (step > call.begin && !(lines.endsLine(step) && lines.holdsStatement(lines.lineOf(step)))) --step;
  return step;
}

// A member may have been set while its object had another name, such as `self`.
Id lastSettingOf(const RecordedLines& lines, const PlaceValue& place, Id step) {
  const std::size_t dot = place.label.rfind('.');
  if (dot == std::string::npos) return lines.recording.lastSetting(place.variable, place.path, step - 1);
  const std::string member = place.label.substr(dot + 1);
  const auto isOfMember = [&](const VariableChange& change) {
    return change.name().ends_with(member) && change.edit.after == place.value;
  };
  const auto sets = [&](Id earlier) {
    return lines.hasWordAt(earlier, member) && std::ranges::any_of(lines.recording.changesAt(earlier), isOfMember);
  };
  return firstOf(std::views::reverse(std::views::iota(Id{1}, step)), sets).value_or(0);
}

}  // namespace

std::optional<Id> sourceOfValue(const RecordedLines& lines, Id step, std::optional<std::int64_t> number) {
  const Recording& recording = lines.recording;
  for (const RecordedCall* const call : lines.callsMadeBy(step)) {
    if (isNumber(recording.resultOf(*call).value_or(Value{Value::Kind::Null}), number))
      return lastStatementOf(lines, *call);
  }
  // Only the words that give the value count, and not the variable that gets it.
  WordSpan words = lines.wordsAt(step);
  const auto handsOver = [](std::string_view word) { return word == "=" || word == "return"; };
  const auto last = std::ranges::find_if(std::views::reverse(words), handsOver).base();
  if (!recording.step(step).entersCall()) words = {last, words.end()};
  for (const PlaceValue& place : lines.before(step).placesIn(words)) {
    // A constant such as INF is the same everywhere, so the line that uses it is to blame.
    const bool isConstant = std::isupper(static_cast<unsigned char>(place.label[0])) != 0;
    if (const Id setting = isNumber(place.value, number) && !isConstant ? lastSettingOf(lines, place, step) : 0)
      return setting;
  }
  return std::nullopt;
}

Id originOfValue(const RecordedLines& lines, Id step, std::optional<std::int64_t> number) {
  while (const std::optional<Id> source = sourceOfValue(lines, step, number)) step = *source;
  return step;
}

}  // namespace curling
