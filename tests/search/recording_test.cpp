#include <gtest/gtest.h>

#include "search/comparison.h"
#include "search/moment.h"
#include "search/moves.h"
#include "support/searches.h"

namespace curling::test {
namespace {

// The state that comes from applying events in turn.
struct Replay {
  explicit Replay(const Board& start) : size(start.size()), stone(start.start()), stops(size.area()) {}

  void apply(const Event& event) {
    ++counts[event.action];
    stone = event.action == Action::Out || event.action == Action::Restore ? event.from : event.stop;
    route.resize(event.depth);
    route.back() = event.dir;
    if (event.action == Action::Hit || event.action == Action::Goal) ++stops[size.indexOf(event.stop)];
    if (event.action == Action::Goal) best = std::min(best.value_or(kNoBest), event.depth);
    if (!size.contains(event.block())) return;
    if (event.action == Action::Hit) removed.push_back({event.block(), event.depth});
    if (event.action == Action::Restore) removed.pop_back();
  }

  Size size;
  Cell stone;
  std::vector<std::uint32_t> stops;
  Counts counts;
  Route route;
  std::vector<RemovedBlock> removed;
  Answer best;
};

void expectEveryNthStepReplays(const Recording& recording, const std::vector<Event>& events, Step nth) {
  Replay replay(recording.board());
  for (Step step = 1; step <= recording.steps(); ++step) {
    replay.apply(events.at(step - 1));
    if (step % nth != 0 && step != recording.steps()) continue;
    const Moment moment = momentAt(recording, step);
    ASSERT_EQ(moment.event, events[step - 1]) << "step " << step;
    ASSERT_EQ(moment.stone, replay.stone);
    ASSERT_EQ(moment.removed, replay.removed);
    ASSERT_EQ(moment.path.route(), replay.route);
    ASSERT_EQ(moment.best, replay.best);
    ASSERT_EQ(recording.countsAt(step), replay.counts);
    ASSERT_EQ(recording.stopsAt(step), replay.stops);
    ASSERT_EQ(stepOf(recording, placeAt(recording, step)), step);
    ASSERT_EQ(pathTo(recording, moment.frames.back().id), moment.path);
  }
  EXPECT_EQ(recording.totals(), replay.counts);
}

TEST(Recording, EachStepEqualsItsEventsAppliedInTurn) {
  Random random(10);
  for (int round = 0; round < 600; ++round) {
    const Board board = randomBoard(random, 8);
    const SearchOptions options = randomOptions(random, 6, 40);
    const std::vector<Event> events = eventsOf(board, options);
    const Recording recording(board, options);
    ASSERT_EQ(recording.steps(), std::ssize(events));
    ASSERT_NO_FATAL_FAILURE(expectEveryNthStepReplays(recording, events, 1)) << "round " << round;
  }
}

TEST(Recording, HoldsAcrossChunksAndRounds) {
  const Board board = dataBoards("widest")[0];
  for (const SearchOptions& options :
       {SearchOptions{.limit = 8}, SearchOptions{.limit = 9, .switches = {Switch::Deepening, Switch::Memo}}}) {
    const Recording recording(board, options);
    ASSERT_GT(recording.nodeCount(), 3 * Recording::kChunkNodes);
    expectEveryNthStepReplays(recording, eventsOf(board, options), 499);
  }
}

TEST(Recording, HoldsAtTheDeepestLimit) {
  const Board board = boardFromArt({"S." + std::string(40, '#') + "G"});
  const SearchOptions options{.limit = kMaxLimit, .mistake = Mistake::OneTooMany};
  const Recording recording(board, options);
  EXPECT_EQ(recording.deepestAt(recording.steps()), kMaxLimit + 1);
  expectEveryNthStepReplays(recording, eventsOf(board, options), 1);
}

TEST(Recording, KeepsWhatItHasAtItsLimit) {
  for (const Strategy strategy : {Strategy::Exhaustive, Strategy::Deepening}) {
    const std::vector<Event> events = eventsOf(sampleBoard(), optionsOf(strategy));
    for (Step cap = 1; cap <= std::ssize(events); ++cap) {
      const Recording recording(sampleBoard(), optionsOf(strategy), cap);
      ASSERT_EQ(recording.steps(), cap);
      ASSERT_EQ(recording.ending(), cap < std::ssize(events) ? Ending::Stopped : Ending::Finished);
      ASSERT_NO_FATAL_FAILURE(expectEveryNthStepReplays(recording, events, 1));
    }
  }
}

TEST(Recording, StopsSoonWhenCancelled) {
  Progress progress;
  progress.cancelled = true;
  const Recording recording(dataBoards("widest")[0], {.limit = kMaxLimit}, kMaxRecordedEvents, &progress);
  EXPECT_EQ(recording.ending(), Ending::Stopped);
  EXPECT_LE(recording.nodeCount(), Recording::kChunkNodes);
}

TEST(Recording, NodesKnowTheBestAndTheDeepestBeneathThem) {
  const Recording recording(dataBoards("goals")[0], {.limit = 6});
  for (NodeId id = 0; id < recording.nodeCount(); ++id) {
    int best = kNoBest;
    int deepest = 0;
    for (NodeId below = id; below < recording.after(id); ++below) {
      const Node& node = recording.node(below);
      if (node.outcome() == Action::Goal) best = std::min(best, node.depth());
      deepest = std::max(deepest, node.depth());
    }
    ASSERT_EQ(recording.node(id).best(), answerOf(best));
    ASSERT_EQ(recording.node(id).deepest(), deepest);
  }
}

template <typename Test>
std::optional<Step> scan(const std::vector<Event>& events, Step from, Heading heading, Test test) {
  const Step stride = heading == Heading::Forward ? 1 : -1;
  for (Step step = from + stride; step >= 1 && step <= std::ssize(events); step += stride) {
    if (test(events[step - 1])) return step;
  }
  return std::nullopt;
}

void expectMovesLandAsAScanDoes(const Board& board, const SearchOptions& options, Random& random, int tries) {
  const std::vector<Event> events = eventsOf(board, options);
  const Recording recording(board, options);
  for (int attempt = 0; attempt < tries; ++attempt) {
    const Step from = random.between(0, static_cast<int>(recording.steps()));
    const Heading heading = random.percent(50) ? Heading::Forward : Heading::Back;
    const Step edge = heading == Heading::Forward ? recording.steps() : 0;
    const int depth = from == 0 ? 1 : events[from - 1].depth;
    const auto move = [&](Move which) { return findMove(recording, which, heading, from); };
    const auto find = [&](auto test) { return scan(events, from, heading, test); };
    ASSERT_EQ(move(Move::Over), find([&](const Event& e) { return e.depth <= depth; }).value_or(edge));
    ASSERT_EQ(move(Move::Out), find([&](const Event& e) { return e.depth < depth; }).value_or(edge));
    ASSERT_EQ(move(Move::Backtrack), find([](const Event& e) { return e.action == Action::Restore; }));
    ASSERT_EQ(move(Move::Goal), find([](const Event& e) { return e.action == Action::Goal; }));
    ASSERT_EQ(move(Move::BetterGoal),
              find([](const Event& e) { return e.action == Action::Goal && e.depth < e.best; }));

    const auto breakAt = [&](const Breakpoints& points) { return findBreak(recording, points, from, edge); };
    const Action action = kActions[random.below(kActions.size())];
    ASSERT_EQ(breakAt({.actions = {action}}), find([&](const Event& e) { return e.action == action; }));
    const int level = random.between(1, options.limit + 1);
    ASSERT_EQ(breakAt({.depths = {level}}),
              find([&](const Event& e) { return e.action <= Action::Push && e.depth == level; }));
    const Cell cell = board.size().cellAt(random.below(board.size().area()));
    ASSERT_EQ(breakAt({.cells = {cell}}), find([&](const Event& e) {
                return (e.action == Action::Goal && e.stop == cell) ||
                       (e.action == Action::Hit && (e.stop == cell || e.block() == cell));
              }));
  }
}

TEST(Moves, LandWhereAPlainScanOfTheEventsDoes) {
  Random random(11);
  for (int round = 0; round < 300; ++round) {
    const Board board = randomBoard(random, 8);
    ASSERT_NO_FATAL_FAILURE(expectMovesLandAsAScanDoes(board, randomOptions(random, 7, 40), random, 20));
  }
  expectMovesLandAsAScanDoes(dataBoards("goals")[0], {.limit = 8}, random, 150);
}

TEST(Moves, ABreakpointBeyondTheBoundIsNotReached) {
  const Recording recording(sampleBoard(), {});
  const Step goal = findMove(recording, Move::Goal, Heading::Forward, 0).value();
  EXPECT_EQ(findBreak(recording, {.actions = {Action::Goal}}, 0, goal), goal);
  EXPECT_EQ(findBreak(recording, {.actions = {Action::Goal}}, 0, goal - 1), std::nullopt);
}

TEST(Comparison, FindsTheFirstDifferenceAndKeepsPlacesInOrder) {
  Random random(12);
  for (int round = 0; round < 300; ++round) {
    const Board board = randomBoard(random, 7);
    SearchOptions a = randomOptions(random, 6);
    a.switches.set(Switch::Deepening, false);
    SearchOptions b = randomOptions(random, 6, 50);
    b.switches.set(Switch::Deepening, false);
    b.order = a.order;
    const std::vector<Event> x = eventsOf(board, a);
    const std::vector<Event> y = eventsOf(board, b);
    const auto differs = std::ranges::mismatch(x, y, [](const Event& p, const Event& q) {
      return p.action == q.action && p.depth == q.depth && p.dir == q.dir &&
             (p.action == Action::Push || p.stop == q.stop);
    });
    const bool same = differs.in1 == x.end() && differs.in2 == y.end();
    const Recording left(board, a);
    const Recording right(board, b);
    ASSERT_EQ(firstDifference(left, right), same ? std::nullopt : std::optional<Step>(differs.in1 - x.begin() + 1));
    for (Step step = 1; step <= std::min<Step>(left.steps(), 60); ++step) {
      const std::optional<Step> exact = stepOf(right, placeAt(left, step));
      ASSERT_EQ(matchingStep(left, step, right), exact.value_or(matchingStep(left, step, right)));
      ASSERT_TRUE(compareSteps(left, step - 1, left, step) < 0);
    }
  }
}

TEST(Place, SurvivesAChangeOfStrategyOrFallsBackToAnAncestor) {
  const Recording plain(sampleBoard(), {});
  const Recording bound(sampleBoard(), optionsOf(Strategy::Bound));
  const Recording rounds(sampleBoard(), optionsOf(Strategy::Deepening));
  const Place goal{pathOf({Dir::Down, Dir::Left, Dir::Up, Dir::Right}), EventKind::Goal};
  EXPECT_EQ(placeAt(bound, nearestStep(bound, goal)), goal);
  EXPECT_EQ(placeAt(rounds, nearestStep(rounds, goal)), (Place{pathOf(goal.path.route(), 4), EventKind::Goal}));
  const Place deep = placeAt(plain, 129);
  EXPECT_EQ(stepOf(bound, deep), std::nullopt);
  EXPECT_EQ(placeAt(bound, nearestStep(bound, deep)).path, deep.path.prefix(3));
}

}  // namespace
}  // namespace curling::test
