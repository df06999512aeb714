#include "general/recording/evaluator.h"

#include <algorithm>

#include "general/language/numbers.h"

namespace curling {
namespace {

constexpr std::size_t kLongestExpression = 200;
constexpr std::int64_t kLargestOperand = std::int64_t{1} << 30U;  // Larger numbers might overflow in the program.

bool takeWord(WordSpan& words, std::string_view wanted) {
  const bool found = !words.empty() && words[0] == wanted;
  if (found) words = words.subspan(1);
  return found;
}

bool beginsMember(WordSpan words) { return words.size() >= 2 && (words[0] == "." || words[0] == "->"); }

bool isSmall(std::optional<std::int64_t> number) {
  return number && *number > -kLargestOperand && *number < kLargestOperand;
}

bool takeMember(WordSpan& words, PlaceValue& place) {
  if (!beginsMember(words)) return false;
  const std::string_view name = words[1];
  const std::vector<Value>& items = place.value.items;
  ValuePath within;
  if (place.value.kind == Value::Kind::Struct) {
    const auto entry = std::ranges::find(items, name, [](const Value& each) -> auto& { return each.items[0].text; });
    if (entry != items.end()) within = {static_cast<Id>(entry - items.begin()), 1};
  } else if (place.value.kind == Value::Kind::Tuple && items.size() == 2 && (name == "first" || name == "second")) {
    within = {name == "first" ? 0U : 1U};
  }
  if (within.empty()) return false;
  place.label.append(words[0]).append(name);
  place.value = Value(*place.value.at(within));
  place.path.insert(place.path.end(), within.begin(), within.end());
  words = words.subspan(2);
  return true;
}

}  // namespace

Evaluator::Evaluator(const Recording& recording, Id call, Id step)
    : recording_(recording), step_(step), variables_(recording.localsAt(call, step)) {
  std::ranges::copy(recording.globalsAt(step), std::back_inserter(variables_));
}

std::optional<std::int64_t> Evaluator::integerOf(WordSpan words) const {
  if (words.size() > kLongestExpression) return std::nullopt;
  const std::optional<std::int64_t> sum = takeSum(words);
  return words.empty() ? sum : std::nullopt;
}

std::vector<PlaceValue> Evaluator::placesIn(WordSpan words) const {
  std::vector<PlaceValue> places;
  words = words.first(std::min(words.size(), kLongestExpression));
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (at > 0 && beginsMember(words.subspan(at - 1))) continue;
    WordSpan rest = words.subspan(at);
    std::optional<PlaceValue> place = takePlace(rest);
    if (place && std::ranges::count(places, place->label, &PlaceValue::label) == 0) places.push_back(std::move(*place));
  }
  return places;
}

std::optional<std::int64_t> Evaluator::takeSum(WordSpan& words) const {
  std::optional<std::int64_t> sum = takeProduct(words);
  while (isSmall(sum)) {
    const bool adds = takeWord(words, "+");
    if (!adds && !takeWord(words, "-")) return sum;
    const std::optional<std::int64_t> term = takeProduct(words);
    if (!isSmall(term)) break;
    sum = adds ? *sum + *term : *sum - *term;
  }
  return std::nullopt;
}

// The languages divide negative numbers in different ways, so those are not divided here.
std::optional<std::int64_t> Evaluator::takeProduct(WordSpan& words) const {
  std::optional<std::int64_t> product = takeFactor(words);
  while (isSmall(product)) {
    const std::string_view sign = words.empty() ? "" : words[0];
    if (sign != "*" && sign != "/" && sign != "%") return product;
    words = words.subspan(1);
    if (sign == "/" && recording_.language() == SourceLanguage::Python && !takeWord(words, "/")) break;
    const std::optional<std::int64_t> factor = takeFactor(words);
    if (!isSmall(factor) || (sign != "*" && (*product < 0 || *factor <= 0))) break;
    if (sign == "*") product = *product * *factor;
    if (sign == "/") product = *product / *factor;
    if (sign == "%") product = *product % *factor;
  }
  return std::nullopt;
}

std::optional<std::int64_t> Evaluator::takeFactor(WordSpan& words) const {
  if (words.empty()) return std::nullopt;
  if (takeWord(words, "-")) {
    const std::optional<std::int64_t> factor = takeFactor(words);
    return isSmall(factor) ? std::optional(-*factor) : std::nullopt;
  }
  if (takeWord(words, "(")) {
    const std::optional<std::int64_t> sum = takeSum(words);
    return takeWord(words, ")") ? sum : std::nullopt;
  }
  if (const std::optional<std::int64_t> number = wholeNumber<std::int64_t>(words[0])) {
    words = words.subspan(1);
    return number;
  }
  const std::optional<PlaceValue> place = takePlace(words);
  return place ? place->value.integer() : std::nullopt;
}

// A recorder may name a field together with its object, as in "self.board", or without it.
std::optional<PlaceValue> Evaluator::takeVariable(WordSpan& words) const {
  const auto named = [&](const std::string& name, std::size_t length) -> std::optional<PlaceValue> {
    const auto variable = std::ranges::find(variables_, name, &RecordedVariable::name);
    if (variable == variables_.end()) return std::nullopt;
    words = words.subspan(length);
    return PlaceValue{name, *variable, recording_.valueAt(variable->slot, step_)};
  };
  if (beginsMember(words.subspan(1))) {
    if (auto place = named(std::string(words[0]).append(words[1]).append(words[2]), 3)) return place;
    if (words[0] == "this" && recording_.language() == SourceLanguage::Cpp) return named(std::string(words[2]), 3);
  }
  return named(std::string(words[0]), 1);
}

std::optional<PlaceValue> Evaluator::takePlace(WordSpan& words) const {
  std::optional<PlaceValue> place = takeVariable(words);
  while (place && (takeElement(words, *place) || takeMember(words, *place))) {
  }
  return place;
}

bool Evaluator::takeElement(WordSpan& words, PlaceValue& place) const {
  WordSpan rest = words;
  if (!takeWord(rest, "[")) return false;
  const std::optional<std::int64_t> index = takeSum(rest);
  const Value& whole = place.value;
  const bool isText = whole.kind == Value::Kind::String;
  if (!index || !takeWord(rest, "]") ||
      (!isText && whole.kind != Value::Kind::List && whole.kind != Value::Kind::Tuple))
    return false;
  const auto size = isText ? std::ssize(whole.text) : std::ssize(whole.items);
  const std::int64_t position = *index < 0 && recording_.language() == SourceLanguage::Python ? *index + size : *index;
  const auto isAscii = [](char letter) { return letter > 0; };
  if (position < 0 || position >= size || !std::ranges::all_of(whole.text, isAscii)) return false;
  Value element = isText ? Value{Value::Kind::Character, whole.text.substr(position, 1)} : whole.items[position];
  if (element.kind == Value::Kind::Omitted) return false;
  place.label += "[" + std::to_string(*index) + "]";
  if (!isText) place.path.push_back(static_cast<Id>(position));
  place.value = std::move(element);
  words = rest;
  return true;
}

}  // namespace curling
