// This finds the changes that a recursive call made and did not undo. The rules that tell a forgotten undo from a
// change that is meant to stay are in undo_rules.cpp.
#pragma once

#include "general/recording/recording.h"

namespace curling {

// A call changed the variable, made a recursive call, and returned while the change was still there.
struct MissingUndo {
  std::string variable;
  std::string part;  // This names what is still changed, such as "used[2]". It may be the variable itself.
  Id line = 0;       // This line of the call made the change, or called the helper that made it.
  Id changeStep = 0;
  Id call = 0;  // The call returns at its last step.
};

// This reports each variable once, at the first return that shows it, and in the order of those returns.
std::vector<MissingUndo> missingUndosOf(const Recording& recording);

}  // namespace curling
