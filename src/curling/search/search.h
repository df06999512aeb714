// This is the only depth-first search. Counting, tracing and recording are its sinks.
#pragma once

#include <algorithm>

#include "curling/puzzle/estimate.h"
#include "curling/search/memo.h"
#include "curling/search/mistakes.h"
#include "curling/search/place.h"
#include "curling/search/seen_cuts.h"

namespace curling {

template <typename T>
concept SearchSink = requires(T sink, const Event& event) {
  sink.beginRound();  // This is called once for each root of the tree.
  sink.report(event);
  { sink.wantsMore() } -> std::same_as<bool>;  // This is asked before each direction. After a no, nothing is reported.
};

// A sink may ask to be told when each call begins, with the depth of the call's throws. Only there may it share its
// time, which means to pause so that the browser can run.
template <typename T>
concept FollowsCalls = requires(T sink) { sink.beginCall(1); };

// Nearly all calls are near the leaves, and a sink that only counts those may let them run in haste. Their events then
// go to tally(), and the sink is neither told of the calls nor asked whether to go on. This matters because, in a
// browser, code that can share its time takes 1.5 times as long. `levels` is the number of levels that the call may go
// down, including its own.
template <typename T>
concept Hurries = requires(T sink, const Event& event, int depth, int levels) {
  { sink.hurries(depth, levels) } -> std::same_as<bool>;
  sink.tally(event);
};

// This tells whether a call that goes down `levels` levels surely has fewer than `events` events. One direction has at
// most four events.
constexpr bool fitsIn(int levels, Step events) { return levels < 16 && ((Step{16} << (2 * levels)) - 16) / 3 < events; }
static_assert(fitsIn(2, (4 + 16) * 4 + 1) && !fitsIn(2, (4 + 16) * 4));

struct SearchResult {
  Answer best;
  Ending ending = Ending::Finished;
  std::int64_t longestQueue = 0;  // Only a breadth-first search sets this.
};

// A PastCall is a call that a search has made, with all that is needed to make it again.
struct PastCall {
  NodePath path;  // This leads to the node whose children the call tries.
  int best = kNoBest;
  NodeNumber firstNode = 0;
};

template <typename Sink>
class Search {
 public:
  Search(const Board& board, const SearchOptions& options, Sink& sink, std::size_t memoBytes = kMaxMemoBytes)
      : board_(board), options_(options), sink_(sink), rink_(board), memo_(memoBytes) {
    static_assert(SearchSink<Sink>);
    assert(!options.breadthFirst());
    if (options.has(Switch::Estimate)) estimate_.emplace(board);
    if (marksCells(options.mistake)) visited_.emplace(board);
  }

  SearchResult run() {
    if (!options_.has(Switch::Deepening)) return runBelow(0, kNoBest);
    for (round_ = 1; round_ <= options_.limit; ++round_) {
      cutShort_ = false;
      memo_.clear(nodes_);
      searchRoot(0);
      if (unwinding_ || !cutShort_) break;
    }
    return {answerOf(best_), ending_};
  }

  // This searches as if `depth` throws had led to the board's start and `best` were known, as they were at a cut.
  SearchResult runBelow(int depth, int best) {
    best_ = best;
    searchRoot(depth);
    return {answerOf(best_), ending_};
  }

  void noteSeenCutsIn(SeenCuts& cuts) { seenCuts_ = &cuts; }

  // This reports the same events as the original call. `seen` holds that search's Seen cuts, which replace its memo.
  void repeat(const PastCall& call, const SeenCuts& seen) {
    assert(restoresBlocks(options_.mistake));
    options_.switches.set(Switch::Memo, false);
    recalled_.emplace(seen, call.firstNode);
    round_ = call.path.round;
    best_ = call.best;
    nodes_ = call.firstNode;
    unwinding_ = false;
    limit_ = limitOfRound();
    repeatFrom(board_.start(), call.path, 1);
  }

 private:
  // Each way has its own copy of the search. Plain is Hasty with no mistake and no cuts except the limit and the bound.
  enum class Way : std::uint8_t { Careful, Hasty, Plain };

  int limitOfRound() const { return round_ > 0 ? round_ : limitUnder(options_.mistake, options_.limit); }

  void searchRoot(int depth) {
    limit_ = limitOfRound();
    ++nodes_;
    sink_.beginRound();
    descend<Way::Careful>(board_.start(), depth + 1);
  }

  void repeatFrom(Cell stone, const NodePath& path, int depth) {
    if (depth > path.length) return descend<Way::Careful>(stone, depth);
    const Throw thrown = rink_.slide(stone, path.at(depth - 1));
    const Cell block = neighbour(thrown.to, path.at(depth - 1));
    if (thrown.landing != Landing::Out) rink_.toggleBlock(block);
    repeatFrom(thrown.to, path, depth + 1);
    if (thrown.landing != Landing::Out) rink_.toggleBlock(block);
  }

  template <Way kWay>
  [[gnu::always_inline]] void descend(Cell stone, int depth) {
    if constexpr (kWay == Way::Careful && Hurries<Sink>) {
      // A memo can become full at any hit, and must then stop the search.
      if (!options_.has(Switch::Memo) && sink_.hurries(depth, limit_ - depth + 1))
        return isPlain() ? descend<Way::Plain>(stone, depth) : descend<Way::Hasty>(stone, depth);
    }
    if constexpr (kWay == Way::Careful && FollowsCalls<Sink>) sink_.beginCall(depth);
    if constexpr (kWay == Way::Careful) {
      searchWithCare(stone, depth);
    } else if (kWay == Way::Plain && depth == limit_) {
      searchInHaste<Way::Plain, true>(stone, depth);
    } else {
      searchInHaste<kWay, false>(stone, depth);
    }
  }

