#include "features/presenting/ui/presented_panels.h"
#include "features/files/model/levels.h"

#include "app/ui/screen_context.h"
#include "curling/narration/words.h"
#include "features/presenting/ui/own_question.h"
#include "features/presenting/ui/stop_words.h"
#include "features/searching/ui/search_panels.h"
#include "features/searching/ui/sentence.h"
#include "features/your_code/replay/run_words.h"
#include "features/your_code/ui/run_panels.h"

namespace curling {
namespace {

constexpr float kCaptionShareOverQuestion = 0.5F;
constexpr float kRoomForFaultyTitle = 300;
constexpr float kArrowForFingers = 56;
constexpr float kRoomForLargeCaption = 520;
constexpr float kRoomForStep = 380;
constexpr float kLowestPresentedTree = 150;

std::string placeInLesson(WorkspaceRef workspace) {
  const auto number = [](std::size_t index) { return static_cast<std::int64_t>(index) + 1; };
  return say(Msg::PlaceInLesson, with<"board">(number(workspace->boardIndex())),
             with<"boards">(std::ssize(workspace->document().boards)),
             with<"stop">(number(workspace->lesson().stopIndex().value_or(0))),
             with<"stops">(std::ssize(workspace->lesson().stops())));
}

void drawPresentFooter(ScreenContext& screen, Rect row) {
  const float width = std::round(row.w / 5);
  screen.commands.button({Msg::BackToStop, "", {.icon = Icon::Back}}, row.cutLeft(width, sizes::kGap));
  const Rect forward = row.cutRight(width, sizes::kGap);
  if (screen.workspace->inWhatIf()) {
    screen.commands.button({Msg::ReturnToStop, say(Msg::WhatIfByTouch), {.lit = true}}, row);
  } else {
    screen.gui.scene().paragraph(row, placeInLesson(screen.workspace), screen.gui.dim().aligned(Align::Centre));
  }
  screen.commands.button({Msg::PlayToNextStop, "", {.lit = true, .icon = Icon::Forward}}, forward);
}

// A lesson of the course about a solution of Curling leads on to the student's own.
bool invitesToWrite(const ScreenContext& screen) {
  return screen.run && screen.workspace->presentation().reading() && tickOf(screen.workspace->entry(), Level::Course);
}

Tool invitationTool(const ScreenContext& screen) {
  if (invitesToWrite(screen)) return {Msg::NewProgram, say(Msg::CodeMode)};
  return {Msg::TryInLecture, say(screen.upright() ? Msg::TryBriefly : Msg::TryIt), {.flat = true}};
}

void drawPresentHeader(ScreenContext& screen, Rect row) {
  const auto drawTitle = [&] {
    const TextStyle style = screen.gui.plain(screen.upright() ? sizes::kTitleText : sizes::kCaptionText - 2).bold();
    // A board that is being tried has a title of its own.
    screen.gui.scoped(messageOf(Msg::Presenting).key, [&] {
      screen.gui.paragraph({Msg::BoardTitle, screen.workspace->boardTitle()}, row.inset(sizes::kGap, 0), style);
    });
  };
  const Tool close{Msg::StopPresenting, "", {.flat = true, .icon = Icon::Close}};
  const bool reading = screen.workspace->presentation().reading();
  if (reading) {
    screen.commands.buttonsLeft(
        row, {{Msg::ListLessons, say(Msg::LessonList), {.icon = screen.compact() ? Icon::Menu : Icon::None}}});
  }
  if (screen.upright()) {
    const Rect end = row.cutRight(screen.commands.widthOf(close));
    const bool trying = screen.workspace->mode() == Mode::Try;
    if (!screen.workspace->showsProgram())
      screen.commands.buttonsRight(
          row, {trying ? Tool{Msg::BackToLecture, say(Msg::TourBack), {.lit = true}} : invitationTool(screen)});
    drawTitle();
    return screen.commands.button(close, end);
  }
  const std::string position = placeInLesson(screen.workspace);
  const float positionWidth = screen.gui.scene().widthOf(position, screen.gui.dim()) + 1;
  if (screen.gui.onPaper()) {
    if (screen.workspace->document().boards.size() > 1 || screen.workspace->lesson().stops().size() > 1)
      screen.gui.scene().label(row.cutRight(positionWidth + sizes::kGap), position, screen.gui.dim());
    return drawTitle();
  }
  const float arrow = screen.gui.byTouch() || reading ? kArrowForFingers : 0;
  std::vector<Tool> before{{Msg::BackToStop, "", {.flat = arrow == 0, .icon = Icon::Back}, arrow}};
  const bool trying = screen.workspace->mode() == Mode::Try;
  if (trying) {
    before.insert(before.begin(), Tool{Msg::BackToLecture, "", {.lit = true}});
  } else if (screen.workspace->inWhatIf()) {
    before.insert(before.begin(),
                  {Msg::ReturnToStop, say(screen.gui.advice(Msg::WhatIfButton, Msg::WhatIfByTouch)), {.lit = true}});
  } else if (!screen.workspace->showsProgram()) {
    before.insert(before.begin(), invitationTool(screen));
  }
  const bool invites = reading || screen.gui.byTouch();
  std::vector<Tool> after{{Msg::PlayToNextStop, "", {.lit = invites, .flat = true, .icon = Icon::Forward}, arrow},
                          close};
  if (reading) after.insert(after.end() - 1, {Msg::PresentToClass, "", {.flat = true, .icon = Icon::Present}});
  Rect end =
      row.cutRight(screen.commands.widthOf(before) + positionWidth + screen.commands.widthOf(after) + sizes::kGap);
  drawTitle();
  screen.commands.buttonsLeft(end, before);
  screen.gui.scene().label(end.cutLeft(positionWidth, sizes::kSliver), position, screen.gui.dim());
  screen.commands.buttonsLeft(end, after);
}

void drawRunCaption(ScreenContext& screen, Rect rect, const Label& caption, const TextStyle& style) {
  if (caption.text.empty() && screen.recording)
    return drawStepSentence(screen.gui, rect, *screen.recording, style.size);
  if (!caption.text.empty() || !screen.run) return screen.gui.paragraph(caption, rect, style);
  const Replay& replay = screen.run->replay;
  if (screen.run->atFault()) return screen.gui.paragraph({Msg::Verdict, faultText(replay)}, rect, style);
  if (screen.run->step == replay.steps() && !replay.fault())
    return screen.gui.paragraph({Msg::Verdict, outcomeOf(replay)}, rect, style);
  drawRunSentence(screen.gui, rect, *screen.run, style.size);
}

void drawCaption(ScreenContext& screen, Rect rect) {
  screen.notices.keepAbove(rect.y);
  rect = screen.gui.panel(rect).inset(sizes::kSliver, 0);
  const Stop* const stop = screen.workspace->lesson().currentStop();
  const Label caption{Msg::CaptionField, stop != nullptr ? shownCaption(*stop) : FormattedText{}};
  const TextStyle style = screen.gui.plain(captionSize(screen.gui));
  if (stop != nullptr && stop->ask) return drawOwnQuestion(screen.gui, screen.workspace, rect, *stop, style.size);
  if (screen.workspace->mode() == Mode::Code) return drawRunCaption(screen, rect, caption, style);
  if (!screen.views) return;

  const SearchView& leader = screen.views->leader();
  drawScore(screen.gui, rect, leader.quiz);
  const std::vector<Tool> replies = replyTools(screen.gui, leader.quiz);
  Rect buttons = screen.upright() && !replies.empty()
                     ? rect.cutBottom(sizes::kControl, sizes::kSliver)
                     : rect.cutRight(screen.commands.widthOf(replies), sizes::kGap).middle(sizes::kControl);
  // The result of an answer comes first, and the caption follows it.
  const bool captioned = !caption.text.empty() && !leader.quiz.feedback;
  if (captioned && replies.empty()) return screen.gui.paragraph(caption, rect, style);
  if (screen.views->atEnd() && !leader.quiz.feedback)
    return screen.gui.paragraph(
        {Msg::Verdict, verdictOf(screen.views->main.trace) + "\n" + closingSentence(screen.views->main.trace)}, rect,
        style);
  if (leader.calmDepth)
    return screen.gui.paragraph({Msg::Sentence, say(Msg::OnTheWay)}, rect, style.in(screen.gui.theme().dim));
  if (captioned) screen.gui.paragraph(caption, rect.cutTop(rect.h * kCaptionShareOverQuestion), style);
  drawSentence(screen.gui, rect, leader, style.size);
  if (!replies.empty()) screen.commands.buttonRows(buttons, replies);
}

void drawPresentTree(ScreenContext& screen, Rect rect) {
  const SearchOptions& options = screen.workspace->search();
  Rect heading;
  rect = screen.gui.panel(rect, "", &heading);
  if (screen.views) drawBestSoFar(screen.gui, heading, screen.views->main.trace);
  if (screen.views && rect.w >= kRoomForStep) {
    const std::string step = stepText(screen.views->main.trace);
    const TextStyle dim = screen.gui.dim(sizes::kControlText);
    screen.gui.scene().label(heading.cutRight(screen.gui.scene().widthOf(step, dim) + 1, sizes::kGap), step, dim);
  }
  if (options.mistake == Mistake::None) {
    screen.gui.paragraph({Msg::TheSearch, titleOf(options)}, heading, screen.gui.plain().bold());
  } else {
    const std::string title = heading.w < kRoomForFaultyTitle
                                  ? say(Msg::WrongOnPurpose)
                                  : say(Msg::WrongOnPurposeNamed, with<"search">(titleOf(options)));
    screen.gui.paragraph({Msg::TheSearch, title}, heading, screen.gui.plain().bold().in(screen.gui.theme().prune));
  }
  if (screen.views) {
    const Legend legend = screen.panels.trees[0].legend(*screen.views);
    const float height = legendHeight(screen.gui.scene(), rect.w, legend);
    if (rect.h - height >= kLowestTreeOverLegend)
      drawLegend(screen.gui.scene(), rect.cutBottom(height, sizes::kHair), legend);
  }
  drawTreeOf(screen, Side::Main, rect);
}

}  // namespace

float captionSize(const Gui& gui) {
  return std::min(gui.screen().w, gui.screen().h) < kRoomForLargeCaption ? sizes::kTitleText : sizes::kCaptionText;
}

Panel presentedHeaderPanel(ScreenContext& screen) {
  return {Msg::Presenting, {}, [&screen](Rect rect) { drawPresentHeader(screen, rect); }};
}

Panel presentedFooterPanel(ScreenContext& screen) {
  return {Msg::Presenting, {}, [&screen](Rect rect) { drawPresentFooter(screen, rect); }};
}

Panel presentedTreePanel(ScreenContext& screen) {
  return {Msg::TreePane, {0, kLowestPresentedTree}, [&screen](Rect rect) { drawPresentTree(screen, rect); }};
}

Panel captionPanel(ScreenContext& screen) {
  return {Msg::CaptionField, {}, [&screen](Rect rect) { drawCaption(screen, rect); }};
}

Panel presentedBoardPanel(ScreenContext& screen) {
  return {Msg::BoardPane, {}, [&screen](Rect rect) {
            rect = screen.gui.panel(rect);
            drawBoardOf(screen, Side::Main, screen.presented ? screen.presented->boardIn(rect) : rect);
          }};
}

Panel blankPanel(ScreenContext& screen) {
  return {Msg::BlankScreen, {}, [&screen](Rect /*rect*/) {
            screen.gui.scene().box(screen.gui.screen().inset(-1), {Color{}});
            if (screen.gui.drawing(Msg::BlankScreen, screen.gui.screen()).clicked)
              screen.commands.runLater(Msg::BlankScreen);
          }};
}

Panel textSlidePanel(ScreenContext& screen, std::string title, FormattedText text) {
  return {Msg::SlideTitleField, {}, [&screen, title = std::move(title), text = std::move(text)](Rect rect) {
            drawTextSlide(screen.gui, rect, title, text);
          }};
}

}  // namespace curling
