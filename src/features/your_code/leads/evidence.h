// Evidence joins a judged run to the recording that it was read from, so that each call can be read line by line.
#pragma once

#include <set>

#include "features/your_code/conventions/conventions.h"
#include "features/your_code/replay/replay.h"
#include "general/recording/evaluator.h"

namespace curling {

using Steps = std::vector<Id>;

class Evidence {
 public:
  // The log must have a recording, which is no outline.
  Evidence(const Replay& judged, const BoardLog& seen, const Conventions& found);

  // These turn a step of the run into a step of the recording.
  Id recorded(Step step) const { return recorded_[step - 1]; }
  Id beginOf(const Call& call) const { return recorded(call.begin); }
  // This returns the step at which the call is made, or at which the entry is added to the queue.
  Id makingOf(const Call& call) const { return made_[call.begin - 1]; }
  // This returns the lines that a call runs itself or in its helpers, and the steps at which it makes a recursive call.
  const Steps& stepsOf(const Call* call) const { return steps_[call != nullptr ? call->number : 0]; }
  // This returns the call that runs the step. It is null outside the search.
  const Call* ownerOf(Id step) const;

  // A step that enters a call counts as a step of the line that makes the call.
  Id lineOf(Id step) const;
  Id frameOf(Id step) const;
  WordSpan wordsAt(Id step) const { return uses.wordsOn(lineOf(step)); }
  bool hasWordAt(Id step, std::string_view word) const { return hasWord(wordsAt(step), lastNameIn(word)); }
  // A helper is a function that has no loop, and does not call the search.
  bool isInHelper(Id step) const;
  bool isTest(Id step) const;
  bool isLoop(Id step) const;
  bool isStatement(Id step) const;
  std::size_t indentationOf(Id line) const;
  Evaluator before(Id step) const { return {recording, frameOf(step), step - 1}; }
  Evaluator after(Id step) const { return {recording, frameOf(step), step}; }
  // This gives the cell for an element of the program's board.
  std::optional<Cell> cellFor(std::int64_t first, std::optional<std::int64_t> second) const;

  // The lead shows the values that the step's line names: as the line found them, or as it left them.
  enum class Values : std::uint8_t { Before, After };
  Lead leadAt(Lead::Kind kind, Id step, Values values = Values::Before) const;

  const Replay& replay;
  const Conventions& conventions;
  const Recording& recording;
  const NameUses uses;

 private:
  Steps recorded_;
  Steps made_;
  std::vector<Steps> steps_;
  std::vector<std::int64_t> owners_;
  std::set<Id> searching_;  // These functions are no helpers.
};

std::vector<NamedValue> valuesOf(const std::vector<PlaceValue>& places, SourceLanguage language);

}  // namespace curling
