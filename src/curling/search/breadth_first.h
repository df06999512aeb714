// This searches the same tree as the depth-first search, level by level, and reports to the same sinks.
#pragma once

#include <deque>

#include "curling/search/search.h"

namespace curling {

// A sink may ask to be told of each entry that leaves the queue. It gets the path and the number of the entry's node.
template <typename T>
concept FollowsQueue = requires(T sink) { sink.take(NodePath{}, NodeNumber{}); };

template <SearchSink Sink>
class BreadthFirstSearch {
 public:
  BreadthFirstSearch(const Board& board, const SearchOptions& options, Sink& sink,
                     std::size_t queueBytes = kMaxQueueBytes)
      : options_(options), sink_(sink), rink_(board), memo_(kMaxMemoBytes), mostEntries_(queueBytes / sizeof(Entry)) {
    if (marksCells(options.mistake)) visited_.emplace(board);
    stops_[0] = board.start();
  }

  SearchResult run() {
    sink_.beginRound();
    queue_.push_back({});
    while (!queue_.empty()) {
      const Entry entry = queue_.front();
      queue_.pop_front();
      if constexpr (FollowsCalls<Sink>) sink_.beginCall(entry.path().length + 1);
      if constexpr (FollowsQueue<Sink>) sink_.take(entry.path(), entry.node);
      if (const std::optional<Ending> ending = search(entry.path())) return {best_, *ending, peak_};
    }
    return {best_, Ending::Finished, peak_};
  }

 private:
  // An entry's board follows from its route, so only the route is stored.
  struct Entry {
    std::uint64_t dirs = 0;
    NodeNumber node : 56 = 0;
    std::int64_t length : 8 = 0;
    NodePath path() const { return {0, static_cast<int>(length), dirs}; }
  };

  // This tries each direction of one entry. If that ends the whole search, it returns the reason.
  [[gnu::noinline]] std::optional<Ending> search(const NodePath& path) {
    setUp(path);
    const Cell stone = stops_[path.length];
    for (const Dir dir : options_.order) {
      if (memo_.full()) return Ending::MemoFull;
      if (queue_.size() >= mostEntries_) return Ending::QueueFull;
      if (!sink_.wantsMore()) return Ending::Halted;
      const Throw thrown = rink_.slide(stone, dir);
      Event event{.dir = dir, .depth = path.length + 1, .from = stone, .to = thrown.to};
      ++lastNode_;
      if (thrown.landing == Landing::Blocked) {
        report(Action::Blocked, event);
        continue;
      }
      report(Action::Push, event);
      if (thrown.landing == Landing::Out) {
        report(Action::Out, event);
        continue;
      }
      if (thrown.landing == Landing::Goal) {
        report(Action::Goal, event);
        best_ = event.depth;
        return Ending::Finished;
      }
      report(Action::Hit, event);
      if (event.depth == options_.limit) {
        report(Action::Limit, event);
      } else if (const std::optional<NodeNumber> first = queuedBefore(event)) {
        event.firstSeen = *first;
        report(Action::Seen, event);
      } else {
        queue_.push_back({path.child(dir).dirs, lastNode_, event.depth});
        peak_ = std::max<std::int64_t>(peak_, std::ssize(queue_));
      }
    }
    return std::nullopt;
  }

  // This turns the last entry's board into this entry's board, starting where their routes differ.
  void setUp(const NodePath& path) {
    for (; !onRink_.leadsTo(path); onRink_ = onRink_.prefix(onRink_.length - 1)) toggleLastBlock();
    while (onRink_ != path) {
      const Dir dir = path.at(onRink_.length);
      stops_[onRink_.length + 1] = rink_.slide(stops_[onRink_.length], dir).to;
      onRink_ = onRink_.child(dir);
      toggleLastBlock();
    }
  }

  void toggleLastBlock() {
    const Cell block = neighbour(stops_[onRink_.length], onRink_.at(onRink_.length - 1));
    rink_.toggleBlock(block);
    if (options_.has(Switch::Memo)) memo_.toggleRemoved(block);
  }

  std::optional<NodeNumber> queuedBefore(const Event& hit) {
    if (!options_.has(Switch::Memo)) return visited_ ? visited_->visit(hit.to, lastNode_) : std::nullopt;
    memo_.toggleRemoved(hit.block());
    const std::optional<NodeNumber> first = memo_.visit(hit.to, lastNode_);
    memo_.toggleRemoved(hit.block());
    return first;
  }

  [[gnu::always_inline]] void report(Action action, Event event) {
    event.action = action;
    sink_.report(event);
  }

  SearchOptions options_;
  Sink& sink_;
  Rink rink_;
  Memo memo_;
  std::optional<VisitedCells> visited_;
  std::size_t mostEntries_;
  std::deque<Entry> queue_;
  NodePath onRink_;
  std::array<Cell, kMaxDepth> stops_;  // The stone stops on these cells along that path.
  NodeNumber lastNode_ = 0;
  Answer best_;
  std::int64_t peak_ = 1;
};

// This runs the depth-first or the breadth-first search, as the options ask.
template <SearchSink Sink>
SearchResult runSearch(const Board& board, const SearchOptions& options, Sink& sink) {
  return options.breadthFirst() ? BreadthFirstSearch(board, options, sink).run() : Search(board, options, sink).run();
}

}  // namespace curling
