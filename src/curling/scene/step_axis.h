// Steps across the screen, and the part of them that is in view.
#pragma once

#include "curling/search/event.h"
#include "general/drawing/geometry.h"

namespace curling {

// Steps across a strip of the screen. In doubles: floats lose whole steps past 16 million.
struct StepAxis {
  double first = 0;
  double count = 1;
  Rect area;

  float xOf(double step) const { return area.x + toFloat(std::clamp((step - first) / count, -0.1, 1.1) * area.w); }
  float xOf(Step step) const { return xOf(static_cast<double>(step)); }
  double stepsIn(float width) const { return width / std::max(area.w, 1.0F) * count; }
  double stepAt(float x) const { return first + stepsIn(x - area.x); }
};

// The part of the steps that a user has zoomed into, as shares of the whole.
struct StepWindow {
  double first = 0;
  double share = 1;
  std::optional<Step> growingFrom;

  // Once a frame. While the whole grows, a part that has been zoomed into stays on its steps.
  void follow(Step steps, bool growing);
  StepAxis axis(Step steps, Rect area) const;
  void zoomAbout(const StepAxis& axis, float x, double factor, Step steps);
  void panBy(double shareOfView);
  bool returnHome(float easing);  // Whether it is still on its way.
  void keepInView(Step step, Step steps);
};

}  // namespace curling
