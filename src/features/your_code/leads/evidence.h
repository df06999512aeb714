// Evidence joins a judged run to the recording that it was read from, so that each call can be read line by line.
#pragma once

#include <set>

#include "features/your_code/conventions/conventions.h"
#include "features/your_code/conventions/recorded_lines.h"
#include "features/your_code/replay/replay.h"

namespace curling {

class Evidence : public RecordedLines {
 public:
  // The log must have a recording, which is no outline.
  Evidence(const Replay& judged, const BoardLog& seen, const Conventions& found);

  // These turn a step of the run into a step of the recording.
  Id recorded(Step step) const { return recorded_[step - 1]; }
  Id beginOf(const Call& call) const { return recorded(call.begin); }
  // This returns the step at which the call is made, or at which the entry is added to the queue.
  Id makingOf(const Call& call) const { return made_[call.begin - 1]; }
  // This returns the lines that a call runs itself or in its helpers, and the steps at which it makes a recursive call.
  // The null call stands for the loop that makes the first throws, if that lies outside the search.
  const Steps& stepsOf(const Call* call) const { return steps_[call != nullptr ? call->number : 0]; }
  // This returns the call that runs the step. It is null outside the search.
  const Call* ownerOf(Id step) const;

  // A helper is a function that has no loop, and does not call the search.
  bool isInHelper(Id step) const;
  // This gives the cell for an element of the program's board.
  std::optional<Cell> cellFor(std::int64_t first, std::optional<std::int64_t> second) const;
  // This returns the step after the search that chooses what is printed.
  std::optional<Id> decidingStep() const;
  // A variable that never takes an answer can still be told by the line that prints it. The name may be empty.
  std::string bestName() const;

  const Replay& replay;
  const Conventions& conventions;

 private:
  void keepFirstThrowsOf(const RawLog& log);

  Steps recorded_;
  Steps made_;
  Id searchEnd_ = kNoId;
  std::vector<Steps> steps_;
  std::vector<std::int64_t> owners_;
  std::set<Id> searching_;  // These functions are no helpers.
};

}  // namespace curling
