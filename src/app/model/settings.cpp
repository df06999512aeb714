#include "app/model/settings.h"

#include <nlohmann/json.hpp>

#include <utility>
#include "general/platform/files.h"

namespace curling {
namespace {

using nlohmann::json;

constexpr const char* kSettingsFile = "settings.json";
constexpr std::size_t kMostRecentFiles = 8;
constexpr std::array<std::pair<const char*, float Splits::*>, 4> kSplits{{{"leftSplit", &Splits::left},
                                                                          {"rightSplit", &Splits::right},
                                                                          {"bottomSplit", &Splits::bottom},
                                                                          {"boardSplit", &Splits::board}}};
constexpr std::array<std::pair<const char*, std::string GeneratorSettings::*>, 4> kGeneratorTexts{
    {{"seed", &GeneratorSettings::seed},
     {"count", &GeneratorSettings::count},
     {"fewestEvents", &GeneratorSettings::fewestEvents},
     {"mostEvents", &GeneratorSettings::mostEvents}}};

template <typename Number>
void readNumber(const json& value, Number& target, double lowest, double highest) {
  if (value.is_number()) target = static_cast<Number>(std::clamp(value.get<double>(), lowest, highest));
}

void readText(const json& value, std::string& target) {
  if (value.is_string()) target = value;
}

GeneratorSettings generatorIn(json saved) {
  GeneratorSettings generator;
  if (!saved.is_object()) return generator;
  if (saved["width"].is_number() && saved["height"].is_number()) {
    Size& size = generator.size.emplace();
    readNumber(saved["width"], size.width, 1, kMaxSide);
    readNumber(saved["height"], size.height, 1, kMaxSide);
  }
  readNumber(saved["throws"], generator.throws, 0, kMaxLimit);
  readNumber(saved["moreThrows"], generator.moreThrows, 0, kMaxLimit);
  readNumber(saved["leastCuts"], generator.leastCuts, 1, GeneratorSettings::kMostCuts);
  for (const StrategyInfo& info : allStrategies()) {
    if (saved["pruning"] == info.name) generator.pruning = info.value;
  }
  for (const auto& [key, text] : kGeneratorTexts) readText(saved[key], generator.*text);
  return generator;
}

json jsonOf(const GeneratorSettings& generator) {
  json saved{{"throws", generator.throws},
             {"moreThrows", generator.moreThrows},
             {"pruning", infoOf(generator.pruning).name},
             {"leastCuts", generator.leastCuts}};
  if (generator.size) saved.update({{"width", generator.size->width}, {"height", generator.size->height}});
  for (const auto& [key, text] : kGeneratorTexts) saved[key] = generator.*text;
  return saved;
}

json jsonIn(const std::filesystem::path& folder) {
  try {
    const json saved =
        folder.empty() ? json() : json::parse(readWholeFile(folder / kSettingsFile, 1U << 20U), nullptr, false);
    return saved.is_object() ? saved : json::object();
  } catch (const FileError&) {
    return json::object();
  }
}

json jsonOf(const Settings& settings) {
  json saved{{"version", 1},
             {"theme", settings.theme == ThemeName::Light ? "light" : "dark"},
             {"code", nameOf(settings.code)},
             {"language", settings.language ? codeOf(*settings.language) : "system"},
             {"reducedMotion", settings.reducedMotion},
             {"allPanels", settings.allPanels},
             {"places", settings.places},
             {"openLesson", settings.openLesson},
             {"generator", jsonOf(settings.generator)},
             {"scale", settings.scalePercent},
             {"followsDisplayScale", !settings.ignoredDisplayScale},
             {"pageAddress", settings.pageAddress},
             {"encoding", settings.encoding},
             {"width", settings.window.width},
             {"height", settings.window.height}};
  for (const std::string& tick : settings.ticks) saved["ticks"][tick] = true;
  for (const auto& [key, split] : kSplits) saved[key] = settings.splits.*split;
  for (const std::filesystem::path& path : settings.recentFiles) saved["recentFiles"].push_back(utf8Of(path));
  return saved;
}

}  // namespace

void Settings::noteRecent(const std::filesystem::path& path) {
  std::erase(recentFiles, path);
  recentFiles.insert(recentFiles.begin(), path);
  recentFiles.resize(std::min(recentFiles.size(), kMostRecentFiles));
}

Settings loadSettings(const std::filesystem::path& folder) {
  Settings settings;
  json saved = jsonIn(folder);
  settings.ignoredDisplayScale = saved["scale"].is_number() && saved["followsDisplayScale"] != true;
  readText(saved["pageAddress"], settings.pageAddress);
  readText(saved["encoding"], settings.encoding);
  readText(saved["openLesson"], settings.openLesson);
  settings.allPanels = saved["allPanels"] == true;
  settings.generator = generatorIn(saved["generator"]);
  for (const auto& [lesson, stop] : saved["places"].items()) {
    if (stop.is_number_unsigned() && saved["places"].is_object()) settings.places[lesson] = stop;
  }
  if (saved["theme"] == "light") settings.theme = ThemeName::Light;
  for (const CodeLanguage language : kCodeLanguages) {
    if (saved["code"] == nameOf(language)) settings.code = language;
  }
  if (saved["language"].is_string()) settings.language = languageWithCode(saved["language"].get<std::string>());
  settings.reducedMotion = saved["reducedMotion"] == true;
  readNumber(saved["scale"], settings.scalePercent, Settings::kScalePercents.front(), Settings::kScalePercents.back());
  readNumber(saved["width"], settings.window.width, 720, 8192);
  readNumber(saved["height"], settings.window.height, 405, 8192);
  for (const auto& [key, split] : kSplits) readNumber(saved[key], settings.splits.*split, 0, 1);
  for (const auto& [tick, set] : saved["ticks"].items()) {
    if (set == true && saved["ticks"].is_object()) settings.ticks.insert(tick);
  }
  for (const json& path : saved["recentFiles"]) {
    if (path.is_string() && settings.recentFiles.size() < kMostRecentFiles)
      settings.recentFiles.push_back(pathFromUtf8(path.get<std::string>()));
  }
  return settings;
}

bool saveSettings(const std::filesystem::path& folder, const Settings& settings,
                  const std::optional<Settings>& before) {
  if (folder.empty()) return false;
  json saved = jsonIn(folder);
  json unchanged = before ? jsonOf(*before) : json::object();
  for (const json now = jsonOf(settings); const auto& [key, value] : now.items()) {
    if (key == "ticks" && saved[key].is_object()) {
      saved[key].update(value);
    } else if (key == "places" && saved[key].is_object()) {
      for (const auto& [lesson, stop] : value.items()) {
        if (stop != unchanged[key][lesson]) saved[key][lesson] = stop;
      }
    } else if (!saved.contains(key) || value != unchanged[key]) {
      saved[key] = value;
    }
  }
  makePrivateFolder(folder);
  try {
    saveAtomically(folder / kSettingsFile, saved.dump(1, ' ', false, json::error_handler_t::replace) + "\n");
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace curling
