// These types map steps across the screen, and track the part of them that is in view.
#pragma once

#include "curling/search/event.h"
#include "general/drawing/geometry.h"

namespace curling {

// A StepAxis maps steps to a strip of the screen. It uses doubles, because floats lose whole steps past 16 million.
struct StepAxis {
  double first = 0;
  double count = 1;
  Rect area;

  float xOf(double step) const { return area.x + toFloat(std::clamp((step - first) / count, -0.1, 1.1) * area.w); }
  float xOf(Step step) const { return xOf(static_cast<double>(step)); }
  double stepsIn(float width) const { return width / std::max(area.w, 1.0F) * count; }
  double stepAt(float x) const { return first + stepsIn(x - area.x); }
};

// A StepWindow is the part of the steps that a user has zoomed into, as fractions of the whole.
struct StepWindow {
  double first = 0;
  double share = 1;
  std::optional<Step> growingFrom;

  // Call this once per frame. While the number of steps grows, a zoomed part stays on the same steps.
  void follow(Step steps, bool growing);
  StepAxis axis(Step steps, Rect area) const;
  void zoomAbout(const StepAxis& axis, float x, double factor, Step steps);
  void panBy(double shareOfView);
  bool returnHome(float easing);  // The result says whether the window is still moving.
  void keepInView(Step step, Step steps);
};

}  // namespace curling
