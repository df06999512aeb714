// The Writer builds a LoggedTrace from events as they come.
#include <limits>

#include "curling/trace/logged/logged_trace.h"

namespace curling {

class LoggedTrace::Writer final : public EventLog {
 public:
  Writer(const Board& board, const SearchOptions& options, Boards boards)
      : out_(std::make_shared<LoggedTrace>(board, options, boards)),
        numbersNodes_(options.has(Switch::Memo) || options.mistake == Mistake::VisitedCell),
        sums_{{}, Heat(board.size().area())} {
    out_->checkpoints_.push_back(sums_);
  }

  void beginRound() override {
    chain_[0] = append(0, 0, {.to = out_->board().start()});
    out_->facts().roots.push_back(idOf({0, chain_[0]}));
    path_ = out_->pathOfRoot(chain_[0]);
  }

  void add(const Event& event, const NodePath& path) override {
    assert(path.length == event.depth && path.round == path_.round && steps() < std::numeric_limits<Index>::max());
    follow(beginsNode(event.action) ? path.prefix(path.length - 1) : path);
    if (beginsNode(event.action)) beginNode(event);
    Level& level = out_->levels_[event.depth];
    assert(chain_[event.depth] + 1 == level.nodes.size() && "a depth's events come node by node");
    LoggedNode& node = level.nodes.back();
    if (out_->boards_ == Boards::OneForAll) out_->boardAfter_.push_back(boardAfter(event));
    out_->events_.push_back({chain_[event.depth], static_cast<std::uint8_t>(event.depth), event.action});
    level.steps.push_back(steps());

    if (event.action != Action::Restore) {
      assert(node.decided + 1 == steps() && "a node's own events come in a row");
      node.decided = steps();
      node.outcome = event.action;

      node.firstSeen = static_cast<Index>(event.firstSeen);
    }
    noteFate(level, event.action);
    if (event.action == Action::Goal && event.depth < event.best)
      out_->facts().improvements.push_back({steps(), event.depth});
    for (int depth = 0; depth <= event.depth; ++depth) {
      Index& end = out_->levels_[depth].nodes[chain_[depth]].end;
      if (end + 1 == steps()) end = steps();
    }
    out_->count(out_->events_.back(), sums_);
    if (steps() % kCheckpointEvents == 0) out_->checkpoints_.push_back(sums_);
  }

  // This is an estimate from the size of each node and each event.
  std::size_t bytes() const override {
    const std::size_t perNode = sizeof(LoggedNode) + sizeof(Index) + (numbersNodes_ ? sizeof(NodeId) : 0);
    return nodes_ * perNode + steps() * (sizeof(LoggedEvent) + sizeof(Index));
  }

  std::shared_ptr<const Trace> soFar() const override {
    Writer copy(*this);
    copy.out_ = std::make_shared<LoggedTrace>(*out_);
    return copy.finish(Ending::Counting);
  }

  std::shared_ptr<const Trace> finish(Ending ending) override {
    out_->facts().whole = {steps(), ending, sums_.counts, static_cast<std::int64_t>(nodes_)};
    if (out_->options().breadthFirst()) noteLongestQueues();
    for (int depth = 0; depth <= kMaxDepth; ++depth) {
      Level& level = out_->levels_[depth];
      const std::vector<LoggedNode>& below = out_->levels_[depth + 1].nodes;
      level.nodes.push_back({.firstEvent = static_cast<Index>(level.steps.size())});
      for (Index index = 0, child = 0; index < level.nodes.size(); ++index) {
        while (child < below.size() && below[child].parent < index) ++child;
        level.nodes[index].firstChild = child;
      }
    }
    return std::move(out_);
  }

 private:
  Index steps() const { return static_cast<Index>(out_->events_.size()); }

