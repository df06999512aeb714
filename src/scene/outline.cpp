#include "scene/outline.h"

#include <bit>

namespace curling {
namespace {

constexpr double kFewestStepsInView = 16;

double totalOf(Step steps) { return static_cast<double>(std::max<Step>(steps, 1)); }

class Tracer {
 public:
  Tracer(Outline& outline, const Recording& recording, const StepAxis& axis, Step known, float narrowest)
      : outline_(outline),
        recording_(recording),
        axis_(axis),
        known_(known),
        narrowestSteps_(narrowest / axis.area.w * axis.count) {}

  void trace(NodeId id, std::optional<std::size_t> parent) {
    const Step begin = recording_.begin(id);
    const Step end = recording_.end(id);
    if ((begin >= known_ && id != 0) || static_cast<double>(end) < axis_.first ||
        static_cast<double>(begin) > axis_.first + axis_.count)
      return;
    const Node& node = recording_.node(id);
    // An unfinished subtree is never merged: its summary would tell what is ahead.
    const Outline::Span span{id, parent, axis_.xOf(begin), axis_.xOf(std::min(end, known_)),
                             static_cast<double>(end - begin) < narrowestSteps_ && end <= known_};
    outline_.spans.push_back(span);
    if (span.merged) {
      merge(node, span);
      return;
    }
    const std::size_t index = outline_.spans.size() - 1;
    for (NodeId child = id + 1; child < recording_.after(id); child = recording_.after(child)) trace(child, index);
  }

 private:
  void merge(const Node& node, const Outline::Span& span) {
    const auto columnAt = [&](float x) {
      return std::clamp(static_cast<int>((x - axis_.area.x) / Outline::kColumnWidth), 0,
                        static_cast<int>(outline_.columns.size()) - 1);
    };
    const std::uint32_t depths = (~0U << node.depth()) & (~0U >> (31 - node.deepest()));
    const Answer best = node.best();
    for (int column = columnAt(span.left); column <= columnAt(span.right); ++column) {
      outline_.columns[column].depths |= depths;
      if (best) outline_.columns[column].goals |= 1U << *best;
    }
  }

  Outline& outline_;
  const Recording& recording_;
  const StepAxis& axis_;
  Step known_;
  double narrowestSteps_;
};

}  // namespace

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

Outline::Outline(const Recording& recording, const StepAxis& axis, Step known, float narrowest)
    : area(axis.area), columns(static_cast<std::size_t>(axis.area.w / kColumnWidth) + 1) {
  Tracer tracer(*this, recording, axis, known, narrowest);
  for (const NodeId root : recording.roots()) tracer.trace(root, std::nullopt);
}

std::vector<Outline::Run> Outline::runsOf(std::uint32_t Column::* mask) const {
  std::vector<Run> runs;
  std::array<float, 32> starts{};
  std::uint32_t before = 0;
  for (std::size_t index = 0; index <= columns.size(); ++index) {
    const std::uint32_t now = index < columns.size() ? columns[index].*mask : 0;
    const float x = std::min(area.x + toFloat(index) * kColumnWidth, area.right() + 1);
    for (std::uint32_t changed = now ^ before; changed != 0; changed &= changed - 1) {
      const int depth = std::countr_zero(changed);
      if (((before >> depth) & 1U) != 0) runs.push_back({depth, starts[depth], x});
      starts[depth] = x;
    }
    before = now;
  }
  return runs;
}

}  // namespace curling
