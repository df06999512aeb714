// A lesson's stops: making them, and going from one to the next.
#pragma once

#include "workspace/workspace.h"

namespace curling {

// The current step and view, as a stop.
Stop stopHere(const Workspace& workspace, std::string caption);
// After the stop last gone to, or else at the end.
void addStop(Workspace& workspace, std::string caption);
void deleteStop(Workspace& workspace, std::size_t index);
void moveStop(Workspace& workspace, std::size_t index, std::size_t to);

// The current board's stops. While presenting, a board that has none gets its start and its end.
std::vector<Stop> stopsOf(const Workspace& workspace);

enum class Pace : std::uint8_t { Jump, Play };
void goToStop(Workspace& workspace, std::size_t index, Pace pace);
// The stop last gone to, if the search still stands there.
std::optional<Stop> currentStop(const Workspace& workspace);

// A clicker's two buttons. Forward skips ahead while playing to a stop, and shows an open question's answer.
// Both go on across boards, and say whether there was anywhere to go.
bool nextStop(Workspace& workspace);
bool previousStop(Workspace& workspace);
// Back from a "what if?" or a wander.
void returnToStop(Workspace& workspace);

}  // namespace curling
