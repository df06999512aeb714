// Whatever an earlier release stored in a form that must be changed is changed here. Lessons, recovery copies, links
// and the page's storage need no change, because their formats have only gained keys.
#pragma once

#include "app/model/settings.h"

namespace curling {

// Version 1.0.0 ignored the display's scale, so its users made up for a dense display with a larger interface scale.
inline void migrateSettings(Settings& settings, float displayScale) {
  if (settings.ignoredDisplayScale && settings.scalePercent > 100) {
    const int corrected = static_cast<int>(static_cast<float>(settings.scalePercent) / displayScale);
    settings.scalePercent = std::max(corrected, Settings::kScalePercents.front());
  }
  settings.ignoredDisplayScale = false;
}

}  // namespace curling
