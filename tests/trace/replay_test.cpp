// Every kind of trace gives the answers that come from applying its events in turn.
#include <gtest/gtest.h>

#include <map>

#include "curling/search/count.h"
#include "curling/trace/moves.h"
#include "curling/trace/places.h"
#include "curling/trace/trace_view.h"
#include "support/logs.h"

namespace curling::test {
namespace {

struct Replay {
  struct Tally {
    Subtree subtree;
    Step begin = 0;
    Step decided = 0;
    Step end = 0;
    Action outcome = Action::Hit;
  };

  Replay(const Board& start, const PlainLog& events)
      : board(start), log(events), stone(start.start()), heat(start.size().area()) {}

  void applyNext() {
    const Event& event = log.events.at(step);
    const NodePath& path = log.paths[step++];
    ++counts[event.action];
    stone = event.action == Action::Out || event.action == Action::Restore ? event.from : event.to;
    if (event.action == Action::Hit || event.action == Action::Goal) ++heat[board.size().indexOf(event.to)];
    if (event.action == Action::Goal) best = std::min(best.value_or(kNoBest), event.depth);
    if (log.boards == EventLog::Boards::OneForEach && beginsNode(event.action))
      removed = momentAfter(board, path.prefix(path.length - 1).route()).removed;
    if (event.action == Action::Hit && board.size().contains(event.block()))
      removed.push_back({event.block(), event.depth});
    if (event.action == Action::Restore)
      std::erase_if(removed, [&](RemovedBlock block) { return block.cell == event.block(); });

    for (int length = 0; length <= path.length; ++length) {
      Tally& tally = nodes.try_emplace(path.prefix(length), Tally{{}, step - 1, step - 1, step - 1}).first->second;
      ++tally.subtree.events;
      tally.subtree.nodesBelow += beginsNode(event.action) && length < path.length ? 1 : 0;
      tally.subtree.deepest = std::max(tally.subtree.deepest, event.depth);
      if (event.action == Action::Goal)
        tally.subtree.best = std::min(tally.subtree.best.value_or(kNoBest), event.depth);
      if (tally.end == step - 1) tally.end = step;
      if (length < path.length || event.action == Action::Restore) continue;
      tally.decided = step;
      tally.outcome = event.action;
    }
  }

