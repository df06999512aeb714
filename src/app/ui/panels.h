// This is the state that the panels keep from one frame to the next.
#pragma once

#include "app/model/settings.h"
#include "app/ui/interface_scale.h"
#include "app/ui/panels/timeline.h"
#include "features/editing/ui/details_panel.h"
#include "features/editing/ui/edit_panel.h"
#include "features/searching/ui/queue_panel.h"
#include "features/searching/ui/search_board.h"
#include "features/searching/ui/stack_panel.h"
#include "features/searching/ui/strategy_panel.h"
#include "features/searching/ui/tree_canvas.h"
#include "features/searching/ui/tree_trim.h"
#include "features/trying/ui/try_panel.h"
#include "features/your_code/ui/recording_panels.h"
#include "features/your_code/ui/run_canvas.h"
#include "features/your_code/ui/source_panel.h"
#include "general/controls/arrangement.h"

namespace curling {

// These panels have a state of their own, and the others are functions. Each pair is indexed by Side.
struct Panels {
  Panels(Gui& gui, WorkspaceRef workspace, const Commands& commands, Dialogs& dialogs, Notices& notices);

  // This returns the board window that the keys zoom.
  BoardWindow& boardWindowIn(Mode mode);
  std::vector<Steering*> treesIn(Mode mode);
  std::vector<Timeline*> timelinesIn(Mode mode);
  void showStopsIn(Mode mode);

  PinnedPreview pinned;
  StackPanel stack;
  QueuePanel queue;
  std::array<SearchBoard, 2> boards;
  std::array<TreeCanvas, 2> trees;
  std::array<Timeline, 2> timelines;
  StrategyPanel strategy;
  EditPanel editor;
  DetailsPanel details;
  TryPanel game;
  Welcome welcome;
  RunBoards runBoards;
  RunTreeCanvas runTree;
  SourcePanel source;
  RecordingPanels recording;
  Timeline runTimeline;
  static constexpr std::size_t kRunStopsTab = 1;
  std::size_t runTab = 0;
  float verdictHeight = 0;
  // On a small screen, several panels share one place. These say which of them is chosen.
  std::optional<Msg> searchPane;
  std::optional<Msg> comparePane;
  std::optional<Msg> editPane;
  std::optional<Msg> presentPane;
  std::optional<Msg> runPane;

  PanelPlaces places;
  bool blank = false;  // The presenter has blanked the screen.
};

}  // namespace curling
