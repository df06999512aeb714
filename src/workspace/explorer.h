// Keeps the traces in step with a board and its searches, recording in the background, and moves through them.
#pragma once

#include "workspace/live_trace.h"
#include "workspace/quiz.h"

namespace curling {

class Explorer {
 public:
  Explorer(Wake wake, RecordingRules rules) : wake_(std::move(wake)), rules_(std::move(rules)) {}

  // Null until there is something of each search to show. A long one is then still being counted.
  Playback* playback() { return playback_ ? &*playback_ : nullptr; }
  bool ready() const { return playback_.has_value(); }
  bool working() const { return !ready() || live_[0].working() || live_[1].working() || agreeing_.running(); }
  // The first that is still being counted, or else the main one.
  const LiveTrace& recording() const { return live_[!live_[0].working() && live_[1].working() ? 1 : 0]; }
  // Runs now, or in its turn once the searches are there. It is dropped if they change again first.
  void whenReady(std::function<void(Playback&)> action);

  // The same for a move that may lead beyond what has been counted. It waits until `reached` holds, or all is counted;
  // any other move in the meantime takes its place.
  using Reached = std::function<bool(const Playback&)>;
  void whenCounted(Reached reached, std::function<void(Playback&)> move);
  // For a move that looks for something ahead, and says whether there was one.
  void lookAhead(const std::function<bool(Playback&)>& move, std::function<void(const Playback&)> ifNone = {});
  bool looking() const { return look_ && look_->shown; }
  void cancelLook() { look_.reset(); }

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

  struct Look {
    Reached reached;
    std::function<void(Playback&)> move;
    std::int64_t movesBefore = 0;
    bool shown = true;  // Not the return to the last place, which the user has not asked for.
  };

  // Records anew if anything has changed, and then returns to the same place, or as near as there is.
  void show(const Wanted& wanted);
  void update(double seconds);
  std::optional<SearchViews> views(TraceView::Ahead ahead) const;
  void collect(std::chrono::milliseconds patience);
  void returnToPlace();
  void followAgreement(std::chrono::milliseconds patience);
  void followLook();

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
  std::optional<Look> look_;
  std::array<LiveTrace, 2> live_;
  bool newToCompare_ = false;
  Task<Agreement> agreeing_;
};

}  // namespace curling
