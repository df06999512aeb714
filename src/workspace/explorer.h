// Keeps the recordings in step with a board and its view, recording in the background.
#pragma once

#include "scene/tree_model.h"
#include "workspace/playback.h"
#include "workspace/task.h"

namespace curling {

class Explorer {
 public:
  explicit Explorer(Wake wake, Step maxEvents = kMaxRecordedEvents);

  // Records anew if the board or a search has changed, and then returns to the same place, or as near as there is.
  void show(const Board& board, const View& view);
  void update(double seconds, std::optional<Step> barrier = {});
  // Runs now, or once the recording that is under way is there; a later request replaces one that still waits.
  void whenReady(std::function<void(Playback&)> action);

  const View& view() const { return view_; }
  Playback& playback() { return playback_; }
  const Playback& playback() const { return playback_; }
  // Until it is over, the playback has an empty search of the new board.
  bool recording() const { return task_.running(); }
  Step recordedSoFar() const { return task_.done(); }

  // The node at the current step, if the user has picked it.
  std::optional<NodePath> selection() const;
  void select(Side side, NodeId id);
  void deselect() { selectedAt_.reset(); }
  // To the parent, the first child or a sibling.
  void walk(Dir dir);

  TreeRequest treeRequest(Side side, bool hideAhead) const;
  bool showsOverview(Side side) const;

 private:
  void collect(std::chrono::milliseconds patience);

  Wake wake_;
  Step maxEvents_;
  View view_;
  Playback playback_;
  Place place_;
  Side placeSide_ = Side::Main;
  std::function<void(Playback&)> waiting_;
  std::optional<Position> selectedAt_;
  Task<Searches> task_;
};

}  // namespace curling
