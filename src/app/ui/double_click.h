// The first click of a double click may close a dialog or change a panel. The second click must not then land on
// whatever has appeared beneath the pointer, because the user has not seen it yet.
#pragma once

#include <vector>

#include "general/controls/control.h"

namespace curling {

// This describes what is on screen at one moment, as far as it matters to a click.
struct ClickTargets {
  std::vector<Control> controls;
  int dialog = 0;  // This differs for each dialog that has been shown, even for two that look the same.
};

bool hasSameTargetAt(Vec point, const ClickTargets& first, const ClickTargets& second);

}  // namespace curling
