// The one depth-first search. Counting, tracing and recording are its sinks.
#pragma once

#include <algorithm>

#include "puzzle/estimate.h"
#include "search/memo.h"
#include "search/mistakes.h"

namespace curling {

template <typename T>
concept SearchSink = requires(T sink, const Event& event) {
  sink.beginRound();  // Once for each root of the tree.
  sink.report(event);
  { sink.wantsMore() } -> std::same_as<bool>;  // Asked before each direction. After a no, nothing is reported.
};

// A sink may also ask to be told as each call of the search begins and ends.
template <typename T>
concept FollowsDepth = requires(T sink) {
  sink.descend(1);
  sink.ascend(1);
};

// Or to be given a chance to pause, in calls that have many levels below them. In a browser, code that can pause takes
// half as long again, so the calls near the leaves, which are nearly all, have a copy of their own that cannot. So a
// sink may share its time only in pause().
template <typename T>
concept Pauses = requires(T sink) { sink.pause(); };
inline constexpr int kLevelsWithoutPause = 7;

struct SearchResult {
  Answer best;
  Ending ending = Ending::Finished;
  std::int64_t longestQueue = 0;  // Only breadth first.
};

template <SearchSink Sink>
class Search {
 public:
  Search(const Board& board, const SearchOptions& options, Sink& sink, std::size_t memoBytes = kMaxMemoBytes)
      : board_(board), options_(options), sink_(sink), rink_(board), memo_(memoBytes) {
    assert(!options.breadthFirst());
    if (options.has(Switch::Estimate)) estimate_.emplace(board);
    if (marksCells(options.mistake)) visited_.emplace(board);
  }

  SearchResult run() {
    if (!options_.has(Switch::Deepening)) return runBelow(0, kNoBest);
    for (round_ = 1; round_ <= options_.limit; ++round_) {
      cutShort_ = false;
      memo_.clear();
      searchRoot(round_, 0);
      if (unwinding_ || !cutShort_) break;
    }
    return {answerOf(best_), ending_};
  }

  // Searches on as if `depth` throws had led to the board's start with `best` known: what a cut there left out.
  SearchResult runBelow(int depth, int best) {
    best_ = best;
    searchRoot(limitUnder(options_.mistake, options_.limit), depth);
    return {answerOf(best_), ending_};
  }

 private:
  void searchRoot(int limit, int depth) {
    limit_ = limit;
    ++nodes_;
    sink_.beginRound();
    descend<Pauses<Sink>>(board_.start(), depth + 1);
  }

  template <bool kMayPause>
  [[gnu::always_inline]] void descend(Cell stone, int depth) {
    if constexpr (FollowsDepth<Sink>) sink_.descend(depth);
    if constexpr (kMayPause) sink_.pause();
    kMayPause&& limit_ - depth >= kLevelsWithoutPause ? search<kMayPause>(stone, depth) : search<false>(stone, depth);
    if constexpr (FollowsDepth<Sink>) sink_.ascend(depth);
  }

  template <bool kMayPause>
  [[gnu::noinline]] void search(Cell stone, int depth) {
#pragma GCC unroll 4  // Each copy always has the same direction, so its branches are predicted.
    for (const Dir dir : options_.order) {
      if (mustUnwind()) return;
      const Throw thrown = rink_.slide(stone, dir);
      const Landing landing = landingUnder(options_.mistake, stone, thrown);
      Event event{.dir = dir, .round = round_, .depth = depth, .from = stone, .to = thrown.to};
      ++nodes_;
      if (landing == Landing::Blocked) {
        report<Action::Blocked>(event);
        continue;
      }
      report<Action::Push>(event);
      if (landing == Landing::Out) {
        report<Action::Out>(event);
        continue;
      }
      if (landing == Landing::Goal) {
        report<Action::Goal>(event);
        best_ = std::min(best_, depth);
        unwinding_ = options_.has(Switch::Deepening) || stopsAtFirstGoal(options_.mistake);
        if (options_.has(Switch::EarlyReturn)) return;
        continue;
      }
      const bool breaksBlock = thrown.landing != Landing::Out;
      if (breaksBlock) toggleBlock(event.block());
      report<Action::Hit>(event);
      if (!cut(event)) descend<kMayPause>(thrown.to, depth + 1);
      if (ending_ != Ending::Finished) return;
      if (!restoresBlocks(options_.mistake)) continue;
      if (breaksBlock) toggleBlock(event.block());
      report<Action::Restore>(event);
    }
  }

  // Reports the first reason not to search on from this hit, if there is one.
  [[gnu::always_inline]] bool cut(Event event) {
    if (event.depth == limit_) {
      cutShort_ = true;
      report<Action::Limit>(event);
    } else if (options_.has(Switch::Bound) && event.depth + 1 >= best_) {
      report<Action::Bound>(event);
    } else if (estimate_ && event.depth + estimate_->from(event.to) > std::min(limit_, best_ - 1)) {
      cutShort_ = true;
      event.estimate = estimate_->from(event.to);
      report<Action::Estimate>(event);
    } else if (const std::optional<NodeNumber> first = searchedBefore(event.to)) {
      event.firstSeen = *first;
      report<Action::Seen>(event);
    } else {
      return false;
    }
    return true;
  }

  std::optional<NodeNumber> searchedBefore(Cell to) {
    if (options_.has(Switch::Memo)) return memo_.visit(to, nodes_ - 1);
    return visited_ ? visited_->visit(to, nodes_ - 1) : std::nullopt;
  }

  [[gnu::always_inline]] void toggleBlock(Cell block) {
    rink_.toggleBlock(block);
    if (options_.has(Switch::Memo)) memo_.toggleRemoved(block);
  }

  [[gnu::always_inline]] bool mustUnwind() {
    if (!unwinding_ && (memo_.full() || !sink_.wantsMore())) {
      ending_ = memo_.full() ? Ending::MemoFull : Ending::Halted;
      unwinding_ = true;
    }
    return unwinding_;
  }

  // The action is a template argument so that a sink's switch on it is resolved when compiling.
  template <Action kAction>
  [[gnu::always_inline]] void report(Event event) {
    event.action = kAction;
    event.best = best_;
    sink_.report(event);
  }

  const Board& board_;
  SearchOptions options_;
  Sink& sink_;
  Rink rink_;
  std::optional<Estimate> estimate_;
  std::optional<VisitedCells> visited_;
  Memo memo_;
  int round_ = 0;
  int limit_ = 0;
  int best_ = kNoBest;
  NodeNumber nodes_ = 0;
  bool cutShort_ = false;  // A higher limit could find more.
  bool unwinding_ = false;
  Ending ending_ = Ending::Finished;
};

}  // namespace curling
