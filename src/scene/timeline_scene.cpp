#include "scene/timeline_scene.h"

#include "scene/marks.h"
#include "search/moment.h"

namespace curling {
namespace {

constexpr float kNarrowestBar = 3;
constexpr float kTallestRow = 13;
constexpr float kStepWidthForMarks = 12;
constexpr float kRoundsHeight = 14;

class TimelinePainter {
 public:
  TimelinePainter(Scene& scene, const StepAxis& axis, const Recording& recording, Step step, Step known)
      : scene_(scene),
        theme_(scene.theme()),
        axis_(axis),
        recording_(recording),
        step_(step),
        known_(known),
        bars_(axis.area),
        cursor_(axis.xOf(step)) {
    if (recording.options().has(Switch::Deepening)) rounds_ = bars_.cutTop(std::min(kRoundsHeight, bars_.h / 3));
    pitch_ = std::min(bars_.h / toFloat(std::max(recording.deepestAt(known), 1)), kTallestRow);
    if (pitch_ > 4) pitch_ = std::floor(pitch_);
  }

  void paint() {
    const Outline outline(recording_, axis_, known_, kNarrowestBar);
    for (const Outline::Run& run : outline.runsOf(&Outline::Column::depths)) {
      bar(run.depth, run.left, std::min(run.right, cursor_), mix(theme_.panel, theme_.muted, 0.7F));
      bar(run.depth, std::max(run.left, cursor_), run.right, mix(theme_.panel, theme_.muted, 0.22F));
    }
    for (const Outline::Span& span : outline.spans) paintSpan(span);
    for (const Outline::Run& run : outline.runsOf(&Outline::Column::goals)) {
      bar(run.depth, run.left, run.right, mix(theme_.panel, theme_.goal, run.left <= cursor_ ? 1 : 0.55F));
    }
    for (const Frame& frame : momentAt(recording_, step_).frames) {
      const float left = axis_.xOf(recording_.begin(frame.id));
      if (axis_.xOf(recording_.end(frame.id)) - left < kNarrowestBar && recording_.node(frame.id).hits()) {
        bar(recording_.node(frame.id).depth(), left - 1, left + 2, theme_.push);
      }
    }
    if (axis_.area.w / axis_.count >= kStepWidthForMarks) paintEvents();
    if (cursor_ < axis_.area.x - 1 || cursor_ > axis_.area.right() + 1) return;
    scene_.box({cursor_ - 1, axis_.area.y - 3, 2, axis_.area.h + 3}, {theme_.text}, 1);
    scene_.disc({cursor_, axis_.area.y - 3}, 4, {theme_.text});
  }

 private:
  Rect barRect(int depth, float left, float right) const {
    left = std::max(left, bars_.x);
    return {left, bars_.y + pitch_ * toFloat(depth - 1), std::min(right, bars_.right()) - left,
            pitch_ > 3 ? pitch_ - 1 : pitch_};
  }

  void bar(int depth, float left, float right, Color color, float radius = 0) {
    if (depth > 0) scene_.box(barRect(depth, left, right), {color}, radius);
  }

  void paintSpan(const Outline::Span& span) {
    const Node& node = recording_.node(span.id);
    const Step begin = recording_.begin(span.id);
    const bool ahead = begin >= step_;
    const bool current = !ahead && step_ <= recording_.end(span.id);
    if (node.isRoot()) return paintRound(span, current);
    if (span.merged) return;
    Color color = current ? theme_.push : theme_.muted;
    if (!node.searched() && begin + node.ownEvents() <= known_) {
      color = node.outcome() == Action::Goal ? theme_.goal : mix(theme_.panel, theme_.prune, current ? 1 : 0.6F);
    }
    const float strength = node.outcome() == Action::Goal ? 0.55F : 0.3F;
    bar(node.depth(), span.left, span.right - (span.right - span.left > 4 ? 1 : 0.5F),
        mix(theme_.panel, color, ahead ? strength : 1), 1.5F);
  }

  void paintRound(const Outline::Span& span, bool current) {
    if (rounds_.h == 0) return;
    const float left = std::max(span.left, rounds_.x);
    const Rect band{left, rounds_.y, std::max(std::min(span.right, rounds_.right()) - left - 2, 1.0F), rounds_.h - 2};
    scene_.box(band, {current ? mix(theme_.line, theme_.push, 0.3F) : theme_.line}, 2);
    const TextStyle style{std::min(sizes::kTinyText - 1, band.h), theme_.text, Font::Regular, Align::Centre};
    const std::string number = std::to_string(pathTo(recording_, span.id).round);
    if (band.w > 14) scene_.text(band.centre(), band.w > 60 ? "round " + number : number, style);
  }

  void paintEvents() {
    const Step last = std::min(static_cast<Step>(axis_.first + axis_.count), known_);
    for (Step step = static_cast<Step>(std::ceil(axis_.first)) + 1; step <= last; ++step) {
      const Event event = momentAt(recording_, step).event.value_or(Event{});
      const Rect cell = barRect(event.depth, axis_.xOf(step - 1), axis_.xOf(step) - 1);
      scene_.box(cell, {mix(theme_.panel, theme_.of(event.action), step <= step_ ? 1 : 0.5F)}, 1.5F);
      drawMark(scene_, cell.centre(), cell.h * 0.36F, event.action, theme_.onAccent);
    }
  }

  Scene& scene_;
  const Theme& theme_;
  const StepAxis& axis_;
  const Recording& recording_;
  Step step_;
  Step known_;
  Rect bars_;
  Rect rounds_;
  float cursor_;
  float pitch_ = 0;
};

}  // namespace

void drawTimeline(Scene& scene, const StepAxis& axis, const Recording& recording, Step step, Step known) {
  TimelinePainter(scene, axis, recording, step, known).paint();
}

}  // namespace curling
