#include "app/ui/panels/transport_panel.h"

#include "app/model/pace.h"
#include "app/ui/screen_context.h"
#include "curling/narration/words.h"
#include "features/presenting/ui/stop_words.h"
#include "features/searching/ui/sentence.h"
#include "features/your_code/ui/run_panels.h"

namespace curling {
namespace {

constexpr float kRoomForOneLine = 1180;
constexpr float kSentenceHeight = 42;      // This fits two lines of a sentence beside the buttons.
constexpr float kLongSentenceHeight = 30;  // This is for a sentence above the buttons.
constexpr float kNarrowestSentence = 480;  // The counter drops its total to leave this much room.
constexpr float kRoomForAllButtons = 720;  // At this width, they fit on one line.
constexpr float kRoomForJumps = 680;       // A screen this tall has a second line for the jump buttons.
constexpr float kLowestTransport = 108;
constexpr float kRoomForOneSimpleLine = 900;
constexpr float kAnswerHeight = 28;  // An answer needs this much more room than a sentence, for its question.
constexpr float kLargestTransportShare = 0.4F;
constexpr float kLowestTimeline = 32;
constexpr float kTimelineAxesWidth = 60;
constexpr float kPlayWidth = 64;
constexpr float kSpeedWidth = 104;

float sentenceHeight(Rect screen) { return screen.w < kRoomForAllButtons ? kSentenceHeight : kLongSentenceHeight; }

// In a narrow panel, the sentence and the buttons need a line each.
float transportExtraHeight(float width, bool simple) {
  const bool stacked = width < (simple ? kRoomForOneSimpleLine : kRoomForOneLine);
  return stacked ? kLongSentenceHeight + sizes::kControl - kSentenceHeight : 0;
}

float answerHeight(const QuizView& quiz) { return quiz.continuous || quiz.prompt || quiz.feedback ? kAnswerHeight : 0; }

// On a low phone, the simple layout gives the timeline's room to the tree.
bool hasTimeline(Rect screen, bool simple) {
  constexpr float kRoomWhenWide = 400;
  return !simple || screen.h >= (screen.w >= kRoomForAllButtons ? kRoomWhenWide : kRoomForJumps);
}

float compactTransportHeight(Rect screen, bool simple) {
  const float lines = screen.w < kRoomForAllButtons && screen.h >= kRoomForJumps && !simple ? 2 : 1;
  return sentenceHeight(screen) + lines * (sizes::kControl + sizes::kGap) +
         (hasTimeline(screen, simple) ? kLowestTimeline : 0) + 2 * sizes::kGap;
}

// Two step numbers share the counter's room, so a larger number than this is rounded.
constexpr Step kLongestOfTwo = 99'999;
std::string briefly(Step step) { return step <= kLongestOfTwo ? grouped(step) : abbreviated(step); }

// This describes the search or the run that the panel moves through.
struct Transported {
  Step step = 0;
  Step horizon = 0;
  std::optional<std::string> total;  // This is empty if the total must not be shown.
  std::optional<Step> comparedStep;
  bool playing = false;
  std::span<const double> speeds = pace::kSpeeds;
  std::vector<Tool> jumps{{Msg::StepOver, say(Msg::OverButton)}, {Msg::StepOut, say(Msg::OutButton)}};
  QuizView quiz;
  bool simple = false;
  bool hasAxes = true;  // The timeline says that steps go across and throws go down.
  std::function<void(Rect, float textSize)> drawWords;
  std::function<void(Rect)> drawTimelines;
};

class Buttons {
 public:
  Buttons(Gui& gui, WorkspaceRef workspace, const Commands& commands, const Transported& shown, float room)
      : gui_(gui),
        workspace_(workspace),
        commands_(commands),
        shown_(shown),
        replies_(replyTools(gui, shown.quiz)),
        jumps_(shown.simple ? std::vector<Tool>{} : shown.jumps) {
    const bool playing = shown.playing;
    steps_ = {{Msg::FirstStep, "", {.icon = Icon::First}},
              {Msg::StepBack, "", {.icon = Icon::Back}},
              {Msg::PlayOrPause, playing ? say(Msg::PauseButton) : say(Msg::PlayButton), {.lit = true}, kPlayWidth},
              {Msg::StepForward, "", {.icon = Icon::Forward}},
              {Msg::LastStep, "", {.icon = Icon::Last}}};
    makeCounter(shown.total.has_value());
    if (width() > room) makeCounter(false);
    // The menu has the jumps for which even a line of their own has no room.
    const float line = gui.screen().w - 2 * (sizes::kGap + sizes::kPadding);
    while (gui.screen().w >= kRoomForAllButtons && width() > line && !jumps_.empty()) jumps_.pop_back();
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
    drawCounter(row);
  }

