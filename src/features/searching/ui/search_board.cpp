#include "features/searching/ui/search_board.h"

#include "app/ui/screen_context.h"
#include "curling/scene/heat_scene.h"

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

void drawPreviewFrame(Gui& gui, const BoardLayout& layout, Rect room, const std::string& caption) {
  Scene& scene = gui.scene();
  scene.box(layout.window.inset(-sizes::kHair), {gui.theme().dim, 1.5F, 5}, sizes::kControlRadius);
  if (caption.empty()) return;
  gui.flush();
  const TextStyle style = gui.plain(sizes::kSmallText).in(gui.theme().window).aligned(Align::Centre);
  const float width = std::min(scene.widthOf(caption, style) + sizes::kPadding, room.w);
  const Rect chip =
      Rect::around({room.centre().x, layout.window.y - sizes::kGap - 1}, width, sizes::kRow - sizes::kSliver);
  scene.box(chip, {gui.theme().text}, sizes::kControlRadius);
  scene.paragraph(chip, caption, style);
}

bool wantsCell(WorkspaceRef workspace, const QuizView& quiz) {
  const OwnQuestion* const own = workspace->lesson().openQuestion();
  return (own != nullptr && own->cell) || (quiz.prompt && quiz.prompt->kind != Prompt::Kind::Cut);
}

// Just before or after a question, a stray click must not edit the board.
bool takesEdits(WorkspaceRef workspace, const QuizView& quiz) {
  const Stop* const stop = workspace->lesson().currentStop();
  return !quiz.takesClicks && !quiz.prompt && (stop == nullptr || !stop->ask);
}

void markAnswer(Scene& scene, WorkspaceRef workspace, const BoardLayout& layout) {
  const Stop* const stop = workspace->lesson().currentStop();
  const std::optional<OwnReply>& reply = workspace->lesson().ownReply();
  if (stop == nullptr || !stop->ask || !stop->ask->cell || !reply) return;
  if (reply->cell) outlineCell(scene, layout, *reply->cell, {scene.theme().prune, 3.5F});
  outlineCell(scene, layout, *stop->ask->cell, {faded(scene.theme().goal, 0.3F)});
  outlineCell(scene, layout, *stop->ask->cell, {scene.theme().goal, 3.5F});
}

}  // namespace

void SearchBoard::showRoute(bool shown) {
  showsRoute_ = shown;
  askedOn_ = workspace_->boardsShown();
}

bool SearchBoard::tellsAnswer(const SearchView* view) const {
  if (askedOn_ == workspace_->boardsShown()) return true;
  if (view == nullptr) return false;
  const Shortest* const route = workspace_->insights().shortest(workspace_->board(), workspace_->search().limit).value;
  return view->trace.atEnd() || (route != nullptr && *route && view->trace.best() == std::ssize(**route));
}

BoardOverlays SearchBoard::overlaysOf(const TraceView& trace) const {
  BoardOverlays overlays;
  if (workspace_->viewSettings().heat) overlays.heat = trace.heat();
  if (workspace_->viewSettings().estimate) overlays.estimate = &trace.estimate();
  if (!showsRoute_) return overlays;
  if (const Shortest* const route = workspace_->insights().shortest(trace.board(), trace.options().limit).value)
    overlays.route = legsOf(trace.board(), *route);
  return overlays;
}

// Each throw is played as two events: its push and then its landing.
std::optional<Motion> SearchBoard::routeInPlay(const SearchView& view) {
  constexpr double kSecondsPerEvent = 0.55;
  const std::optional<Moment> goal = routeSeconds_ && view.ended ? view.trace.bestGoal() : std::nullopt;
  const double events = routeSeconds_.value_or(0) / kSecondsPerEvent;
  if (!goal || events >= 2.0 * goal->path.length + 1) {
    routeSeconds_.reset();
    return std::nullopt;
  }
  const int event = std::min(static_cast<int>(events), 2 * goal->path.length - 1);
  const Step step = view.trace.node(goal->legs[event / 2].id).begin + 1 + event % 2;
  routeSeconds_ = routeSeconds_.value_or(0) + gui_.seconds();
  gui_.requestFrame();
  return Motion{view.trace.at(step).moment(), gui_.easing() == 1 ? 1 : std::min(toFloat(events - event), 1.0F)};
}

