#pragma once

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

inline Vec nodeAt(Driver& app, const std::string& letters) {
  const TreeLayout& layout = app.ui().panels.trees[0].layout();
  for (std::size_t index = 0; index < layout.nodes().size(); ++index) {
    if (lettersOf(layout.nodes()[index].path.route()) == letters) return layout.positionOf(index);
  }
  throw std::runtime_error("the tree does not show " + letters);
}

}  // namespace curling::test
