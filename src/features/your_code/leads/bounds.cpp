#include "features/your_code/leads/bounds.h"

#include <map>

namespace curling {
namespace {

constexpr std::array<std::string_view, 23> kEndsOfOperand{"<",  "<=",  ">",  ">=",   "==",    "!=",     "&&",  "||",
                                                          "?",  ":",   ";",  ",",    "=",     "!",      "{",   "and",
                                                          "or", "not", "if", "elif", "while", "return", "else"};

// An AllowedRange holds the values of an expression that lie between its two limits.
struct AllowedRange {
  WordSpan expression;
  std::optional<std::int64_t> first;
  std::optional<std::int64_t> end;

  std::int64_t size() const { return end.value() - first.value(); }
};

// This counts the words of the operand at the front. In a reversed line, the brackets open the other way round.
std::size_t lengthOfOperand(const auto& words, bool isReversed) {
  int open = 0;
  std::size_t length = 0;
  for (const std::string_view word : words) {
    if (word == "(" || word == "[") open += isReversed ? -1 : 1;
    if (word == ")" || word == "]") open += isReversed ? 1 : -1;
    if (open < 0 || (open == 0 && hasWord(kEndsOfOperand, word))) break;
    ++length;
  }
  return length;
}

bool isSmallLiteral(WordSpan words) {
  return std::ranges::equal(words, std::array{"-", "1"}) || (words.size() == 1 && (words[0] == "0" || words[0] == "1"));
}

// Whether a line asks for the inside or for the outside, each comparison parts the numbers at the same place. The
// lower limit is written as a number.
std::vector<AllowedRange> rangesIn(WordSpan words, const Evaluator& evaluator) {
  std::vector<AllowedRange> ranges;
  const auto add = [&](WordSpan expression, WordSpan limit, bool limitGoesAbove) {
    const std::optional<std::int64_t> value = evaluator.integerOf(limit);
    if (!value || expression.empty()) return;
    auto range =
        std::ranges::find_if(ranges, [&](auto& each) { return std::ranges::equal(each.expression, expression); });
    if (range == ranges.end()) range = ranges.insert(range, {expression});
    (isSmallLiteral(limit) ? range->first : range->end) = *value + (limitGoesAbove ? 0 : 1);
  };
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (!hasOrdering(words.subspan(at, 1))) continue;
    const WordSpan left = words.first(at).last(lengthOfOperand(std::views::reverse(words.first(at)), true));
    const WordSpan right = words.subspan(at + 1, lengthOfOperand(words.subspan(at + 1), false));
    const bool rightGoesAbove = words[at] == "<" || words[at] == ">=";
    add(left, right, rightGoesAbove);
    add(right, left, !rightGoesAbove);
  }
  std::erase_if(ranges, [](const AllowedRange& range) { return !range.first || !range.end; });
  return ranges;
}

std::string areaText(std::int64_t first, std::int64_t second) {
  return std::to_string(std::max<std::int64_t>(first, 0)) + " × " + std::to_string(std::max<std::int64_t>(second, 0));
}

// It is not known which range is that of the row. This returns the board's sides in an order in which one range fits
// exactly, unless there is an order in which both are long enough.
std::optional<std::array<int, 2>> sidesIfTooNarrow(std::span<const AllowedRange> ranges, Size board) {
  std::optional<std::array<int, 2>> found;
  for (const std::array sides : {std::array{board.width, board.height}, std::array{board.height, board.width}}) {
    if (ranges[0].size() >= sides[0] && ranges[1].size() >= sides[1]) return std::nullopt;
    if (ranges[0].size() == sides[0] || ranges[1].size() == sides[1]) found = sides;
  }
  return found;
}

}  // namespace

std::optional<Lead> leadForNarrowBounds(const RecordedLines& lines, const Steps& steps, Size board) {
  std::map<Id, Steps> byLine;
  for (const Id step : steps) {
    if (lines.endsLine(step) && hasOrdering(lines.wordsAt(step))) byLine[lines.lineOf(step)].push_back(step);
  }
  for (const auto& [line, runs] : byLine) {
    const std::vector<AllowedRange> ranges = rangesIn(lines.uses.wordsOn(line), lines.before(runs[0]));
    if (ranges.size() != 2) continue;
    const std::optional<std::array<int, 2>> sides = sidesIfTooNarrow(ranges, board);
    if (!sides) continue;
    // The best step to show is one at which a cell of the board is turned away.
    const std::size_t narrow = ranges[0].size() == sides->at(0) ? 1 : 0;
    const AllowedRange& range = ranges[narrow];
    const std::int64_t lowest = std::min(ranges[0].first, ranges[1].first).value();
    // The head of a `for` loop takes its step before it makes its test.
    const bool isHead = lines.uses.wordsOn(line)[0] == "for";
    const std::optional<Id> refusal = firstOf(runs, [&](Id step) {
      const std::optional<std::int64_t> value =
          (isHead ? lines.after(step) : lines.before(step)).integerOf(range.expression);
      return value >= lowest && value < lowest + sides->at(narrow) && (value < range.first || value >= range.end);
    });
    using enum RecordedLines::Values;
    Lead lead = lines.leadAt(Lead::Kind::NarrowBounds, refusal.value_or(runs[0]), isHead ? After : Before);
    lead.seen = areaText(ranges[0].size(), ranges[1].size());
    lead.due = areaText(sides->at(0), sides->at(1));
    return lead;
  }
  return std::nullopt;
}

}  // namespace curling
