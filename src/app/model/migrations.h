// Whatever an earlier release stored in another form is brought up to date here. Lessons and links need no migration,
// because their formats have only gained keys.
#pragma once

#include "app/model/settings.h"
#include "features/files/model/recovery.h"

namespace curling {

// Version 1.0.0 ignored the display's scale, so its users chose a larger interface scale on a high-density display.
inline void migrateSettings(Settings& settings, float displayScale) {
  if (settings.ignoredDisplayScale && settings.scalePercent > 100) {
    const int corrected = static_cast<int>(static_cast<float>(settings.scalePercent) / displayScale);
    settings.scalePercent = std::max(corrected, Settings::kScalePercents.front());
  }
  settings.ignoredDisplayScale = false;
}

// Version 1 of the page stored a download under its own name, with no origin beside it.
inline void migrateDownload(LostWork& download) {
  if (download.origin.empty()) download.origin = download.copy.lessonPath();
}

}  // namespace curling
