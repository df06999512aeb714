#include "ui/panels/timeline.h"

#include "scene/timeline_scene.h"
#include "words/words.h"

namespace curling {
namespace {

constexpr double kTimelineZoomPerNotch = 1.6;
constexpr double kPanPerNotch = 0.1;

// With the end out of sight, the strip is a little longer than what has happened.
Step lengthOf(const TraceView& trace) {
  constexpr Step kShortest = 64;
  return trace.whole() != nullptr ? trace.horizon() : std::max(trace.horizon() + trace.horizon() / 8, kShortest);
}

}  // namespace

void Timeline::draw(Rect rect, const SearchView& view) {
  if (documents_.changed(workspace_->documentsOpened())) window_ = {};
  const TraceView& trace = view.trace;
  const Step length = lengthOf(trace);
  const Touch touch = gui_.drawing({Msg::TimelineDrawing, say(Msg::TimelineAtStep, with<"step">(trace.step()))},
                                   rect.inset(-sizes::kSliver));
  const float x = std::clamp(gui_.mouse().x, rect.x, std::max(rect.right(), rect.x));
  const auto zoomAbout = [&](float pivot, double factor) {
    window_.zoomAbout(window_.axis(length, rect), pivot, factor, length);
  };
  zoomAbout(x, touch.zoom(kTimelineZoomPerNotch));
  window_.panBy(-touch.wheel.x * kPanPerNotch - (touch.pan.x + (touch.secondary ? touch.drag.x : 0)) / rect.w);
  const bool moved = std::exchange(lastStep_, trace.step()) != trace.step();
  if ((moved && !touch.held) || notchesByKeys_ != 0) window_.keepInView(trace.step(), length);
  zoomAbout(window_.axis(length, rect).xOf(trace.step()),
            std::pow(kTimelineZoomPerNotch, std::exchange(notchesByKeys_, 0)));
  const StepAxis axis = window_.axis(length, rect);
  drawTimeline(gui_.scene(), axis, trace);
  if (window_.share < 1) drawZoomTrack(rect);

  const TraceView pointed =
      trace.at(x <= rect.x ? std::llround(axis.first) : static_cast<Step>(std::ceil(axis.stepAt(x))));
  if (touch.held && !touch.secondary) {
    workspace_.later([position = Position{view.side, pointed.step()}](Workspace& workspace) {
      workspace.explorer().whenReady([position](Playback& playback) { playback.seek(position); });
    });
  }
  if (!touch.hovered || !gui_.pointerMoved()) return;
  gui_.scene().box({x, rect.y, 1, rect.h}, {gui_.theme().dim});
  gui_.tip([&] { return say(Msg::TimelineTip, with<"step">(pointed.step()), with<"sentence">(sentenceAt(pointed))); },
           true);
}

void Timeline::drawZoomTrack(Rect rect) const {
  constexpr float kThickness = 3;
  constexpr float kShortestThumb = 6;
  const Rect track{rect.x, rect.bottom() + sizes::kHair, rect.w, kThickness};
  gui_.scene().box(track, {gui_.theme().line}, kThickness);
  gui_.scene().box({track.x + toFloat(window_.first) * (track.w - kShortestThumb), track.y,
                    std::max(track.w * toFloat(window_.share), kShortestThumb), track.h},
                   {gui_.theme().dim}, kThickness);
}

}  // namespace curling
