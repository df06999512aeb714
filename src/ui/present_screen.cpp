// A lesson on a projector.
#include "ui/panels/code_panel.h"
#include "ui/panels/sentence.h"
#include "ui/panels/stop_words.h"
#include "ui/screens.h"
#include "words/words.h"

namespace curling {
namespace {

constexpr float kCaptionShareOverQuestion = 0.5F;
constexpr float kPresentedBoardShare = 0.38F;
constexpr float kBoardShareBesideCode = 0.28F;
constexpr float kWideBoardFactor = 1.35F;
constexpr float kStackedCodeWidth = 270;

constexpr float kRoomForFaultyTitle = 300;

constexpr float kArrowForFingers = 56;
// On a tablet or a phone.
constexpr float kStackedCaptionShare = 0.2F;
constexpr float kLowestCaption = 72;
constexpr float kHighestStackedCaption = 130;
constexpr float kStackedBoardShare = 0.47F;
constexpr float kStackedQuestionShare = 0.4F;
constexpr float kPresentedThrowsHeight = 232;
constexpr float kFooterHeight = 42;
constexpr float kRoomForLargeCaption = 520;
constexpr float kRoomForLegend = 230;
constexpr float kRoomForStep = 380;
constexpr float kRoomForCodeBesideBoard = 540;
constexpr float kRoomForCodeBesideTree = 760;

std::string placeInLesson(WorkspaceRef workspace) {
  const auto number = [](std::size_t index) { return static_cast<std::int64_t>(index) + 1; };
  return say(Msg::PlaceInLesson, with<"board">(number(workspace->boardIndex())),
             with<"boards">(std::ssize(workspace->document().boards)),
             with<"stop">(number(workspace->stopIndex().value_or(0))), with<"stops">(std::ssize(workspace->stops())));
}

}  // namespace

void Screens::drawPresentFooter(Rect row) {
  const float width = std::round(row.w / 5);
  commands_.button({Msg::BackToStop, "", {.icon = Icon::Back}}, row.cutLeft(width, sizes::kGap));
  const Rect forward = row.cutRight(width, sizes::kGap);
  if (workspace_->inWhatIf()) {
    commands_.button({Msg::ReturnToStop, say(Msg::WhatIfByTouch), {.lit = true}}, row);
  } else {
    gui_.scene().paragraph(row, placeInLesson(workspace_), gui_.dim().aligned(Align::Centre));
  }
  commands_.button({Msg::PlayToNextStop, "", {.lit = true, .icon = Icon::Forward}}, forward);
}

void Screens::drawPresentHeader(Rect row) {
  const auto drawTitle = [&] {
    const TextStyle style = gui_.plain(upright() ? sizes::kTitleText : sizes::kCaptionText - 2).bold();
    // A board that is being tried has a title of its own.
    gui_.scoped(messageOf(Msg::Presenting).key,
                [&] { gui_.paragraph({Msg::BoardTitle, workspace_->boardTitle()}, row.inset(sizes::kGap, 0), style); });
  };
  const Tool close{Msg::StopPresenting, "", {.flat = true, .icon = Icon::Close}};
  if (upright()) {
    const Rect end = row.cutRight(commands_.widthOf(close));
    const bool trying = workspace_->mode() == Mode::Try;
    commands_.buttonsRight(row, {trying ? Tool{Msg::BackToLecture, say(Msg::TourBack), {.lit = true}}
                                        : Tool{Msg::TryInLecture, say(Msg::TryBriefly), {.flat = true}}});
    drawTitle();
    return commands_.button(close, end);
  }
  const std::string position = placeInLesson(workspace_);
  const float positionWidth = gui_.scene().widthOf(position, gui_.dim()) + 1;
  if (gui_.onPaper()) {
    if (workspace_->document().boards.size() > 1 || workspace_->stops().size() > 1)
      gui_.scene().label(row.cutRight(positionWidth + sizes::kGap), position, gui_.dim());
    return drawTitle();
  }
  const float arrow = gui_.byTouch() ? kArrowForFingers : 0;
  std::vector<Tool> before{{Msg::BackToStop, "", {.flat = !gui_.byTouch(), .icon = Icon::Back}, arrow}};
  const bool trying = workspace_->mode() == Mode::Try;
  if (!workspace_->inWhatIf() || trying)
    before.insert(before.begin(), trying ? Tool{Msg::BackToLecture, "", {.lit = true}}
                                         : Tool{Msg::TryInLecture, say(Msg::TryIt), {.flat = true}});
  if (workspace_->inWhatIf() && !trying)
    before.insert(before.begin(),
                  {Msg::ReturnToStop, say(gui_.advice(Msg::WhatIfButton, Msg::WhatIfByTouch)), {.lit = true}});
  const std::vector<Tool> after{
      {Msg::PlayToNextStop, "", {.lit = gui_.byTouch(), .flat = true, .icon = Icon::Forward}, arrow}, close};
  Rect end = row.cutRight(commands_.widthOf(before) + positionWidth + commands_.widthOf(after) + sizes::kGap);
  drawTitle();
  commands_.buttonsLeft(end, before);
  gui_.scene().label(end.cutLeft(positionWidth, sizes::kSliver), position, gui_.dim());
  commands_.buttonsLeft(end, after);
}

void Screens::drawCaption(Rect rect) {
  rect = gui_.panel(rect).inset(sizes::kSliver, 0);
  const bool small = gui_.screen().w < kRoomForLargeCaption || gui_.screen().h < kRoomForLargeCaption;
  const Stop* const stop = workspace_->currentStop();
  const Label caption{Msg::CaptionField, stop != nullptr ? shownCaption(*stop) : ""};
  const TextStyle style = gui_.plain(small ? sizes::kTitleText : sizes::kCaptionText);
  if (stop != nullptr && stop->ask) return drawOwnQuestion(gui_, workspace_, rect, *stop, style.size);
  if (workspace_->mode() == Mode::Code) return drawRunCaption(rect, caption, style);
  if (!views_) return;

  const SearchView& leader = views_->leader();
  drawScore(gui_, rect, leader.quiz);
  const std::vector<Tool> replies = replyTools(gui_, leader.quiz);
  Rect buttons = upright() && !replies.empty()
                     ? rect.cutBottom(sizes::kControl, sizes::kSliver)
                     : rect.cutRight(commands_.widthOf(replies), sizes::kGap).middle(sizes::kControl);
  if (!caption.text.empty() && replies.empty()) return gui_.paragraph(caption, rect, style);
  if (views_->atEnd() && !leader.quiz.feedback)
    return gui_.paragraph({Msg::Verdict, verdictOf(views_->main.trace) + "\n" + closingSentence(views_->main.trace)},
                          rect, style);
  if (leader.calmDepth) return gui_.paragraph({Msg::Sentence, say(Msg::OnTheWay)}, rect, style.in(gui_.theme().dim));
  if (!caption.text.empty()) gui_.paragraph(caption, rect.cutTop(rect.h * kCaptionShareOverQuestion), style);
  drawSentence(gui_, rect, leader, style.size);
  if (!replies.empty()) commands_.buttonRows(buttons, replies);
}

void Screens::drawPresentTree(Rect rect) {
  const SearchOptions& options = workspace_->search();
  Rect heading;
  rect = gui_.panel(rect, "", &heading);
  if (views_) drawBestSoFar(gui_, heading, views_->main.trace);
  if (views_ && rect.w >= kRoomForStep) {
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
  if (views_ && rect.h >= kRoomForLegend && rect.w >= kRoomForStep) {
    const Legend legend = panels_.trees[0].legend(*views_);
    drawLegend(gui_.scene(), rect.cutBottom(treeFooterHeight(gui_, legend, rect.w)), legend);
  }
  drawTreeOf(Side::Main, rect);
}

void Screens::drawHeld(Rect rect) {
  workspace_->search().breadthFirst() ? panels_.queue.draw(rect, view()) : panels_.stack.draw(rect, view(), code_);
}

void Screens::drawPresentedSearch(Rect rect) {
  if (!presented_) return drawStackedSearch(rect);
  const PresentLayout::Places places = presented_->placesIn(rect);
  drawBoardOf(Side::Main, presented_->boardIn(gui_.panel(places.board)));
  drawPresentTree(places.tree);
  if (places.code.w > 0) drawCodePanel(gui_, workspace_, commands_, places.code, code_, settings_.code, view());
  if (places.held.w > 0) drawHeld(places.held);
}

void Screens::drawPresentedGame(Rect rect) {
  const Rect side =
      upright() ? rect.cutBottom(kPresentedThrowsHeight, sizes::kGap) : rect.cutRight(kStackedCodeWidth, sizes::kGap);
  panels_.game.drawBoardSide(rect);
  panels_.game.drawThrowsSide(side);
}

void Screens::drawStackedSearch(Rect rect) {
  const bool code = workspace_->viewSettings().code;
  const Size size = workspace_->board().size();
  const bool wide = size.width > 2 * size.height;
  Rect board;
  Rect listing;
  if (upright()) {
    board = rect.cutTop(std::round(rect.h * kStackedBoardShare / (wide ? kWideBoardFactor : 1)), sizes::kGap);
    if (code && rect.w >= kRoomForCodeBesideBoard) listing = board.cutRight(kStackedCodeWidth, sizes::kGap);
  } else {
    const float share = (code ? kBoardShareBesideCode : kPresentedBoardShare) * (wide ? kWideBoardFactor : 1);
    const bool roomy = rect.w >= kRoomForCodeBesideTree;
    board = rect.cutLeft(std::round(rect.w * share), sizes::kGap);
    if (code && roomy) listing = rect.cutRight(kStackedCodeWidth, sizes::kGap);
  }
  drawBoardOf(Side::Main, gui_.panel(board));
  // On a phone the code, the stack and the tree take turns, beginning with what the stop asks for.
  std::vector<Msg> panes;
  if (code && listing.w == 0) panes.push_back(Msg::CodePane);
  if (workspace_->viewSettings().stack) panes.push_back(heldPane());
  panes.push_back(Msg::TreePane);
  const Msg pane = panes.size() > 1 ? choosePane(rect, panes, panels_.presentPane) : Msg::TreePane;
  if (pane == Msg::CodePane) listing = rect;
  if (pane == heldPane()) drawHeld(rect);
  if (pane == Msg::TreePane) drawPresentTree(rect);
  if (listing.w > 0) drawCodePanel(gui_, workspace_, commands_, listing, code_, settings_.code, view());
}

// Also on the way to a stop that asks, so that nothing moves on arriving.
float Screens::captionHeight() const {
  const Stop* const stop = workspace_->stopIndex() ? &workspace_->stops()[workspace_->stopIndex().value()] : nullptr;
  const bool asks = stop != nullptr && (stop->ask || stop->question);
  const float height = gui_.screen().h;
  if (!compact()) return asks ? kQuestionHeight : kPlainCaptionHeight;
  return asks && stop->ask
             ? std::min(std::round(height * kStackedQuestionShare), 1.3F * kQuestionHeight)
             : std::clamp(std::round(height * kStackedCaptionShare), kLowestCaption, kHighestStackedCaption);
}

void Screens::drawPresentScreen(Rect rect) {
  panels_.welcome.dismiss();
  if (panels_.blank) {
    gui_.scene().box(gui_.screen().inset(-1), {Color{}});
    if (gui_.drawing(Msg::BlankScreen, gui_.screen()).clicked) commands_.runLater(Msg::BlankScreen);
    return;
  }
  drawPresentHeader(rect.cutTop(sizes::kControl, sizes::kGap));
  const Rect footer = upright() ? rect.cutBottom(kFooterHeight, sizes::kGap) : Rect{};
  const Stop* const stop = workspace_->currentStop();
  if (workspace_->mode() == Mode::Try) {
    drawPresentedGame(rect);
  } else if (workspace_->atEndSlide()) {
    const std::string& title = workspace_->document().shownTitle();
    drawTextSlide(gui_, rect, say(Msg::EndSlide),
                  title + (title.empty() ? "" : "\n") + say(gui_.advice(Msg::LastStopPresented, Msg::LastStop)));
  } else if (stop != nullptr && stop->slide) {
    const Rect question = stop->ask ? rect.cutBottom(captionHeight(), sizes::kGap) : Rect{};
    drawTextSlide(gui_, rect, *stop->slide, stop->ask ? "" : stop->caption);
    if (stop->ask) drawCaption(question);
  } else {
    if (!compact()) presented_.emplace(workspace_, Rect(rect).cutTop(rect.h - kPlainCaptionHeight - sizes::kGap));
    const Rect caption = rect.cutBottom(captionHeight(), sizes::kGap);
    if (workspace_->mode() == Mode::Code) {
      drawPresentedRun(rect);
    } else {
      workspace_->viewSettings().compare ? drawColumns(rect) : drawPresentedSearch(rect);
    }
    notices_.keepAbove(caption.y);
    drawCaption(caption);
  }
  if (upright()) drawPresentFooter(footer);
}

}  // namespace curling
