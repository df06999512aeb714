#include "ui/actions.h"

#include <SDL.h>
#include <fmt/format.h>

#include "formats/text_writer.h"
#include "scene/overview_scene.h"
#include "solver/generator.h"
#include "ui/dialogs/dialogs.h"
#include "workspace/pages.h"
#include "workspace/stops.h"

namespace curling {
namespace {

constexpr Vec kSmallestScreen{960, 540};  // In points: every screen fits this.
constexpr Vec kPresentScreen{1024, 576};
constexpr std::size_t kMostUnfolded = kMostNodesLaidOut / 4;

float roomFor(Vec screen, Size window) {
  return std::max(std::min(toFloat(window.width) / screen.x, toFloat(window.height) / screen.y), 0.1F);
}

void unfold(Ui& ui, const std::vector<NodePath>& paths) {
  if (ui.workspace.view().unfolded.size() + paths.size() > kMostUnfolded) {
    return ui.notify("That is more than can be read node by node. Fit all shows the whole tree; Fold makes room.");
  }
  ui.changeView([&](View& view) { view.unfolded.insert(paths.begin(), paths.end()); });
}

}  // namespace

void playOrPause(Ui& ui) {
  if (ui.playback().playing()) return ui.playback().pause();
  if (ui.workspace.quiz.pending(ui.playback()))
    return ui.notify("Answer the question first, or have the answer shown.");
  // Moving on from one answer may lead straight to the next question.
  if (ui.workspace.quiz.dismissFeedback(ui.playback())) return;
  ui.workspace.explorer.whenReady(&Playback::play);
}

void step(Ui& ui, Heading heading) {
  ui.workspace.explorer.deselect();
  ui.playback().stepOnce(heading);
}

void jump(Ui& ui, Move move, Heading heading) {
  if (ui.playback().move(move, heading) || move <= Move::Out) return;
  const char* const goal = move == Move::Goal ? "goal" : "better goal";
  ui.notify(fmt::format("There is no {} {} this step.", move == Move::Backtrack ? "backtrack" : goal,
                        heading == Heading::Forward ? "after" : "before"));
}

void jumpToBreakpoint(Ui& ui, Heading heading) {
  if (ui.playback().breakpoints.empty()) return openBreakpoints(ui);
  if (!ui.playback().runToBreakpoint(heading)) ui.notify("No breakpoint is reached that way.");
}

void showFirstDifference(Ui& ui) {
  ui.workspace.setMode(Mode::Compare);
  ui.workspace.explorer.whenReady([&ui](Playback& playback) {
    if (!playback.seekFirstDifference()) ui.notify("On this board the two searches are the same, step for step.");
  });
}

void addExposingBoard(Ui& ui) {
  SearchOptions faulty = ui.workspace.search();
  std::optional<Board> board = boardExposing(faulty);
  if (!board) {
    faulty = {.mistake = faulty.mistake};
    board = boardExposing(faulty);
    ui.notify("Those settings hide the mistake, so this board has the default ones.");
  }
  if (board) insertPage(ui.workspace, {*board, fmt::format("Exposes {}", infoOf(faulty.mistake).name), "", faulty});
}

void showRouteInTree(Ui& ui) {
  const Route route = ui.workspace.game.route();
  ui.workspace.setMode(Mode::Search);
  fitTree(ui, false);
  ui.workspace.explorer.whenReady([&ui, route](Playback& playback) {
    const NodePath path =
        placeAt(playback.recording(), nearestStep(playback.recording(), {pathOf(route), EventKind::Push})).path;
    ui.workspace.explorer.select(Side::Main, findNode(playback.recording(), path).value_or(0));
    if (path.length < std::ssize(route))
      ui.notify(fmt::format("This search follows your route only as far as throw {}.", path.length));
  });
}

void fitTree(Ui& ui, bool whole) {
  ui.changeView([&](View& view) { view.wholeTree = whole; });
  for (TreeView& tree : ui.trees) tree.fitting = true;
}

void toggleFold(Ui& ui, const NodePath& path) {
  if (!ui.workspace.view().unfolded.contains(path)) return unfold(ui, {path});
  ui.changeView(
      [&](View& view) { std::erase_if(view.unfolded, [&](const NodePath& below) { return path.leadsTo(below); }); });
}

void unfoldLevel(Ui& ui) {
  std::vector<NodePath> folded;
  for (const TreeNode& node : ui.tree(Side::Main).layout.nodes()) {
    if (node.folded) folded.push_back(node.path);
  }
  if (folded.empty())
    return ui.notify("Nothing is folded yet. Subtrees fold into triangles when the search has finished them.");
  unfold(ui, folded);
}

void resizeBoard(Ui& ui, const std::optional<Board>& resizedBoard) {
  if (!resizedBoard) return ui.notify("A board has at least two cells and is at most 64 x 64, the limit.");
  ui.workspace.editBoard(*resizedBoard);
}

void paintAtCursor(Ui& ui) {
  Workspace& workspace = ui.workspace;
  ui.keyboardCursor = true;
  workspace.finishGesture();
  workspace.editBoard(
      workspace.brush.begin(workspace.board(), workspace.brush.cursor, workspace.brush.tool, Brush::Reach::Line));
  workspace.finishGesture();
}

void moveCursor(Ui& ui, Dir dir, bool painting) {
  Workspace& workspace = ui.workspace;
  Brush& brush = workspace.brush;
  ui.keyboardCursor = true;
  if (!painting) workspace.finishGesture();
  const Cell next = neighbour(brush.cursor, dir);
  if (!workspace.board().size().contains(next)) return;
  if (painting && !brush.painting()) brush.begin(workspace.board(), brush.cursor, brush.tool, brush.reach);
  if (painting) workspace.editBoard(brush.extend(next), Workspace::Gesture::Continued);
  brush.cursor = next;
}

void copyBoard(Ui& ui, Form form) {
  const Board& board = ui.workspace.board();
  const std::string text = form == Form::Art ? artText(board) : contestText(std::span(&board, 1));
  ui.notify(SDL_SetClipboardText(text.c_str()) == 0 ? "The board is on the clipboard."
                                                    : std::string("Cannot copy: ") + SDL_GetError());
}

void pasteBoards(Ui& ui) {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  const ReadDocument read = readDocument(text ? text.get() : "", "clipboard");
  if (!read.document.pages.empty()) insertPages(ui.workspace, read.document.pages);
  if (!read.fault.empty())
    return showMessage(
        ui, read.document.pages.empty() ? "Nothing was pasted" : "Only the boards before a fault were pasted",
        read.fault);
  if (!read.note.empty()) ui.notify(read.note);
}

void markStop(Ui& ui) {
  ui.playback().pause();
  const bool ended = ui.playback().atEnd();
  const Recording& recording = ui.playback().recording(ui.playback().position().side);
  addStop(ui.workspace,
          ended ? verdictOf(recording) : sentenceAt(recording, momentAt(recording, ui.playback().position().step)));
  ui.showsStops = true;
  ui.notify("Stop added. Enter edits its caption.");
}

void goToNextStop(Ui& ui) {
  for (TreeView& tree : ui.trees) tree.fitting = true;
  if (!nextStop(ui.workspace))
    ui.notify(ui.workspace.presenting() ? "That was the last stop. Esc ends the presentation."
                                        : "That was the last stop.");
}

void present(Ui& ui, bool on) {
  ui.workspace.setPresenting(on);
  ui.window.setFullScreen(on);
  ui.welcome = false;
  ui.routeShownAt.reset();
  if (on) goToStop(ui.workspace, 0, Pace::Jump);
}

float interfaceScale(const Ui& ui, Size window) {
  const float chosen = toFloat(ui.workspace.settings.scalePercent) / 100;
  return ui.workspace.presenting() ? roomFor(kPresentScreen, window)
                                   : std::min(chosen, roomFor(kSmallestScreen, window));
}

void changeScale(Ui& ui, int notches) {
  const auto& scales = Settings::kScalePercents;
  int& percent = ui.workspace.settings.scalePercent;
  percent = scales[std::clamp<std::ptrdiff_t>(std::ranges::lower_bound(scales, percent) - scales.begin() + notches, 0,
                                              std::ssize(scales) - 1)];
  const auto room = static_cast<int>(100 * roomFor(kSmallestScreen, ui.window.size()));
  ui.notify(
      fmt::format("Interface at {}%{}", percent,
                  percent > room ? fmt::format(", once the window is larger: this one has room for {}%", room) : ""));
}

}  // namespace curling
