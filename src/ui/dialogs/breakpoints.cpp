#include "search/words.h"
#include "ui/dialogs/dialogs.h"

namespace curling {
namespace {

void drawEvents(Ui& ui, Rect rect, EnumSet<Action>& actions) {
  const float width = rect.w / 3;
  for (const bool prunes : {false, true}) {
    int count = 0;
    for (const Action action : kActions) {
      if ((kindOf(action) == EventKind::Prune) != prunes) continue;
      const Cell at = prunes ? Cell{count % 3, 1 + count / 3} : Cell{count, 0};
      const Rect box{rect.x + width * toFloat(at.col), rect.y + sizes::kRow * toFloat(at.row), width, sizes::kRow};
      if (ui.gui.checkbox(box, (prunes ? "prune: " : "") + std::string(nameOf(action)), actions.has(action)))
        actions.toggle(action);
      ++count;
    }
  }
}

void drawDepths(Ui& ui, Rect rect, std::set<int>& depths) {
  constexpr int kPerRow = 16;
  const float pitch = rect.w / kPerRow;
  const int deepest =
      std::max(ui.workspace.search().limit + (ui.workspace.search().mistake == Mistake::OneTooMany ? 1 : 0),
               depths.empty() ? 0 : *depths.rbegin());
  for (int depth = 1; depth <= deepest; ++depth) {
    const Cell at = Size{kPerRow, 2}.cellAt(depth - 1);
    const Rect box{rect.x + pitch * toFloat(at.col), rect.y + sizes::kControl * toFloat(at.row), pitch - 3,
                   sizes::kControl - 3};
    if (ui.gui.button(box, std::to_string(depth), {.lit = depths.contains(depth)}) && depths.erase(depth) == 0)
      depths.insert(depth);
  }
}

}  // namespace

void openBreakpoints(Ui& ui) {
  ui.open([](Ui& u) {
    Breakpoints& breakpoints = u.playback().breakpoints;
    Rect inside = dialogFrame(u, "Breakpoints", {540, 390});
    const auto heading = [&](std::string_view text) {
      u.scene().label(inside.cutTop(sizes::kControl), text, {sizes::kSmallText, u.theme().dim, Font::Bold});
    };
    heading("Playing pauses at these events (or click a line of the code)");
    drawEvents(u, inside.cutTop(4 * sizes::kRow), breakpoints.actions);
    heading("When a direction is tried at these depths");
    drawDepths(u, inside.cutTop(2 * sizes::kControl), breakpoints.depths);
    heading("When the stone stops on these cells, or breaks their blocks");
    const std::optional<std::size_t> pressed = dialogButtons(u, inside, {"Done", "Clear all"});
    std::string cells;
    for (const Cell cell : breakpoints.cells) cells += cellText(cell) + " ";
    u.scene().paragraph(inside, cells + "Right-click a cell of the board to add or remove one.",
                        {sizes::kText - 1, u.theme().text});
    if (pressed == 0U) u.close();
    if (pressed == 1U) breakpoints = {};
  });
}

}  // namespace curling
