// This lays out the panels of "Your code" for any program.
#include "app/ui/panels/transport_panel.h"
#include "app/ui/screen_context.h"
#include "features/your_code/ui/run_panels.h"

namespace curling {
namespace {

// The panels keep their places while a program is built again, or does not compile.
bool hasBeenRecorded(const ScreenContext& screen) {
  return screen.recording || screen.workspace->learner().program().recording;
}

Layout textsOfProgram(ScreenContext& screen) {
  const Layout given = tabs(screen.panels.recording.textPane, {inputPanel(screen), expectedPanel(screen)});
  return split(Edge::Left, {.share = 0.5F}, given, outputPanel(screen));
}

Layout deskRecording(ScreenContext& screen) {
  const float width = screen.gui.screen().w;
  const Layout left = split(Edge::Bottom, {.share = 0.22F, .least = 112}, textsOfProgram(screen), sourcePanel(screen));
  const Layout right =
      split(Edge::Bottom, {.share = 0.36F, .least = 134}, runStackPanel(screen), variablesPanel(screen));
  return split(Edge::Left, {.share = 0.39F}, left,
               split(Edge::Right, {.share = 0.22F, .of = width, .least = 230},
                     onlyIf(hasBeenRecorded(screen) && screen.workspace->learner().live().problem().empty(), right),
                     callTreePanel(screen)));
}

Layout compactRecording(ScreenContext& screen) {
  const bool recorded = hasBeenRecorded(screen);
  const Layout rest =
      tabs(screen.panels.recording.pane,
           {callTreePanel(screen), onlyIf(recorded, variablesPanel(screen)), onlyIf(recorded, runStackPanel(screen)),
            named(Msg::InputAndOutputPane, textsOfProgram(screen))});
  return withoutMaximising(split(screen.firstEdge(), {.share = 0.44F}, sourcePanel(screen), rest));
}

// The student edits on the left, and sees on the right what the program was given and what it did.
Layout presentedExercise(ScreenContext& screen) {
  const Layout texts = split(Edge::Left, {.share = 0.28F}, inputPanel(screen),
                             halves(Edge::Left, expectedPanel(screen), outputPanel(screen)));
  if (screen.compact()) {
    return split(screen.firstEdge(), {.share = 0.52F}, sourcePanel(screen),
                 tabs(screen.panels.recording.pane, {callTreePanel(screen), named(Msg::InputAndOutputPane, texts)}));
  }
  return split(Edge::Left, {.share = 0.46F}, sourcePanel(screen),
               split(Edge::Bottom, {.share = 0.3F}, texts, callTreePanel(screen)));
}

}  // namespace

Layout recordingLayout(ScreenContext& screen) {
  const Layout body = asBody(screen.compact() ? compactRecording(screen) : deskRecording(screen));
  return hasBeenRecorded(screen) ? aboveTransport(screen, body) : body;
}

Layout presentedRecording(ScreenContext& screen) {
  if (screen.workspace->learner().exercise() != nullptr) return presentedExercise(screen);
  const Layout source = onlyIf(screen.workspace->viewSettings().code, sourcePanel(screen));
  if (screen.compact()) {
    std::vector<Layout> parts{callTreePanel(screen), variablesPanel(screen), outputPanel(screen)};
    if (screen.workspace->viewSettings().variables) std::swap(parts[0], parts[1]);
    return split(screen.firstEdge(), {.share = 0.4F}, source, tabs(screen.panels.presentPane, std::move(parts)));
  }
  const Layout right = split(Edge::Bottom, {.share = 0.22F}, outputPanel(screen), variablesPanel(screen));
  return split(Edge::Left, {.share = 0.41F}, source,
               split(Edge::Right, {.share = 0.23F, .of = screen.gui.screen().w}, right, callTreePanel(screen)));
}

}  // namespace curling
