#include "features/trying/ui/try_panel.h"

#include "app/ui/panels/parts.h"
#include "app/ui/screen_context.h"
#include "curling/narration/words.h"

namespace curling {
namespace {

constexpr float kThrowsLeftHeight = 36;
constexpr float kStatusHeight = 84;
constexpr float kLowStatusHeight = 44;
constexpr float kRoomForTitle = 330;

constexpr float kRoomForZoomTools = 380;
constexpr float kShortestSwipe = 20;
constexpr float kDeadZone = 0.3F;  // Within this distance of the stone, in cells, the pointer aims nowhere.

}  // namespace

Game& TryPanel::game() {
  game_.setUp(workspace_->board(), workspace_->search().limit);
  return game_;
}

const Shortest* TryPanel::hint() const {
  return game_.wantsHint ? workspace_->insights().hint(workspace_->board(), game_.route(), workspace_->search().limit)
                         : nullptr;
}

std::string TryPanel::statusText() const {
  const auto used = std::ssize(game_.route());
  switch (game_.status()) {
    case Game::Status::SlidOff:
      return say(Msg::GameSlidOff);
    case Game::Status::OutOfThrows:
      return say(Msg::GameOutOfThrows);
    case Game::Status::Won: {
      const Shortest* const best = workspace_->insights().hint(workspace_->board(), {}, workspace_->search().limit);
      std::string won = say(Msg::GameWon, with<"count">(used));
      if (best == nullptr || !*best) return won;
      return inTurn({won, std::ssize(**best) == used ? say(Msg::NoShorterRoute)
                                                     : say(Msg::CanBeDoneIn, with<"best">(std::ssize(**best)))});
    }
    case Game::Status::Playing:
      break;
  }
  if (!game_.wantsHint)
    return game_.justBlocked() ? say(Msg::GameBlocked) : say(gui_.advice(Msg::HowToThrow, Msg::HowToThrowByTouch));
  const Shortest* const way = hint();
  if (way == nullptr) return say(Msg::WorkingOutHint);
  if (*way) return say(Msg::HintText, with<"direction">(wordOf((*way)->front())), with<"count">(std::ssize(**way)));
  return used == 0 ? say(Msg::CannotBeWon) : say(Msg::CannotBeWonNow);
}

void TryPanel::drawBoardSide(Rect rect) {
  game().update(gui_.seconds());
  const Board& board = workspace_->board();
  Rect heading;
  rect = gui_.panel(rect, "", &heading);
  const Cell stone = momentAfter(board, game_.route()).stone;
  const BoardLayout layout = window_.layOut(gui_, board.size(), rect.inset(sizes::kPadding), stone);
  if (heading.w >= kRoomForZoomTools) window_.drawTools(commands_, heading);
  drawBoardHeading(gui_, workspace_, commands_, heading, workspace_->boardTitle());
  const Touch touch = gui_.drawing({Msg::BoardDrawing, say(Msg::BoardWithCursor, with<"cell">(cellText(stone)))},
                                   layout.window.inset(-sizes::kPadding));
  window_.steer(gui_, touch, layout);
  if (touch.pressed) pressedAt_ = gui_.mouse();
  // A finger that has lifted may have no position any more.
  if ((touch.held || held_) && Gui::hasMouse()) heldAt_ = gui_.mouse();
  const bool letGo = std::exchange(held_, touch.held) && !touch.held;
  const bool swiping = (touch.held || letGo) && !touch.clicked && (heldAt_ - pressedAt_).length() > kShortestSwipe;
  const Vec towards = swiping ? heldAt_ - pressedAt_ : gui_.mouse() - layout.centreOf(stone);
  BoardOverlays overlays;
  // A swipe counts wherever it ends.
  const bool aims = swiping || (touch.hovered && towards.length() > layout.cell * kDeadZone);
  if (aims && game_.status() == Game::Status::Playing) {
    const Dir across = towards.x < 0 ? Dir::Left : Dir::Right;
    const Dir down = towards.y < 0 ? Dir::Up : Dir::Down;
    const Dir dir = std::abs(towards.x) > std::abs(towards.y) ? across : down;
    if (gui_.pointerMoved()) overlays.aim = dir;
    if (touch.clicked || (swiping && letGo)) game_.throwStone(dir);
  }
  if (const Shortest* const way = hint(); way != nullptr && *way) overlays.aim = (*way)->front();
  if (gui_.easing() == 1) game_.finishAnimation();
  if (game_.animating()) {
    overlays.aim.reset();
    gui_.requestFrame();
  }
  BoardWindow::paint(gui_, layout, [&] { drawBoard(gui_.scene(), layout, board, game_.motion(), overlays); });
}

void TryPanel::drawThrows(Rect& rect, bool low) const {
  Scene& scene = gui_.scene();
  const Theme& theme = gui_.theme();
  const int limit = workspace_->search().limit;
  scene.label(rect.cutTop(kThrowsLeftHeight), say(Msg::ThrowsLeft, with<"count">(game_.throwsLeft())),
              gui_.plain(low ? sizes::kSentenceText : sizes::kCaptionText).bold());
  const int inARow = low ? std::max(limit, kContestLimit) : kContestLimit;
  const float pitch = std::min(rect.w / toFloat(inARow), low ? sizes::kControl : rect.w);
  const Rect slots = rect.cutTop(pitch * std::ceil(toFloat(limit) / toFloat(inARow)), sizes::kGap);
  for (int index = 0; index < limit; ++index) {
    const Cell slot = Size{inARow, 1}.cellAt(index);
    const Vec at = slots.corner() + Vec{toFloat(slot.col) + 0.5F, toFloat(slot.row) + 0.5F} * pitch;
    const bool used = index < std::ssize(game_.route());
    scene.disc(at, pitch * 0.42F, used ? Pen{theme.push} : Pen{theme.muted, 1.2F});
    if (used) scene.text(at, arrowOf(game_.route()[index]), {pitch * 0.5F, theme.onAccent, Font::Bold, Align::Centre});
  }
}

void TryPanel::drawThrowsSide(Rect side, Look look) {
  game();
  const bool low = side.h < kRoomForTitle;
  Rect rect = gui_.panel(side, low ? "" : say(Msg::YourThrows));
  const Tool puzzles{Msg::OpenPuzzles, say(Msg::PuzzlesButton)};
  if (look == Look::Desk && low) {
    commands_.button(puzzles, Rect(rect).cutTop(sizes::kControl).cutRight(commands_.widthOf(puzzles)));
  }
  drawThrows(rect, low);
  const TextStyle status = gui_.plain(sizes::kTitleText);
  gui_.paragraph({Msg::GameStatus, statusText()}, rect.cutTop(low ? kLowStatusHeight : kStatusHeight, sizes::kGap),
                 game_.status() == Game::Status::Won ? status.bold().in(gui_.theme().goal) : status);
  const Tool takeBack{Msg::TakeBack, say(Msg::TakeBackButton)};
  const bool onward = game_.status() == Game::Status::Won && look == Look::Desk &&
                      workspace_->boardIndex() + 1 < workspace_->document().boards.size();
  const Tool hint = onward ? Tool{Msg::NextPuzzle, say(Msg::TourNext), {.lit = true}} : Tool{Msg::Hint};
  if (low) {
    commands_.buttonRows(rect, {takeBack, {Msg::StartOver}, hint, {Msg::RouteInTree}});
  } else {
    for (const std::vector<Tool>& row : {std::vector<Tool>{takeBack, {Msg::StartOver}}, {hint}, {{Msg::RouteInTree}}})
      commands_.buttonRows(rect, row);
    if (look == Look::Desk) commands_.buttonRows(rect, {puzzles});
    rect.cutTop(sizes::kGap + sizes::kHair);
  }
  if (rect.h < sizes::kPadding) return;
  const TextStyle dim = gui_.dim(sizes::kControlText);
  const std::string& notes = workspace_->entry().shownNotes();
  gui_.paragraph({Msg::NotesField, notes}, rect.cutTop(gui_.scene().heightOf(notes, rect.w, dim)), dim);
}

Panel gamePanel(ScreenContext& screen) {
  return {Msg::BoardPane, {}, [&screen](Rect rect) { screen.panels.game.drawBoardSide(rect); }};
}

Panel throwsPanel(ScreenContext& screen) {
  return {Msg::DetailsPane, {268, 232}, [&screen](Rect rect) { screen.panels.game.drawThrowsSide(rect, screen.look); }};
}

}  // namespace curling
