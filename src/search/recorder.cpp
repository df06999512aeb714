// Builds a Recording as the search's sink. This runs for every event, so it keeps to a few stores each.
#include <utility>

#include "search/recording.h"
#include "search/search.h"

namespace curling {

class Recording::Recorder {
 public:
  Recorder(Recording& recording, Step maxEvents, Progress* progress)
      : out_(recording),
        size_(recording.board_.size()),
        maxEvents_(maxEvents),
        progress_(progress),
        landings_(size_.area()),
        stops_(size_.area()) {}

  void beginRound() {
    out_.roots_.push_back(count());
    append(Action::Hit, {.stop = out_.board_.start()});
  }

  [[gnu::always_inline]] void report(const Event& event) {
    // A push is counted with its outcome, which always follows, so that a node is written once.
    if (event.action == Action::Push) return;
    if (event.action <= Action::Hit) append(event.action, event);
    if (event.action == Action::Hit) ++landings_[size_.indexOf(event.stop)][static_cast<int>(event.dir)];
    if (isCut(event.action)) next_[-1].outcomeBits = static_cast<unsigned>(event.action);
    if (event.action == Action::Seen) next_[-1].spanOrLink = event.firstSeen;
    steps_ += event.action >= Action::Out && event.action <= Action::Hit ? 2 : 1;
    ++counts_[event.action];
    if (event.action != Action::Goal) return;
    next_[-1].bestBits = event.depth;
    open_[event.depth - 1].best = std::min(open_[event.depth - 1].best, event.depth);
    if (event.depth < event.best) out_.improvements_.push_back({steps_, event.depth});
  }

  // The last node gets children at this depth.
  void descend(int depth) {
    open_[depth - 1] = {next_ - 1, count() - 1, kNoBest, depth};
    depths_ |= 1U << depth;
    if (depth == std::ssize(out_.firstStepAtDepth_)) out_.firstStepAtDepth_.push_back(steps_ + 1);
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

  bool wantsMore() const { return steps_ < maxEvents_; }

  void finish(Ending ending, Step maxEvents) {
    out_.ending_ = steps_ > maxEvents ? Ending::Stopped : ending;
    out_.steps_ = std::min(steps_, maxEvents);
    out_.nodeCount_ = count();
    // A last, unseen root gives every subtree an end. In a stopped search it stands after the restores still owed.
    if (restoresBlocks(out_.options_.mistake)) steps_ += counts_[Action::Hit] - counts_[Action::Restore];
    append(Action::Hit, {});
    sealChunk();
    out_.totals_ = out_.countsAt(out_.steps_);
  }

 private:
  struct OpenNode {
    Node* node = nullptr;
    NodeId id = 0;
    int best = kNoBest;
    int deepest = 0;
  };

  NodeId count() const { return countAtGroupEnd_ - static_cast<NodeId>(groupEnd_ - next_); }

  [[gnu::always_inline]] void append(Action outcome, const Event& event) {
    if (next_ == groupEnd_) [[unlikely]]
      beginGroup(event.depth);
    const auto depth = static_cast<unsigned>(event.depth);
    *next_++ = {1,
                static_cast<unsigned>(outcome),
                static_cast<unsigned>(event.stop.row),
                static_cast<unsigned>(event.stop.col),
                static_cast<unsigned>(event.dir),
                depth,
                0,
                depth};
    *nextStep_++ = static_cast<StepInGroup>(steps_ - groupStep_);
  }

  [[gnu::noinline]] void beginGroup(int depth) {
    const NodeId at = countAtGroupEnd_ % kChunkNodes;
    if (at == 0) beginChunk(depth);
    groupStep_ = steps_;
    chunk_->groupSteps[at / kGroupNodes] = static_cast<std::uint32_t>(steps_);
    next_ = &chunk_->nodes[at];
    nextStep_ = &chunk_->stepsInGroup[at];
    groupEnd_ = next_ + kGroupNodes;
    countAtGroupEnd_ += kGroupNodes;
  }

  void beginChunk(int depth) {
    if (chunk_ != nullptr) sealChunk();
    chunk_ = out_.chunks_.emplace_back(ChunkPool::take()).get();
    chunk_->checkpoint = {.countsBefore = counts_, .stopsBefore = stops_};
    chunk_->checkpoint.countsBefore[Action::Push] = counts_[Action::Out] + counts_[Action::Goal] + counts_[Action::Hit];
    depths_ = 1U << depth;
    if (progress_ == nullptr) return;
    progress_->done = steps_;
    if (progress_->cancelled) maxEvents_ = 0;
  }

  void sealChunk() {
    Checkpoint& checkpoint = chunk_->checkpoint;
    checkpoint.depths = depths_;
    checkpoint.touched.resize(stops_.size());
    stops_[size_.indexOf(out_.board_.goal())] = static_cast<std::uint32_t>(counts_[Action::Goal]);
    for (int cell = 0; cell < size_.area(); ++cell) {
      for (const Dir dir : kDirs) {
        const std::uint32_t hits = std::exchange(landings_[cell][static_cast<int>(dir)], 0);
        if (hits == 0) continue;
        stops_[cell] += hits;
        if (const Cell block = neighbour(size_.cellAt(cell), dir); size_.contains(block))
          checkpoint.touched[size_.indexOf(block)] = 1;
      }
      if (stops_[cell] != checkpoint.stopsBefore[cell]) checkpoint.touched[cell] = 1;
    }
  }

  Recording& out_;
  Size size_;
  Step maxEvents_;
  Progress* progress_;
  Chunk* chunk_ = nullptr;
  Node* next_ = nullptr;
  Node* groupEnd_ = nullptr;
  StepInGroup* nextStep_ = nullptr;
  NodeId countAtGroupEnd_ = 0;
  Step steps_ = 0;
  Step groupStep_ = 0;
  Counts counts_;
  std::uint32_t depths_ = 0;
  std::vector<std::array<std::uint32_t, kDirs.size()>> landings_;  // The chunk's hits, by stop and direction.
  std::vector<std::uint32_t> stops_;
  std::array<OpenNode, kMaxLimit + 1> open_;
};

Recording::Recording(const Board& board, const SearchOptions& options, Step maxEvents, Progress* progress)
    : board_(board), options_(options), estimate_(board) {
  Recorder recorder(*this, maxEvents, progress);
  recorder.finish(Search(board, options, recorder).run().ending, maxEvents);
}

}  // namespace curling
