// This reads the recording of a run that has a bug, and finds the line at which to look first.
#pragma once

#include <functional>

#include "features/your_code/conventions/conventions.h"
#include "features/your_code/replay/replay.h"

namespace curling {

// The replay must have been made from this log, whose recording is no outline. If the input has several boards,
// `logAlone` is asked for the log of the last one as the only board.
std::optional<Lead> leadFor(const Replay& replay, const BoardLog& seen, const std::optional<Conventions>& conventions,
                            const std::function<RawLog()>& logAlone);

}  // namespace curling
