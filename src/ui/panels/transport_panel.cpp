#include <fmt/format.h>

#include <utility>

#include "scene/timeline_scene.h"
#include "search/comparison.h"
#include "search/words.h"
#include "ui/commands.h"
#include "ui/panels/panels.h"
#include "workspace/stops.h"

namespace curling {
namespace {

constexpr float kSentenceShare = 0.44F;  // Buttons that the menu has too give way before the sentence does.

void drawSpeed(Ui& ui, Rect rect) {
  Playback& playback = ui.playback();
  const std::span<const double> speeds = playback.usefulSpeeds();
  const double speed = playback.chosenSpeed();
  const int last = static_cast<int>(speeds.size()) - 1;
  int notch = std::min(static_cast<int>(std::ranges::lower_bound(speeds, speed) - speeds.begin()), last + 1);
  const std::string shown =
      speed < 1 ? fmt::format("1 in {} s", 1 / speed) : abbreviated(static_cast<Step>(speed)) + " / s";
  if (ui.gui.stepper(rect, "Speed", notch, 0, std::max(last, notch), shown))
    playback.setSpeed(speeds[std::min(notch, last)]);
}

void drawButtons(Ui& ui, Rect& row) {
  const Playback& playback = ui.playback();
  const float reserved = row.w * kSentenceShare;
  const std::string total = grouped(playback.recording().steps());
  const bool brief = ui.workspace.hidesAhead() || playback.comparing() || (row.w < 1100 && total.size() > 5);
  const std::string counter = brief ? "step " + grouped(playback.step()) : grouped(playback.step()) + " / " + total;
  const std::string widest(total.size() * (brief ? 1 : 2) + (brief ? 3 : 1), '0');
  commandButton(ui, row.cutRight(ui.gui.buttonWidth(widest) - 12, sizes::kSliver), Id::GoToStep, counter,
                {.flat = true});
  drawSpeed(ui, row.cutRight(104, sizes::kGap));

  constexpr float kAlwaysThere = 4 * (sizes::kControl + 6) + 64 + sizes::kPadding;
  constexpr std::array<std::pair<Id, const char*>, 4> kJumps{
      {{Id::Backtrack, "Backtrack"}, {Id::NextGoal, "Next goal"}, {Id::Out, "Out"}, {Id::Over, "Over"}}};
  for (const auto& [id, label] : kJumps) {
    if (row.w - ui.gui.buttonWidth(label) - kAlwaysThere < reserved) break;
    commandButtonRight(ui, row, id, label);
  }
  row.cutRight(sizes::kSliver);
  commandButtonRight(ui, row, Id::Last, "Last step", {.icon = Icon::Last});
  commandButtonRight(ui, row, Id::Forward, "Step forward", {.icon = Icon::Forward});
  commandButton(ui, row.cutRight(64, sizes::kSliver), Id::Play, playback.playing() ? "Pause" : "Play", {.lit = true});
  commandButtonRight(ui, row, Id::Back, "Step back", {.icon = Icon::Back});
  commandButtonRight(ui, row, Id::First, "First step", {.icon = Icon::First});
}

// What the two searches have to do with each other at this step.
std::string comparisonText(Ui& ui) {
  const Playback& playback = ui.playback();
  const Workspace& workspace = ui.workspace;
  const SearchOptions& main = workspace.search(Side::Main);
  const SearchOptions& compared = workspace.search(Side::Compared);
  if (const std::optional<Stop> stop = currentStop(workspace); stop && !stop->caption.empty()) return stop->caption;
  const std::optional<Step> difference = playback.searches().firstDifference;
  if (difference == std::max(playback.step(Side::Main), playback.step(Side::Compared)) &&
      std::min(playback.step(Side::Main), playback.step(Side::Compared)) + 1 >= difference) {
    const bool onlyMistake = withMistake(main, Mistake::None) == withMistake(compared, Mistake::None);
    const bool oneRight = main.mistake == Mistake::None || compared.mistake == Mistake::None;
    return std::string(
        whatGoesWrong(onlyMistake && oneRight ? std::max(main.mistake, compared.mistake) : Mistake::None));
  }
  return stepsByPlace(main, compared)
             ? "Stepping together by place in the tree. Pale branches are ones that only the other search takes."
             : "Their orders or rounds differ, so they step by number.";
}

}  // namespace

void drawTimelineStrip(Ui& ui, Rect rect, Side side) {
  const Recording& recording = ui.playback().recording(side);
  const Step step = ui.playback().step(side);
  const Step known = ui.workspace.hidesAhead() ? step : recording.steps();
  // With the future hidden, the strip must not tell how long the search is either.
  const Step shown = ui.workspace.hidesAhead() ? std::max<Step>(step + step / 8, 64) : known;
  StepWindow& window = ui.timelines[static_cast<int>(side)];
  const Touch touch = ui.gui.touch("Timeline", rect.inset(-sizes::kSliver));
  const float x = std::clamp(ui.gui.mouse().x, rect.x, std::max(rect.right(), rect.x));
  window.zoomAbout(window.axis(shown, rect), x, std::pow(1.6, touch.wheel.y), shown);
  window.panBy(touch.wheel.x * -0.1 - (touch.secondary ? touch.drag.x / rect.w : 0));
  if (std::exchange(ui.timelineSteps[static_cast<int>(side)], step) != step && !touch.held)
    window.keepInView(step, shown);

  const StepAxis axis = window.axis(shown, rect);
  drawTimeline(ui.scene(), axis, recording, step, known);
  const Step pointed =
      std::clamp<Step>(x <= rect.x ? std::llround(axis.first) : static_cast<Step>(std::ceil(axis.stepAt(x))), 0, known);
  if (touch.held && !touch.secondary)
    ui.later.emplace_back([side, pointed](Ui& u) { u.playback().seek({side, pointed}); });
  if (touch.hovered && ui.pointerMoved) {
    ui.scene().box({x, rect.y, 1, rect.h}, {ui.theme().dim});
    ui.gui.tip(fmt::format("Step {}: {}", grouped(pointed), sentenceAt(recording, momentAt(recording, pointed))), true);
  }
  if (window.share >= 1) return;
  const Rect track{rect.x, rect.bottom() + 2, rect.w, 3};
  ui.scene().box(track, {ui.theme().line}, 1.5F);
  ui.scene().box({track.x + toFloat(window.first) * (track.w - 6), track.y,
                  std::max(track.w * toFloat(window.share), 6.0F), track.h},
                 {ui.theme().dim}, 1.5F);
}

void drawTransportPanel(Ui& ui, Rect rect) {
  rect = ui.gui.panel(rect, "").inset(0, -2);
  Rect line = rect.cutTop(42, sizes::kGap + 1);
  Rect buttons = line.inset(0, (line.h - sizes::kControl) / 2);
  if (!drawReplyButtons(ui, buttons)) drawButtons(ui, buttons);
  line.w = buttons.w - sizes::kGap;
  rect.cutBottom(2);
  if (!ui.playback().comparing()) {
    drawSentence(ui, line, Side::Main, sizes::kSentenceText);
    drawTimelineStrip(ui, rect, Side::Main);
    return;
  }
  ui.scene().paragraph(line, comparisonText(ui), {sizes::kTitleText, ui.theme().text});
  drawTimelineStrip(ui, rect.cutLeft(rect.w / 2 - sizes::kPadding, 2 * sizes::kPadding), Side::Main);
  drawTimelineStrip(ui, rect, Side::Compared);
}

}  // namespace curling
