// A finished search as its tree in preorder. Any step's state follows from it without searching again.
#pragma once

#include <memory>

#include "puzzle/estimate.h"
#include "search/node.h"
#include "search/options.h"
#include "search/progress.h"

namespace curling {

inline constexpr Step kMaxRecordedEvents = 200'000'000;

class Recording {
 public:
  static constexpr NodeId kChunkNodes = 1U << 14U;

  // What lets a seek or a breakpoint skip a whole chunk of nodes.
  struct Checkpoint {
    Counts countsBefore;
    std::vector<std::uint32_t> stopsBefore;  // By cell.
    std::vector<std::uint8_t> touched;       // By cell: within the chunk, the stone stops there or breaks its block.
    std::uint32_t depths = 0;                // Bit d: the chunk may have a node at depth d.
  };

  struct Improvement {
    Step step = 0;
    int best = 0;
  };

  // Runs the search. Progress is in events; when it is cancelled, or at `maxEvents`, what was reached is kept.
  Recording(const Board& board, const SearchOptions& options, Step maxEvents = kMaxRecordedEvents,
            Progress* progress = nullptr);

  const Board& board() const { return board_; }
  const SearchOptions& options() const { return options_; }
  const Estimate& estimate() const { return estimate_; }
  Step steps() const { return steps_; }
  Ending ending() const { return ending_; }
  const Counts& totals() const { return totals_; }
  const std::vector<Improvement>& improvements() const { return improvements_; }
  std::size_t bytes() const;

  NodeId nodeCount() const { return nodeCount_; }
  const std::vector<NodeId>& roots() const { return roots_; }
  const Node& node(NodeId id) const { return chunkOf(id).nodes[id % kChunkNodes]; }
  // The first node after the subtree. The children of `id` are id + 1, after(id + 1), ... up to after(id).
  NodeId after(NodeId id) const { return id + node(id).span(); }
  std::optional<NodeId> child(NodeId parent, Dir dir) const;
  // The node's events are the steps begin + 1 to end, those of its subtree included. begin(nodeCount()) is valid.
  Step begin(NodeId id) const {
    const Chunk& chunk = chunkOf(id);
    return Step{chunk.groupSteps[id % kChunkNodes / kGroupNodes]} +
           static_cast<Step>(chunk.stepsInGroup[id % kChunkNodes]);
  }
  Step end(NodeId id) const;
  // The last node that has begun by this step.
  NodeId lastBegun(Step step) const;

  const Checkpoint& checkpoint(NodeId id) const { return chunkOf(id).checkpoint; }
  Counts countsAt(Step step) const;
  std::vector<std::uint32_t> stopsAt(Step step) const;  // By cell: how often the stone has stopped there.
  Answer bestAt(Step step) const;
  int deepestAt(Step step) const;

 private:
  class Recorder;
  // 32 nodes have at most 4 events each and close at most 31 before them, so a byte holds a step within a group.
  static constexpr NodeId kGroupNodes = 32;
  enum class StepInGroup : std::uint8_t {};  // Not a char, whose stores could alias all of the recorder's members.

  struct Chunk {
    std::array<Node, kChunkNodes> nodes;
    std::array<StepInGroup, kChunkNodes> stepsInGroup;
    std::array<std::uint32_t, kChunkNodes / kGroupNodes> groupSteps;
    Checkpoint checkpoint;
  };

  // Fresh memory costs half as much again as the search itself, and each edit drops one recording to make the next:
  // so a contest board's worth of chunks is kept for reuse.
  struct ChunkPool {
    using Pointer = std::unique_ptr<Chunk, ChunkPool>;
    static Pointer take();
    void operator()(Chunk* chunk) const;

   private:
    struct Spares;
    static Spares& spares();
  };

  const Chunk& chunkOf(NodeId id) const { return *chunks_[id / kChunkNodes]; }

  Board board_;
  SearchOptions options_;
  Estimate estimate_;
  std::vector<ChunkPool::Pointer> chunks_;
  std::vector<NodeId> roots_;
  std::vector<Improvement> improvements_;
  std::vector<Step> firstStepAtDepth_{0};
  Counts totals_;
  NodeId nodeCount_ = 0;
  Step steps_ = 0;
  Ending ending_ = Ending::Finished;
};

}  // namespace curling
