#include "app/ui/panels/parts.h"

#include "app/ui/interface_scale.h"
#include "curling/narration/words.h"

namespace curling {

void drawBoardHeading(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect row, const std::string& title) {
  const float arrow = gui.byTouch() ? sizes::kControl : sizes::kRow - sizes::kHair;
  const auto count = std::ssize(workspace->document().boards);
  const TextStyle dim = gui.dim().aligned(Align::Centre);
  const std::string position = say(
      Msg::NumberOfTotal, with<"number">(static_cast<std::int64_t>(workspace->boardIndex()) + 1), with<"total">(count));
  Rect turner = count > 1
                    ? row.cutRight(gui.scene().widthOf(position, dim) + sizes::kSliver + 2 * arrow, sizes::kSliver)
                    : Rect{};
  gui.paragraph({Msg::BoardTitle, title}, row, gui.plain(sizes::kTitleText).bold());
  if (count == 1) return;
  commands.button({Msg::PreviousBoard, "", {.flat = true, .icon = Icon::Back}}, turner.cutLeft(arrow));
  commands.button({Msg::NextBoard, "", {.flat = true, .icon = Icon::Forward}}, turner.cutRight(arrow));
  gui.scene().label(turner, position, dim);
}

void drawShortest(Gui& gui, WorkspaceRef workspace, Rect row) {
  Scene& scene = gui.scene();
  const int limit = workspace->search().limit;
  constexpr float kRoomForShortestLabel = 170;
  if (row.w >= kRoomForShortestLabel) row.cutLeft(scene.label(row, say(Msg::ShortestLabel), gui.dim()), sizes::kGap);
  const Insight<Shortest> shortest = workspace->insights().shortest(workspace->board(), limit);
  if (shortest.value == nullptr) {
    scene.label(row, shortest.hidden ? say(Msg::IsHidden) : say(Msg::WorkingItOut), gui.dim());
  } else if (const Shortest& route = *shortest.value) {
    row.cutLeft(scene.label(row, throwsText(std::ssize(*route)), gui.plain().bold().in(gui.theme().goal)), sizes::kGap);
    std::string arrows = arrowsOf(*route);
    if (scene.widthOf(arrows, gui.dim()) > row.w) std::erase(arrows, ' ');
    if (scene.widthOf(arrows, gui.dim(sizes::kTinyText)) <= row.w)
      gui.paragraph({Msg::ShortestLabel, arrows}, row, gui.plain());
  } else {
    const TextStyle style = gui.plain().bold().in(gui.theme().prune);
    const std::string none = say(Msg::NoneWithin, with<"limit">(limit));
    scene.label(row, scene.widthOf(none, style) <= row.w ? none : grouped(-1), style);
  }
}

void drawSizeSteppers(Gui& gui, Rect rect, Size& size) {
  constexpr float kTimesWidth = 20;
  const float width = (rect.w - kTimesWidth) / 2;
  gui.stepper(Msg::Width, rect.cutLeft(width), size.width, {1, kMaxSide});
  gui.scene().label(rect.cutLeft(kTimesWidth), "×", gui.dim(sizes::kText).aligned(Align::Centre));
  gui.stepper(Msg::Height, rect, size.height, {1, kMaxSide});
}

void drawBestSoFar(Gui& gui, Rect& row, const TraceView& trace) {
  const TextStyle none = gui.dim(sizes::kControlText).aligned(Align::Right);
  const std::string noGoal =
      say(trace.atEnd() && trace.whole()->ending == Ending::Finished ? Msg::NoGoalAtAll : Msg::NoGoalYet);
  const Rect rect = row.cutRight(gui.scene().widthOf(say(Msg::NoGoalYet), none) + sizes::kGap, sizes::kGap);
  const Answer best = trace.best();
  gui.scene().label(rect, best ? say(Msg::BestSoFar, with<"best">(*best)) : noGoal,
                    best ? none.bold().in(gui.theme().goal) : none);
}

std::string stepText(const TraceView& trace, std::string (*write)(std::int64_t)) {
  if (trace.whole() == nullptr) return say(Msg::StepNumber, with<"step">(trace.step(), write));
  return say(Msg::StepOfTotal, with<"step">(trace.step(), write),
             with<"total">(totalText(trace, write(trace.whole()->steps))));
}

Msg nameOfSide(const Gui& gui, Side side) {
  if (isUpright(gui.screen())) return side == Side::Main ? Msg::TheUpperSearch : Msg::TheLowerSearch;
  return side == Side::Main ? Msg::TheLeftSearch : Msg::TheRightSearch;
}

void drawRecordingProgress(Gui& gui, WorkspaceRef workspace, Rect rect) {
  constexpr Vec kSize{400, 116};
  Rect box = Rect::around(rect.centre(), std::min(rect.w, kSize.x), std::min(rect.h, kSize.y));
  const bool looking = workspace->explorer().looking();
  const Step done = workspace->explorer().recording().counted();
  const Step most = workspace->explorer().recording().maxEvents();
  const auto count = with<"count">(done);
  const Rect button = looking ? box.cutBottom(sizes::kControl) : Rect{};
  gui.paragraph({Msg::RecordingSoFar, looking ? say(Msg::LookingSoFar, count) : say(Msg::RecordingSoFar, count)},
                box.cutTop(sizes::kControl), gui.plain().aligned(Align::Centre));
  gui.progressBar(Msg::RecordingProgress, box.cutTop(sizes::kPadding),
                  static_cast<double>(done) / static_cast<double>(most));
  gui.paragraph({Msg::RecordingEnds, say(Msg::RecordingEnds, with<"most">(most))}, box.cutTop(sizes::kControl),
                gui.dim().aligned(Align::Centre));
  if (looking &&
      gui.button(Msg::CancelLook, Rect::around(button.centre(), gui.buttonWidth(say(Msg::CancelLook)), button.h)))
    workspace.later([](Workspace& changing) { changing.explorer().cancelLook(); });
}

void outlineCell(Scene& scene, const BoardLayout& layout, Cell cell, Pen pen) {
  if (layout.size.contains(cell)) scene.box(layout.rectOf(cell), pen, layout.cell * 0.1F);
}

void MousePainter::paint(Gui& gui, WorkspaceRef workspace, const Touch& touch, const BoardLayout& layout, Tile tool,
                         Stroke::Reach reach) {
  const Cell cell = layout.cellAt(gui.mouse());
  if (touch.hovered && gui.pointerMoved())
    outlineCell(gui.scene(), layout, cell, {faded(gui.theme().text, 0.45F), 1.2F});
  if (touch.pressed) {
    stroking_ = true;
    workspace.later([=](Workspace& changing) { changing.beginStroke(cell, tool, reach); });
  } else if (stroking_) {
    stroking_ = touch.held;
    workspace.later([cell, held = touch.held](Workspace& changing) {
      changing.extendStroke(cell);
      if (!held) changing.finishGesture();
    });
  }
}

}  // namespace curling
