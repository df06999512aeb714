#include <fmt/format.h>

#include "puzzle/transform.h"
#include "search/words.h"
#include "ui/actions.h"
#include "ui/commands.h"
#include "ui/panels/panels.h"

namespace curling {
namespace {

constexpr float kEdgeButton = 20;

void drawTools(Ui& ui, Rect row) {
  commandButtonLeft(ui, row, Id::BlockTool, "Block");
  commandButtonLeft(ui, row, Id::IceTool, "Ice");
  commandButtonLeft(ui, row, Id::StartTool, "Start");
  commandButtonLeft(ui, row, Id::GoalTool, "Goal");
  commandButtonLeft(ui, row, Id::RectangleTool, "Rectangle");
  commandButtonRight(ui, row, Id::Redo, "Redo");
  commandButtonRight(ui, row, Id::Undo, "Undo");
}

void drawShapeButtons(Ui& ui, Rect row) {
  Size size = ui.workspace.board().size();
  ui.gui.stepper(row.cutLeft(68), "Width", size.width, 1, kMaxSide);
  ui.scene().label(row.cutLeft(18), "×", {sizes::kText, ui.theme().dim, Font::Regular, Align::Centre});
  ui.gui.stepper(row.cutLeft(68), "Height", size.height, 1, kMaxSide);
  if (size != ui.workspace.board().size())
    ui.later.emplace_back([size](Ui& u) { resizeBoard(u, resized(u.workspace.board(), size)); });
  commandButtonRight(ui, row, Id::Clear, "Clear");
  commandButtonRight(ui, row, Id::FlipDown, "Flip ↕");
  commandButtonRight(ui, row, Id::FlipAcross, "Flip ↔");
  commandButtonRight(ui, row, Id::Rotate, "Rotate");
}

// On the sides of the panel, not of the board, so that they stay under the pointer as the board grows.
void drawEdgeButtons(Ui& ui, Rect rect) {
  for (const Dir side : kDirs) {
    const Vec out = unitOf(side);
    const Vec middle = rect.centre() + Vec{out.x * (rect.w - kEdgeButton), out.y * (rect.h - kEdgeButton)} * 0.5F;
    const Vec along = isHorizontal(side) ? Vec{0, 1} : Vec{1, 0};
    for (const bool adding : {false, true}) {
      const Rect button =
          Rect::around(middle + along * (kEdgeButton / 2 + 1) * (adding ? 1 : -1), kEdgeButton, kEdgeButton);
      const std::string tip =
          fmt::format("{} {} on this side", adding ? "Add a" : "Remove the", isHorizontal(side) ? "column" : "row");
      if (!ui.gui.button(button, adding ? "+" : "−", {.tip = tip})) continue;
      ui.later.emplace_back([side, adding](Ui& u) {
        resizeBoard(u, (adding ? withLineAdded : withLineRemoved)(u.workspace.board(), side));
      });
    }
  }
}

}  // namespace

void drawEditPanel(Ui& ui, Rect rect) {
  Workspace& workspace = ui.workspace;
  const Board& board = workspace.board();
  rect = ui.gui.panel(rect, "").inset(0, sizes::kSliver);
  drawTools(ui, rect.cutTop(sizes::kControl, sizes::kSliver + 2));
  drawShapeButtons(ui, rect.cutTop(sizes::kControl, sizes::kGap));
  const bool legal = isContestSize(board.size());
  ui.scene().paragraph(
      rect.cutBottom(sizes::kRow),
      legal ? "Drag to paint; the right button erases. Drag the stone or the goal to move it."
            : "Outside the contest's sizes: 2 to 20 wide, 1 to 20 high.",
      {sizes::kSmallText, legal ? ui.theme().dim : ui.theme().hit, legal ? Font::Regular : Font::Bold});
  drawShortest(ui, rect.cutBottom(sizes::kRow, sizes::kSliver));
  drawEdgeButtons(ui, rect);

  const BoardLayout layout(board.size(), rect.inset(kEdgeButton + sizes::kSliver));
  const Insights::Shortest* const route =
      workspace.hidesAhead() ? nullptr : workspace.insights.shortest(board, workspace.search().limit);
  drawBoard(ui.scene(), layout, board, {startOf(board)}, {.route = route != nullptr ? *route : std::nullopt});
  if (ui.keyboardCursor)
    ui.scene().box(layout.rectOf(workspace.brush.cursor), {ui.theme().push, 2.5F}, layout.cell * 0.1F);
  const Touch touch = ui.gui.touch("Board", layout.ice);
  paintWithMouse(ui, touch, layout, touch.secondary ? Tile::Ice : workspace.brush.tool,
                 Gui::shiftHeld() ? Brush::Reach::Rectangle : workspace.brush.reach);
}

void drawDetailsPanel(Ui& ui, Rect rect) {
  Workspace& workspace = ui.workspace;
  Rect details =
      ui.gui.panel(rect.cutTop(std::round(std::clamp(rect.h * 0.3F, 150.0F, 220.0F)), sizes::kGap), "This board");
  details.cutBottom(sizes::kSliver);
  const auto textField = [&](Rect box, const char* name, std::string Page::* member, Field kind) {
    std::string text = workspace.page().*member;
    if (ui.gui.field(box, name, text, kind)) {
      ui.later.emplace_back([member, text](Ui& u) {
        u.workspace.editPage([&](Page& page) { page.*member = text; }, Workspace::Gesture::Continued);
      });
    }
    if (Gui::fieldLeft() && !workspace.brush.painting())
      ui.later.emplace(ui.later.begin(), [](Ui& u) { u.workspace.finishGesture(); });
  };
  // A field that is being typed in must not carry its text over to another board.
  Gui::scoped(workspace.boardsShown(), [&] {
    textField(details.cutTop(sizes::kControl, sizes::kGap), "Title", &Page::title, Field::Line);
    textField(details, "Notes", &Page::notes, Field::Lines);
  });

  rect =
      ui.gui.panel(rect, workspace.search().mistake == Mistake::None ? "Its search" : "Its search, wrong on purpose");
  const TextStyle dim{sizes::kSmallText, ui.theme().dim};
  if (workspace.hidesAhead()) return ui.scene().paragraph(rect, "Hidden with what's ahead (W).", dim);
  const Recording& recording = ui.playback().recording();
  const Rect footer = rect.cutBottom(sizes::kRow);
  if (!workspace.explorer.recording())
    ui.scene().label(footer, counted(recording.steps(), "event") + ", " + counted(recording.nodeCount(), "node"), dim);
  drawTreePreview(ui, rect);
}

}  // namespace curling
