#include "curling/scene/timeline_scene.h"

#include "curling/scene/bands.h"
#include "curling/scene/marks.h"
#include "general/language/catalog.h"

namespace curling {
namespace {

constexpr float kNarrowestBar = 3;
constexpr float kTallestRow = 26;
constexpr float kStepWidthForMarks = 12;
constexpr int kFewestTimelineRows = 5;
constexpr float kRoundsHeight = 14;

class TimelinePainter {
 public:
  TimelinePainter(Scene& scene, const StepAxis& axis, const TraceView& view)
      : scene_(scene),
        theme_(scene.theme()),
        axis_(axis),
        view_(view),
        bars_(axis.area),
        cursor_(axis.xOf(view.step())) {
    if (view.options().has(Switch::Deepening)) rounds_ = bars_.cutTop(std::min(kRoundsHeight, bars_.h / 3));
    pitch_ = std::min(bars_.h / toFloat(std::max(view.at(view.horizon()).deepest(), kFewestTimelineRows)), kTallestRow);
    if (pitch_ > 4) pitch_ = std::floor(pitch_);
  }

  void paint() {
    if (rounds_.h > 0) std::ranges::for_each(view_.roots(), [&](NodeId root) { paintRound(root); });
    paintStretches();
    for (const Leg& leg : view_.moment().legs) {
      const Node node = view_.node(leg.id);
      const float left = axis_.xOf(node.begin);
      if (axis_.xOf(node.end) - left < kNarrowestBar && (node.searched() || isCut(node.outcome)) && !view_.atEnd())
        bar(node.depth, left - 1, left + 2, theme_.push);
    }
    if (axis_.stepsIn(kStepWidthForMarks) <= 1) paintEvents();
    drawTimelineCursor(scene_, axis_, view_.step());
  }

 private:
  Rect barRect(int depth, float left, float right) const {
    left = std::max(left, bars_.x);
    return {left, bars_.y + pitch_ * toFloat(depth - 1), std::min(right, bars_.right()) - left,
            pitch_ > 3 ? pitch_ - 1 : pitch_};
  }
  void bar(int depth, float left, float right, Color color, float radius = 0) {
    scene_.box(barRect(depth, left, right), {color}, radius);
  }
  bool isCurrent(const Node& node) const {
    return node.begin < view_.step() && view_.step() <= node.end && !view_.atEnd();
  }

  void paintStretches() {
    const std::vector<Stretch> stretches =
        view_.stretches(std::llround(std::ceil(axis_.first)), static_cast<Step>(axis_.first + axis_.count),
                        axis_.stepsIn(kNarrowestBar));
    Bands nodes(axis_.area);
    Bands goals(axis_.area);
    for (const Stretch& stretch : stretches) {
      nodes.add(axis_.xOf(stretch.begin), axis_.xOf(stretch.end), stretch.depths);
      goals.add(axis_.xOf(stretch.begin), axis_.xOf(stretch.end), stretch.goals);
    }
    for (const Bands::Run& run : nodes.runs()) {
      bar(run.depth, run.left, std::min(run.right, cursor_), mix(theme_.panel, theme_.muted, 0.7F));
      bar(run.depth, std::max(run.left, cursor_), run.right, mix(theme_.panel, theme_.muted, 0.22F));
    }
    for (const Stretch& stretch : stretches) {
      if (stretch.node) paintNode(view_.node(*stretch.node));
    }
    for (const Bands::Run& run : goals.runs())
      bar(run.depth, run.left, run.right, mix(theme_.panel, theme_.goal, run.left <= cursor_ ? 1 : 0.55F));
  }

  void paintNode(const Node& node) {
    Color color = isCurrent(node) ? theme_.push : theme_.muted;
    if (kindOf(node.outcome) == EventKind::Prune) color = mix(theme_.panel, theme_.prune, isCurrent(node) ? 1 : 0.6F);
    if (node.outcome == Action::Goal) color = theme_.goal;
    const float whileAhead = node.outcome == Action::Goal ? 0.55F : 0.3F;
    const float left = axis_.xOf(node.begin);
    const float right = axis_.xOf(node.end);
    bar(node.depth, left, right - (right - left > 4 ? 1 : 0.5F),
        mix(theme_.panel, color, node.begin >= view_.step() ? whileAhead : 1), 1.5F);
  }

  void paintRound(NodeId root) {
    const Node node = view_.node(root);
    const float left = std::max(axis_.xOf(node.begin), rounds_.x);
    const float right = std::min(axis_.xOf(node.end), rounds_.right());
    if (right < left) return;
    const Rect band{left, rounds_.y, std::max(right - left - 2, 1.0F), rounds_.h - 2};
    scene_.box(band, {isCurrent(node) ? mix(theme_.line, theme_.push, 0.3F) : theme_.line}, 2);
    const TextStyle style{std::min(sizes::kTinyText - 1, band.h), theme_.text, Font::Regular, Align::Centre};
    const int round = view_.pathTo(root).round;
    for (const std::string& name : {say(Msg::RoundNumber, with<"round">(round)), grouped(round)}) {
      if (scene_.widthOf(name, style) + sizes::kGap <= band.w) return scene_.text(band.centre(), name, style);
    }
  }

  void paintEvents() {
    const Step last = std::min(static_cast<Step>(axis_.first + axis_.count), view_.horizon());
    for (Step step = static_cast<Step>(std::ceil(axis_.first)) + 1; step <= last; ++step) {
      const Event event = view_.at(step).moment().event.value_or(Event{});
      const Rect cell = barRect(event.depth, axis_.xOf(step - 1), axis_.xOf(step) - 1);
      scene_.box(cell, {mix(theme_.panel, colorOf(theme_, event.action), step <= view_.step() ? 1 : 0.5F)}, 1.5F);
      drawMark(scene_, cell.centre(), cell.h * 0.36F, event.action, theme_.onAccent);
    }
  }

  Scene& scene_;
  const Theme& theme_;
  const StepAxis& axis_;
  const TraceView& view_;
  Rect bars_;
  Rect rounds_;
  float cursor_;
  float pitch_ = 0;
};

}  // namespace

void drawTimelineCursor(Scene& scene, const StepAxis& axis, Step step) {
  const float x = axis.xOf(step);
  if (x < axis.area.x - 1 || x > axis.area.right() + 1) return;
  scene.box({x - 1, axis.area.y - 3, 2, axis.area.h + 3}, {scene.theme().text}, 1);
  scene.disc({x, axis.area.y - 3}, 4, {scene.theme().text});
}

void drawTimeline(Scene& scene, const StepAxis& axis, const TraceView& view) {
  TimelinePainter(scene, axis, view).paint();
}

}  // namespace curling
