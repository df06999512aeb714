// These functions describe a run in plain sentences, for both the window and the command line.
#pragma once

#include "features/your_code/replay/replay.h"
#include "general/language/catalog.h"

namespace curling {

// The headline is one sentence. The text begins with it, and goes on with what the rules and the lead add.
std::string faultHeadline(const Replay& replay);
std::string faultText(const Replay& replay);
// This says why the run was not traced, or how it broke off. Otherwise it is empty.
std::string troubleText(const Run& run);
// This describes a run that has no fault.
std::string outcomeOf(const Replay& replay);
inline Msg legendOf(const Run& run) { return run.queue ? Msg::QueueLegend : Msg::RunLegend; }
// This gives the findings of the check and the debug output, each on its own lines.
std::string notesText(const Run& run);
std::string headingOf(const Run& run);
// This says that the run needs the boards before this one. It is empty if the run does not.
std::string earlierBoardsText(const Run& run);
std::string sentenceAt(const Replay& replay, Step step);
// The text looks like "go(r = 0, c = 2)".
std::string frameText(const Replay& replay, const Call& call);

// This returns the source's lines, with tabs replaced by spaces.
std::vector<std::string> sourceLines(const Run& run);

}  // namespace curling
