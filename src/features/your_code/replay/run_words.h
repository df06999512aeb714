// A run in plain sentences, shared by the window and the command line.
#pragma once

#include "features/your_code/replay/replay.h"

namespace curling {

// One sentence, and a second that says what the rules make of it, if there is more to say.
std::string faultText(const Replay& replay);
std::string faultRemark(const Replay& replay);
// The lines whose text assigns to the variable that the fault is about.
std::vector<int> assigningLines(const Replay& replay);
// Why it was not followed, or how it broke off; else empty.
std::string troubleText(const Run& run);
// What there is to say where it has no fault.
std::string outcomeOf(const Replay& replay);
std::string headingOf(const Run& run);
// That it needs the boards before this one; else empty.
std::string earlierBoardsText(const Run& run);
std::string sentenceAt(const Replay& replay, Step step);
// "go(r = 0, c = 2)"
std::string frameText(const Replay& replay, const Call& call);

// The source's lines, with spaces for tabs.
std::vector<std::string> sourceLines(const Run& run);

}  // namespace curling
