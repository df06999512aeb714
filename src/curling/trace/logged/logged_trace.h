// A LoggedTrace stores every event of a search. It is for searches whose events do not fit a packed trace.
//
// The nodes are kept by depth. Within a depth they come in the tree's order, which is also the order of their events
// (see EventLog). So at each depth the descendants of a node are one range, and so are their events:
//
//   depth 1   L        R         firstChild  0, 2, and 3 for the closing entry
//   depth 2   LL  LR   RU        L has the nodes [0, 2) of depth 2, and R has [2, 3)
//
// One binary search then finds how much of a range has happened by a step.
#pragma once

#include "curling/trace/record.h"

namespace curling {

class LoggedTrace final : public Trace {
 public:
  class Writer;

  LoggedTrace(const Board& board, const SearchOptions& options, EventLog::Boards boards)
      : Trace(board, options), boards_(boards) {}

  std::size_t bytes() const override;
  Node node(NodeId id) const override;
  Children children(NodeId id) const override;
  NodePath pathTo(NodeId id) const override;
  Subtree subtreeAt(NodeId id, Step step) const override;
  Census censusAt(NodeId first, NodeId last, Step step) const override;
  std::int64_t heldAt(Step step) const override;
  NodeId queuedAt(Step step, std::int64_t index) const override;
  Moment momentAt(Step step) const override;
  Counts countsAt(Step step) const override;
  Heat heatAt(Step step) const override;
  std::vector<Stretch> stretches(const StretchRequest& request) const override;
  std::optional<Step> findEvent(const BreakTest& test, Step lowest, Step highest, Heading heading) const override;
  Step findShallow(int depth, Heading heading, Step from) const override;

 private:
  // This indexes one of the lists below. It can also hold a step, since kMaxLogBytes allows few enough.
  using Index = std::uint32_t;
  static constexpr Step kCheckpointEvents = 1U << 14U;

  struct Address {
    int depth = 0;
    Index index = 0;
  };
  struct LoggedNode {
    Index parent = 0;
    Index firstChild = 0;
    Index firstEvent = 0;  // This is an index into its level's steps.
    Index begin = 0;
    Index decided = 0;
    Index end = 0;
    Index firstSeen = 0;
    std::uint8_t row = 0;
    std::uint8_t col = 0;
    Dir dir = Dir::Left;
    Action outcome = Action::Hit;

    Cell to() const { return {row, col}; }
  };
  struct Level {
    std::vector<LoggedNode> nodes;  // A closing entry at the end marks where the last node's ranges end.
    std::vector<Index> steps;       // These are the steps of all events at this depth.
    std::vector<Index> searched;    // These three list the nodes by their fate. The other nodes are dead ends.
    std::vector<Index> cut;
    std::vector<Index> goals;
  };
  struct LoggedEvent {
    Index node = 0;

    std::uint8_t depth = 0;
    Action action = Action::Push;
  };
  // Boards share their removed blocks as lists that grow at the front. Entry 0 is the empty list.
  struct Removal {
    RemovedBlock block;
    Index earlier = 0;
  };
  struct Checkpoint {
    Counts counts;
    Heat heat;
  };

  static NodeId idOf(Address address) { return NodeId{std::uint64_t{address.index} << 8U | address.depth}; }
  static Address addressOf(NodeId id) {
    const auto bits = static_cast<std::uint64_t>(id);
    return {static_cast<int>(bits & 0xFFU), static_cast<Index>(bits >> 8U)};
  }
  const LoggedNode& at(Address address) const { return levels_[address.depth].nodes[address.index]; }
  static bool hasGoal(const Level& level, Index first, Index end, Step step);
  // For each depth, frontierOf() gives the first node that does not come before this one in preorder. With Edge::After,
  // it gives the first node that comes after this one's subtree.
  enum class Edge : std::uint8_t { Before, After };
  std::array<Index, kMaxDepth + 1> frontierOf(NodeId id, Edge edge) const;
  // This counts the entries taken from the queue. Each of them has a node for each direction.
  std::int64_t takenAt(Step step) const;
  std::vector<RemovedBlock> removedAt(const Moment& moment, Action action) const;
  void count(const LoggedEvent& event, Checkpoint& sums) const;
  Checkpoint sumsAt(Step step) const;

  EventLog::Boards boards_;
  std::array<Level, kMaxDepth + 2> levels_;
  std::vector<LoggedEvent> events_;
  std::vector<NodeId> byNumber_;   // This is filled only if a node can be cut as seen.
  std::vector<Index> boardAfter_;  // This has an entry for each event, if there is one board for all nodes.
  std::vector<Removal> removals_{Removal{}};
  std::vector<Checkpoint> checkpoints_;  // Entry n is at step n * kCheckpointEvents.
};

}  // namespace curling
