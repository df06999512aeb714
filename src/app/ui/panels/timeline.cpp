#include "app/ui/panels/timeline.h"

#include "curling/narration/words.h"
#include "curling/scene/timeline_scene.h"
#include "features/your_code/replay/run_words.h"
#include "features/your_code/run_scene/run_timeline.h"
#include "features/your_code/step_scene/recording_timeline.h"
#include "features/your_code/step_words/step_words.h"

namespace curling {
namespace {

constexpr double kTimelineZoomPerNotch = 1.6;
constexpr double kPanPerNotch = 0.1;

constexpr Step kShortestOpenStrip = 64;

}  // namespace

void Timeline::draw(Rect rect, const SearchView& view) {
  Effort effort;
  const TraceView trace = view.trace.within(effort);
  drawStrip(rect,
            {trace.step(), trace.horizon(), trace.whole() != nullptr && !trace.counting(),
             [&](const StepAxis& axis) { drawTimeline(gui_.scene(), axis, trace); }, view.side,
             [&](Step step) { return sentenceAt(trace.at(step)); }, trace.whole() != nullptr && trace.counting()});
  if (effort.ranOut) gui_.requestFrame();
}

void Timeline::draw(Rect rect, const RunView& view) {
  drawStrip(rect, {view.step, view.hidesAhead ? view.step : view.replay.steps(), !view.hidesAhead,
                   [&](const StepAxis& axis) { drawRunTimeline(gui_.scene(), axis, view); }, Side::Main,
                   [&](Step step) { return sentenceAt(view.replay, step); }});
}

void Timeline::draw(Rect rect, const RecordingView& view) {
  const bool growing = view.recording().end() == RecordingEnd::NotYet;
  drawStrip(rect, {view.step, view.horizon(), !view.hidesAhead && !growing,
                   [&](const StepAxis& axis) { drawRecordingTimeline(gui_.scene(), axis, view); }, Side::Main,
                   [&](Step step) { return stepSentence(view.recording(), static_cast<Id>(step), !view.hidesAhead); },
                   growing});
}

void Timeline::drawStrip(Rect rect, const Strip& strip) {
  if (documents_.changed(workspace_->documentsOpened())) window_ = {};
  // If the end is hidden or not yet known, the strip is a little longer than the steps so far.
  const Step length =
      strip.endInSight ? strip.horizon : std::max(strip.horizon + strip.horizon / 8, kShortestOpenStrip);
  window_.follow(length, strip.counting);
  const Touch touch = gui_.drawing({Msg::TimelineDrawing, say(Msg::TimelineAtStep, with<"step">(strip.step))},
                                   rect.inset(-sizes::kSliver));
  const float x = std::clamp(gui_.mouse().x, rect.x, std::max(rect.right(), rect.x));
  const auto zoomAbout = [&](float pivot, double factor) {
    window_.zoomAbout(window_.axis(length, rect), pivot, factor, length);
  };
  zoomAbout(x, touch.zoom(kTimelineZoomPerNotch));
  window_.panBy(-touch.wheel.x * kPanPerNotch - (touch.pan.x + (touch.secondary ? touch.drag.x : 0)) / rect.w);
  const bool moved = std::exchange(lastStep_, strip.step) != strip.step;
  if ((moved && !touch.held) || notchesByKeys_ != 0) window_.keepInView(strip.step, length);
  zoomAbout(window_.axis(length, rect).xOf(strip.step),
            std::pow(kTimelineZoomPerNotch, std::exchange(notchesByKeys_, 0)));
  const StepAxis axis = window_.axis(length, rect);
  strip.paint(axis);
  if (strip.counting) {
    const Rect open = Rect(rect).cutRight(std::max(rect.right() - axis.xOf(strip.horizon), 0.0F));
    const TextStyle style = gui_.dim(sizes::kTinyText).aligned(Align::Centre);
    if (gui_.scene().widthOf(say(Msg::StillCounting), style) <= open.w)
      gui_.scene().label(open, say(Msg::StillCounting), style);
  }
  if (window_.share < 1) drawZoomTrack(rect);

  const Step pointed = std::clamp<Step>(
      x <= rect.x ? std::llround(axis.first) : std::llround(std::ceil(axis.stepAt(x))), 0, strip.horizon);
  if (touch.held && !touch.secondary) workspace_.seekLater(pointed, strip.side);
  if (!touch.hovered || !gui_.pointerMoved()) return;
  gui_.scene().box({x, rect.y, 1, rect.h}, {gui_.theme().dim});
  gui_.tip([&] { return say(Msg::TimelineTip, with<"step">(pointed), with<"sentence">(strip.sentenceAt(pointed))); },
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
