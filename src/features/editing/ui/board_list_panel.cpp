#include "features/editing/ui/board_list_panel.h"

#include "app/ui/screen_context.h"
#include "curling/scene/marks.h"
#include "features/editing/model/board_list.h"
#include "features/files/model/levels.h"
#include "features/your_code/step_scene/entry_thumbnail.h"

namespace curling {
namespace {

constexpr float kBoardRowHeight = 58;
constexpr float kAddShare = 0.4F;

void drawBoardRow(Gui& gui, WorkspaceRef workspace, const std::set<std::string>& ticks, Rect whole, std::size_t index) {
  Scene& scene = gui.scene();
  const BoardEntry& entry = workspace->document().boards[index];
  const bool current = index == workspace->boardIndex();
  const std::string title = boardTitleOf(entry, index);
  Rect row = whole.inset(0, sizes::kHair);
  if (isChosen(gui.row(title, row, {.selected = current})))
    workspace.later([index](Workspace& changing) { changing.goToBoard(index); });
  if (const std::optional<std::size_t> from = gui.reorder(index, whole)) {
    workspace.later([from, index](Workspace& changing) {
      changing.goToBoard(*from);
      moveBoard(changing, index);
    });
  }
  if (current) scene.box(row.inset(0.5F), {gui.theme().push, 1}, sizes::kControlRadius);
  row = row.inset(sizes::kSliver + 1);
  drawEntryThumbnail(scene, row.cutLeft(row.h, sizes::kGap), entry);
  const auto ticked = [&](Level level) { return !ticks.empty() && ticks.contains(tickOf(entry, level).value_or("")); };
  if (ticked(Level::Course) || ticked(Level::Puzzles))
    drawTick(scene, {row.x - sizes::kGap - sizes::kSliver, row.bottom() - sizes::kGap + 1});
  const TextStyle style = gui.plain(sizes::kControlText);
  scene.label(row.cutTop(row.h / 2), title, style);
  // A player sees the answer only of a puzzle that has been solved.
  const bool tellsAnswer = workspace->mode() != Mode::Try || ticked(Level::Puzzles);
  const int limit = (current ? workspace->search() : workspace->searchOf(entry)).limit;
  std::string summary =
      tellsAnswer ? workspace->insights().summaryOf(entry.board, limit) : Insights::sizeOf(entry.board);
  if (entry.program && !entry.run) summary = say(Msg::BoardHoldsProgram);
  scene.label(row, summary, gui.dim());
  gui.tip([&] { return scene.widthOf(title, style) > row.w ? title : ""; });
}

void drawBoardListPanel(Gui& gui, WorkspaceRef workspace, const Commands& commands, const std::set<std::string>& ticks,
                        Rect rect) {
  const std::size_t count = workspace->document().boards.size();
  rect =
      gui.panel(rect, say(Msg::CountBoards, with<"count">(static_cast<std::int64_t>(count)))).inset(-sizes::kSliver, 0);
  Rect lower = rect.cutBottom(sizes::kControl, sizes::kSliver);
  Rect upper = rect.cutBottom(sizes::kControl, sizes::kGap);
  gui.list(Msg::BoardsMenu, rect, {count, kBoardRowHeight, workspace->boardIndex()},
           [&](std::size_t index, Rect row) { drawBoardRow(gui, workspace, ticks, row, index); });
  commands.button({Msg::AddBoard, say(Msg::AddButton)}, upper.cutLeft(upper.w * kAddShare, sizes::kSliver));
  commands.button({Msg::GenerateBoard, say(Msg::GenerateButton)}, upper);
  const std::vector<Tool> icons{{Msg::BoardEarlier, "", {.icon = Icon::Up}},
                                {Msg::BoardLater, "", {.icon = Icon::Down}},
                                {Msg::DeleteBoard, "", {.icon = Icon::Close}}};
  commands.button({Msg::DuplicateBoard, say(Msg::DuplicateButton)},
                  lower.cutLeft(lower.w - commands.widthOf(icons) - sizes::kSliver));
  commands.buttonsRight(lower, icons);
}

}  // namespace

Panel boardListPanel(ScreenContext& screen) {
  return {Msg::BoardsPane, {268, 0}, [&screen](Rect rect) {
            drawBoardListPanel(screen.gui, screen.workspace, screen.commands, screen.settings.ticks, rect);
          }};
}

}  // namespace curling
