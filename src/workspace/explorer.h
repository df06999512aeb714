// Keeps the traces in step with a board and its searches, recording in the background, and moves through them.
#pragma once

#include "trace/record.h"
#include "workspace/quiz.h"
#include "workspace/task.h"

namespace curling {

struct RecordingRules {
  Step maxEvents = kMaxRecordedEvents;  // Two compared searches share them.
  RecordSearch record = recordSearch;
};

class Explorer {
 public:
  Explorer(Wake wake, RecordingRules rules) : wake_(std::move(wake)), rules_(std::move(rules)) {}

  // Null while the searches are being recorded.
  Playback* playback() { return playback_ ? &*playback_ : nullptr; }
  bool ready() const { return playback_.has_value(); }
  Step recordedSoFar() const { return task_.done(); }
  Step maxEvents() const { return rules_.maxEvents; }
  // Runs now, or in its turn once the searches are there. It is dropped if they change again first.
  void whenReady(std::function<void(Playback&)> action);

  // These outlast any one search.
  const PlaySettings& settings() const { return settings_; }
  void setSpeed(double speed) { settings_.speed = speed; }
  void setBreakpoints(Breakpoints breakpoints) { settings_.breakpoints = std::move(breakpoints); }

  // The node at the current step, if the user has picked it.
  std::optional<NodePath> selection() const;
  void select(Side side, const NodePath& path);
  void deselect() { selectedAt_.reset(); }
  // To the parent, the first child or a sibling.
  void walk(Dir dir);

  bool predicting() const { return quiz_.continuous(); }
  void setPredicting(bool on) { quiz_.setContinuous(on); }
  std::optional<Prompt> prompt() const;
  // Without a reply it shows the answer and leaves the score alone.
  void answer(std::optional<Reply> reply);
  // Moving on from one answer may lead straight to the next question, where it stays.
  void playOn();

 private:
  friend class Workspace;  // Only it knows which board and searches are wanted, and what is hidden.

  struct Wanted {
    Board board;
    SearchOptions search;
    std::optional<SearchOptions> compare;
    bool operator==(const Wanted&) const = default;
  };

  // Records anew if anything has changed, and then returns to the same place, or as near as there is.
  void show(const Wanted& wanted);
  void update(double seconds);
  std::optional<SearchViews> views(TraceView::Ahead ahead) const;
  void collect(std::chrono::milliseconds patience);
  static Searches record(const Wanted& wanted, const RecordingRules& rules, Progress& progress);

  Wake wake_;
  RecordingRules rules_;
  PlaySettings settings_;
  std::optional<Wanted> wanted_;
  std::optional<Playback> playback_;
  Place place_;
  Side placeSide_ = Side::Main;
  std::vector<std::function<void(Playback&)>> waiting_;
  std::optional<Position> selectedAt_;
  Quiz quiz_;
  Task<Searches> task_;
};

}  // namespace curling
