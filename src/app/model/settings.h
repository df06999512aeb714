// What the window remembers between runs. Nothing here fails: what cannot be read takes its default.
#pragma once

#include <filesystem>
#include <set>

#include "curling/narration/listing.h"
#include "general/base/pixel_size.h"
#include "general/drawing/theme.h"
#include "general/language/language.h"

namespace curling {

// Where the splitters are, as shares of the window.
struct Splits {
  float left = 0.27F;
  float right = 0.215F;
  float bottom = 0.175F;
  float board = 0.62F;  // Of the left column.
  bool operator==(const Splits&) const = default;
};

struct Settings {
  static constexpr std::array kScalePercents{75, 90, 100, 110, 125, 150, 175, 200, 250, 300};

  ThemeName theme = ThemeName::Dark;
  int scalePercent = 100;
  bool reducedMotion = false;
  CodeLanguage code = CodeLanguage::Pseudo;
  Splits splits;
  PixelSize window{1440, 900};
  std::vector<std::filesystem::path> recentFiles;
  std::string pageAddress;           // What links begin with.
  std::string encoding;              // The user has chosen it for text that is not UTF-8.
  bool ignoredDisplayScale = false;  // If this is set, migrateSettings() has yet to correct `scalePercent`.

  std::optional<Language> language;  // Or else the system's.
  std::set<std::string> ticks;       // The lessons that are finished and the puzzles that are solved, by tickOf().

  void noteRecent(const std::filesystem::path& path);
  std::filesystem::path recentFolder() const { return recentFiles.empty() ? "" : recentFiles.front().parent_path(); }
  bool operator==(const Settings&) const = default;
};

// An empty folder means that there is nowhere to keep them.
Settings loadSettings(const std::filesystem::path& folder);
// What is as it was `before` is left as the file has it, since another window may have changed that.
bool saveSettings(const std::filesystem::path& folder, const Settings& settings,
                  const std::optional<Settings>& before = {});

}  // namespace curling
