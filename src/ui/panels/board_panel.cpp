#include <fmt/format.h>

#include "search/words.h"
#include "ui/commands.h"
#include "ui/panels/panels.h"

namespace curling {
namespace {

BoardOverlays overlaysOf(Ui& ui, Side side, Step step) {
  Workspace& workspace = ui.workspace;
  const Recording& recording = ui.playback().recording(side);
  BoardOverlays overlays{.breakpoints = ui.playback().breakpoints.cells};
  if (workspace.view().heat) overlays.heat = recording.stopsAt(step);
  if (workspace.view().estimate) overlays.estimate = &recording.estimate();
  if (ui.routeShownAt && !workspace.hidesAhead()) {
    if (const auto* const route = workspace.insights.shortest(workspace.board(), recording.options().limit))
      overlays.route = *route;
  }
  return overlays;
}

std::string cellTip(const Ui& ui, const BoardOverlays& overlays, Cell cell) {
  std::string tip = cellText(cell);
  if (!overlays.heat.empty())
    tip += ": " + counted(overlays.heat[ui.workspace.board().size().indexOf(cell)], "stop") + " so far";
  if (overlays.estimate == nullptr) return tip;
  const int throws = overlays.estimate->from(cell);
  return tip + "\nEven sliding through blocks and stopping before any it likes, the stone " +
         (throws == Estimate::kUnreachable ? "cannot reach the goal from here."
                                           : "needs " + counted(throws, "throw") + " from here.");
}

}  // namespace

void paintWithMouse(Ui& ui, const Touch& touch, const BoardLayout& layout, Tile tool, Brush::Reach reach) {
  const Cell cell = layout.cellAt(ui.gui.mouse());
  if (touch.hovered && layout.size.contains(cell))
    ui.scene().box(layout.rectOf(cell), {faded(ui.theme().text, 0.45F), 1.2F}, layout.cell * 0.1F);
  if (touch.pressed && layout.size.contains(cell)) {
    ui.keyboardCursor = false;
    ui.later.emplace_back([=](Ui& u) {
      u.workspace.finishGesture();
      if (!u.workspace.board().size().contains(cell)) return;
      u.workspace.editBoard(u.workspace.brush.begin(u.workspace.board(), cell, tool, reach),
                            Workspace::Gesture::Continued);
    });
  } else if (ui.workspace.brush.painting() && !ui.keyboardCursor) {
    ui.later.emplace_back([cell, held = touch.held](Ui& u) {
      if (u.workspace.brush.painting())
        u.workspace.editBoard(u.workspace.brush.extend(cell), Workspace::Gesture::Continued);
      if (!held) u.workspace.finishGesture();
    });
  }
}

void drawSearchBoard(Ui& ui, Rect rect, Side side) {
  Workspace& workspace = ui.workspace;
  Playback& playback = ui.playback();
  const Recording& recording = playback.recording(side);
  const BoardLayout layout(recording.board().size(), rect);
  const bool previewing = ui.preview && ui.preview->side == side;
  const Step step = previewing ? ui.preview->step : playback.step(side);
  BoardOverlays overlays = overlaysOf(ui, side, step);
  const std::optional<Question> question = workspace.quiz.pending(playback);
  if (question) {
    overlays.aim = question->aim;
    overlays.numberRemoved = question->kind != Question::Kind::Block;
  }
  // The shortest route starts from the untouched board, so it is shown on that.
  Motion motion = overlays.route ? Motion{startOf(recording.board())} : playback.motion(side);
  if (previewing) motion = {momentAt(recording, step)};
  if (question && motion.progress == 1 && question->aim) motion = {momentBeforeThrow(recording, step)};
  drawBoard(ui.scene(), layout, recording.board(), motion, overlays);
  if (previewing) ui.scene().box(layout.ice.inset(-2), {ui.theme().dim, 1.5F, 5}, sizes::kControlRadius);

  const Touch touch = ui.gui.touch("Board", layout.ice);
  const Cell cell = layout.cellAt(ui.gui.mouse());
  const bool onCell = layout.size.contains(cell);
  if (onCell && (!overlays.heat.empty() || overlays.estimate != nullptr)) ui.gui.tip(cellTip(ui, overlays, cell));
  if (question) {
    const bool wantsCell = question->kind != Question::Kind::Cut && onCell;
    if (wantsCell && touch.hovered) ui.scene().box(layout.rectOf(cell), {ui.theme().handle, 2}, layout.cell * 0.1F);
    if (wantsCell && touch.clicked)
      ui.later.emplace_back([cell](Ui& u) { u.workspace.quiz.answer(u.playback(), Question::Reply{cell}); });
  } else if (touch.pressed && touch.secondary) {
    if (onCell && playback.breakpoints.cells.erase(cell) == 0) playback.breakpoints.cells.insert(cell);
  } else if (side == Side::Main && !workspace.quiz.takesClicks(playback)) {
    paintWithMouse(ui, touch, layout, Tile::Block, Brush::Reach::Line);
  }
}

void drawBoardHeading(Ui& ui, Rect row) {
  const Workspace& workspace = ui.workspace;
  const TextStyle dim{sizes::kSmallText, ui.theme().dim, Font::Regular, Align::Centre};
  if (const std::size_t count = workspace.document().pages.size(); count > 1) {
    const std::string position = fmt::format("{} of {}", workspace.pageIndex() + 1, count);
    commandButton(ui, row.cutRight(22), Id::NextBoard, "Next board", {.flat = true, .icon = Icon::Forward});
    ui.scene().label(row.cutRight(ui.scene().widthOf(position, dim) + sizes::kSliver), position, dim);
    commandButton(ui, row.cutRight(22, sizes::kSliver), Id::PreviousBoard, "Previous board",
                  {.flat = true, .icon = Icon::Back});
  }
  ui.scene().paragraph(row, workspace.pageTitle(), {sizes::kTitleText, ui.theme().text, Font::Bold});
}

void drawShortest(Ui& ui, Rect row) {
  Scene& scene = ui.scene();
  const Theme& theme = ui.theme();
  const TextStyle dim{sizes::kSmallText, theme.dim};
  const int limit = ui.workspace.search().limit;
  row.cutLeft(scene.label(row, "Shortest", dim), sizes::kGap);
  const Insights::Shortest* const route = ui.workspace.insights.shortest(ui.workspace.board(), limit);
  if (ui.workspace.hidesAhead() || route == nullptr) {
    scene.label(row, ui.workspace.hidesAhead() ? "hidden" : "working it out…", dim);
  } else if (*route) {
    row.cutLeft(scene.label(row, counted(std::ssize(**route), "throw"), {sizes::kText, theme.goal, Font::Bold}),
                sizes::kGap);
    std::string arrows = arrowsOf(**route);
    if (scene.widthOf(arrows, {sizes::kSmallText}) > row.w) std::erase(arrows, ' ');
    scene.paragraph(row, arrows, {sizes::kText, theme.text});
  } else {
    scene.label(row, fmt::format("-1, none within {}", limit), {sizes::kText, theme.prune, Font::Bold});
  }
}

void drawBoardPanel(Ui& ui, Rect rect) {
  Rect heading;
  rect = ui.gui.panel(rect, "", &heading);
  drawBoardHeading(ui, heading);
  Rect footer = rect.cutBottom(sizes::kControl, sizes::kGap);
  commandButtonRight(ui, footer, Id::ShowRoute, footer.w > 380 ? "Show route" : "Route");
  drawShortest(ui, footer);
  drawSearchBoard(ui, rect, Side::Main);
}

}  // namespace curling