Motion SearchBoard::shownMotion(const SearchView& view, const std::optional<Preview>& preview,
                                BoardOverlays& overlays) {
  const std::optional<Prompt>& prompt = view.quiz.prompt;
  if (prompt && prompt->before && view.motion.progress == 1) return {*prompt->before};
  if (std::optional<Motion> playing = routeInPlay(view)) return std::move(*playing);
  if (preview) return {view.trace.at(preview->step).moment()};
  // The shortest route starts from the original board, so it is shown on that board.
  if (!overlays.route.empty()) return {startOf(view.trace.board())};
  return view.ended ? endingOf(view.trace, overlays) : view.motion;
}

void SearchBoard::draw(Rect rect, const SearchView* view, const std::optional<Preview>& preview) {
  const Board& board = workspace_->board();
  const Rect key = rect.cutBottom(workspace_->viewSettings().heat ? kHeatKeyHeight : 0);
  BoardOverlays overlays;
  Motion motion{startOf(board)};
  QuizView quiz;
  if (view != nullptr) {
    if (std::exchange(lastStep_, view->trace.step()) != view->trace.step()) showsRoute_ = false;
    overlays = overlaysOf(view->trace.at(preview ? preview->step : lastStep_));
    motion = shownMotion(*view, preview, overlays);
    quiz = view->quiz;
  }
  overlays.breakpoints = workspace_->explorer().settings().breakpoints.cells;
  if (quiz.prompt) {
    overlays.aim = quiz.prompt->aim;
    overlays.numberRemoved = quiz.prompt->kind != Prompt::Kind::Block;
  }
  cursor_ = board.size().nearest(focused() ? cursor_ : motion.moment.stone);
  const BoardLayout layout = window_.layOut(gui_, board.size(), rect, cursor_);
  const Touch touch =
      gui_.drawing({Msg::BoardDrawing, say(Msg::BoardWithCursor, with<"cell">(cellText(cursor_)))}, layout.window);
  controlId_ = gui_.controls().back().id;
  if (std::exchange(wantsFocus_, false)) gui_.focusLast();

  const Cell cell = layout.cellAt(gui_.mouse());
  if (layout.size.contains(cell) && (!overlays.heat.empty() || overlays.estimate != nullptr))
    gui_.tip([&] { return cellTip(layout.size, overlays, cell); });
  window_.steer(gui_, touch, layout, touch.secondary ? touch.drag : Vec{});
  BoardWindow::paint(gui_, layout, [&] {
    drawBoard(gui_.scene(), layout, board, motion, overlays);
    markAnswer(gui_.scene(), workspace_, layout);
    if (focused())
      outlineCell(gui_.scene(), layout, cursor_,
                  {wantsCell(workspace_, quiz) ? gui_.theme().handle : gui_.theme().push, 2.5F});
    respond(touch, layout, quiz);
  });
  if (preview) drawPreviewFrame(gui_, layout, rect, preview->caption);
  if (!overlays.heat.empty())
    drawHeatKey(gui_.scene(), {key.x, layout.window.bottom() + sizes::kHair, key.w, key.h}, overlays.heat, layout.cell);
}

void SearchBoard::respond(const Touch& touch, const BoardLayout& layout, const QuizView& quiz) {
  const Cell cell = layout.cellAt(gui_.mouse());
  if (wantsCell(workspace_, quiz)) {
    if (touch.hovered && !focused()) outlineCell(gui_.scene(), layout, cell, {gui_.theme().handle, 2});
    if (touch.clicked && layout.size.contains(cell)) answerWith(cell);
  } else if (touch.secondaryClicked || touch.secondary) {
    if (touch.secondaryClicked && layout.size.contains(cell)) toggleBreakpoint(cell);
  } else if (side_ == Side::Main && takesEdits(workspace_, quiz)) {
    painter_.paint(gui_, workspace_, touch, layout, Tile::Block, Stroke::Reach::Line);
  }
}

