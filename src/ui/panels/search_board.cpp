#include "ui/panels/search_board.h"
#include "ui/interface_scale.h"

namespace curling {
namespace {

std::string cellTip(Size size, const BoardOverlays& overlays, Cell cell) {
  std::string tip = overlays.heat.empty() ? cellText(cell)
                                          : say(Msg::HeatTip, with<"cell">(cellText(cell)),
                                                with<"count">(overlays.heat[size.indexOf(cell)]));
  if (overlays.estimate == nullptr) return tip;
  const int throws = overlays.estimate->from(cell);
  return tip + "\n" +
         (throws == Estimate::kUnreachable ? say(Msg::EstimateTipUnreachable)
                                           : say(Msg::EstimateTip, with<"count">(throws)));
}

Motion shownMotion(const SearchView& view, std::optional<Step> preview, const BoardOverlays& overlays) {
  const std::optional<Prompt>& prompt = view.quiz.prompt;
  if (prompt && prompt->before && view.motion.progress == 1) return {*prompt->before};
  if (preview) return {view.trace.at(*preview).moment()};
  // The shortest route starts from the untouched board, so it is shown on that.
  return overlays.route ? Motion{startOf(view.trace.board())} : view.motion;
}

bool wantsCell(const QuizView& quiz) { return quiz.prompt && quiz.prompt->kind != Prompt::Kind::Cut; }

}  // namespace

BoardOverlays SearchBoard::overlaysOf(const TraceView& trace) const {
  BoardOverlays overlays;
  if (workspace_->viewSettings().heat) overlays.heat = trace.heat();
  if (workspace_->viewSettings().estimate) overlays.estimate = &trace.estimate();
  if (!showsRoute_) return overlays;
  if (const Shortest* const route = workspace_->insights().shortest(trace.board(), trace.options().limit).value)
    overlays.route = *route;
  return overlays;
}

void SearchBoard::draw(Rect rect, const SearchView* view, std::optional<Step> preview) {
  const Board& board = workspace_->board();
  const BoardLayout layout(board.size(), rect);
  BoardOverlays overlays;
  Motion motion{startOf(board)};
  QuizView quiz;
  if (view != nullptr) {
    if (std::exchange(lastStep_, view->trace.step()) != view->trace.step()) showsRoute_ = false;
    overlays = overlaysOf(view->trace.at(preview.value_or(lastStep_)));
    motion = shownMotion(*view, preview, overlays);
    quiz = view->quiz;
  }
  overlays.breakpoints = workspace_->explorer().settings().breakpoints.cells;
  if (quiz.prompt) {
    overlays.aim = quiz.prompt->aim;
    overlays.numberRemoved = quiz.prompt->kind != Prompt::Kind::Block;
  }
  drawBoard(gui_.scene(), layout, board, motion, overlays);
  if (preview) gui_.scene().box(layout.ice.inset(-sizes::kHair), {gui_.theme().dim, 1.5F, 5}, sizes::kControlRadius);

  cursor_ = board.size().nearest(focused() ? cursor_ : motion.moment.stone);
  const Touch touch =
      gui_.drawing({Msg::BoardDrawing, say(Msg::BoardWithCursor, with<"cell">(cellText(cursor_)))}, layout.ice);
  controlId_ = gui_.controls().back().id;
  if (std::exchange(wantsFocus_, false)) gui_.focusLast();
  if (focused())
    outlineCell(gui_.scene(), layout, cursor_, {wantsCell(quiz) ? gui_.theme().handle : gui_.theme().push, 2.5F});
  const Cell cell = layout.cellAt(gui_.mouse());
  if (layout.size.contains(cell) && (!overlays.heat.empty() || overlays.estimate != nullptr))
    gui_.tip([&] { return cellTip(layout.size, overlays, cell); });
  respond(touch, layout, quiz);
}

void SearchBoard::respond(const Touch& touch, const BoardLayout& layout, const QuizView& quiz) {
  const Cell cell = layout.cellAt(gui_.mouse());
  if (wantsCell(quiz)) {
    if (touch.hovered && !focused()) outlineCell(gui_.scene(), layout, cell, {gui_.theme().handle, 2});
    if (touch.clicked && layout.size.contains(cell)) answerWith(cell);
  } else if (touch.pressed && touch.secondary) {
    if (layout.size.contains(cell)) toggleBreakpoint(cell);
  } else if (side_ == Side::Main && !quiz.takesClicks && !quiz.prompt) {
    painter_.paint(gui_, workspace_, touch, layout, Tile::Block, Stroke::Reach::Line);
  }
}

void SearchBoard::clickAtCursor() {
  const std::optional<SearchViews> views = workspace_->views();
  const QuizView quiz = views ? views->main.quiz : QuizView{};
  if (wantsCell(quiz)) {
    Gui::dropFocus();  // So that the keys go on through the search.
    return answerWith(cursor_);
  }
  if (quiz.takesClicks || quiz.prompt) return;
  workspace_.later([cell = cursor_](Workspace& workspace) {
    workspace.beginStroke(cell, Tile::Block, Stroke::Reach::Line);
    workspace.finishGesture();
  });
}

void SearchBoard::answerWith(Cell cell) const {
  workspace_.later([cell](Workspace& workspace) { workspace.explorer().answer(Reply{cell}); });
}

void SearchBoard::toggleBreakpoint(Cell cell) const {
  workspace_.later([cell](Workspace& workspace) {
    Breakpoints breakpoints = workspace.explorer().settings().breakpoints;
    if (breakpoints.cells.erase(cell) == 0) breakpoints.cells.insert(cell);
    workspace.explorer().setBreakpoints(breakpoints);
  });
}

void drawBoardPanel(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect,
                    const std::function<void(Rect)>& drawBoard) {
  constexpr float kRoomForLongLabel = 380;
  constexpr float kRoomForFooter = 200;
  Rect heading;
  rect = gui.panel(rect, "", &heading);
  drawBoardHeading(gui, workspace, commands, heading, workspace->boardTitle());
  if (isCompact(gui.screen()) && rect.h < kRoomForFooter) return drawBoard(rect);
  Rect footer = rect.cutBottom(sizes::kControl, sizes::kGap);
  drawBoard(rect);
  commands.buttonsRight(
      footer, {{Msg::ShowRoute, footer.w > kRoomForLongLabel ? say(Msg::ShowRouteButton) : say(Msg::RouteButton)}});
  drawShortest(gui, workspace, footer);
}

}  // namespace curling
