#include "ui/panels/transport_panel.h"

#include "ui/panels/sentence.h"
#include "words/words.h"

namespace curling {
namespace {

constexpr float kRoomForOneLine = 1180;
constexpr float kSentenceHeight = 42;      // Beside the buttons, for two lines.
constexpr float kLongSentenceHeight = 30;  // Above them.
constexpr float kNarrowestSentence = 480;  // The counter drops its total first.
constexpr float kRoomForAllButtons = 720;  // On one line.
constexpr float kRoomForJumps = 680;       // The height of a screen that has a second line for them.
constexpr float kLowestTimeline = 32;
constexpr float kPlayWidth = 64;
constexpr float kSpeedWidth = 104;

float sentenceHeight(Rect screen) { return screen.w < kRoomForAllButtons ? kSentenceHeight : kLongSentenceHeight; }

class Buttons {
 public:
  Buttons(Gui& gui, WorkspaceRef workspace, const Commands& commands, const SearchViews* views, float room)
      : gui_(gui),
        workspace_(workspace),
        commands_(commands),
        view_(views != nullptr ? &views->main : nullptr),
        replies_(view_ != nullptr ? replyTools(gui, view_->quiz) : std::vector<Tool>{}) {
    const bool playing = view_ != nullptr && view_->playing;
    steps_ = {{Msg::FirstStep, "", {.icon = Icon::First}},
              {Msg::StepBack, "", {.icon = Icon::Back}},
              {Msg::PlayOrPause, playing ? say(Msg::PauseButton) : say(Msg::PlayButton), {.lit = true}, kPlayWidth},
              {Msg::StepForward, "", {.icon = Icon::Forward}},
              {Msg::LastStep, "", {.icon = Icon::Last}}};
    jumps_ = {{Msg::StepOver, say(Msg::OverButton)},
              {Msg::StepOut, say(Msg::OutButton)},
              {Msg::NextGoal},
              {Msg::NextBacktrack, say(Msg::BacktrackButton)}};
    makeCounter(views != nullptr && !views->compared);
    if (width() > room) makeCounter(false);
  }

  float width() const {
    if (!replies_.empty()) return commands_.widthOf(replies_);
    return commands_.widthOf(steps_) + commands_.widthOf(jumps_) + kSpeedWidth + counter_.width + 3 * sizes::kGap;
  }

  void draw(Rect row) const {
    if (!replies_.empty()) return commands_.buttonsLeft(row, replies_);
    for (const std::vector<Tool>* const tools : {&steps_, &jumps_}) {
      commands_.buttonsLeft(row, *tools);
      row.cutLeft(sizes::kSliver);
    }
    drawSpeed(row.cutLeft(kSpeedWidth, sizes::kGap));
    commands_.button(counter_, row);
  }

  // On lines of their own. The counter goes beside the timeline, which gets what is left.
  void drawNarrow(Rect& rect, bool withJumps) const {
    Rect row = rect.cutTop(sizes::kControl, sizes::kSliver + sizes::kHair);
    const Rect speed = replies_.empty() ? row.cutRight(kSpeedWidth, sizes::kGap) : Rect{};
    commands_.buttonRows(row, replies_.empty() ? steps_ : replies_);
    if (replies_.empty()) drawSpeed(speed);
    row = withJumps ? rect.cutTop(sizes::kControl, sizes::kGap) : Rect{};
    if (!replies_.empty()) return;
    if (withJumps) commands_.buttonRows(row, jumps_);
    commands_.button(counter_, rect.cutRight(counter_.width, sizes::kGap).middle(sizes::kControl));
  }

 private:
  // As wide as it gets in this search, so that the buttons do not move while it plays.
  void makeCounter(bool withTotal) {
    const WholeSearch* const whole = withTotal && view_ != nullptr ? view_->trace.whole() : nullptr;
    const auto textAt = [&](Step step) {
      return whole != nullptr ? say(Msg::StepCounter, with<"step">(step), with<"total">(whole->steps))
                              : say(Msg::StepNumber, with<"step">(step));
    };
    constexpr Step kUsualLength = 999;
    std::string widest = textAt(std::max(view_ != nullptr ? view_->trace.horizon() : 0, kUsualLength));
    std::ranges::replace_if(widest, [](char c) { return c >= '1' && c <= '9'; }, '0');
    counter_ = {Msg::GoToStep,
                textAt(view_ != nullptr ? view_->trace.step() : 0),
                {.flat = true},
                gui_.buttonWidth(widest) - sizes::kPadding};
  }

