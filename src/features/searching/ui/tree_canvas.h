// A TreeCanvas draws the tree of one search, node by node or as an overview, and holds its camera.
#pragma once

#include "app/ui/notices.h"
#include "app/ui/panels/steering.h"
#include "app/ui/workspace_ref.h"
#include "curling/scene/legend.h"
#include "curling/scene/level_scene.h"
#include "curling/scene/step_axis.h"
#include "curling/scene/tree_scene.h"

namespace curling {

class TreeCanvas {
 public:
  TreeCanvas(Gui& gui, WorkspaceRef workspace, Notices& notices, Side side)
      : gui_(gui), workspace_(workspace), notices_(notices), side_(side) {}

  // Without views, this shows the progress of the recording.
  // `covered` is the height of the strip at the bottom where something else takes the pointer.
  void draw(Rect rect, const SearchViews* views, Look look, float covered = 0);
  // This returns the legend for the tree as it was last drawn.
  Legend legend(const SearchViews& views) const;
  // This returns the step of the node that was under the pointer in the last frame.
  std::optional<Step> takePreview() { return std::exchange(preview_, std::nullopt); }
  const SearchTreeLayout& layout() const { return layout_; }

  Steering& steering() { return steering_; }
  bool fitting() const { return steering_.fitting(); }
  void toggleFold(const NodePath& path);
  // This also unfolds `beside`, the tree that is compared with this one, unless that is null.
  void unfoldLevel(const TreeCanvas* beside);

 private:
  enum class Showing : std::uint8_t { Folded, Unfolded, Overview };

  Showing showing(const SearchViews& views, Side side) const;
  TreeRequest requestFor(const SearchViews& views) const;
  TreeRows drawOverview(Rect rect, const Touch& touch, const SearchViews& views);
  TreeRows drawNodes(Rect rect, const Touch& touch, const SearchViews& views);
  void pointAt(NodeId id, const Touch& touch, const SearchView& view);
  void respond(const TreeHit& hit, const Touch& touch, const SearchView& view);
  void unfold(const std::vector<NodePath>& paths);

  Gui& gui_;
  WorkspaceRef workspace_;
  Notices& notices_;
  Side side_;
  ChangeWatch documents_;
  SearchTreeLayout layout_;
  Camera camera_;
  StepWindow overview_;
  Steering steering_;
  Vec room_;
  TreeSymbols drawn_;
  TreeSymbols drawnWhole_;  // These were drawn before the user panned or zoomed.
  std::optional<Step> preview_;
  bool previewed_ = false;
};

}  // namespace curling
