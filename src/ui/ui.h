// What every panel, dialog and command is given.
#pragma once

#include "export/export_job.h"
#include "scene/outline.h"
#include "ui/gui.h"
#include "workspace/workspace.h"

namespace curling {

struct Ui;

// Draws itself each frame while it is the top one. Its state lives in the function object.
using Dialog = std::function<void(Ui&)>;

struct TreeView {
  TreeLayout layout;
  Camera camera;
  StepWindow overview;
  bool fitting = true;  // False once the user has panned or zoomed.
};

struct Ui {
  Ui(Window& shownIn, const std::filesystem::path& settingsFolder, Wake waker, Step maxEvents)
      : window(shownIn), gui(shownIn), wake(std::move(waker)), workspace(settingsFolder, wake, maxEvents) {}

  Scene& scene() { return gui.scene(); }
  const Theme& theme() const { return gui.theme(); }
  Playback& playback() { return workspace.playback(); }
  TreeView& tree(Side side) { return trees[static_cast<int>(side)]; }
  void changeView(const std::function<void(View&)>& change);

  void open(Dialog dialog);
  // Closes the top dialog. It may go on drawing until it returns.
  void close();
  // A line that shows for a few seconds.
  void notify(std::string_view text);

  Window& window;
  Gui gui;
  Wake wake;
  Workspace workspace;

  // What panels want done. It waits until all are drawn, so that none has the document change under it.
  std::vector<std::function<void(Ui&)>> later;
  std::vector<std::shared_ptr<Dialog>> dialogs;
  int dialogChanges = 0;
  bool draftOpen = false;  // A dialog holds changes that are not in the document yet.
  std::string notice;
  double noticeSeconds = 0;

  std::array<TreeView, 2> trees;
  std::array<StepWindow, 2> timelines;
  std::array<Step, 2> timelineSteps{};  // Where each was last seen, so that it follows only when the step changes.
  std::optional<Position> preview;      // The node under the pointer.
  bool pointerMoved = false;            // Since the last key or click: a resting pointer previews nothing.
  bool keyboardCursor = false;          // The keyboard has been used on the board.
  bool welcome = true;
  std::optional<Step> routeShownAt;  // The shortest route is on the board while the search stays at this step.
  bool showsStops = false;
  std::optional<std::size_t> draggedPage;
  std::optional<std::filesystem::path> screenshot;  // To be written after this frame.
  bool quitting = false;
};

}  // namespace curling
