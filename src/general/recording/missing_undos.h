// This finds the changes that a recursive call made and did not undo.
#pragma once

#include "general/recording/recording.h"

namespace curling {

// A call changed the variable, made a recursive call, and returned while the change was still there.
struct MissingUndo {
  std::string variable;
  std::string part;  // This names what is still changed, such as "used[2]". It may be the variable itself.
  Id line = 0;       // This line made the change.
  Id changeStep = 0;
  Id call = 0;  // The call returns at its last step.
};

// This reports each variable once, at the first return that shows it, and in the order of those returns.
std::vector<MissingUndo> missingUndosOf(const Recording& recording);

}  // namespace curling