  // This gives the buttons lines of their own. The counter goes beside the timeline, which gets the remaining room.
  void drawNarrow(Rect& rect, bool withJumps) const {
    Rect row = rect.cutTop(sizes::kControl, sizes::kSliver + sizes::kHair);
    const bool showsSpeed = !drawScore(gui_, row, shown_.quiz) && replies_.empty();
    const Rect speed = showsSpeed ? row.cutRight(kSpeedWidth, sizes::kGap) : Rect{};
    commands_.buttonRows(row, replies_.empty() ? steps_ : replies_);
    if (showsSpeed) drawSpeed(speed);
    row = withJumps ? rect.cutTop(sizes::kControl, sizes::kGap) : Rect{};
    if (!replies_.empty() || !hasTimeline(gui_.screen(), shown_.simple)) return;
    if (withJumps) commands_.buttonRows(row, jumps_);
    drawCounter(rect.cutRight(counter_.width, sizes::kGap).middle(sizes::kControl));
  }

 private:
  // The counter is as wide as its longest text in this search, so that the buttons do not move during playback.
  void makeCounter(bool withTotal) {
    const auto textAt = [&](Step step, std::optional<Step> compared) {
      if (compared) return say(Msg::TwoSteps, with<"left">(step, briefly), with<"right">(*compared, briefly));
      return withTotal ? say(Msg::StepCounter, with<"step">(step), with<"total">(shown_.total.value()))
                       : say(Msg::StepNumber, with<"step">(step));
    };
    constexpr Step kUsualLength = 999;
    const Step longest = shown_.comparedStep ? std::clamp(shown_.horizon, kUsualLength, kLongestOfTwo)
                                             : std::max(shown_.horizon, kUsualLength);
    std::string widest = textAt(longest, shown_.comparedStep ? std::optional(longest) : std::nullopt);
    std::ranges::replace_if(widest, [](char c) { return c >= '1' && c <= '9'; }, '0');
    counter_ = {Msg::GoToStep,
                textAt(shown_.step, shown_.comparedStep),
                {.flat = true},
                gui_.buttonWidth(widest) - sizes::kPadding};
  }

  void drawCounter(Rect rect) const {
    if (!shown_.simple) return commands_.button(counter_, rect);
    gui_.scene().label(rect, counter_.text, gui_.dim(sizes::kControlText).aligned(Align::Centre));
  }

  void drawSpeed(Rect rect) const {
    const std::span<const double> speeds = shown_.speeds;
    const PlaySettings& settings = workspace_->explorer().settings();
    const double speed = settings.speed();
    const Bounds ways{speed > speeds.front() ? -1 : 0, speed < speeds.back() ? 1 : 0};
    int notches = 0;
    if (!gui_.stepper(Msg::Speed, rect, notches, ways, settings.chosenSpeed ? speedText(speed) : say(Msg::AutoSpeed)))
      return;
    const double chosen = pace::speedAfter(speeds, speed, notches);
    workspace_.later([chosen](Workspace& workspace) { workspace.explorer().setSpeed(chosen); });
  }

