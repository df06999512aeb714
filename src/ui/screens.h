// Which panels each mode has, and where they go.
#pragma once

#include "ui/interface_scale.h"
#include "ui/panels/details_panel.h"
#include "ui/panels/edit_panel.h"
#include "ui/panels/queue_panel.h"
#include "ui/panels/run_canvas.h"
#include "ui/panels/search_board.h"
#include "ui/panels/source_panel.h"
#include "ui/panels/stack_panel.h"
#include "ui/panels/strategy_panel.h"
#include "ui/panels/timeline.h"
#include "ui/panels/tree_canvas.h"
#include "ui/panels/tree_trim.h"
#include "ui/panels/try_panel.h"
#include "ui/present_layout.h"
#include "workspace/settings.h"

namespace curling {

// The panels that have a state of their own; the others are functions. Pairs are by Side.
struct Panels {
  Panels(Gui& gui, WorkspaceRef workspace, const Commands& commands, Dialogs& dialogs, Notices& notices);

  // The one that the keys zoom.
  BoardWindow& boardWindowIn(Mode mode);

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
  Timeline runTimeline;
  static constexpr std::size_t kRunStopsTab = 1;
  std::size_t runTab = 0;
  float verdictHeight = 0;
  // Of those that take turns on a small screen, the one chosen.
  std::optional<Msg> searchPane;
  std::optional<Msg> editPane;
  std::optional<Msg> presentPane;
  std::optional<Msg> runPane;

  struct Placed {
    Msg name;
    Rect rect;
  };
  std::vector<Placed> placed;  // In the last frame, as if none were maximised.
  std::optional<Msg> maximised;
  bool blank = false;  // While presenting.
};

// Lays out one frame.
class Screens {
 public:
  Screens(Gui& gui, WorkspaceRef workspace, const Commands& commands, Notices& notices, Panels& panels,
          Settings& settings);
  void draw();

 private:
  struct Extremes {
    float least = 0;
    float most = 0;
    float wanted = 0;  // It has at least this until the user pulls it.
  };

  // Null while the searches are being recorded.
  const SearchViews* views() const { return views_ ? &*views_ : nullptr; }
  const SearchView* view(Side side = Side::Main) const { return views_ ? &views_->of(side) : nullptr; }
  const RunView* run() const { return run_ ? &*run_ : nullptr; }
  bool compact() const { return isCompact(gui_.screen()); }
  bool upright() const { return isUpright(gui_.screen()); }
  Rect cutSplit(Msg name, Rect& rect, Dir side, float Splits::* share, float whole, Extremes length);
  // Draws a panel there, or over all the others, or not at all if another is maximised.
  void place(Msg name, Rect rect, const std::function<void(Rect)>& draw);
  Rect cutTransport(Rect& rect);
  void drawBoardOf(Side side, Rect rect);
  void drawTreeOf(Side side, Rect rect);

  void drawTopBar(Rect rect);
  void drawEditScreen(Rect rect, bool trying);

  // In search_screen.cpp.
  Msg heldPane() const { return workspace_->search().breadthFirst() ? Msg::QueuePane : Msg::StackPane; }
  bool showsEndingCard() const;
  void drawSearchScreen(Rect rect);
  void drawDeskSearchPanes(Rect rect);
  void drawSearchPane(Msg pane, Rect rect);
  void drawSearchTransport(Rect rect);
  void drawBoardPane(Rect rect);
  void drawTreePanel(Rect rect);
  // In compact_screens.cpp.
  void drawCompactTopBar(Rect row, std::vector<Tool> modes);
  void drawCompactEditScreen(Rect rect, bool trying);
  void drawCompactSearchPanes(Rect rect);
  // These take turns, and the counts too unless they fit under the stack.
  void drawSearchPanes(Rect rect, std::vector<Msg> panes);
  Msg choosePane(Rect& rect, std::span<const Msg> names, std::optional<Msg>& chosen);
  // In compare_screen.cpp.
  void drawCompareScreen(Rect rect);
  void drawColumns(Rect rect);
  void drawColumn(Rect rect, Side side);
  void drawColumnHeading(Rect row, Side side);
  void drawColumnStep(Rect row, Side side);
  // In code_screen.cpp.
  void drawCodeScreen(Rect rect);
  void drawRunBoardPanel(Rect rect, bool withVerdict);
  void drawRunTreePanel(Rect rect);
  void drawRunStackPanel(Rect rect);
  void drawRunPanes(Rect rect, const std::vector<Msg>& panes);
  void drawPresentedRun(Rect rect);
  void drawRunCaption(Rect rect, const Label& caption, const TextStyle& style);
  // In present_screen.cpp.
  void drawPresentScreen(Rect rect);
  void drawPresentHeader(Rect row);
  void drawPresentFooter(Rect row);
  void drawPresentedSearch(Rect rect);
  void drawStackedSearch(Rect rect);
  void drawPresentedGame(Rect rect);
  void drawHeld(Rect rect);
  float captionHeight() const;
  void drawPresentTree(Rect rect);
  void drawCaption(Rect rect);

  Gui& gui_;
  WorkspaceRef workspace_;
  const Commands& commands_;
  Notices& notices_;
  Panels& panels_;
  Settings& settings_;
  std::optional<SearchViews> views_;
  std::optional<RunView> run_;
  std::vector<CodeLine> code_;
  Rect body_;  // What a maximised panel takes.
  Rect transport_;
  std::optional<PresentLayout> presented_;  // On a wide screen.
  bool endingCardShown_ = false;
  std::vector<std::function<void()>> splitters_;  // Drawn last, so that Tab reaches them last.
};

}  // namespace curling
