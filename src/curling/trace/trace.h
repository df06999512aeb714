// A search that has been run, of whatever kind, as the questions that can be asked of it.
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
  std::int64_t nodes = 0;  // Roots included.
};

struct Improvement {
  Step step = 0;
  int best = 0;
};

using Heat = std::vector<std::int64_t>;  // By cell: how often the stone has come to rest there.

// A bar of the timeline: one node's steps from its `begin` to its `end`, or those of several too narrow to tell apart.
struct Stretch {
  Step begin = 0;
  Step end = 0;
  std::optional<NodeId> node;
  DepthSet depths = 0;  // Of the merged nodes.
  DepthSet goals = 0;   // Of the best goal among them, at least.
};
// How much a picture may have searched again in one frame. What that leaves closed it draws merged, and opens in the
// next.
struct Effort {
  Step eventsLeft = 40'000;
  bool ranOut = false;
};

struct StretchRequest {
  Step first = 0;
  Step last = 0;
  double narrowest = 0;  // In steps.
  Step horizon = 0;      // Nothing after it may show.
  Effort* effort = nullptr;
};

// Steps are from 0 to steps(). No answer may cost in proportion to the search, except a log's scan for a breakpoint.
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
  // The calls on the stack, or the entries in the queue; and the most that there have been. A hit that is not cut joins
  // the queue within its own step.
  virtual std::int64_t heldAt(Step step) const;
  std::int64_t peakAt(Step step) const;
  // Of a breadth-first search. The index is from the front, and less than heldAt().
  virtual NodeId queuedAt(Step /*step*/, std::int64_t /*index*/) const { return roots().front(); }
  virtual std::size_t bytes() const = 0;

  // One for each round; there is always a first.
  const std::vector<NodeId>& roots() const { return facts_.roots; }
  virtual Node node(NodeId id) const = 0;
  virtual Children children(NodeId id) const = 0;
  // Whether its children are at hand, or the effort stretches to them.
  virtual bool opens(NodeId /*id*/, Effort& /*effort*/) const { return true; }
  virtual NodePath pathTo(NodeId id) const = 0;
  std::optional<NodeId> findNode(const NodePath& path) const;
  virtual Subtree subtreeAt(NodeId id, Step step) const = 0;

  // The nodes that have begun by the step, as they are then, from `first` to the end of `last`'s subtree in preorder.
  virtual Census censusAt(NodeId first, NodeId last, Step step) const = 0;

  virtual Moment momentAt(Step step) const = 0;
  virtual Counts countsAt(Step step) const = 0;
  virtual Heat heatAt(Step step) const = 0;
  // Roots have none. Their number follows from the request, not from the search.
  virtual std::vector<Stretch> stretches(const StretchRequest& request) const = 0;

  // The first of the steps `lowest` to `highest` whose event passes the test; heading back, the last.
  virtual std::optional<Step> findEvent(const BreakTest& test, Step lowest, Step highest, Heading heading) const = 0;
  // The nearest step beyond `from` whose event is at most this deep; or else the first or the last step.
  virtual Step findShallow(int depth, Heading heading, Step from) const = 0;

 protected:
  // What every kind of trace notes down as it is made.
  struct Facts {
    WholeSearch whole;

    std::vector<NodeId> roots;
    std::vector<Improvement> improvements;
    std::vector<Step> firstStepAtDepth{0};
    std::vector<Step> firstStepWithQueue{0, 0};  // By its length.
  };

  Trace(const Board& board, const SearchOptions& options) : board_(board), options_(options), estimate_(board) {}
  Trace(const Trace&) = default;
  Facts& facts() { return facts_; }
  NodePath pathOfRoot(std::size_t index) const;
  // Gives a moment, which has its step, path and legs, its event and all that follows from that.
  void addEvent(Moment& moment, Action action, NodeNumber firstSeen) const;

 private:
  Board board_;
  SearchOptions options_;
  Estimate estimate_;
  Facts facts_;
};

}  // namespace curling
