// These functions describe a run in plain sentences, for both the window and the command line.
#pragma once

#include "features/your_code/replay/replay.h"

namespace curling {

// The text is one sentence. The remark adds what the rules make of the fault, if there is more to say.
std::string faultText(const Replay& replay);
std::string faultRemark(const Replay& replay);
// This returns the lines whose text assigns to the variable that the fault is about.
std::vector<int> assigningLines(const Replay& replay);
// This says why the run was not traced, or how it broke off. Otherwise it is empty.
std::string troubleText(const Run& run);
// This describes a run that has no fault.
std::string outcomeOf(const Replay& replay);
std::string headingOf(const Run& run);
// This says that the run needs the boards before this one. It is empty if the run does not.
std::string earlierBoardsText(const Run& run);
std::string sentenceAt(const Replay& replay, Step step);
// The text looks like "go(r = 0, c = 2)".
std::string frameText(const Replay& replay, const Call& call);

// This returns the source's lines, with tabs replaced by spaces.
std::vector<std::string> sourceLines(const Run& run);

}  // namespace curling
