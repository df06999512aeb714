// RecordedLines reads the steps of a recording together with the text of their lines. It knows nothing of the board.
#pragma once

#include <ranges>

#include "curling/document/lead.h"
#include "general/recording/evaluator.h"

namespace curling {

using Steps = std::vector<Id>;

class RecordedLines {
 public:
  explicit RecordedLines(const Recording& read) : recording(read), uses(read.source()) {}

  // A step that enters a call counts as a step of the line that makes the call.
  Id lineOf(Id step) const;
  Id frameOf(Id step) const;
  WordSpan wordsAt(Id step) const { return uses.wordsOn(lineOf(step)); }
  bool hasWordAt(Id step, std::string_view word) const { return hasWord(wordsAt(step), lastNameIn(word)); }
  bool endsLine(Id step) const { return recording.step(step).kind == RecordedStep::Kind::Line; }
  bool isTest(Id step) const;
  bool isLoop(Id step) const;
  bool holdsStatement(Id line) const;
  // This says whether the line always gives the whole variable a value that does not build on its old one.
  bool overwrites(Id line, std::string_view variable) const;
  Evaluator before(Id step) const { return {recording, frameOf(step), step - 1}; }
  Evaluator after(Id step) const { return {recording, frameOf(step), step}; }
  // This returns the calls that the step's line has just made, the last one first.
  std::vector<const RecordedCall*> callsMadeBy(Id step) const;

  // Blocks are told by their indentation.
  std::size_t indentationOf(Id line) const;
  std::optional<Id> forLoopAround(Id line) const;
  // This returns the last statement of the block that the line opens, or the line itself if it opens none.
  Id lastLineUnder(Id line) const;

  // The lead shows the values that the step's line names: as the line found them, or as it left them.
  enum class Values : std::uint8_t { Before, After };
  Lead leadAt(Lead::Kind kind, Id step, Values values = Values::Before) const;
  // This lead shows the values that the line left, and the earlier values of the variables that ended with it.
  Lead leadForSetting(Lead::Kind kind, Id step) const;

  const Recording& recording;
  const NameUses uses;
};

std::vector<NamedValue> valuesOf(const std::vector<PlaceValue>& places, SourceLanguage language);
bool hasTest(WordSpan words);
bool hasOrdering(WordSpan words);

std::optional<Id> firstOf(const auto& steps, const auto& fits) {
  const auto found = std::ranges::find_if(steps, fits);
  return found != steps.end() ? std::optional<Id>(*found) : std::nullopt;
}

std::optional<Id> lastOf(const Steps& steps, const auto& fits) { return firstOf(std::views::reverse(steps), fits); }

}  // namespace curling