  Gui& gui_;
  WorkspaceRef workspace_;
  const Commands& commands_;
  const Transported& shown_;
  std::vector<Tool> replies_;
  std::vector<Tool> steps_;
  std::vector<Tool> jumps_;
  Tool counter_{};
};

// This says how the two searches relate to each other at this step.
std::string comparisonText(WorkspaceRef workspace, const SearchViews& views) {
  if (workspace->search().walk != workspace->search(Side::Compared).walk && !views.atFirstDifference)
    return say(Msg::SteppingTwoWalks);
  if (!views.atFirstDifference) {
    return views.byPlace ? say(Msg::SteppingByPlace) : say(Msg::SteppingByNumber);
  }
  const SearchOptions& main = workspace->search(Side::Main);
  const SearchOptions& compared = workspace->search(Side::Compared);
  const SearchOptions& faulty = main.mistake != Mistake::None ? main : compared;
  const SearchOptions& other = main.mistake != Mistake::None ? compared : main;
  const bool onlyTheMistake = faulty.mistake != Mistake::None && withMistake(faulty, Mistake::None) == other;
  return say(onlyTheMistake ? infoOf(faulty.mistake).whatGoesWrong : Msg::AtFirstDifference);
}

void drawTimelineAxes(Gui& gui, Rect rect) {
  const TextStyle style = gui.dim(sizes::kTinyText);
  gui.hotspot(Msg::TimelineMeans, rect);
  gui.tip(Msg::TimelineMeans);
  for (const Msg axis : {Msg::StepsAcross, Msg::ThrowsDown})
    gui.scene().label(rect.cutTop(style.pitch()), say(axis), style);
}

void drawTransport(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect, const Transported& shown) {
  const bool stacked = transportExtraHeight(rect.w, shown.simple) > 0;
  const Rect screen = gui.screen();
  const bool narrow = screen.w < kRoomForAllButtons;
  rect = gui.panel(rect).inset(0, -sizes::kHair);
  rect.cutBottom(sizes::kHair);
  const Buttons buttons(gui, workspace, commands, shown, rect.w - (stacked ? 0 : kNarrowestSentence));
  const float forAnswer = answerHeight(shown.quiz);
  Rect line = stacked ? rect.cutTop(sentenceHeight(screen) + forAnswer, narrow ? sizes::kSliver : 0)
                      : rect.cutTop(kSentenceHeight + forAnswer, sizes::kGap + 1);
  Rect secondLine = stacked && !narrow ? rect.cutTop(sizes::kControl, sizes::kGap + 1) : Rect{};
  Rect& buttonLine = stacked && !narrow ? secondLine : line;
  if (!narrow) drawScore(gui, buttonLine, shown.quiz);
  const Rect buttonRow = narrow ? Rect{} : buttonLine.cutRight(buttons.width(), sizes::kGap).middle(sizes::kControl);
  if (shown.drawWords) shown.drawWords(line, narrow ? sizes::kTitleText : sizes::kSentenceText);
  if (narrow) {
    buttons.drawNarrow(rect, screen.h >= kRoomForJumps && !shown.simple);
  } else {
    buttons.draw(buttonRow);
    Rect top = Rect(rect).cutTop(sizes::kRow + sizes::kSliver);
    gui.takeCorner(top);
    rect.w = top.w;
    if (!shown.simple && shown.hasAxes) drawTimelineAxes(gui, rect.cutLeft(kTimelineAxesWidth, sizes::kGap));
  }
  if (shown.drawTimelines && hasTimeline(screen, shown.simple)) shown.drawTimelines(rect);
}

void drawTransportPanel(Gui& gui, WorkspaceRef workspace, const Commands& commands, std::span<Timeline, 2> timelines,
                        Rect rect, const SearchViews* views, Look look) {
  Transported shown;
  shown.simple = look == Look::Simple;
  if (workspace->search().breadthFirst() && !workspace->viewSettings().compare) {
    shown.jumps = {
        {Msg::StepOver, say(Msg::NextEntryButton)}, {Msg::StepOut, say(Msg::NextLevelButton)}, {Msg::NextGoal}};
  } else {
    shown.jumps.insert(shown.jumps.end(), {{Msg::NextGoal}, {Msg::NextBacktrack, say(Msg::BacktrackButton)}});
  }
  if (views == nullptr) return drawTransport(gui, workspace, commands, rect, shown);
  const SearchView& main = views->main;
  shown.step = main.trace.step();
  shown.horizon = main.trace.horizon();
  if (views->compared) {
    shown.comparedStep = views->compared->trace.step();
    shown.horizon = std::max(shown.horizon, views->compared->trace.horizon());
  }
  if (main.trace.whole() != nullptr && !views->compared)
    shown.total = totalText(main.trace, grouped(main.trace.horizon()));
  shown.playing = main.playing;
  shown.speeds = main.speeds;
  shown.quiz = main.quiz;
  shown.drawWords = [&](Rect line, float textSize) {
    if (!views->compared) return drawSentence(gui, line, main, textSize);
    FormattedText words = wordsOfStop(*workspace);
    if (words.text.empty()) words.text = comparisonText(workspace, *views);
    gui.paragraph({Msg::Comparison, words}, line, gui.plain(sizes::kTitleText));
  };
  shown.drawTimelines = [&](Rect strip) {
    timelines[0].draw(views->compared ? strip.cutLeft(strip.w / 2 - sizes::kPadding, 2 * sizes::kPadding) : strip,
                      main);
    if (views->compared) gui.scoped(kComparedScope, [&] { timelines[1].draw(strip, *views->compared); });
  };
  drawTransport(gui, workspace, commands, rect, shown);
}

void drawRunTransport(Gui& gui, WorkspaceRef workspace, const Commands& commands, Timeline& timeline, Rect rect,
                      const RunView* view) {
  Transported shown{.hasAxes = !workspace->showsProgram()};
  if (view == nullptr) return drawTransport(gui, workspace, commands, rect, shown);
  shown.step = view->step;
  shown.horizon = view->hidesAhead ? view->step : view->replay.steps();
  if (!view->hidesAhead) shown.total = grouped(shown.horizon);
  shown.playing = view->playing;
  shown.speeds = pace::usefulSpeeds(view->replay.steps());
  shown.drawWords = [&](Rect line, float textSize) { drawRunSentence(gui, line, *view, textSize); };
  shown.drawTimelines = [&](Rect strip) { timeline.draw(strip, *view); };
  drawTransport(gui, workspace, commands, rect, shown);
}

void drawRecordingTransport(ScreenContext& screen, Rect rect, const RecordingView& view) {
  Transported shown{.step = view.step, .horizon = view.horizon(), .playing = view.playing, .hasAxes = false};
  if (!view.hidesAhead && view.recording().end() != RecordingEnd::NotYet) shown.total = grouped(shown.horizon);
  shown.speeds = pace::usefulSpeeds(view.recording().lastStep());
  shown.jumps.push_back({Msg::StepByCall, say(Msg::ByCallButton)});
  shown.drawWords = [&](Rect line, float textSize) { drawStepSentence(screen.gui, line, view, textSize); };
  shown.drawTimelines = [&](Rect strip) { screen.panels.runTimeline.draw(strip, view); };
  drawTransport(screen.gui, screen.workspace, screen.commands, rect, shown);
}

}  // namespace

Layout aboveTransport(ScreenContext& screen, Layout body) {
  const auto draw = [&screen](Rect rect) {
    Panels& panels = screen.panels;
    if (screen.recording) return drawRecordingTransport(screen, rect, *screen.recording);
    if (screen.workspace->mode() == Mode::Code)
      return drawRunTransport(screen.gui, screen.workspace, screen.commands, panels.runTimeline, rect,
                              screen.runView());
    drawTransportPanel(screen.gui, screen.workspace, screen.commands, panels.timelines, rect, screen.allViews(),
                       screen.look);
  };
  const Rect window = screen.gui.screen();
  const Panel panel{Msg::TimelineDrawing, {}, draw, !screen.simple()};
  const bool asking = screen.views && screen.workspace->mode() != Mode::Code;
  const float forAnswer = asking ? answerHeight(screen.views->main.quiz) : 0;
  const float lowest = kLowestTransport + transportExtraHeight(window.w - 2 * sizes::kGap, screen.simple()) + forAnswer;
  Length length{.of = window.h,
                .least = lowest,
                .most = window.h * kLargestTransportShare,
                .splitter = Splitter{Msg::BottomSplitter, &screen.settings.splits.bottom}};
  if (screen.simple()) length = fixed(lowest - sizes::kGap);
  if (screen.compact()) length = fixed(compactTransportHeight(window, screen.simple()) + forAnswer);
  return split(Edge::Bottom, length, panel, std::move(body));
}

}  // namespace curling
