#include "general/recording/stale_reads.h"

#include <algorithm>

#include "general/language/numbers.h"

namespace curling {
namespace {

// A program that reads what was left does so early, so the search for such a read ends after this much work.
constexpr std::size_t kMostScannedSteps = 1'000'000;
constexpr std::size_t kStepsPerRead = 100;

// This returns the last subscripts of a label, for as long as they are whole numbers.
std::vector<std::int64_t> indexesIn(std::string_view label) {
  std::vector<std::int64_t> indexes;
  while (label.ends_with(']') && label.rfind('[') != std::string_view::npos) {
    const std::size_t open = label.rfind('[');
    const auto index = wholeNumber<std::int64_t>(label.substr(open + 1, label.size() - open - 2));
    if (!index) return {};
    indexes.insert(indexes.begin(), *index);
    label = label.substr(0, open);
  }
  return indexes;
}

// A SubscriptReader works out the subscripts of the line that ends at a step.
class SubscriptReader {
 public:
  SubscriptReader(const UndoEvidence& evidence, Id step)
      : recording_(evidence.recording), step_(step), words_(evidence.uses.wordsOn(recording_.step(step).line)) {}

  // There is no result if the subscript cannot be worked out.
  std::optional<bool> reaches(WordSpan subscript, std::int64_t index) const {
    const auto colon = std::ranges::find(subscript, ":");
    if (colon != subscript.end()) return isBelow(index, {colon + 1, subscript.end()});
    const auto loop = std::ranges::find(words_, "for");
    const WordSpan header(loop, words_.end());
    for (std::size_t at = 0; !subscript.empty() && at + 4 < header.size(); ++at) {
      if (header[at] != subscript[0]) continue;
      if (header[at + 1] == "<") return isBelow(index, upTo(header.subspan(at + 2), ";"));
      if (header[at + 1] == "in" && header[at + 2] == "range") return isBelow(index, upTo(header.subspan(at + 4), ")"));
      if (header[at + 1] == "in" || header[at + 1] == ":" || header[at + 1] == "<=") return std::nullopt;
    }
    const std::optional<std::int64_t> value = sumOf(subscript);
    return value ? std::optional(*value == index) : std::nullopt;
  }

 private:
  static WordSpan upTo(WordSpan words, std::string_view end) { return {words.begin(), std::ranges::find(words, end)}; }

  std::optional<bool> isBelow(std::int64_t index, WordSpan bound) const {
    const std::optional<std::int64_t> value = sumOf(bound);
    return value ? std::optional(index < *value) : std::nullopt;
  }

  std::optional<std::int32_t> valueOf(std::string_view word) const {
    if (isLiteralWord(word)) return wholeNumber<std::int32_t>(word);
    const Id call = recording_.step(step_).call;
    for (const auto& variables : {recording_.localsAt(call, step_ - 1), recording_.globalsAt(step_ - 1)}) {
      const auto named = std::ranges::find(variables, word, &RecordedVariable::name);
      if (named != variables.end()) return wholeNumber<std::int32_t>(recording_.valueAt(named->slot, step_ - 1).text);
    }
    return std::nullopt;
  }

  // This works out names and numbers that are joined by `+` and `-`.
  std::optional<std::int64_t> sumOf(WordSpan words) const {
    if (words.size() % 2 == 0) return std::nullopt;
    std::int64_t sum = 0;
    for (std::size_t at = 0; at < words.size(); at += 2) {
      const std::string_view sign = at == 0 ? "+" : words[at - 1];
      const std::optional<std::int64_t> value = valueOf(words[at]);
      if (!value || (sign != "+" && sign != "-")) return std::nullopt;
      sum += sign == "+" ? *value : -*value;
    }
    return sum;
  }

  const Recording& recording_;
  Id step_;
  WordSpan words_;
};

bool readsElement(const UndoEvidence& evidence, const NameUse& read, Id step, std::span<const std::int64_t> indexes,
                  WordSpan counters) {
  if (read.isMeasured) return false;
  const SubscriptReader reader(evidence, step);
  bool isKnown = !read.subscripts.empty() && !indexes.empty();
  for (std::size_t at = 0; at < std::min(read.subscripts.size(), indexes.size()); ++at) {
    const std::optional<bool> reaches = reader.reaches(read.subscripts[at], indexes[at]);
    if (reaches && !*reaches) return false;
    isKnown &= reaches.has_value();
  }
  if (isKnown) return true;
  // In `c[adjacent[v][i]]`, the counter `v` bounds nothing.
  const auto bounds = [&](std::string_view counter) {
    const auto uses = std::ranges::equal_range(evidence.uses.of(counter), read.line, {}, &NameUse::line);
    return std::ranges::any_of(uses, [](const NameUse& use) { return use.indexed.empty() && !use.isTested; });
  };
  return std::ranges::none_of(counters, bounds);
}

}  // namespace

bool isLeftValueRead(const UndoEvidence& evidence, const ChangeSite& site, std::span<const LeftChoice> choices,
                     const SearchSigns::Signs& signs) {
  const Recording& recording = evidence.recording;
  std::vector<const NameUse*> reads = evidence.readsOf(site, &LineRole::inRecursion);
  if (signs.stopsAtSuccess) std::ranges::copy(evidence.readsOf(site, &LineRole::afterwards), std::back_inserter(reads));
  const Groups readsByLine(reads.size(), [&](Id read) { return reads[read]->line; });
  std::vector<bool> overwrites(recording.source().lineCount() + 1);
  for (const std::string_view name : site.names) {
    for (const NameUse& use : evidence.uses.of(name))
      overwrites[use.line] = overwrites[use.line] || use.kind == NameUse::Kind::Assign;
  }
  std::size_t work = 0;
  for (const LeftChoice& choice : choices) {
    const RecordedCall& call = recording.calls()[choice.call];
    const std::vector<std::int64_t> indexes = indexesIn(choice.label);
    for (Id step = call.end + 1; step <= recording.lastStep(); ++step) {
      if (++work > kMostScannedSteps) return false;
      const RecordedStep& at = recording.step(step);
      // A line that makes a call has begun before its own step.
      const RecordedCall& owner = recording.calls()[at.call];
      const Id line = at.entersCall() ? owner.line : at.line;
      const Id worker = evidence.recursions.roleOf(at.entersCall() ? owner.caller : at.call).worker;
      // The recording shows no edit if an element gets the value that it had, so the line itself is the sign.
      if (overwrites[line] && (worker == kNoId || recording.calls()[worker].depth == call.depth)) break;
      if (at.kind != RecordedStep::Kind::Line && at.kind != RecordedStep::Kind::Yield) continue;
      for (const Id read : readsByLine[at.line]) {
        work += kStepsPerRead;
        if (readsElement(evidence, *reads[read], step, indexes, signs.counters)) return true;
      }
    }
  }
  return false;
}

}  // namespace curling
