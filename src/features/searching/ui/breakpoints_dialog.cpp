#include "app/ui/dialogs/dialogs.h"
#include "curling/narration/words.h"
#include "curling/search/mistakes.h"

namespace curling {
namespace {

void drawEventBoxes(Gui& gui, Rect rect, int columns, EnumSet<Action>& actions) {
  const int prunesInAColumn = static_cast<int>(kPrunes.size()) / (columns - 1);
  constexpr float kFirstColumnWidth = 104;
  const float width = (rect.w - kFirstColumnWidth) / toFloat(columns - 1);
  for (const bool prunes : {false, true}) {
    int count = 0;
    for (const Action action : kActions) {
      if ((kindOf(action) == EventKind::Prune) != prunes) continue;
      const Cell at = prunes ? Cell{count % prunesInAColumn, 1 + count / prunesInAColumn} : Cell{count, 0};
      Rect box{rect.x, rect.y + sizes::kRow * toFloat(at.row), kFirstColumnWidth, sizes::kRow};
      if (prunes) box = {box.right() + width * toFloat(at.col - 1), box.y, width, box.h};
      const Label label{Msg::BreakAtEvent, prunes ? say(Msg::BreakAtEvent, with<"kind">(shownKindWordOf(action)),
                                                        with<"reason">(reasonWordOf(action)))
                                                  : wordOf(action)};
      gui.scoped(nameOf(action), [&] {
        if (gui.checkbox(label, box, actions.has(action))) actions.toggle(action);
      });
      ++count;
    }
  }
}

void drawDepthButtons(Gui& gui, Rect rect, Size grid, int deepest, std::set<int>& depths) {
  assert(grid.area() >= kMaxDepth);
  const float pitch = rect.w / toFloat(grid.width);
  for (int depth = 1; depth <= std::max(deepest, depths.empty() ? 0 : *depths.rbegin()); ++depth) {
    const Cell at = grid.cellAt(depth - 1);
    const Rect box{rect.x + pitch * toFloat(at.col), rect.y + sizes::kControl * toFloat(at.row), pitch - sizes::kSliver,
                   sizes::kControl - sizes::kSliver};
    gui.scoped(depth, [&] {
      if (gui.button({Msg::BreakAtDepths, grouped(depth)}, box, {.on = depths.contains(depth)}) &&
          depths.erase(depth) == 0)
        depths.insert(depth);
    });
  }
}

class BreakpointsDialog final : public Dialog {
 public:
  explicit BreakpointsDialog(Workspace& workspace) : Dialog(Msg::BreakpointsTitle, kSize), workspace_(workspace) {}

 private:
  static constexpr Vec kSize{540, 390};
  static constexpr Vec kNarrowSize{540, 520};

  Vec size(Gui& gui) const override { return narrow(gui, kSize.x) ? kNarrowSize : kSize; }

  void draw(Gui& gui, Rect inside) override {
    const bool upright = narrow(gui, kSize.x);
    const Size depths = upright ? Size{8, 4} : Size{16, 2};
    Breakpoints breakpoints = workspace_.explorer().settings().breakpoints;
    const SearchOptions& search = workspace_.search();
    const auto heading = [&](Msg text) {
      gui.paragraph(text, inside.cutTop(sizes::kControl + (upright ? sizes::kSliver : 0)), gui.dim().bold());
    };
    heading(Msg::BreakAtEvents);
    drawEventBoxes(gui, inside.cutTop((upright ? 6 : 4) * sizes::kRow), upright ? 2 : 3, breakpoints.actions);
    heading(Msg::BreakAtDepths);
    drawDepthButtons(gui, inside.cutTop(toFloat(depths.height) * sizes::kControl), depths,
                     limitUnder(search.mistake, search.limit), breakpoints.depths);
    heading(Msg::BreakAtCells);
    std::string cells;
    for (const Cell cell : breakpoints.cells) cells += cellText(cell) + " ";
    gui.paragraph({Msg::HowToBreakAtCell, cells + say(gui.advice(Msg::HowToBreakAtCell, Msg::HowToBreakAtCellByTouch))},
                  inside, gui.plain(sizes::kControlText));
    const std::optional<Msg> pressed = buttons(gui, {Msg::Done, Msg::ClearAll});
    if (pressed == Msg::Done) close();
    workspace_.explorer().setBreakpoints(pressed == Msg::ClearAll ? Breakpoints{} : breakpoints);
  }

  Workspace& workspace_;
};

}  // namespace

std::shared_ptr<Dialog> breakpointsDialog(Workspace& workspace) {
  return std::make_shared<BreakpointsDialog>(workspace);
}

}  // namespace curling
