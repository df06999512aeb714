#pragma once

#include <SDL_clipboard.h>
#include <gtest/gtest.h>

#include "ui/driver/driver.h"

#define EXPECT_SHOWS(driver, text) EXPECT_TRUE((driver).shows(text)) << (driver).screenText()
#define EXPECT_HIDES(driver, text) EXPECT_FALSE((driver).shows(text)) << (driver).screenText()

namespace curling::test {

using Rows = std::vector<std::string>;
inline constexpr int kCtrl = KMOD_LCTRL;
inline constexpr int kShift = KMOD_LSHIFT;

inline void goToStep(Driver& app, Step step) {
  app.key(SDLK_g, kCtrl);
  app.type(std::to_string(step));
  app.key(SDLK_RETURN);
  app.settle();
}

inline void paste(Driver& app, const std::string& text) {
  SDL_SetClipboardText(text.c_str());
  app.key(SDLK_v, kCtrl);
}

// Opens a copy of a file under tests/data, which the test may then save.
inline std::filesystem::path openCopy(Driver& app, const TempFolder& folder, const std::string& data) {
  std::filesystem::path path = folder / dataPath(data).filename();
  std::filesystem::copy(dataPath(data), path);
  app.drop(path);
  app.settle();
  return path;
}

// The program does this when it starts.
inline void offerLostWork(Driver& app) {
  app.ui().files.copies().offerLostWork();
  app.frames(2);
}

inline Vec nodeAt(Driver& app, const std::string& letters) {
  const SearchTreeLayout& layout = app.ui().panels.trees[0].layout();
  for (std::size_t index = 0; index < layout.nodes().size(); ++index) {
    if (lettersOf(layout.nodes()[index].path.route()) == letters) return layout.positionOf(index);
  }
  throw std::runtime_error("the tree does not show " + letters);
}

// This opens a lesson of the course from the list, by its index.
inline void openLesson(Driver& app, std::size_t lesson) {
  const std::string card = "LessonList/" + std::to_string(lesson);
  app.key(SDLK_l, kCtrl);
  app.settle();
  app.wheel(app.gui().screen().centre(), 100);
  for (int turn = 0; turn < 100 && (!app.has(card) || app.rectOf(card).h < 40); ++turn)
    app.wheel(app.gui().screen().centre(), -1);
  app.click(card);
  app.settle();
}

}  // namespace curling::test
