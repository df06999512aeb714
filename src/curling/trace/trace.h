// A Trace answers questions about a search of any kind that has been run.
#pragma once

#include "curling/puzzle/estimate.h"
#include "curling/search/levels.h"
#include "curling/trace/breakpoints.h"
#include "curling/trace/moment.h"

namespace curling {

struct WholeSearch {
  Step steps = 0;
  Ending ending = Ending::Finished;
  Counts totals;
  std::int64_t nodes = 0;  // This includes the roots.
};

struct Improvement {
  Step step = 0;
  int best = 0;
};

using Heat = std::vector<std::int64_t>;  // For each cell, this counts how often the stone has come to rest there.

// A Stretch is a bar of the timeline. It covers one node's steps from its `begin` to its `end`, or the steps of several
// nodes that are too narrow to tell apart.
struct Stretch {
  Step begin = 0;
  Step end = 0;
  std::optional<NodeId> node;
  DepthSet depths = 0;  // These are the depths of the merged nodes.
  DepthSet goals = 0;   // This has at least the depth of the best goal among them.
};
// An Effort limits how much may be searched again for a picture in one frame. The picture draws the nodes that stay
// closed as merged, and opens them in the next frame.
struct Effort {
  Step eventsLeft = 40'000;
  bool ranOut = false;
};

struct StretchRequest {
  Step first = 0;
  Step last = 0;
  double narrowest = 0;  // This width is measured in steps.
  Step horizon = 0;      // Nothing after this step may be shown.
  Effort* effort = nullptr;
};

// Steps go from 0 to steps(). No query may take time in proportion to the size of the search, except when a log scans
// for a breakpoint.
class Trace {
 public:
  Trace& operator=(const Trace&) = delete;
  virtual ~Trace() = default;

  const Board& board() const { return board_; }
  const SearchOptions& options() const { return options_; }
  const Estimate& estimate() const { return estimate_; }
  const WholeSearch& whole() const { return facts_.whole; }
  Step steps() const { return facts_.whole.steps; }
  bool counting() const { return facts_.whole.ending == Ending::Counting; }

  const std::vector<Improvement>& improvements() const { return facts_.improvements; }
  Answer bestAt(Step step) const;
  int deepestAt(Step step) const;
  std::optional<Step> firstStepAt(int depth) const;
  // heldAt() counts the calls on the stack, or the entries in the queue, and peakAt() gives the highest count so far. A
  // hit that is not cut joins the queue within its own step.
  virtual std::int64_t heldAt(Step step) const;
  std::int64_t peakAt(Step step) const;
  // The search must be breadth-first. The index counts from the front of the queue, and must be less than heldAt().
  virtual NodeId queuedAt(Step /*step*/, std::int64_t /*index*/) const { return roots().front(); }
  virtual std::size_t bytes() const = 0;

  // Each round has one root, and there is always at least one.
  const std::vector<NodeId>& roots() const { return facts_.roots; }
  virtual Node node(NodeId id) const = 0;
  virtual Children children(NodeId id) const = 0;
  // This tells whether the node's children are in memory, or enough effort is left to search for them again.
  virtual bool opens(NodeId /*id*/, Effort& /*effort*/) const { return true; }
  virtual NodePath pathTo(NodeId id) const = 0;
  std::optional<NodeId> findNode(const NodePath& path) const;
  virtual Subtree subtreeAt(NodeId id, Step step) const = 0;

  // This counts the nodes from `first` to the end of `last`'s subtree in preorder. It includes only those that have
  // begun by the step, as they are at that step.
  virtual Census censusAt(NodeId first, NodeId last, Step step) const = 0;

  virtual Moment momentAt(Step step) const = 0;
  virtual Counts countsAt(Step step) const = 0;
  virtual Heat heatAt(Step step) const = 0;
  // Roots have no stretches. The number of stretches depends on the request, not on the size of the search.
  virtual std::vector<Stretch> stretches(const StretchRequest& request) const = 0;

  // This returns the first step from `lowest` to `highest` whose event passes the test, or the last if heading back.
  virtual std::optional<Step> findEvent(const BreakTest& test, Step lowest, Step highest, Heading heading) const = 0;
  // This returns the nearest step beyond `from` whose event is at most this deep, or else the first or the last step.
  virtual Step findShallow(int depth, Heading heading, Step from) const = 0;

 protected:
  // Every kind of trace records these facts while it is made.
  struct Facts {
    WholeSearch whole;

    std::vector<NodeId> roots;
    std::vector<Improvement> improvements;
    std::vector<Step> firstStepAtDepth{0};
    std::vector<Step> firstStepWithQueue{0, 0};  // The index is the length of the queue.
  };

  Trace(const Board& board, const SearchOptions& options) : board_(board), options_(options), estimate_(board) {}
  Trace(const Trace&) = default;
  Facts& facts() { return facts_; }
  NodePath pathOfRoot(std::size_t index) const;
  // This adds the event, and all that follows from it, to a moment that already has its step, path and legs.
  void addEvent(Moment& moment, Action action, NodeNumber firstSeen) const;

 private:
  Board board_;
  SearchOptions options_;
  Estimate estimate_;
  Facts facts_;
};

}  // namespace curling
