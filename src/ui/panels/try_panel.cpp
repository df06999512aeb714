#include <fmt/format.h>

#include "search/words.h"
#include "ui/commands.h"
#include "ui/panels/panels.h"

namespace curling {
namespace {

const Insights::Shortest* hintOf(Ui& ui) {
  Workspace& workspace = ui.workspace;
  return workspace.game.wantsHint
             ? workspace.insights.hint(workspace.board(), workspace.game.route(), workspace.search().limit)
             : nullptr;
}

std::string statusText(Ui& ui) {
  Workspace& workspace = ui.workspace;
  const Game& game = workspace.game;
  const auto used = std::ssize(game.route());
  switch (game.status()) {
    case Game::Status::SlidOff:
      return "The stone slid off the board. Take the throw back, or start over.";
    case Game::Status::OutOfThrows:
      return "No throws are left. Take some back, or start over.";
    case Game::Status::Won: {
      const Insights::Shortest* const best = workspace.insights.shortest(workspace.board(), workspace.search().limit);
      std::string won = "Goal in " + counted(used, "throw") + "!";
      if (best == nullptr || !*best) return won;
      return won + (std::ssize(**best) == used ? " No route is shorter."
                                               : fmt::format(" It can be done in {}.", (*best)->size()));
    }
    case Game::Status::Playing:
      break;
  }
  if (!game.wantsHint)
    return game.justBlocked() ? "A block is right next to the stone, so it cannot go that way."
                              : "Throw with the arrow keys, or click where the stone should go.";
  const Insights::Shortest* const hint = hintOf(ui);
  if (hint == nullptr) return "Working out a hint…";
  if (*hint)
    return fmt::format("Go {} next. From here it takes {}.", wordOf((*hint)->front()),
                       counted(std::ssize(**hint), "throw"));
  return used == 0 ? "This board cannot be won within the limit."
                   : "From here the throws left are not enough. Take one back.";
}

}  // namespace

void drawTryBoard(Ui& ui, Rect rect) {
  const Game& game = ui.workspace.game;
  const Board& board = ui.workspace.board();
  Rect heading;
  rect = ui.gui.panel(rect, "", &heading);
  drawBoardHeading(ui, heading);
  const BoardLayout layout(board.size(), rect.inset(sizes::kPadding));
  const Touch touch = ui.gui.touch("Board", layout.ice.inset(-sizes::kPadding));
  const Vec towards = ui.gui.mouse() - layout.centreOf(momentAfter(board, game.route()).stone);
  BoardOverlays overlays;
  if (touch.hovered && towards.length() > layout.cell * 0.3F && game.status() == Game::Status::Playing) {
    const Dir across = towards.x < 0 ? Dir::Left : Dir::Right;
    const Dir down = towards.y < 0 ? Dir::Up : Dir::Down;
    const Dir dir = std::abs(towards.x) > std::abs(towards.y) ? across : down;
    if (ui.pointerMoved) overlays.aim = dir;
    if (touch.clicked) ui.later.emplace_back([dir](Ui& u) { u.workspace.game.throwStone(dir); });
  }
  if (const Insights::Shortest* const hint = hintOf(ui); hint != nullptr && *hint) overlays.aim = (*hint)->front();
  if (game.animating()) overlays.aim.reset();
  drawBoard(ui.scene(), layout, board, game.motion(), overlays);
}

void drawTryPanel(Ui& ui, Rect rect) {
  Scene& scene = ui.scene();
  const Theme& theme = ui.theme();
  const Game& game = ui.workspace.game;
  const int limit = ui.workspace.search().limit;
  rect = ui.gui.panel(rect, "Your throws");
  scene.label(rect.cutTop(36), counted(game.throwsLeft(), "throw") + " left",
              {sizes::kCaptionText, theme.text, Font::Bold});
  const float pitch = rect.w / kContestLimit;
  const Rect slots = rect.cutTop(pitch * std::ceil(toFloat(limit) / kContestLimit), sizes::kGap);
  for (int index = 0; index < limit; ++index) {
    const Cell slot = Size{kContestLimit, 3}.cellAt(index);
    const Vec at = slots.corner() + Vec{toFloat(slot.col) + 0.5F, toFloat(slot.row) + 0.5F} * pitch;
    const bool used = index < std::ssize(game.route());
    scene.disc(at, pitch * 0.42F, used ? Pen{theme.push} : Pen{theme.muted, 1.2F});
    if (used)
      scene.text(at, std::string(arrowOf(game.route()[index])),
                 {pitch * 0.5F, theme.onAccent, Font::Bold, Align::Centre});
  }
  const bool won = game.status() == Game::Status::Won;
  scene.paragraph(rect.cutTop(84, sizes::kGap), statusText(ui),
                  {sizes::kTitleText, won ? theme.goal : theme.text, won ? Font::Bold : Font::Regular});
  Rect row = rect.cutTop(sizes::kControl, sizes::kSliver);
  commandButton(ui, row.cutLeft(row.w / 2 - 2, sizes::kSliver), Id::TakeBack, "Take back");
  commandButton(ui, row, Id::Restart, "Start over");
  commandButton(ui, rect.cutTop(sizes::kControl, sizes::kSliver), Id::Hint, "Hint");
  commandButton(ui, rect.cutTop(sizes::kControl, sizes::kPadding), Id::RouteInTree, "Show my route in the tree");
  const TextStyle dim{sizes::kText - 1, theme.dim};
  const std::string& notes = ui.workspace.page().notes;
  scene.paragraph(rect.cutTop(scene.heightOf(notes, rect.w, dim)), notes, dim);
}

}  // namespace curling
