// What a packed trace keeps changes none of its answers, and neither does asking before it is all counted.
#include <gtest/gtest.h>

#include "curling/search/count.h"
#include "curling/trace/comparison.h"
#include "curling/trace/moves.h"
#include "curling/trace/places.h"
#include "support/logs.h"

namespace curling::test {
namespace {

// Ids mean something only to their own trace, so nodes are named by their paths.
auto factsOf(const Trace& trace, const NodePath& path, Step step) {
  const NodeId id = trace.findNode(path).value();
  const Node node = trace.node(id);
  std::vector<NodePath> children;
  for (const Children::Child child : trace.children(id)) children.push_back(trace.pathTo(child.id));
  return std::tuple{node.dir,
                    node.depth,
                    node.to,
                    node.outcome,
                    node.begin,
                    node.decided,
                    node.end,
                    children,
                    trace.pathTo(node.firstVisit.value_or(id)),
                    trace.subtreeAt(id, std::max(step, node.begin + 1))};
}

auto factsAt(const Trace& trace, Step step) {
  const Moment moment = trace.momentAt(step);
  return std::tuple{moment.event,       moment.path,          moment.removed,     moment.stone,
                    moment.best,        trace.countsAt(step), trace.heatAt(step), trace.heldAt(step),
                    trace.peakAt(step), trace.deepestAt(step)};
}

void expectSameAnswers(const Trace& trace, const Trace& plain, Random& random, int questions) {
  ASSERT_EQ(std::tuple(trace.steps(), trace.whole().totals, trace.whole().nodes),
            std::tuple(plain.steps(), plain.whole().totals, plain.whole().nodes));
  const auto anyStep = [&] { return Step{random.between(1, static_cast<int>(plain.steps()))}; };
  const auto anyNode = [&] {
    const NodePath path = plain.momentAt(anyStep()).path;
    return path.prefix(random.between(1, path.length));
  };
  for (int question = 0; question < questions; ++question) {
    const Step step = anyStep();
    const NodePath path = anyNode();
    ASSERT_TRUE(factsAt(trace, step) == factsAt(plain, step)) << "step " << step;
    ASSERT_TRUE(factsOf(trace, path, step) == factsOf(plain, path, step)) << lettersOf(path.route());

    const auto [first, last] = std::minmax({path, anyNode()}, [&](const NodePath& a, const NodePath& b) {
      return compare({a}, {b}, plain.options()) < 0;
    });
    const auto censusIn = [&, first = first, last = last](const Trace& each) {
      return each.censusAt(each.findNode(first).value(), each.findNode(last).value(), step);
    };
    ASSERT_TRUE(censusIn(trace) == censusIn(plain));

    const Size size = plain.board().size();
    const Step until = random.percent(50) ? 0 : plain.steps();
    for (const Breakpoints& points : {Breakpoints{.actions = {kActions[random.below(kActions.size())]}},
                                      Breakpoints{.depths = {random.between(1, plain.options().limit + 1)}},
                                      Breakpoints{.cells = {size.cellAt(random.below(size.area()))}}})
      ASSERT_EQ(findBreak(trace, points, step, until), findBreak(plain, points, step, until));
    const Heading heading = until == 0 ? Heading::Back : Heading::Forward;
    for (const Move move : {Move::Over, Move::Out, Move::BetterGoal})
      ASSERT_EQ(findMove(trace, move, heading, step), findMove(plain, move, heading, step));
  }
}

auto stretchesOf(const Trace& trace) {
  std::vector<std::tuple<Step, Step, std::optional<NodeId>, DepthSet, DepthSet>> all;
  for (const Stretch& each : trace.stretches({trace.steps() / 3, trace.steps() / 2, 9, trace.steps()}))
    all.emplace_back(each.begin, each.end, each.node, each.depths, each.goals);
  return all;
}

TEST(MemoryBudget, EveryAnswerIsTheLogsWhateverIsKeptOrCached) {
  Random random(18);
  int large = 0;
  for (int round = 0; round < 240; ++round) {
    const Board board =
        round % 6 == 0 ? dataBoards(round % 12 == 0 ? "goals" : "widest")[0] : randomBoard(random, {9, 9}, 40);
    const SearchOptions options = randomOptions(random, 8, 30);
    if (options.mistake == Mistake::NoRestore) continue;
    const std::optional<Step> cap = random.percent(25) ? std::optional(random.between(1, 3000)) : std::nullopt;
    const auto plain = logSearch(board, options, {cap});
    const auto keepingAll = recordSearch(board, options, {.maxEvents = cap, .budget = {.fewestKept = 0}});
    large += plain->steps() > 10'000 ? 1 : 0;
    for (const MemoryBudget budget :
         {MemoryBudget{0, 1}, {1, 1}, {17, 2}, {100, 1}, {1000, 50}, {}, {kMaxRecordedEvents, 1}}) {
      const auto trace = recordSearch(board, options, {.maxEvents = cap, .budget = budget});
      ASSERT_EQ(trace->whole().ending, plain->whole().ending);
      ASSERT_NO_FATAL_FAILURE(expectSameAnswers(*trace, *plain, random, 4))
          << "round " << round << ", keeping " << budget.fewestKept;
      ASSERT_TRUE(stretchesOf(*trace) == stretchesOf(*keepingAll));
    }
  }
  EXPECT_GT(large, 5);
}

TEST(MemoryBudget, MemoryFollowsTheLargeSubtreesAlone) {
  const auto trace = recordSearch(dataBoards("widest")[0], {.limit = 11});
  EXPECT_EQ(trace->whole().totals, countSearch(dataBoards("widest")[0], {.limit = 11}).counts);
  EXPECT_LT(trace->bytes(), trace->whole().nodes / 5);
}

TEST(MemoryBudget, APictureThatRunsOutOfEffortIsWholeWithinAFewFrames) {
  const auto trace = recordSearch(dataBoards("widest")[0], {});
  StretchRequest request{1'000'000, 2'000'000, 2000, trace->steps()};
  const std::size_t whole = recordSearch(dataBoards("widest")[0], {})->stretches(request).size();
  int frames = 0;
  for (bool more = true; more; ++frames) {
    Effort effort;
    request.effort = &effort;
    const std::size_t drawn = trace->stretches(request).size();
    more = effort.ranOut;
    ASSERT_EQ(drawn < whole, more);
  }
  EXPECT_GT(frames, 1);
  EXPECT_LT(frames, 20);
}

TEST(Counting, EachLookIsTheWholeSearchAsFarAsItGoes) {
  Random random(19);
  const Board board = dataBoards("goals")[0];
  for (const SearchOptions& options : {SearchOptions{.limit = 8}, SearchOptions{.limit = 9, .switches = {Switch::Memo}},
                                       SearchOptions{.limit = 8, .mistake = Mistake::EdgeWall}}) {
    std::vector<std::shared_ptr<const Trace>> looks;
    Progress progress;
    const auto whole =
        recordSearch(board, options,
                     {.progress = &progress, .observer = [&](const TraceSoFar& soFar) { looks.push_back(soFar()); }});
    ASSERT_GT(looks.size(), 5U);
    for (const auto& look : {looks.front(), looks[looks.size() / 2], looks.back()}) {
      ASSERT_TRUE(look->counting());
      ASSERT_NO_FATAL_FAILURE(expectSameAnswers(*look, *logSearch(board, options, {look->steps()}), random, 20));
      EXPECT_EQ(agreementOf(*look, *whole), (Agreement{look->steps(), Agreement::Then::NotYetKnown}));
      EXPECT_TRUE(isCountedUpTo(*look, placeAt(*whole, look->steps() - 1)));
      EXPECT_FALSE(isCountedUpTo(*look, placeAt(*whole, look->steps() + 1)));
    }
  }
}

TEST(Counting, SoIsALookAtALog) {
  std::shared_ptr<const Trace> look;
  Progress progress;
  const auto whole = recordSearch(dataBoards("widest")[0], optionsOf(Strategy::Bfs, 8),
                                  {.progress = &progress, .observer = [&](const TraceSoFar& soFar) {
                                     if (!look) look = soFar();
                                   }});
  ASSERT_TRUE(look && look->counting() && look->steps() < whole->steps());
  for (Step step = look->steps(); step > 0; step -= 997) EXPECT_TRUE(factsAt(*look, step) == factsAt(*whole, step));
}

}  // namespace
}  // namespace curling::test
