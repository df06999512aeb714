// A notice is a line that shows for a few seconds. A warning stays on screen.
#pragma once

#include "general/controls/gui.h"

namespace curling {

class Notices {
 public:
  void show(std::string_view text);
  void clear() { seconds_ = 0; }
  void age(double seconds) { seconds_ -= seconds; }
  std::optional<double> secondsLeft() const { return seconds_ > 0 ? std::optional(seconds_) : std::nullopt; }
  // A notice is drawn at the bottom, away from a tree's root. It stays above `y`, so that it covers no text there.
  void keepAbove(float y) { floor_ = y; }
  void draw(Gui& gui) const;

  // A warning stays for as long as it is true, in a strip of its own that is cut from the top of the rectangle.
  void setWarning(std::string text) { warning_ = std::move(text); }
  void drawWarning(Gui& gui, Rect& rect) const;

 private:
  std::string text_;
  std::string warning_;
  double seconds_ = 0;
  float floor_ = 0;
};

}  // namespace curling
