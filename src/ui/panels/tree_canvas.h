// The tree of one search, node by node or as an overview, with its camera.
#pragma once

#include "scene/step_axis.h"
#include "scene/tree_layout.h"
#include "ui/notices.h"
#include "ui/panels/steering.h"
#include "ui/workspace_ref.h"

namespace curling {

class TreeCanvas {
 public:
  TreeCanvas(Gui& gui, WorkspaceRef workspace, Notices& notices, Side side)
      : gui_(gui), workspace_(workspace), notices_(notices), side_(side) {}

  // Without views it shows how far the recording is.
  void draw(Rect rect, const SearchViews* views);
  // The step of the node under the pointer, as of the last frame.
  std::optional<Step> preview() const { return preview_; }
  const TreeLayout& layout() const { return layout_; }

  Steering& steering() { return steering_; }
  bool fitting() const { return steering_.fitting(); }
  void zoom(float notches) { steering_.zoom(notches); }
  void toggleFold(const NodePath& path);
  void unfoldLevel();

 private:
  bool showsOverview(const TraceView& trace) const;
  TreeRequest requestFor(const SearchViews& views) const;
  void drawOverview(Rect rect, const Touch& touch, const SearchView& view);
  void drawNodes(Rect rect, const Touch& touch, const SearchViews& views);
  void pointAt(NodeId id, const Touch& touch, const SearchView& view);
  void unfold(const std::vector<NodePath>& paths);

  Gui& gui_;
  WorkspaceRef workspace_;
  Notices& notices_;
  Side side_;
  ChangeWatch documents_;
  TreeLayout layout_;
  Camera camera_;
  StepWindow overview_;
  Steering steering_;
  std::optional<Step> preview_;
};

}  // namespace curling
