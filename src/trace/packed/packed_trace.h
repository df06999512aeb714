// Our depth-first search as its tree in preorder. Restores are not stored: they follow by arithmetic.
//
// On `#.SG` with the order LR, the search and its nodes are
//
//   step   1     2    3     4    5     6     7        8     9
//   event  push  hit  push  out  push  goal  restore  push  goal
//
//   number    0     1  2   3   4  5
//   path      root  L  LL  LR  R  (the closing root)
//   span      5     3  1   1   1
//   begin     0     0  2   4   7  9
//
// Node 3 ends before node 4 begins, less one restore for each level that the search climbs in between:
// 7 - (2 - 1) = 6. Node 1 has the same next node at its own depth, so it ends at 7, with its restore.
#pragma once

#include <memory>

#include "search/progress.h"
#include "trace/packed/packed_node.h"
#include "trace/trace.h"

namespace curling {

class PackedTrace final : public Trace {
 public:
  // Runs the search, which must restore every block.
  PackedTrace(const Board& board, const SearchOptions& options, Step maxEvents, Progress* progress);

  std::size_t bytes() const override;
  Node node(NodeId id) const override;
  Children children(NodeId id) const override;
  NodePath pathTo(NodeId id) const override;
  Subtree subtreeAt(NodeId id, Step step) const override;
  Census censusAt(NodeId first, NodeId last, Step step) const override;
  Moment momentAt(Step step) const override;
  Counts countsAt(Step step) const override;
  Heat heatAt(Step step) const override;
  std::vector<Stretch> stretches(const StretchRequest& request) const override;
  std::optional<Step> findEvent(const BreakTest& test, Step lowest, Step highest, Heading heading) const override;
  Step findShallow(int depth, Heading heading, Step from) const override;
  Step knownToShare(const Trace& other) const override;

 private:
  class Recorder;

  static constexpr NodeNumber kChunkNodes = 1U << 14U;
  // A node's `begin` is its group's, in four bytes, plus its own within the group, in one. Before the last node of a
  // group come the others' events, four each at most, and the restores of the nodes that were open when it began.
  static constexpr NodeNumber kGroupNodes = 32;
  static_assert((kGroupNodes - 1) * 4 + kMaxDepth < 256 && kChunkNodes % kGroupNodes == 0);
  enum class StepInGroup : std::uint8_t {};  // Not a char, whose stores could alias all of the recorder's members.

  // What lets a seek or a breakpoint skip a whole chunk of nodes.
  struct Checkpoint {
    Counts countsBefore;
    Census nodesBefore;
    Heat heatBefore;
    std::vector<std::uint8_t> touched;  // By cell: within the chunk, the stone rests there or breaks its block.
    DepthSet depths = 0;                // The chunk has no node at any other.
  };
  struct Chunk {
    std::array<PackedNode, kChunkNodes> nodes;
    std::array<StepInGroup, kChunkNodes> stepsInGroup;
    std::array<std::uint32_t, kChunkNodes / kGroupNodes> groupSteps;
    Checkpoint checkpoint;
  };

  // Fresh memory costs half as much again as the search itself, and each edit drops one trace to make the next:
  // so a contest board's worth of chunks is kept for reuse.
  struct ChunkPool {
    using Pointer = std::unique_ptr<Chunk, ChunkPool>;
    static Pointer take();
    void operator()(Chunk* chunk) const;

   private:
    struct Spares;
    static Spares& spares();
  };

  NodeNumber count() const { return static_cast<NodeNumber>(whole().nodes); }
  NodeNumber numberOf(NodeId id) const {
    assert(static_cast<std::uint64_t>(id) < count());
    return static_cast<NodeNumber>(id);
  }
  const Chunk& chunkOf(NodeNumber number) const { return *chunks_[number / kChunkNodes]; }
  const PackedNode& at(NodeNumber number) const { return chunkOf(number).nodes[number % kChunkNodes]; }
  // The first node after the subtree. The children of n are n + 1, after(n + 1), ... up to after(n).
  NodeNumber after(NodeNumber number) const { return number + at(number).span(); }
  // Also of the closing root, count().
  Step begin(NodeNumber number) const {
    const Chunk& chunk = chunkOf(number);
    return Step{chunk.groupSteps[number % kChunkNodes / kGroupNodes]} +
           static_cast<Step>(chunk.stepsInGroup[number % kChunkNodes]);
  }
  // Past the last step, for a node that was open when the search was halted.
  Step end(NodeNumber number) const;
  NodeNumber lastBegun(Step step) const;
  // Adds the nodes from `first` up to `end` to the census, or with a `sign` of -1 takes them off.
  void tally(NodeNumber first, NodeNumber end, int sign, Census& census) const;
  void tallyUpTo(NodeNumber end, int sign, Census& census) const;
  bool mayHold(const BreakTest& test, NodeNumber inChunk) const;
  void addStretches(NodeNumber parent, const StretchRequest& request, std::vector<Stretch>& found) const;

  std::vector<ChunkPool::Pointer> chunks_;
};

}  // namespace curling
