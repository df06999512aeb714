#include "curling/scene/step_axis.h"

namespace curling {
namespace {

constexpr double kFewestStepsInView = 16;

double totalOf(Step steps) { return static_cast<double>(std::max<Step>(steps, 1)); }

}  // namespace

void StepWindow::follow(Step steps, bool growing) {
  if (growingFrom && share < 1) {
    const double factor = totalOf(*growingFrom) / totalOf(steps);
    first *= factor;
    share = std::min(share * factor, 1.0);
    panBy(0);
  }
  growingFrom = growing ? std::optional(steps) : std::nullopt;
}

StepAxis StepWindow::axis(Step steps, Rect area) const {
  return {first * totalOf(steps), share * totalOf(steps), area};
}

void StepWindow::zoomAbout(const StepAxis& axis, float x, double factor, Step steps) {
  const double pivot = axis.stepAt(x) / totalOf(steps);
  const double zoomed = std::min(std::max(share / factor, kFewestStepsInView / totalOf(steps)), 1.0);
  first = pivot - (pivot - first) * zoomed / share;
  share = zoomed;
  panBy(0);
}

void StepWindow::panBy(double shareOfView) { first = std::clamp(first + shareOfView * share, 0.0, 1 - share); }

bool StepWindow::returnHome(float easing) {
  approach(first, 0.0, easing, 1e-9);
  const bool zooming = approach(share, 1.0, easing, 1e-3);
  panBy(0);
  return zooming;
}

void StepWindow::keepInView(Step step, Step steps) {
  const double within = (static_cast<double>(step) / totalOf(steps) - first) / share;
  if (within < 0 || within > 1) panBy(within - (within < 0 ? 0.8 : 0.2));
}

}  // namespace curling
