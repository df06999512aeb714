// A lesson on a projector.
#include "scene/marks.h"
#include "ui/panels/code_panel.h"
#include "ui/panels/sentence.h"
#include "ui/screens.h"
#include "words/words.h"

namespace curling {
namespace {

constexpr float kCaptionHeight = 102;
constexpr float kCaptionShareOverQuestion = 0.36F;
constexpr float kPresentedBoardShare = 0.38F;
constexpr float kBoardShareBesideCode = 0.28F;
constexpr float kWideBoardFactor = 1.35F;
constexpr float kPresentedCodeWidth = 270;
constexpr float kPresentedLegendHeight = 26;
constexpr float kRoomForFaultyTitle = 300;

}  // namespace

void Screens::drawPresentHeader(Rect row) {
  const auto number = [](std::size_t index) { return static_cast<std::int64_t>(index) + 1; };
  const std::string position =
      say(Msg::PlaceInLesson, with<"board">(number(workspace_->boardIndex())),
          with<"boards">(std::ssize(workspace_->document().boards)),
          with<"stop">(number(workspace_->stopIndex().value_or(0))), with<"stops">(std::ssize(workspace_->stops())));
  std::vector<Tool> before{{Msg::BackToStop, "", {.flat = true, .icon = Icon::Back}}};
  if (workspace_->inWhatIf()) before.insert(before.begin(), {Msg::ReturnToStop, say(Msg::WhatIfButton), {.lit = true}});
  const std::vector<Tool> after{{Msg::PlayToNextStop, "", {.flat = true, .icon = Icon::Forward}},
                                {Msg::StopPresenting, "", {.flat = true, .icon = Icon::Close}}};
  const float positionWidth = gui_.scene().widthOf(position, gui_.dim()) + 1;
  Rect end = row.cutRight(commands_.widthOf(before) + positionWidth + commands_.widthOf(after) + sizes::kGap);
  gui_.paragraph({Msg::BoardTitle, workspace_->boardTitle()}, row.inset(sizes::kGap, 0),
                 gui_.plain(sizes::kCaptionText - 2).bold());
  commands_.buttonsLeft(end, before);
  gui_.scene().label(end.cutLeft(positionWidth, sizes::kSliver), position, gui_.dim());
  commands_.buttonsLeft(end, after);
}

void Screens::drawCaption(Rect rect) {
  rect = gui_.panel(rect).inset(sizes::kSliver, 0);
  if (!views_) return;
  const SearchView& leader = views_->leader();
  drawScore(gui_, rect, leader.quiz);
  const std::vector<Tool> replies = replyTools(leader.quiz);
  Rect buttons = rect.cutRight(commands_.widthOf(replies), sizes::kGap).middle(sizes::kControl);

  const Stop* const stop = workspace_->currentStop();
  const Label caption{Msg::CaptionField, stop != nullptr ? shownCaption(*stop) : ""};
  const TextStyle style = gui_.plain(sizes::kCaptionText);
  if (!caption.text.empty() && replies.empty()) return gui_.paragraph(caption, rect, style);
  if (views_->atEnd() && !leader.quiz.feedback)
    return gui_.paragraph({Msg::Verdict, verdictOf(views_->main.trace)}, rect, style);
  if (!caption.text.empty())
    gui_.paragraph(caption, rect.cutTop(rect.h * kCaptionShareOverQuestion), gui_.dim(sizes::kTitleText));
  drawSentence(gui_, rect, leader, sizes::kCaptionText);
  commands_.buttonsLeft(buttons, replies);
}

void Screens::drawPresentTree(Rect rect) {
  const SearchOptions& options = workspace_->search();
  Rect heading;
  rect = gui_.panel(rect, "", &heading);
  if (views_) {
    drawBestSoFar(gui_, heading, views_->main.trace);
    const std::string step = stepText(views_->main.trace);
    const TextStyle dim = gui_.dim(sizes::kControlText);
    gui_.scene().label(heading.cutRight(gui_.scene().widthOf(step, dim) + 1, sizes::kGap), step, dim);
  }
  if (options.mistake == Mistake::None) {
    gui_.paragraph({Msg::TheSearch, titleOf(options)}, heading, gui_.plain().bold());
  } else {
    const std::string title = heading.w < kRoomForFaultyTitle
                                  ? say(Msg::WrongOnPurpose)
                                  : say(Msg::WrongOnPurposeNamed, with<"search">(titleOf(options)));
    gui_.paragraph({Msg::TheSearch, title}, heading, gui_.plain().bold().in(gui_.theme().prune));
  }
  drawTreeLegend(gui_.scene(), rect.cutBottom(kPresentedLegendHeight));
  drawTreeOf(Side::Main, rect);
}

void Screens::drawPresentScreen(Rect rect) {
  panels_.welcome.dismiss();
  drawPresentHeader(rect.cutTop(sizes::kControl, sizes::kGap));
  const Rect caption = rect.cutBottom(kCaptionHeight, sizes::kGap);
  if (workspace_->viewSettings().compare) {
    drawColumns(rect);
  } else {
    const bool code = workspace_->viewSettings().code;
    const Size size = workspace_->board().size();
    const float share =
        (code ? kBoardShareBesideCode : kPresentedBoardShare) * (size.width > 2 * size.height ? kWideBoardFactor : 1);
    drawBoardOf(Side::Main, gui_.panel(rect.cutLeft(std::round(rect.w * share), sizes::kGap)));
    const Rect listing = code ? rect.cutRight(kPresentedCodeWidth, sizes::kGap) : Rect{};
    drawPresentTree(rect);
    if (code)
      drawCodePanel(gui_, workspace_, commands_, listing, listingOf(workspace_->search(), settings_.code), view());
  }
  drawCaption(caption);
}

}  // namespace curling
