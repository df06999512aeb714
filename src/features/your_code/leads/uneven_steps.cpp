#include "features/your_code/leads/uneven_steps.h"

#include <set>

namespace curling {
namespace {

constexpr std::array<std::string_view, 4> kSigns{"+", "+=", "-", "-="};

// A SignedTerm is a variable, a table or a member that a line adds or subtracts, perhaps several times over.
struct SignedTerm {
  bool adds = false;
  std::string name;
  RecordedVariable variable;
  std::int64_t value = 0;
  std::string_view base;  // The term is added to this word.
};

std::string withoutSubscripts(const std::string& label) {
  std::string name;
  for (std::size_t at = 0; at < label.size(); ++at) {
    if (label[at] == '[') at = label.find(']', at);
    if (label[at] != ']') name += label[at];
  }
  return name;
}

WordSpan productAtFrontOf(WordSpan words) {
  constexpr std::array<std::string_view, 4> kWithinProduct{"*", ".", "->", "self"};
  int open = 0;
  std::size_t length = 0;
  for (bool followsName = false; length < words.size(); ++length) {
    const std::string_view word = words[length];
    const bool isName = !lastNameIn(word).empty();
    if (word == "(" || word == "[") ++open;
    if (open == 0 && (isName ? followsName : !hasWord(kWithinProduct, word))) break;
    if (word == ")" || word == "]") --open;
    followsName = isName || word == ")" || word == "]";
  }
  return words.first(length);
}

std::vector<SignedTerm> termsAt(const Evidence& evidence, Id step) {
  std::vector<SignedTerm> terms;
  const WordSpan words = evidence.wordsAt(step);
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (!hasWord(kSigns, words[at])) continue;
    const WordSpan product = productAtFrontOf(words.subspan(at + 1));
    std::vector<PlaceValue> places = evidence.before(step).placesIn(product);
    if (places.empty()) places = evidence.after(step).placesIn(product);
    for (const PlaceValue& place : places) {
      const std::string subscript = "[" + place.label + "]";
      std::string text;
      for (const std::string_view word : product) text += word;
      const bool isInBrackets =
          text.find(subscript) != std::string::npos || text.find("(" + place.label) != std::string::npos;
      if (place.value.integer() && !isInBrackets)
        terms.push_back({words[at][0] == '+', withoutSubscripts(place.label), place.variable, *place.value.integer(),
                         words[at - 1]});
    }
  }
  return terms;
}

// The two steps are never more than one cell long, and each is 0 for some direction.
std::set<std::string> namesOfSteps(const Evidence& evidence) {
  constexpr std::size_t kMostCallsRead = 10;
  std::map<std::string, std::set<std::int64_t>> values;
  const std::span<const Call> calls = evidence.replay.all();
  for (const Call& call : calls.first(std::min(calls.size(), kMostCallsRead))) {
    for (const Id step : evidence.stepsOf(&call)) {
      for (const SignedTerm& term : termsAt(evidence, step)) {
        values[term.name].insert(term.value);
        for (const Value& item : evidence.recording.valueAt(term.variable.slot, step).items)
          values[term.name].insert(item.integer().value_or(0));
      }
    }
  }
  std::set<std::string> names;
  for (const auto& [name, seen] : values) {
    const bool isCounter = std::ranges::count(evidence.conventions.counters, name, &Counter::name) > 0;
    const auto isUpdate = [](const NameUse& use) { return use.kind == NameUse::Kind::Update; };
    if (std::ranges::any_of(evidence.uses.of(name), isUpdate)) continue;
    if (*seen.begin() >= -1 && *seen.begin() <= 0 && *seen.rbegin() <= 1 && !isCounter) names.insert(name);
  }
  return names;
}

}  // namespace

std::optional<Lead> leadForUnevenSteps(const Evidence& evidence, const Steps& steps) {
  const std::set<std::string> names = namesOfSteps(evidence);
  if (names.size() != 2) return std::nullopt;
  // For each line, this counts to how many more things the first step is added than the second, and likewise
  // subtracted.
  std::map<Id, std::pair<Id, std::array<int, 2>>> lines;
  for (const Id step : steps) {
    std::array<int, 2> surplus{};
    std::set<std::tuple<std::string_view, bool, std::string>> seen;
    for (const SignedTerm& term : termsAt(evidence, step)) {
      if (names.contains(term.name) && seen.emplace(term.base, term.adds, term.name).second)
        surplus.at(term.adds ? 0 : 1) += term.name == *names.begin() ? 1 : -1;
    }
    if (surplus != std::array<int, 2>{}) lines.try_emplace(evidence.lineOf(step), step, surplus);
  }
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const auto& [step, surplus] = line->second;
    const auto next = std::next(line);
    // A line that moves only the row is usually followed by one that moves the column.
    const bool isHalf = std::abs(surplus[0]) + std::abs(surplus[1]) == 1;
    if (isHalf && (next == lines.end() || next->first != line->first + 1)) continue;
    if (isHalf && surplus[0] + next->second.second[0] == 0 && surplus[1] + next->second.second[1] == 0) {
      ++line;
      continue;
    }
    Lead lead = evidence.leadAt(Lead::Kind::UnevenSteps, step);
    lead.otherLine = isHalf ? lead.line + 1 : 0;
    lead.name = *names.begin();
    lead.seen = *names.rbegin();
    return lead;
  }
  return std::nullopt;
}

}  // namespace curling
