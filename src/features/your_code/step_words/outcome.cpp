#include "features/your_code/step_words/outcome.h"

#include <algorithm>

#include "features/your_code/step_words/step_words.h"
#include "general/language/catalog.h"
#include "general/language/characters.h"
#include "general/recording/call_tree.h"

namespace curling {
namespace {

std::vector<std::string_view> trimmedLinesOf(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find('\n', start), text.size());
    const std::string_view line = text.substr(start, end - start);
    lines.push_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

// Of a long line, this quotes the part from just before the position.
std::string quotedFrom(std::string_view line, std::size_t position) {
  constexpr std::size_t kLongestQuote = 40;
  std::size_t start = position < kLongestQuote - 10 ? 0 : position - 10;
  while (isInsideCharacter(line, start)) --start;
  const std::string part = (start > 0 ? "…" : "") + validUtf8(line.substr(start));
  return shownValue({Value::Kind::String, part}, SourceLanguage::C, kLongestQuote);
}

Id stepThatPrints(const Recording& recording, std::size_t position) {
  return std::ranges::upper_bound(recording.printings(), position, {}, &RecordedFacts::Printing::length)->step;
}

}  // namespace

OutputCheck checkOutput(const Recording& recording, std::string_view expected) {
  using enum OutputCheck::Result;
  const bool finished = recording.end() == RecordingEnd::Finished;
  std::string_view output = recording.printedUpTo(recording.lastStep());
  if (!finished) output = output.substr(0, output.rfind('\n') + 1);
  const std::vector<std::string_view> given = trimmedLinesOf(output);
  const std::vector<std::string_view> wanted = trimmedLinesOf(expected);
  const auto [printed, correct] = std::ranges::mismatch(given, wanted);
  const auto number = with<"number">(printed - given.begin() + 1);
  if (printed == given.end()) {
    if (!finished) return {};
    if (correct == wanted.end()) return {Correct, say(Msg::OutputIsCorrect)};
    return {Wrong, say(Msg::OutputLineIsMissing, number, with<"expected">(quotedFrom(*correct, 0)))};
  }
  const std::size_t same =
      correct == wanted.end() ? 0 : std::ranges::mismatch(*printed, *correct).in1 - printed->begin();
  const Id step =
      stepThatPrints(recording, std::min<std::size_t>(printed->data() - output.data() + same, output.size() - 1));
  const auto text = with<"printed">(quotedFrom(*printed, same));
  if (correct == wanted.end()) return {Wrong, say(Msg::OutputLineIsExtra, number, text), step};
  return {Wrong, say(Msg::OutputLineDiffers, number, text, with<"expected">(quotedFrom(*correct, same))), step};
}

std::string undoSentence(const Recording& recording, const MissingUndo& undo, const OutputCheck& output) {
  return inTurn({say(Msg::ChangeIsNotUndone, with<"call">(callText(recording, undo.call, ArgumentStyle::WithNames)),
                     with<"name">(undo.part), with<"line">(std::to_string(undo.line))),
                 output.result == OutputCheck::Result::Wrong ? say(Msg::MissingUndoIsLikelyBug) : ""});
}

bool haveSameInput(const Recording& one, const Recording& other) {
  const auto inputOf = [](const Recording& recording) {
    const std::string_view input = recording.program().input;
    return input.substr(0, input.size() - (input.ends_with('\n') ? 1 : 0));
  };
  return inputOf(one) == inputOf(other);
}

std::string callsSentence(const Recording& recording, const Recording* earlier) {
  const std::optional<CallCount> busiest = busiestFunctionOf(recording);
  if (!busiest || recording.end() != RecordingEnd::Finished) return "";
  std::string now = say(Msg::FunctionIsCalled, with<"function">(busiest->function), with<"count">(busiest->calls));
  if (earlier == nullptr || !haveSameInput(*earlier, recording) ||
      earlier->program().source == recording.program().source)
    return now;
  const auto before = with<"count">(callsOf(*earlier, busiest->function));
  if (before.number == 0) return now;
  if (earlier->end() != RecordingEnd::Finished)
    return before.number > busiest->calls ? inTurn({now, say(Msg::WasCalledAtLeast, before)}) : now;
  return inTurn({now, before.number == busiest->calls ? say(Msg::WasCalledAsOften) : say(Msg::WasCalled, before)});
}

}  // namespace curling