  // These have different names so that the build of the web version can tell which one may share its time.
  [[gnu::noinline]] void searchWithCare(Cell stone, int depth) { search<Way::Careful, false>(stone, depth); }
  template <Way kWay, bool kLastLevel>
  [[gnu::noinline]] void searchInHaste(Cell stone, int depth) {
    search<kWay, kLastLevel>(stone, depth);
  }

  bool isPlain() const {
    return options_.mistake == Mistake::None && !estimate_ && !(recalled_ && recalled_->hasMore());
  }

  template <Way kWay, bool kLastLevel>
  [[gnu::always_inline]] void search(Cell stone, int depth) {
    const Mistake mistake = kWay == Way::Plain ? Mistake::None : options_.mistake;
#pragma GCC unroll 4  // Each copy always has the same direction, so its branches are predicted.
    for (const Dir dir : options_.order) {
      if (kWay == Way::Careful ? mustUnwind() : unwinding_) return;
      const Throw thrown = rink_.slide(stone, dir);
      const Landing landing = landingUnder(mistake, stone, thrown);
      Event event{.dir = dir, .round = round_, .depth = depth, .from = stone, .to = thrown.to};
      if constexpr (kWay != Way::Plain) ++nodes_;
      if (landing == Landing::Blocked) {
        report<kWay, Action::Blocked>(event);
        continue;
      }
      report<kWay, Action::Push>(event);
      if (landing == Landing::Out) {
        report<kWay, Action::Out>(event);
        continue;
      }
      if (landing == Landing::Goal) {
        report<kWay, Action::Goal>(event);
        best_ = std::min(best_, depth);
        unwinding_ = options_.has(Switch::Deepening) || stopsAtFirstGoal(mistake);
        if (options_.has(Switch::EarlyReturn)) return;
        continue;
      }
      // On the last level nothing looks at the board before the block is back.
      const bool breaksBlock = !kLastLevel && thrown.landing != Landing::Out;
      if (breaksBlock) toggleBlock<kWay>(event.block());
      report<kWay, Action::Hit>(event);
      if (!cut<kWay, kLastLevel>(event)) descend<kWay>(thrown.to, depth + 1);
      if (kWay == Way::Careful && ending_ != Ending::Finished) return;
      if (!restoresBlocks(mistake)) continue;
      if (breaksBlock) toggleBlock<kWay>(event.block());
      report<kWay, Action::Restore>(event);
    }
  }

  // This reports the first reason not to search deeper from this hit, if there is one.
  template <Way kWay, bool kLastLevel>
  [[gnu::always_inline]] bool cut(Event event) {
    if (kWay == Way::Plain ? kLastLevel : event.depth == limit_) {
      cutShort_ = true;
      report<kWay, Action::Limit>(event);
    } else if (options_.has(Switch::Bound) && event.depth + 1 >= best_) {
      report<kWay, Action::Bound>(event);
    } else if (kWay != Way::Plain && estimate_ &&
               event.depth + estimate_->from(event.to) > std::min(limit_, best_ - 1)) {
      cutShort_ = true;
      event.estimate = estimate_->from(event.to);
      report<kWay, Action::Estimate>(event);
    } else if (const std::optional<NodeNumber> first = kWay == Way::Plain ? std::nullopt : searchedBefore(event.to)) {
      event.firstSeen = *first;
      if (seenCuts_ != nullptr) seenCuts_->add({nodes_ - 1, *first});
      report<kWay, Action::Seen>(event);
    } else {
      return false;
    }
    return true;
  }

  std::optional<NodeNumber> searchedBefore(Cell to) {
    if (recalled_) return recalled_->firstSeenOf(nodes_ - 1);
    if (options_.has(Switch::Memo)) return memo_.visit(to, nodes_ - 1);
    return visited_ ? visited_->visit(to, nodes_ - 1) : std::nullopt;
  }

  template <Way kWay>
  [[gnu::always_inline]] void toggleBlock(Cell block) {
    rink_.toggleBlock(block);
    if (kWay == Way::Careful && options_.has(Switch::Memo)) memo_.toggleRemoved(block);
  }

  [[gnu::always_inline]] bool mustUnwind() {
    if (!unwinding_ && (memo_.full() || !sink_.wantsMore())) {
      ending_ = memo_.full() ? Ending::MemoFull : Ending::Halted;
      unwinding_ = true;
    }
    return unwinding_;
  }

  // The action is a template argument so that a sink's switch on it is resolved when compiling.
  template <Way kWay, Action kAction>
  [[gnu::always_inline]] void report(Event event) {
    event.action = kAction;
    event.best = best_;
    if constexpr (kWay == Way::Careful) {
      sink_.report(event);
    } else {
      sink_.tally(event);
    }
  }

  const Board& board_;
  SearchOptions options_;
  Sink& sink_;
  Rink rink_;
  std::optional<Estimate> estimate_;
  std::optional<VisitedCells> visited_;
  Memo memo_;
  SeenCuts* seenCuts_ = nullptr;
  std::optional<Recall> recalled_;
  int round_ = 0;
  int limit_ = 0;
  int best_ = kNoBest;
  NodeNumber nodes_ = 0;   // This count is correct only while a node can be cut as seen.
  bool cutShort_ = false;  // If this is true, a higher limit could find more.
  bool unwinding_ = false;
  Ending ending_ = Ending::Finished;
};

}  // namespace curling
