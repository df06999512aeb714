#include "features/editing/ui/edit_panel.h"

#include "app/ui/interface_scale.h"
#include "app/ui/screen_context.h"
#include "curling/puzzle/transform.h"

namespace curling {
namespace {

constexpr float kSizeWidth = 156;
constexpr float kRoomForAdvice = 220;

float edgeButtonSize(const Gui& gui) { return gui.byTouch() ? sizes::kControl : sizes::kRow - sizes::kSliver; }

}  // namespace

void EditPanel::drawToolRows(Rect& rect) {
  const std::vector<Tool> tools{{Msg::BlockTool, say(Msg::BlockButton)},
                                {Msg::IceTool, say(Msg::IceButton)},
                                {Msg::StartTool, say(Msg::StartButton)},
                                {Msg::GoalTool, say(Msg::GoalButton)},
                                {Msg::RectangleTool, say(Msg::RectangleButton)}};
  const std::vector<Tool> history{{Msg::Undo}, {Msg::Redo}};
  const std::vector<Tool> shapes{{Msg::Rotate, say(Msg::RotateButton)},
                                 {Msg::FlipAcross, say(Msg::FlipAcrossButton)},
                                 {Msg::FlipDown, say(Msg::FlipDownButton)},
                                 {Msg::ClearBlocks, say(Msg::ClearButton)}};
  const bool narrow =
      rect.w < std::max(commands_.widthOf(tools) + commands_.widthOf(history), kSizeWidth + commands_.widthOf(shapes)) +
                   sizes::kSliver;
  if (narrow) {
    commands_.buttonRows(rect, tools);
    commands_.buttonRows(rect, shapes);
  } else {
    Rect row = rect.cutTop(sizes::kControl, sizes::kSliver + sizes::kHair);
    commands_.buttonsLeft(row, tools);
    commands_.buttonsRight(row, history);
  }
  Rect row = rect.cutTop(sizes::kControl, sizes::kGap);
  Size size = workspace_->board().size();
  drawSizeSteppers(gui_, row.cutLeft(kSizeWidth), size);
  if (size != workspace_->board().size()) resize(resized(workspace_->board(), size));
  commands_.buttonsRight(row, narrow ? history : shapes);
}

// The buttons are at the edges of the panel, not of the board, so that they stay under the pointer as the board grows.
void EditPanel::drawEdgeButtons(Rect rect) const {
  const float size = edgeButtonSize(gui_);
  for (const Dir side : kDirs) {
    const Vec out = unitOf(side);
    const Vec middle = rect.centre() + Vec{out.x * (rect.w - size), out.y * (rect.h - size)} * 0.5F;
    const Vec along = (isHorizontal(side) ? Vec{0, 1} : Vec{1, 0}) * (size / 2 + 1);
    commands_.button({entryFor(side, kRemoveLine), "−"}, Rect::around(middle - along, size, size));
    commands_.button({entryFor(side, kAddLine), "+"}, Rect::around(middle + along, size, size));
  }
}

void EditPanel::draw(Rect rect) {
  const Board& board = workspace_->board();
  rect = gui_.panel(rect).inset(0, sizes::kSliver);
  drawToolRows(rect);
  const float adviceHeight = isCompact(gui_.screen()) ? sizes::kControl + sizes::kHair : sizes::kRow;
  const Rect advice = rect.cutBottom(rect.h < kRoomForAdvice ? 0 : adviceHeight);
  Rect answer = rect.cutBottom(sizes::kControl, sizes::kSliver);
  const BoardLayout layout = window_.layOut(gui_, board.size(), rect.inset(edgeButtonSize(gui_) + sizes::kSliver),
                                            showsCursor_ ? cursor() : board.start());
  const Shortest* const route = workspace_->insights().shortest(board, workspace_->search().limit).value;

  const Touch touch =
      gui_.drawing({Msg::BoardDrawing, say(Msg::BoardWithCursor, with<"cell">(cellText(cursor())))}, layout.window);
  window_.steer(gui_, touch, layout);
  showsCursor_ = (showsCursor_ || gui_.controls().back().is(ControlState::Focused)) && !touch.held;
  if (touch.held) cursor_ = layout.cellAt(gui_.mouse());
  BoardWindow::paint(gui_, layout, [&] {
    drawBoard(gui_.scene(), layout, board, {startOf(board)},
              {.route = legsOf(board, route != nullptr ? *route : std::nullopt)});
    if (showsCursor_) outlineCell(gui_.scene(), layout, cursor(), {gui_.theme().push, 2.5F});
    painter_.paint(gui_, workspace_, touch, layout, touch.secondary ? Tile::Ice : tool_,
                   Gui::shiftHeld() ? Stroke::Reach::Rectangle : reach_);
  });
  drawEdgeButtons(rect);

  gui_.takeCorner(answer);
  window_.drawTools(commands_, answer);
  drawShortest(gui_, workspace_, answer);
  if (advice.h == 0) return;
  if (isContestSize(board.size())) {
    gui_.paragraph(gui_.advice(Msg::HowToPaint, Msg::HowToPaintByTouch), advice, gui_.dim());
  } else {
    gui_.paragraph(Msg::OutsideContestSizes, advice, gui_.dim().bold().in(gui_.theme().hit));
  }
}

void EditPanel::paintAtCursor() {
  showsCursor_ = true;
  workspace_.later([cell = cursor(), tool = tool_](Workspace& workspace) {
    workspace.beginStroke(cell, tool, Stroke::Reach::Line);
    workspace.finishGesture();
  });
}

void EditPanel::moveCursor(Dir dir, bool painting) {
  showsCursor_ = true;
  if (window_.zoomed()) window_.follow(true);
  const Cell from = cursor();
  cursor_ = neighbour(from, dir);
  workspace_.later([from, to = cursor(), painting, tool = tool_, reach = reach_](Workspace& workspace) {
    if (!painting) return workspace.finishGesture();
    if (from == to) return;
    if (!workspace.painting()) workspace.beginStroke(from, tool, reach);
    workspace.extendStroke(to);
  });
}

void EditPanel::resize(const std::optional<Board>& resized) {
  if (!resized) return notices_.show(say(Msg::SizeOutOfRange));
  workspace_.later([resized](Workspace& workspace) { workspace.editBoard(*resized); });
}

Panel editPanel(ScreenContext& screen) {
  return {Msg::BoardPane, {}, [&screen](Rect rect) { screen.panels.editor.draw(rect); }};
}

}  // namespace curling
