#include "features/your_code/leads/printing.h"

#include "curling/puzzle/board.h"
#include "features/your_code/leads/value_origins.h"

namespace curling {
namespace {

constexpr std::array<std::string_view, 2> kNoRoute{"-", "1"};

bool comparesWith(const RecordedLines& lines, Id test, std::int64_t number) {
  const WordSpan words = lines.wordsAt(test);
  const Evaluator evaluator = lines.before(test);
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (hasOrdering(words.subspan(at - 1, 1)) && evaluator.integerOf(words.subspan(at, 1)) == number) return true;
  }
  return false;
}

}  // namespace

std::optional<Id> lastPrintingOfNumber(const Recording& recording) {
  for (const RecordedFacts::Printing& printing : std::views::reverse(recording.printings())) {
    if (recording.printedAt(printing.step).find_first_of("0123456789") != std::string_view::npos) return printing.step;
  }
  return std::nullopt;
}

std::optional<Id> stepThatDecidesOutput(const RecordedLines& lines, Id searchEnd, const std::string& bestName) {
  const std::optional<Id> printing = lastPrintingOfNumber(lines.recording);
  if (!printing || searchEnd >= *printing) return printing;
  const auto namesNone = [&](Id line) { return !std::ranges::search(lines.uses.wordsOn(line), kNoRoute).empty(); };
  const auto decides = [&](Id step) {
    if (!lines.endsLine(step) || !lines.isTest(step) || lines.isLoop(step)) return false;
    const Id line = lines.lineOf(step);
    const bool isNear = line <= lines.lineOf(*printing) && line + 3 >= lines.lineOf(*printing);
    return (!bestName.empty() && lines.hasWordAt(step, bestName)) || namesNone(line) || namesNone(line + 1) || isNear;
  };
  return firstOf(std::views::iota(searchEnd + 1, *printing + 1), decides).value_or(*printing);
}

// A large number stands for "no route". If it is the usual one, or the very one that the last test compares with, that
// test should have caught it. Any other number has been wrong since the line that made it.
Lead leadForPrinted(const RecordedLines& lines, Id decision, std::int64_t printed) {
  const bool isUncaught = printed > kContestLimit && (printed == kContestLimit + 1 || !lines.isTest(decision) ||
                                                      comparesWith(lines, decision, printed));
  const Id origin = originOfValue(lines, lastPrintingOfNumber(lines.recording).value(), printed);
  if (isUncaught || printed == -1 || origin >= decision) return lines.leadAt(Lead::Kind::Prints, decision);
  return lines.leadForSetting(Lead::Kind::MakesPrinted, origin);
}

std::optional<Lead> leadForPrintedNone(const RecordedLines& lines) {
  const Recording& recording = lines.recording;
  const std::string none = shownValue({Value::Kind::Null}, SourceLanguage::Python);
  for (const RecordedFacts::Printing& printing : recording.printings()) {
    if (!recording.printedAt(printing.step).starts_with(none)) continue;
    const Id origin = originOfValue(lines, printing.step, std::nullopt);
    if (origin == printing.step || recording.step(origin + 1).kind != RecordedStep::Kind::Return) break;
    Lead lead = lines.leadAt(Lead::Kind::ReturnsNone, origin);
    lead.name = recording.nameOf(recording.callAt(origin).function);
    return lead;
  }
  return std::nullopt;
}

}  // namespace curling
