// Builds a Recording as the search's sink.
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
        stops_(size_.area()) {}

  void beginRound() {
    out_.roots_.push_back(count_);
    append(Action::Hit, {.stop = out_.board_.start()}, 0);
    open(0);
  }

  [[gnu::always_inline]] void report(const Event& event) {
    switch (event.action) {
      case Action::Push:
        return;  // Counted with its outcome, which always follows, so that a node is written once.
      case Action::Blocked:
        append(event.action, event, 1);
        break;
      case Action::Out:
        append(event.action, event, 2);
        break;
      case Action::Goal:
        append(event.action, event, 2).bestBits = event.depth;
        noteStop(event.stop);
        open_[event.depth - 1].best = std::min(open_[event.depth - 1].best, event.depth);
        if (event.depth < event.best) out_.improvements_.push_back({steps_, event.depth});
        break;
      case Action::Hit:
        append(event.action, event, 2);
        open(event.depth);
        noteStop(event.stop);
        if (size_.contains(event.block())) touched_[size_.indexOf(event.block())] = Mark::Set;
        break;
      case Action::Restore:
        ++steps_;
        close();
        break;
      default:
        ++steps_;
        open_[event.depth].node->outcomeBits = static_cast<unsigned>(event.action);
        open_[event.depth].node->spanOrLink = event.firstSeen;
    }
    ++counts_[event.action];
  }

  bool wantsMore() const { return steps_ < maxEvents_; }

  void finish(Ending ending, Step maxEvents) {
    out_.ending_ = steps_ > maxEvents ? Ending::Stopped : ending;
    out_.steps_ = std::min(steps_, maxEvents);
    out_.nodeCount_ = count_;
    // A last, unseen root gives every subtree an end. In a stopped search it stands after the restores still owed.
    if (restoresBlocks(out_.options_.mistake)) steps_ += openCount_ - 1;
    append(Action::Hit, {}, 0);
    sealChunk();
    out_.totals_ = out_.countsAt(out_.steps_);
  }

 private:
  // Not a char, whose stores could alias every member and would make the compiler reload them.
  enum class Mark : std::uint8_t { Clear, Set };

  struct OpenNode {
    Node* node = nullptr;
    NodeId id = 0;
    int best = kNoBest;
    int deepest = 0;
  };

  [[gnu::always_inline]] Node& append(Action outcome, const Event& event, int events) {
    while (openCount_ > event.depth) close();  // Only where no restore has closed them.
    const NodeId at = count_++ % kChunkNodes;
    if (at % kGroupNodes == 0) beginGroup(at);
    if (((depths_ >> event.depth) & 1U) == 0) noteDepth(event.depth);
    const Step begin = steps_;
    steps_ += events;
    counts_[Action::Push] += events / 2;
    Node& node = chunk_->nodes[at];
    const auto depth = static_cast<unsigned>(event.depth);
    node = {1,
            static_cast<unsigned>(outcome),
            static_cast<unsigned>(event.stop.row),
            static_cast<unsigned>(event.stop.col),
            static_cast<unsigned>(event.dir),
            depth,
            0,
            depth};
    last_ = &node;
    chunk_->stepsInGroup[at] = static_cast<std::uint8_t>(begin - groupStep_);
    return node;
  }

  void open(int depth) {
    open_[depth] = {last_, count_ - 1, kNoBest, depth + 1};
    openCount_ = depth + 1;
  }

  [[gnu::always_inline]] void close() {
    const OpenNode& closed = open_[--openCount_];
    const NodeId span = count_ - closed.id;
    if (span == 1) {
      if (closed.node->outcome() != Action::Seen) closed.node->spanOrLink = 1;
      return;
    }
    closed.node->spanOrLink = span;
    closed.node->bestBits = closed.best == kNoBest ? 0 : closed.best;
    closed.node->deepestBits = closed.deepest;
    if (openCount_ == 0) return;
    OpenNode& parent = open_[openCount_ - 1];
    parent.best = std::min(parent.best, closed.best);
    parent.deepest = std::max(parent.deepest, closed.deepest);
  }

  void noteStop(Cell stop) { ++stops_[size_.indexOf(stop)]; }

  [[gnu::noinline]] void noteDepth(int depth) {
    depths_ |= 1U << depth;
    if (depth == std::ssize(out_.firstStepAtDepth_)) out_.firstStepAtDepth_.push_back(depth == 0 ? 0 : steps_ + 1);
  }

  [[gnu::noinline]] void beginGroup(NodeId at) {
    if (at == 0) beginChunk();
    groupStep_ = steps_;
    chunk_->groupSteps[at / kGroupNodes] = static_cast<std::uint32_t>(steps_);
  }

  void beginChunk() {
    if (chunk_ != nullptr) sealChunk();
    chunk_ = out_.chunks_.emplace_back(std::make_unique_for_overwrite<Chunk>()).get();
    chunk_->checkpoint = {.countsBefore = counts_, .stopsBefore = stops_};
    touched_.assign(stops_.size(), Mark::Clear);
    depths_ = 0;
    if (progress_ == nullptr) return;
    progress_->done = steps_;
    if (progress_->cancelled) maxEvents_ = 0;
  }

  void sealChunk() {
    Checkpoint& checkpoint = chunk_->checkpoint;
    checkpoint.depths = depths_;
    checkpoint.touched.resize(stops_.size());
    for (std::size_t cell = 0; cell < stops_.size(); ++cell) {
      checkpoint.touched[cell] = touched_[cell] == Mark::Set || stops_[cell] != checkpoint.stopsBefore[cell] ? 1 : 0;
    }
  }

  Recording& out_;
  Size size_;
  Step maxEvents_;
  Progress* progress_;
  Chunk* chunk_ = nullptr;
  Node* last_ = nullptr;
  NodeId count_ = 0;
  Step steps_ = 0;
  Step groupStep_ = 0;
  Counts counts_;
  std::uint32_t depths_ = 0;
  std::vector<std::uint32_t> stops_;
  std::vector<Mark> touched_;
  std::array<OpenNode, kMaxLimit + 2> open_;
  int openCount_ = 0;
};

Recording::Recording(const Board& board, const SearchOptions& options, Step maxEvents, Progress* progress)
    : board_(board), options_(options), estimate_(board) {
  Recorder recorder(*this, maxEvents, progress);
  recorder.finish(Search(board, options, recorder).run().ending, maxEvents);
}

}  // namespace curling