void SearchBoard::clickAtCursor() {
  const std::optional<SearchViews> views = workspace_->views();
  const QuizView quiz = views ? views->main.quiz : QuizView{};
  if (wantsCell(workspace_, quiz)) {
    Gui::dropFocus();  // Without the focus on the board, the keys step through the search again.
    return answerWith(cursor_);
  }
  if (!takesEdits(workspace_, quiz)) return;
  workspace_.later([cell = cursor_](Workspace& workspace) {
    workspace.beginStroke(cell, Tile::Block, Stroke::Reach::Line);
    workspace.finishGesture();
  });
}

void SearchBoard::answerWith(Cell cell) const {
  workspace_.later([cell](Workspace& workspace) {
    if (workspace.explorer().prompt() && workspace.lesson().openQuestion() == nullptr) {
      workspace.explorer().answer(Reply{cell});
    } else {
      workspace.lesson().answerOwnQuestion({.cell = cell});
    }
  });
}

void SearchBoard::toggleBreakpoint(Cell cell) const {
  workspace_.later([cell](Workspace& workspace) {
    Breakpoints breakpoints = workspace.explorer().settings().breakpoints;
    if (breakpoints.cells.erase(cell) == 0) breakpoints.cells.insert(cell);
    workspace.explorer().setBreakpoints(breakpoints);
  });
}

void drawBoardPanel(ScreenContext& screen, Rect rect, const std::function<void(Rect)>& drawBoard) {
  constexpr float kRoomForLongLabel = 500;
  constexpr float kRoomForFooter = 150;
  constexpr float kHighestWordsBeside = 200;
  constexpr float kWordsBesideWidth = 136;
  constexpr float kLowestWordsBeside = 110;
  SearchBoard& board = screen.panels.boards[0];
  const bool told = board.tellsAnswer(screen.view());
  const Msg route = rect.w > kRoomForLongLabel ? Msg::ShowRouteButton : Msg::RouteButton;
  const Tool showRoute{Msg::ShowRoute, say(told ? route : Msg::AskForAnswerButton)};
  rect = screen.gui.panel(rect);

  // In a low panel, the board takes the whole height if that leaves room for the words beside it.
  const Size size = screen.workspace->board().size();
  const float spare = rect.w - rect.h * toFloat(size.width) / toFloat(size.height);
  if (rect.h < kHighestWordsBeside && rect.h >= kLowestWordsBeside && spare >= kWordsBesideWidth - sizes::kPadding) {
    Rect words = rect.cutRight(kWordsBesideWidth, sizes::kGap);
    screen.gui.paragraph({Msg::BoardTitle, screen.workspace->boardTitle()}, words.cutTop(words.h - 3 * sizes::kControl),
                         screen.gui.plain().bold());
    Rect row = words.cutTop(sizes::kControl);
    screen.gui.takeCorner(row);
    drawBoardHeading(screen.gui, screen.workspace, screen.commands, row, "");
    drawBoard(rect);
    screen.commands.button(showRoute, words.cutBottom(sizes::kControl));
    if (told) drawShortest(screen.gui, screen.workspace, words);
    return;
  }

  Rect heading = rect.cutTop(sizes::kControl, sizes::kHair);
  screen.gui.takeCorner(heading);
  drawBoardHeading(screen.gui, screen.workspace, screen.commands, heading, screen.workspace->boardTitle());
  if (screen.compact() && rect.h < kRoomForFooter) return drawBoard(rect);
  Rect footer = rect.cutBottom(sizes::kControl, sizes::kGap);
  drawBoard(rect);
  screen.commands.buttonsRight(footer, {showRoute});
  board.window().drawTools(screen.commands, footer);
  if (told) drawShortest(screen.gui, screen.workspace, footer);
}

}  // namespace curling