  void drawSpeed(Rect rect) const {
    const std::span<const double> speeds = view_ != nullptr ? view_->speeds : Playback::kSpeeds;
    const double speed = workspace_->explorer().settings().speed;
    const int last = static_cast<int>(speeds.size()) - 1;
    int notch = static_cast<int>(std::ranges::lower_bound(speeds, speed) - speeds.begin());
    const std::string shown = speed < 1 ? say(Msg::SlowSpeed, with<"seconds">(std::llround(1 / speed)))
                                        : say(Msg::StepsASecond, with<"steps">(std::llround(speed), abbreviated));
    if (gui_.stepper(Msg::Speed, rect, notch, {0, std::max(last, notch)}, shown))
      workspace_.later(
          [chosen = speeds[std::min(notch, last)]](Workspace& workspace) { workspace.explorer().setSpeed(chosen); });
  }

  Gui& gui_;
  WorkspaceRef workspace_;
  const Commands& commands_;
  const SearchView* view_;
  std::vector<Tool> replies_;
  std::vector<Tool> steps_;
  std::vector<Tool> jumps_;
  Tool counter_{};
};

// What the two searches have to do with each other at this step.
std::string comparisonText(WorkspaceRef workspace, const SearchViews& views) {
  if (const Stop* const stop = workspace->currentStop(); stop != nullptr && !shownCaption(*stop).empty())
    return shownCaption(*stop);
  if (!views.atFirstDifference) {
    return views.byPlace ? say(Msg::SteppingByPlace) : say(Msg::SteppingByNumber);
  }
  const SearchOptions& main = workspace->search(Side::Main);
  const SearchOptions& compared = workspace->search(Side::Compared);
  const SearchOptions& faulty = main.mistake != Mistake::None ? main : compared;
  const SearchOptions& other = main.mistake != Mistake::None ? compared : main;
  const bool onlyTheMistake = faulty.mistake != Mistake::None && withMistake(faulty, Mistake::None) == other;
  return say(onlyTheMistake ? wordingOf(faulty.mistake).whatGoesWrong : Msg::AtFirstDifference);
}

}  // namespace

float transportExtraHeight(float width) {
  return width < kRoomForOneLine ? kLongSentenceHeight + sizes::kControl - kSentenceHeight : 0;
}

float compactTransportHeight(Rect screen) {
  const float lines = screen.w < kRoomForAllButtons && screen.h >= kRoomForJumps ? 2 : 1;
  return sentenceHeight(screen) + lines * (sizes::kControl + sizes::kGap) + kLowestTimeline + 2 * sizes::kGap;
}

void drawTransportPanel(Gui& gui, WorkspaceRef workspace, const Commands& commands, std::span<Timeline, 2> timelines,
                        Rect rect, const SearchViews* views) {
  const bool stacked = transportExtraHeight(rect.w) > 0;
  const Rect screen = gui.screen();
  const bool narrow = screen.w < kRoomForAllButtons;
  rect = gui.panel(rect).inset(0, -sizes::kHair);
  rect.cutBottom(sizes::kHair);
  const Buttons buttons(gui, workspace, commands, views, rect.w - (stacked ? 0 : kNarrowestSentence));
  Rect line = stacked ? rect.cutTop(sentenceHeight(screen), narrow ? sizes::kSliver : 0)
                      : rect.cutTop(kSentenceHeight, sizes::kGap + 1);
  Rect secondLine = stacked && !narrow ? rect.cutTop(sizes::kControl, sizes::kGap + 1) : Rect{};
  Rect& buttonLine = stacked && !narrow ? secondLine : line;
  if (views != nullptr) drawScore(gui, buttonLine, views->main.quiz);
  const Rect buttonRow = narrow ? Rect{} : buttonLine.cutRight(buttons.width(), sizes::kGap).middle(sizes::kControl);

  if (views != nullptr && views->compared)
    gui.paragraph({Msg::Comparison, comparisonText(workspace, *views)}, line, gui.plain(sizes::kTitleText));
  if (views != nullptr && !views->compared)
    drawSentence(gui, line, views->main, narrow ? sizes::kTitleText : sizes::kSentenceText);
  narrow ? buttons.drawNarrow(rect, screen.h >= kRoomForJumps) : buttons.draw(buttonRow);
  if (views == nullptr) return;
  timelines[0].draw(views->compared ? rect.cutLeft(rect.w / 2 - sizes::kPadding, 2 * sizes::kPadding) : rect,
                    views->main);
  if (views->compared) gui.scoped(kComparedScope, [&] { timelines[1].draw(rect, *views->compared); });
}

}  // namespace curling
