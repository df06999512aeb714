#include "features/your_code/run_scene/run_timeline.h"

#include "curling/scene/bands.h"
#include "curling/scene/marks.h"
#include "curling/scene/timeline_scene.h"
#include "general/language/catalog.h"

namespace curling {

void drawRunTimeline(Scene& scene, const StepAxis& axis, const RunView& view) {
  constexpr float kTallestCallRow = 22;
  constexpr float kNarrowestCall = 2.5F;
  const Theme& theme = scene.theme();
  const Replay& replay = view.replay;
  const Rect area = axis.area;
  const float pitch = std::min(area.h / toFloat(std::max(replay.deepest(), 1)), kTallestCallRow);
  const auto bar = [&](int depth, float left, float right, Color color) {
    left = std::max(left, area.x);
    right = std::min(right, area.right());
    if (right > left)
      scene.box({left, area.y + pitch * toFloat(depth - 1), right - left, pitch - std::min(pitch / 8, 2.5F)}, {color},
                std::min(pitch / 5, 3.0F));
  };
  const Step horizon = view.hidesAhead ? view.step : replay.steps();
  const auto endOf = [&](const Call& call) { return axis.xOf(std::min(call.end.value_or(horizon), horizon)); };
  const float cursor = axis.xOf(view.step);
  const Color past = theme.muted;
  const Color ahead = mix(theme.panel, theme.muted, 0.4F);
  Bands narrow(area);
  for (const Call& call : replay.all()) {
    if (call.begin > horizon) break;
    const float left = axis.xOf(call.begin);
    const float right = endOf(call);
    if (right - left >= kNarrowestCall) {
      bar(call.depth, left, right, call.begin > view.step ? ahead : past);
    } else if (right >= area.x && left <= area.right()) {
      narrow.add(left, right, depthsFrom(call.depth, call.depth));
    }
  }
  for (const Bands::Run& run : narrow.runs()) {
    bar(run.depth, run.left, std::min(run.right, cursor), past);
    bar(run.depth, std::max(run.left, cursor), run.right, ahead);
  }
  const auto lit = [&](const Call& call, Color color) {
    bar(call.depth, axis.xOf(call.begin), std::max(endOf(call), axis.xOf(call.begin) + kNarrowestCall), color);
  };
  for (const Call* call = view.call(); call != nullptr; call = call->caller) lit(*call, theme.push);
  if (const RunFault* const fault = view.fault(); fault != nullptr && fault->call != nullptr)
    lit(*fault->call, theme.prune);
  drawTimelineCursor(scene, axis, view.step);
}

float drawRunBadge(Scene& scene, Rect rect, const RunView& view) {
  if (view.step == 0) return 0;
  const bool begins = view.replay.eventAt(view.step).call.has_value();
  const Color color =
      view.atFault() ? scene.theme().prune : colorOf(scene.theme(), begins ? EventKind::Push : EventKind::Restore);
  if (view.replay.run().queue) return drawBadge(scene, rect, std::array{say(Msg::BadgeEntry)}, 0, color);
  return drawBadge(scene, rect, std::array{say(Msg::BadgeCall), say(Msg::BadgeReturn)}, begins ? 0 : 1, color);
}

}  // namespace curling
