// This file converts data that an earlier release stored in an older form. Lessons, recovery copies, links and the web
// version's storage need no conversion, because their formats have only gained keys.
#pragma once

#include "app/model/settings.h"

namespace curling {

// Version 1.0.0 ignored the display's scale, so its users chose a larger interface scale on a high-density display.
inline void migrateSettings(Settings& settings, float displayScale) {
  if (settings.ignoredDisplayScale && settings.scalePercent > 100) {
    const int corrected = static_cast<int>(static_cast<float>(settings.scalePercent) / displayScale);
    settings.scalePercent = std::max(corrected, Settings::kScalePercents.front());
  }
  settings.ignoredDisplayScale = false;
}

}  // namespace curling
