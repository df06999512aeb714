#include <fmt/format.h>

#include "search/words.h"
#include "ui/commands.h"
#include "ui/panels/panels.h"
#include "workspace/pages.h"

namespace curling {
namespace {

constexpr float kPageRowHeight = 58;

void drawPageRow(Ui& ui, Rect row, std::size_t index) {
  Workspace& workspace = ui.workspace;
  Scene& scene = ui.scene();
  const Theme& theme = ui.theme();
  const Page& page = *workspace.document().pages[index];
  const bool current = index == workspace.pageIndex();
  const Touch touch = ui.gui.touch("Board " + std::to_string(index + 1), row);
  if (touch.pressed) ui.later.emplace_back([index](Ui& u) { u.workspace.goToPage(index); });
  if (touch.held && touch.drag != Vec{}) ui.draggedPage = index;
  if (ui.draggedPage && ui.draggedPage != index && row.contains(ui.gui.mouse())) {
    scene.box({row.x, ui.draggedPage < index ? row.bottom() - 2 : row.y, row.w, 2}, {theme.push}, 1);
    if (!Gui::mouseHeld()) ui.later.emplace_back([index](Ui& u) { movePage(u.workspace, index); });
  }
  row = row.inset(0, 2);
  if (current || touch.hovered)
    scene.box(row, {current ? faded(theme.push, 0.2F) : faded(theme.line, 0.6F)}, sizes::kControlRadius);
  if (current) scene.box(row.inset(0.5F), {theme.push, 1}, sizes::kControlRadius);
  row = row.inset(sizes::kSliver + 1);
  drawThumbnail(scene, row.cutLeft(row.h, sizes::kGap), page.board);
  scene.label(row.cutTop(row.h / 2), Workspace::titleOf(page, index), {sizes::kText - 1, theme.text});
  const Size size = page.board.size();
  scene.label(row,
              fmt::format("{} × {}{}", size.width, size.height,
                          workspace.hidesAhead()
                              ? ""
                              : ", " + quickAnswer(page.board,
                                                   (current ? workspace.search() : workspace.searchOf(page)).limit)),
              {sizes::kSmallText, theme.dim});
}

}  // namespace

void drawPagesPanel(Ui& ui, Rect rect) {
  const std::size_t count = ui.workspace.document().pages.size();
  rect = ui.gui.panel(rect, counted(static_cast<std::int64_t>(count), "board")).inset(-sizes::kSliver, 0);
  Rect lower = rect.cutBottom(sizes::kControl, sizes::kSliver);
  Rect upper = rect.cutBottom(sizes::kControl, sizes::kGap);
  commandButton(ui, upper.cutLeft(upper.w * 0.4F, sizes::kSliver), Id::AddBoard, "Add");
  commandButton(ui, upper, Id::Generate, "Generate…");
  commandButtonRight(ui, lower, Id::DeleteBoard, "Delete board", {.icon = Icon::Close});
  commandButtonRight(ui, lower, Id::BoardLater, "Move board down", {.icon = Icon::Down});
  commandButtonRight(ui, lower, Id::BoardEarlier, "Move board up", {.icon = Icon::Up});
  commandButton(ui, lower, Id::DuplicateBoard, "Duplicate");
  ui.gui.list(rect, "Boards", count, kPageRowHeight, ui.workspace.pageIndex(),
              [&](std::size_t index, Rect row) { drawPageRow(ui, row, index); });
  if (!Gui::mouseHeld()) ui.draggedPage.reset();
}

}  // namespace curling
