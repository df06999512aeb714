// A ScreenContext is what the panels and the layouts are given for one frame.
#pragma once

#include "app/model/listing_language.h"
#include "app/ui/interface_scale.h"
#include "app/ui/panels.h"
#include "features/presenting/ui/presented_board.h"
#include "general/controls/layout.h"

namespace curling {

inline Look lookOf(const Workspace& workspace, const Settings& settings) {
  if (workspace.presentation().active()) return Look::Projector;
  return workspace.mode() == Mode::Search && !settings.allPanels ? Look::Simple : Look::Desk;
}

struct ScreenContext {
  Gui& gui;
  WorkspaceRef workspace;
  const Commands& commands;
  Notices& notices;
  Panels& panels;
  Settings& settings;

  std::optional<SearchViews> views = workspace->views();
  std::optional<RunView> run = workspace->runView();
  std::optional<RecordingView> recording = workspace->recordingView();
  std::vector<CodeLine> code = listingOf(workspace->search(), listingLanguage(*workspace, settings));
  Look look = lookOf(*workspace, settings);
  std::optional<PresentedBoard> presented;  // A presentation has this on a wide screen.
  bool endingCardShown = false;

  // These are null while the searches are being recorded.
  const SearchViews* allViews() const { return views ? &*views : nullptr; }
  const SearchView* view(Side side = Side::Main) const { return views ? &views->of(side) : nullptr; }
  const RunView* runView() const { return run ? &*run : nullptr; }
  const RecordingView* recordingView() const { return recording ? &*recording : nullptr; }

  bool projected() const { return look == Look::Projector; }
  bool simple() const { return look == Look::Simple; }
  bool compact() const { return isCompact(gui.screen()); }
  bool upright() const { return isUpright(gui.screen()); }
  // On a small screen, the first part of a layout goes at this edge.
  Edge firstEdge() const { return upright() ? Edge::Top : Edge::Left; }
};

}  // namespace curling
