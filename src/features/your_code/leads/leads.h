// This reads the recording of a run that has a bug, and finds the line at which to look first.
#pragma once

#include "features/your_code/conventions/conventions.h"
#include "features/your_code/replay/replay.h"

namespace curling {

// The replay must have been made from this log, whose recording is no outline.
std::optional<Lead> leadFor(const Replay& replay, const BoardLog& seen, const Conventions& conventions);
// A program that ignores the start, or never recurses, has no conventions.
std::optional<Lead> leadWithoutConventions(const Replay& replay, const RawLog& log);

}  // namespace curling
