// A line that shows for a few seconds.
#pragma once

#include "controls/gui.h"

namespace curling {

class Notices {
 public:
  void show(std::string_view text);
  void clear() { seconds_ = 0; }
  void age(double seconds) { seconds_ -= seconds; }
  std::optional<double> secondsLeft() const { return seconds_ > 0 ? std::optional(seconds_) : std::nullopt; }
  void draw(Gui& gui) const;

 private:
  std::string text_;
  double seconds_ = 0;
};

}  // namespace curling