  Index append(int depth, Index parent, const Event& event) {
    Level& level = out_->levels_[depth];
    assert((level.nodes.empty() || level.nodes.back().parent <= parent) && "a depth fills from left to right");
    const auto index = static_cast<Index>(level.nodes.size());
    level.nodes.push_back({.parent = parent,
                           .firstEvent = static_cast<Index>(level.steps.size()),
                           .begin = steps(),
                           .decided = steps(),
                           .end = steps(),
                           .row = static_cast<std::uint8_t>(event.to.row),
                           .col = static_cast<std::uint8_t>(event.to.col),
                           .dir = event.dir});
    ++nodes_;
    if (numbersNodes_) out_->byNumber_.push_back(idOf({depth, index}));
    return index;
  }

  static void noteFate(Level& level, Action action) {
    const auto index = static_cast<Index>(level.nodes.size() - 1);
    if (action == Action::Goal) level.goals.push_back(index);
    if (action == Action::Hit) level.searched.push_back(index);
    if (!isCut(action)) return;
    level.searched.pop_back();
    level.cut.push_back(index);
  }

  void noteLongestQueues() {
    std::vector<Step>& firsts = out_->facts().firstStepWithQueue;
    std::size_t nodesAbove = 0;
    std::size_t queued = 1;
    for (const Level& level : std::span(out_->levels_).subspan(1)) {
      for (const Index index : level.searched) {
        const std::size_t taken = (nodesAbove + index) / kDirs.size() + 1;
        if (++queued - taken == firsts.size()) firsts.push_back(level.nodes[index].decided);
      }
      nodesAbove += level.nodes.size();
    }
  }

  void beginNode(const Event& event) {
    chain_[event.depth] = append(event.depth, chain_[event.depth - 1], event);
    path_ = path_.child(event.dir);
    std::vector<Step>& firsts = out_->facts().firstStepAtDepth;
    if (event.depth == std::ssize(firsts)) firsts.push_back(steps() + 1);
  }

  // This moves the chain to a node that has begun, and keeps the part of the chain that leads there.
  void follow(const NodePath& path) {
    while (!path_.leadsTo(path)) path_ = path_.prefix(path_.length - 1);
    while (path_ != path) {
      path_ = path.prefix(path_.length + 1);
      const std::vector<LoggedNode>& nodes = out_->levels_[path_.length].nodes;
      const auto family = std::ranges::equal_range(nodes, chain_[path_.length - 1], {}, &LoggedNode::parent);
      const auto child = std::ranges::find(family, path_.at(path_.length - 1), &LoggedNode::dir);
      assert(child != family.end());
      chain_[path_.length] = static_cast<Index>(child - nodes.begin());
    }
  }

  Index boardAfter(const Event& event) {
    const Index board = out_->boardAfter_.empty() ? 0 : out_->boardAfter_.back();
    if (event.action == Action::Restore) return without(board, event.block());
    const bool breaks = event.action == Action::Hit && out_->board().size().contains(event.block());
    return breaks ? with(board, {event.block(), event.depth}) : board;
  }

  Index with(Index board, RemovedBlock block) {
    out_->removals_.push_back({block, board});
    return static_cast<Index>(out_->removals_.size() - 1);
  }

  // The block is the last one removed, unless a restore has been forgotten since.
  Index without(Index board, Cell block) {
    if (board == 0) return board;
    const Removal last = out_->removals_[board];
    if (last.block.cell == block) return last.earlier;
    const Index earlier = without(last.earlier, block);
    return earlier == last.earlier ? board : with(earlier, last.block);
  }

  std::shared_ptr<LoggedTrace> out_;
  bool numbersNodes_;
  std::size_t nodes_ = 0;
  Checkpoint sums_;
  NodePath path_;                             // This leads to the node of the last event.
  std::array<Index, kMaxDepth + 1> chain_{};  // These are the nodes along that path, by depth.
};

std::unique_ptr<EventLog> EventLog::begin(const Board& board, const SearchOptions& options, Boards boards) {
  return std::make_unique<LoggedTrace::Writer>(board, options, boards);
}

}  // namespace curling
