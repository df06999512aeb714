#include "curling/scene/held_plot.h"

#include "curling/narration/words.h"

namespace curling {
namespace {

constexpr Step kMostSamples = 120;
constexpr float kHeldAxisWidth = 40;
constexpr float kHeldKeyShare = 0.57F;
constexpr float kWidestHeldKey = 400;
constexpr float kRoomForKeyBeside = 520;
constexpr float kKeyAboveHeight = 52;
constexpr float kHeldPlotHeight = 68;
constexpr float kLowestCurves = 44;

struct HeldAxes {
  Rect area;
  Step steps = 1;
  std::int64_t most = 1;

  Vec pointOf(const TraceView& view) const {
    return {area.x + area.w * toFloat(view.step()) / toFloat(steps),
            area.bottom() - area.h * toFloat(view.held()) / toFloat(most)};
  }
};

void drawCurve(Scene& scene, const HeldAxes& axes, const TraceView& view, Color color) {
  const Step samples = std::min(view.horizon(), kMostSamples);
  Vec from = axes.pointOf(view.at(0));
  for (Step sample = 1; sample <= samples; ++sample) {
    const Step step = view.horizon() * sample / samples;
    const Vec to = axes.pointOf(view.at(step));
    scene.line(from, to, {step <= view.step() ? color : mix(scene.theme().panel, color, 0.35F), 1.8F});
    from = to;
  }
  scene.disc(axes.pointOf(view), 3.5F, {color});
}

std::string keyText(const TraceView& view) {
  const auto peak = with<"peak">(view.at(view.horizon()).peak());
  const auto count = with<"count">(view.held());
  const auto search = with<"search">(titleOf(view.options()));
  if (view.whole() == nullptr || view.whole()->ending != Ending::Finished)
    return view.options().breadthFirst() ? say(Msg::HoldsBoardsSoFar, search, count, peak)
                                         : say(Msg::HoldsCallsSoFar, search, count, peak);
  return view.options().breadthFirst() ? say(Msg::HoldsBoards, search, count, peak)
                                       : say(Msg::HoldsCalls, search, count, peak);
}

std::string briefKeyText(const TraceView& view) {
  return say(Msg::HoldsBriefly, with<"search">(titleOf(view.options())), with<"held">(view.held()),
             with<"peak">(view.at(view.horizon()).peak()));
}

}  // namespace

float heldPlotHeight(float width) {
  return width < kRoomForKeyBeside ? kKeyAboveHeight + kLowestCurves : kHeldPlotHeight;
}

void drawHeldPlot(Scene& scene, Rect area, const TraceView& first, const TraceView& second) {
  const Theme& theme = scene.theme();
  const TextStyle small{sizes::kTinyText, theme.dim, Font::Regular, Align::Right};
  const bool narrow = area.w < kRoomForKeyBeside && area.h >= heldPlotHeight(area.w);
  Rect key = narrow ? area.cutTop(kKeyAboveHeight, sizes::kSliver)
                    : area.cutLeft(std::min(area.w * kHeldKeyShare, kWidestHeldKey), sizes::kGap);
  const Rect scale = area.cutLeft(kHeldAxisWidth, sizes::kGap);
  const Rect below = area.cutBottom(small.pitch());
  const HeldAxes axes{
      area.inset(sizes::kSliver), std::max({first.horizon(), second.horizon(), Step{1}}),
      std::max({first.at(first.horizon()).peak(), second.at(second.horizon()).peak(), std::int64_t{1}})};
  for (const auto& [y, value] : {std::pair{axes.area.y, axes.most}, {axes.area.bottom(), 0}}) {
    scene.box({axes.area.x, y, axes.area.w, 1}, {theme.line});
    scene.text({scale.right(), y}, abbreviated(value), small);
  }
  scene.label(below, say(Msg::StepNumber, with<"step">(axes.steps)), small);
  scene.label(below, say(Msg::StepNumber, with<"step">(0)), small.aligned(Align::Left));
  scene.label(key.cutTop(sizes::kRow - sizes::kSliver), say(Msg::HeldTitle),
              {sizes::kSmallText, theme.dim, Font::Bold});
  const float line = std::min(key.h / 2, 2 * sizes::kRow);
  for (const auto& [view, color] : {std::pair{&first, theme.push}, {&second, theme.hit}}) {
    drawCurve(scene, axes, *view, color);
    Rect row = key.cutTop(line);
    scene.box(row.cutLeft(sizes::kPadding, sizes::kGap).middle(3), {color}, 1.5F);
    const TextStyle style{sizes::kSmallText, theme.text};
    if (!scene.fitParagraph(row, keyText(*view), style, sizes::kTinyText))
      scene.paragraph(row, briefKeyText(*view), style);
  }
}

}  // namespace curling
