// Builds a PackedTrace as the search's sink. This runs for every event, so it keeps to a few stores each.
#include <utility>

#include "search/search.h"
#include "trace/packed/packed_trace.h"

namespace curling {

class PackedTrace::Recorder {
 public:
  Recorder(PackedTrace& trace, Step maxEvents, Progress* progress)
      : out_(trace),
        size_(trace.board().size()),
        maxEvents_(maxEvents),
        progress_(progress),
        landings_(size_.area()),
        heat_(size_.area()) {}

  void beginRound() {
    out_.facts().roots.push_back(NodeId{count()});
    append(Action::Hit, {.to = out_.board().start()});
  }

  [[gnu::always_inline]] void report(const Event& event) {
    // A push is counted with its outcome, which always follows, so that a node is written once.
    if (event.action == Action::Push) return;
    if (event.action == Action::Blocked || isLanding(event.action)) append(event.action, event);
    if (event.action == Action::Hit) ++landings_[size_.indexOf(event.to)][static_cast<int>(event.dir)];
    if (isCut(event.action)) next_[-1].outcomeBits = static_cast<unsigned>(event.action);
    if (event.action == Action::Seen) next_[-1].spanOrLink = event.firstSeen;
    steps_ += isLanding(event.action) ? 2 : 1;
    counts_.add(event);
    if (event.action != Action::Goal) return;
    next_[-1].bestBits = event.depth;
    open_[event.depth - 1].best = std::min(open_[event.depth - 1].best, event.depth);
    if (event.depth < event.best) out_.facts().improvements.push_back({steps_, event.depth});
  }

  // The last node gets children at this depth.
  void descend(int depth) {
    open_[depth - 1] = {next_ - 1, count() - 1, kNoBest, depth};
    depths_ |= 1U << depth;
    if (depth == std::ssize(out_.facts().firstStepAtDepth)) out_.facts().firstStepAtDepth.push_back(steps_ + 1);
  }

  void ascend(int depth) {
    const OpenNode& closed = open_[depth - 1];
    closed.node->spanOrLink = count() - closed.id;
    closed.node->bestBits = closed.best == kNoBest ? 0 : closed.best;
    closed.node->deepestBits = closed.deepest;
    depths_ |= 1U << (depth - 1);
    if (depth == 1) return;
    OpenNode& parent = open_[depth - 2];
    parent.best = std::min(parent.best, closed.best);
    parent.deepest = std::max(parent.deepest, closed.deepest);
  }

  void pause() {
    if (!progress_.reach(steps_)) maxEvents_ = 0;
  }
  bool wantsMore() const { return steps_ < maxEvents_; }

  void finish(Ending ending, Step maxEvents) {
    WholeSearch& whole = out_.facts().whole;
    whole = {
        .steps = std::min(steps_, maxEvents), .ending = steps_ > maxEvents ? Ending::Halted : ending, .nodes = count()};
    std::erase_if(out_.facts().improvements, [&](const Improvement& found) { return found.step > whole.steps; });
    // A closing root gives every subtree an end. In a halted search it stands after the restores still owed.
    steps_ += counts_.total()[Action::Hit] - counts_.total()[Action::Restore];
    append(Action::Hit, {});
    sealChunk();
    whole.totals = out_.countsAt(whole.steps);
  }

 private:
  struct OpenNode {
    PackedNode* node = nullptr;
    NodeNumber id = 0;
    int best = kNoBest;
    int deepest = 0;
  };

  NodeNumber count() const { return countAtGroupEnd_ - static_cast<NodeNumber>(groupEnd_ - next_); }

  [[gnu::always_inline]] void append(Action outcome, const Event& event) {
    if (next_ == groupEnd_) [[unlikely]]
      beginGroup(event.depth);
    const auto depth = static_cast<unsigned>(event.depth);
    *next_++ = {1,
                static_cast<unsigned>(outcome),
                static_cast<unsigned>(event.to.row),
                static_cast<unsigned>(event.to.col),
                static_cast<unsigned>(event.dir),
                depth,
                0,
                depth};
    *nextStep_++ = static_cast<StepInGroup>(steps_ - groupStep_);
  }

  [[gnu::noinline]] void beginGroup(int depth) {
    const NodeNumber at = countAtGroupEnd_ % kChunkNodes;
    if (at == 0) beginChunk(depth);
    groupStep_ = steps_;
    assert(at == 0 || steps_ - chunk_->groupSteps[at / kGroupNodes - 1] < 256);
    chunk_->groupSteps[at / kGroupNodes] = static_cast<std::uint32_t>(steps_);
    next_ = &chunk_->nodes[at];
    nextStep_ = &chunk_->stepsInGroup[at];
    groupEnd_ = next_ + kGroupNodes;
    countAtGroupEnd_ += kGroupNodes;
  }

  void beginChunk(int depth) {
    if (chunk_ != nullptr) sealChunk();
    chunk_ = out_.chunks_.emplace_back(ChunkPool::take()).get();
    Counts counts = counts_.total();
    counts[Action::Push] = counts[Action::Out] + counts[Action::Goal] + counts[Action::Hit];
    chunk_->checkpoint = {.countsBefore = counts, .nodesBefore = counts_.census(), .heatBefore = heat_};
    depths_ = 1U << depth;
  }

  void sealChunk() {
    Checkpoint& checkpoint = chunk_->checkpoint;
    checkpoint.depths = depths_;
    checkpoint.touched.resize(heat_.size());
    heat_[size_.indexOf(out_.board().goal())] = static_cast<std::uint32_t>(counts_.total()[Action::Goal]);
    for (int cell = 0; cell < size_.area(); ++cell) {
      for (const Dir dir : kDirs) {
        const std::uint32_t hits = std::exchange(landings_[cell][static_cast<int>(dir)], 0);
        if (hits == 0) continue;
        heat_[cell] += hits;
        if (const Cell block = neighbour(size_.cellAt(cell), dir); size_.contains(block))
          checkpoint.touched[size_.indexOf(block)] = 1;
      }
      if (heat_[cell] != checkpoint.heatBefore[cell]) checkpoint.touched[cell] = 1;
    }
  }

  PackedTrace& out_;
  Size size_;
  Step maxEvents_;
  ProgressInEvents progress_;
  Chunk* chunk_ = nullptr;
  PackedNode* next_ = nullptr;
  PackedNode* groupEnd_ = nullptr;
  StepInGroup* nextStep_ = nullptr;
  NodeNumber countAtGroupEnd_ = 0;
  Step steps_ = 0;
  Step groupStep_ = 0;
  CountsByDepth counts_;
  DepthSet depths_ = 0;
  std::vector<std::array<std::uint32_t, kDirs.size()>> landings_;  // The chunk's hits, by resting cell and direction.
  Heat heat_;
  std::array<OpenNode, kMaxLimit + 1> open_;
};

PackedTrace::PackedTrace(const Board& board, const SearchOptions& options, Step maxEvents, Progress* progress)
    : Trace(board, options) {
  // Each node but a root has an event, so the cap keeps spans, links and steps within their fields.
  assert(restoresBlocks(options.mistake) && maxEvents + kMaxLimit < PackedNode::kMostNodes);
  Recorder recorder(*this, maxEvents, progress);
  recorder.finish(Search(board, options, recorder).run().ending, maxEvents);
}

}  // namespace curling
