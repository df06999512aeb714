#include "features/your_code/ui/run_canvas.h"

#include "features/your_code/replay/run_words.h"
#include "features/your_code/run_scene/run_boards.h"
#include "features/your_code/run_scene/run_tree.h"
#include "features/your_code/ui/run_panels.h"

namespace curling {

void RunTreeCanvas::draw(Rect rect, const RunView& view) {
  if (std::exchange(run_, view.replay.shared()) != run_) {
    layout_ = {};
    steering_.fit();
  }
  const Touch touch = steering_.take(gui_, rect);
  steering_.move(gui_, layout_, camera_, touch, withoutGutter(rect));
  layOutRunTree(layout_, rect, view, camera_, gui_.easing());
  if (layout_.moving()) gui_.requestFrame();
  gui_.clipped(rect, [&] { drawRunTree(gui_.scene(), rect, layout_, view); });
  const std::optional<TreeHit> hit =
      touch.hovered ? treeHitAt(layout_, gui_.mouse(), Steering::reach(gui_)) : std::nullopt;
  if (!hit) return;
  const NodePath& path = layout_.nodes()[hit->index].path;
  const Call* const call = callShownAt(view, path);
  if (call != nullptr && touch.clicked) workspace_.seekLater(call->begin);
  if (call != nullptr)
    gui_.tip([&] { return frameText(view.replay, *call) + "\n" + sentenceAt(view.replay, call->begin); });
}

void RunBoards::draw(Rect rect, const RunView* view, Look look) {
  const Board& board = workspace_->board();
  const Run& run = *workspace_->entry().run;
  if (view != nullptr) hadTwoBoards_ = view->replay.ownBoardEverDiffers();
  const BoardLayout layout =
      view != nullptr ? drawRunBoards(gui_.scene(), rect, *view) : rulesBoardIn(rect, board.size(), hadTwoBoards_);
  if (view == nullptr) drawBoard(gui_.scene(), layout, board, {startOf(board)});
  if (!workspace_->learner().live().made(run) || look == Look::Projector) return;
  const Touch touch = gui_.drawing({Msg::BoardDrawing, say(Msg::ByTheRules)}, layout.ice);
  gui_.tip(Msg::PaintToRunAgain);
  painter_.paint(gui_, workspace_, touch, layout, Tile::Block, Stroke::Reach::Line);
}

}  // namespace curling