  Board board;
  const PlainLog& log;
  Step step = 0;
  Cell stone;
  Heat heat;
  Counts counts;
  std::vector<RemovedBlock> removed;
  Answer best;
  std::map<NodePath, Tally> nodes;
};

// Through a view whose horizon is this step, which must know all that has happened and nothing else.
void expectNodeAsReplayed(const TraceView& view, const Replay& replay, const NodePath& path) {
  const Replay::Tally& tally = replay.nodes.at(path);
  const NodeId id = view.findNode(path).value();
  const Node node = view.node(id);
  ASSERT_EQ(view.pathTo(id), path);
  ASSERT_EQ(view.subtree(id), tally.subtree);
  ASSERT_EQ(std::tie(node.begin, node.decided, node.end, node.outcome),
            std::tie(tally.begin, tally.decided, tally.end, tally.outcome));
  for (const Dir dir : kDirs)
    ASSERT_EQ(view.children(id).towards(dir).has_value(), replay.nodes.contains(path.child(dir)));
  ASSERT_EQ(node.firstVisit.has_value(), node.outcome == Action::Seen);
  ASSERT_EQ(view.node(node.firstVisit.value_or(id)).to, node.to);
}

// Of the whole tree, and from the subtree of an earlier event to that of this one.
void expectCensusAsReplayed(const TraceView& view, const Replay& replay) {
  const SearchOptions inTreeOrder{.order = view.options().order};
  const auto before = [&](const NodePath& a, const NodePath& b) { return compare({a}, {b}, inTreeOrder) < 0; };
  const NodePath& latest = replay.log.paths[replay.step - 1];
  const auto [first, last] =
      std::minmax({replay.log.paths[replay.step / 3], latest.prefix((latest.length + 1) / 2)}, before);
  Census whole;
  Census part;
  for (const auto& [path, tally] : replay.nodes) {
    if (path.length == 0) continue;
    ++whole[path.length][fateOf(tally.outcome)];
    if (!before(path, first) && (before(path, last) || last.leadsTo(path))) ++part[path.length][fateOf(tally.outcome)];
  }
  ASSERT_TRUE(view.census() == whole);
  ASSERT_TRUE(view.census(view.findNode(first).value(), view.findNode(last).value()) == part);
}

void expectStepAsReplayed(const Trace& trace, const Replay& replay) {
  const TraceView view(trace, replay.step, TraceView::Ahead::Hidden);
  const Moment moment = view.moment();
  ASSERT_EQ(moment.event, replay.log.events[replay.step - 1]);
  ASSERT_EQ(moment.path, replay.log.paths[replay.step - 1]);
  ASSERT_EQ(moment.stone, replay.stone);
  ASSERT_EQ(moment.removed, replay.removed);
  ASSERT_EQ(moment.best, replay.best);
  ASSERT_EQ(view.counts(), replay.counts);
  ASSERT_EQ(view.heat(), replay.heat);
  ASSERT_EQ(view.nodesSoFar(), std::ssize(replay.nodes));
  if (replay.step % (replay.nodes.size() < 200 ? 3 : 29) == 0) {
    ASSERT_NO_FATAL_FAILURE(expectCensusAsReplayed(view, replay));
  }
  ASSERT_EQ(view.whole() != nullptr, replay.step == trace.steps());
  ASSERT_EQ(view.at(replay.step + 1).step(), replay.step);
  ASSERT_EQ(stepOf(trace, placeAt(trace, replay.step)), replay.step);
  for (const NodePath& path : {moment.path, replay.log.paths[replay.step / 2 - (replay.step > 1 ? 1 : 0)]}) {
    for (int length = 0; length <= path.length; ++length)
      ASSERT_NO_FATAL_FAILURE(expectNodeAsReplayed(view, replay, path.prefix(length)));
  }
}

// Unmerged, there is one for each node; merged, they still cover every node and show a goal only where there is one.
void expectStretchesAsReplayed(const Trace& trace, const Replay& replay) {
  const TraceView view(trace, replay.step, TraceView::Ahead::Hidden);
  const std::vector<Stretch> single = view.stretches(0, trace.steps(), 0);
  ASSERT_EQ(single.size(), replay.nodes.size() - view.roots().size());
  const std::vector<Stretch> merged = view.stretches(0, trace.steps(), static_cast<double>(trace.steps()) / 10);
  for (const Stretch& stretch : single) {
    const NodePath path = view.pathTo(stretch.node.value());
    ASSERT_EQ(std::pair(stretch.begin, stretch.end), std::pair(replay.nodes.at(path).begin, replay.nodes.at(path).end));
    ASSERT_TRUE(std::ranges::any_of(merged, [&](const Stretch& band) {
      return band.node == stretch.node ||
             (band.begin <= stretch.begin && stretch.end <= band.end && ((band.depths >> path.length) & 1U) != 0);
    }));
  }
  for (const Stretch& band : merged) {
    const auto events = std::span(replay.log.events).subspan(band.begin, band.end - band.begin);
    const auto isShown = [&](const Event& event) {
      return event.action == Action::Goal && band.goals == 1U << event.depth;
    };
    ASSERT_LE(band.end, replay.step);
    ASSERT_TRUE(band.goals == 0 || std::ranges::any_of(events, isShown));
  }
}

void expectEveryNthStepReplays(const Trace& trace, const PlainLog& log, Step nth) {
  Replay replay(trace.board(), log);
  while (replay.step < trace.steps()) {
    replay.applyNext();
    const bool last = replay.step == trace.steps();
    if (replay.step % nth == 0 || last) {
      ASSERT_NO_FATAL_FAILURE(expectStepAsReplayed(trace, replay)) << "step " << replay.step;
    }
    if (replay.step == trace.steps() / 3 || last) {
      ASSERT_NO_FATAL_FAILURE(expectStretchesAsReplayed(trace, replay)) << "step " << replay.step;
    }
  }
  EXPECT_EQ(trace.whole().totals, replay.counts);
}

void expectMovesLandAsAScanDoes(const Trace& trace, const std::vector<Event>& events, Random& random, int tries) {
  for (int attempt = 0; attempt < tries; ++attempt) {
    const Step from = random.between(0, static_cast<int>(trace.steps()));
    const Heading heading = random.percent(50) ? Heading::Forward : Heading::Back;
    const Step edge = heading == Heading::Forward ? trace.steps() : 0;
    const int depth = from == 0 ? 1 : events[from - 1].depth;
    const auto move = [&](Move which) { return findMove(trace, which, heading, from); };
    const auto find = [&](auto test) -> std::optional<Step> {
      const Step stride = heading == Heading::Forward ? 1 : -1;
      for (Step step = from + stride; step >= 1 && step <= std::ssize(events); step += stride) {
        if (test(events[step - 1])) return step;
      }
      return std::nullopt;
    };
    ASSERT_EQ(move(Move::Over), find([&](const Event& e) { return e.depth <= depth; }).value_or(edge));
    ASSERT_EQ(move(Move::Out), find([&](const Event& e) { return e.depth < depth; }).value_or(edge));
    ASSERT_EQ(move(Move::Backtrack), find([](const Event& e) { return e.action == Action::Restore; }));
    ASSERT_EQ(move(Move::Goal), find([](const Event& e) { return e.action == Action::Goal; }));
    ASSERT_EQ(move(Move::BetterGoal),
              find([](const Event& e) { return e.action == Action::Goal && e.depth < e.best; }));

    const auto breakAt = [&](const Breakpoints& points) { return findBreak(trace, points, from, edge); };
    const Action action = kActions[random.below(kActions.size())];
    ASSERT_EQ(breakAt({.actions = {action}}), find([&](const Event& e) { return e.action == action; }));
    const int level = random.between(1, trace.options().limit + 1);
    ASSERT_EQ(breakAt({.depths = {level}}),
              find([&](const Event& e) { return e.action <= Action::Push && e.depth == level; }));
    const Cell cell = trace.board().size().cellAt(random.below(trace.board().size().area()));
    ASSERT_EQ(breakAt({.cells = {cell}}), find([&](const Event& e) {
                return (e.action == Action::Goal && e.to == cell) ||
                       (e.action == Action::Hit && (e.to == cell || e.block() == cell));
              }));
  }
}

class EitherTrace : public testing::TestWithParam<decltype(&recordSearch)> {
 protected:
  static std::shared_ptr<const Trace> record(const Board& board, const SearchOptions& options,
                                             std::optional<Step> cap = {}, Progress* progress = nullptr) {
    return GetParam()(board, options, {cap, progress});
  }
};
INSTANTIATE_TEST_SUITE_P(, EitherTrace, testing::Values(recordSearch, logSearch),
                         [](const auto& kind) { return kind.index == 0 ? "Packed" : "Logged"; });

TEST_P(EitherTrace, EachStepEqualsItsEventsAppliedInTurn) {
  Random random(10);
  for (int round = 0; round < 600; ++round) {
    const Board board = randomBoard(random, 8);
    const SearchOptions options = randomOptions(random, 6, 40);
    const PlainLog log = depthFirstLog(board, options);
    const auto trace = record(board, options);
    ASSERT_EQ(trace->steps(), std::ssize(log.events));

    ASSERT_NO_FATAL_FAILURE(expectEveryNthStepReplays(*trace, log, 1)) << "round " << round;
  }
}

TEST_P(EitherTrace, HoldsAcrossCheckpointsAndRounds) {
  const Board board = dataBoards("widest")[0];
  for (const SearchOptions& options :
       {SearchOptions{.limit = 8}, SearchOptions{.limit = 9, .switches = {Switch::Deepening, Switch::Memo}}}) {
    const auto trace = record(board, options);
    ASSERT_GT(trace->whole().nodes, 50'000);
    expectEveryNthStepReplays(*trace, depthFirstLog(board, options), 499);
  }
}

TEST_P(EitherTrace, HoldsAtTheDeepestLimit) {
  const Board board = boardFromArt({"S." + std::string(40, '#') + "G"});
  const SearchOptions options{.limit = kMaxLimit, .mistake = Mistake::OneTooMany};
  const auto trace = record(board, options);
  EXPECT_EQ(trace->deepestAt(trace->steps()), kMaxLimit + 1);
  expectEveryNthStepReplays(*trace, depthFirstLog(board, options), 1);
}

TEST_P(EitherTrace, KeepsWhatItHasAtItsCap) {
  for (const Strategy strategy : {Strategy::Exhaustive, Strategy::Deepening}) {
    const PlainLog log = depthFirstLog(sampleBoard(), optionsOf(strategy));
    for (Step cap = 1; cap <= std::ssize(log.events); ++cap) {
      const auto trace = record(sampleBoard(), optionsOf(strategy), cap);
      ASSERT_EQ(trace->steps(), cap);
      ASSERT_EQ(trace->whole().ending, cap < std::ssize(log.events) ? Ending::Halted : Ending::Finished);
      ASSERT_NO_FATAL_FAILURE(expectEveryNthStepReplays(*trace, log, 7)) << "cap " << cap;
    }
  }
}

TEST_P(EitherTrace, HaltsSoonWhenCancelled) {
  Progress progress;
  progress.cancelled = true;
  const auto trace = record(dataBoards("widest")[0], {.limit = kMaxLimit}, {}, &progress);
  EXPECT_EQ(trace->whole().ending, Ending::Halted);
  EXPECT_LT(trace->whole().nodes, 20'000);
}

TEST_P(EitherTrace, MovesLandWhereAPlainScanOfTheEventsDoes) {
  Random random(11);
  for (int round = 0; round <= 300; ++round) {
    const bool large = round == 300;
    const Board board = large ? dataBoards("goals")[0] : randomBoard(random, 8);
    const SearchOptions options = large ? SearchOptions{.limit = 8} : randomOptions(random, 7, 40);
    ASSERT_NO_FATAL_FAILURE(
        expectMovesLandAsAScanDoes(*record(board, options), eventsOf(board, options), random, large ? 150 : 20));
  }
}

TEST_P(EitherTrace, ABreakpointBeyondTheBoundIsNotReached) {
  const auto trace = record(sampleBoard(), {});
  const Step goal = findMove(*trace, Move::Goal, Heading::Forward, 0).value();
  EXPECT_EQ(findBreak(*trace, {.actions = {Action::Goal}}, 0, goal), goal);
  EXPECT_EQ(findBreak(*trace, {.actions = {Action::Goal}}, 0, goal - 1), std::nullopt);
}

TEST(BreadthFirst, EachStepAndItsQueueEqualThoseOfAPlainSearch) {
  Random random(13);
  int cut = 0;
  for (int round = 0; round < 300; ++round) {
    const Board board = round == 0 ? dataBoards("widest")[0] : randomBoard(random, {7, 7}, 35);
    const SearchOptions options = round == 0 ? optionsOf(Strategy::Bfs, 7) : randomBreadthFirst(random, 7);
    const PlainLog log = breadthFirstLog(board, options);
    const auto trace = recordSearch(board, options);
    ASSERT_EQ(eventsOf(board, options), log.events) << "round " << round;
    ASSERT_NO_FATAL_FAILURE(expectEveryNthStepReplays(*trace, log, round == 0 ? 997 : 1)) << "round " << round;
    std::int64_t peak = 1;
    for (Step step = 1; step <= trace->steps(); ++step) {
      peak = std::max(peak, log.held[step - 1]);
      ASSERT_EQ(std::pair(trace->heldAt(step), trace->peakAt(step)), std::pair(log.held[step - 1], peak));
      if (log.held[step - 1] == 0) continue;
      ASSERT_EQ(trace->pathTo(trace->queuedAt(step, 0)).route(), log.fronts[step - 1]);
    }
    ASSERT_EQ(countSearch(board, options).peak, peak);
    cut += trace->whole().totals[Action::Seen] > 0 ? 1 : 0;
  }
  EXPECT_GT(cut, 15);
}

TEST(BreadthFirst, OverGoesByEntriesAndOutByLevels) {
  const auto trace = recordSearch(sampleBoard(), optionsOf(Strategy::Bfs));
  const auto stopsOf = [&](Move move, Heading heading) {
    std::string routes;
    for (Step step = heading == Heading::Forward ? 0 : trace->steps();
         (step = findMove(*trace, move, heading, step).value()) % trace->steps() != 0;)
      routes += lettersOf(placeAt(*trace, step).path.route()) + " ";
    return routes;
  };
  EXPECT_EQ(stopsOf(Move::Over, Heading::Forward), "L LL DL LRL DLL DRL LRDL DLUL ");
  EXPECT_EQ(stopsOf(Move::Out, Heading::Forward), "L LL LRL LRDL ");
  EXPECT_EQ(stopsOf(Move::Out, Heading::Back), "LRDL LRL LL L ");
}

TEST(LoggedTrace, AForgottenRestoreLeavesItsBlockAway) {
  const PlainLog whole = depthFirstLog(sampleBoard(), {});
  for (std::size_t forgotten = 0; forgotten < whole.events.size(); ++forgotten) {
    if (whole.events[forgotten].action != Action::Restore) continue;
    PlainLog log;
    // Up to where the block would be hit again, which no program could do.
    for (std::size_t index = 0; index < whole.events.size(); ++index) {
      const Event& event = whole.events[index];
      if (index > forgotten && event.action == Action::Hit && event.block() == whole.events[forgotten].block()) break;
      if (index != forgotten) log.add(event, whole.paths[index]);
    }
    const auto trace = traceOf(sampleBoard(), {}, log);
    ASSERT_NO_FATAL_FAILURE(expectEveryNthStepReplays(*trace, log, 1));
    EXPECT_FALSE(
        remainingBoard(sampleBoard(), trace->momentAt(trace->steps())).hasBlock(whole.events[forgotten].block()));
  }
}

}  // namespace
}  // namespace curling::test
