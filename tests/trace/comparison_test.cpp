#include "curling/trace/comparison.h"

#include <gtest/gtest.h>

#include "curling/trace/places.h"
#include "support/logs.h"

namespace curling::test {
namespace {

// Where an event comes in a depth-first search, as something to sort: the round, each direction's turn, and then the
// event's own turn at its node, with the restore after any child.
std::vector<int> sortKey(const PlainLog& log, Step step, const Order& order) {
  const Event& event = log.events[step - 1];
  std::vector<int> key{event.round};
  for (const Dir dir : log.paths[step - 1].route())
    key.push_back(10 + static_cast<int>(std::ranges::find(order, dir) - order.begin()));
  const EventKind kind = kindOf(event.action);
  key.push_back(kind == EventKind::Restore ? 20 : (kind == EventKind::Push ? 0 : (kind == EventKind::Prune ? 2 : 1)));
  return key;
}

TEST(Comparison, AgreesWithAPlainScanOfBothLists) {
  Random random(12);
  for (int round = 0; round < 300; ++round) {
    const Board board = randomBoard(random, 7);
    SearchOptions a = randomOptions(random, 6);
    SearchOptions b = randomOptions(random, 6, 50);
    a.switches.set(Switch::Deepening, b.has(Switch::Deepening));
    b.order = a.order;
    const PlainLog x = depthFirstLog(board, a);
    const PlainLog y = depthFirstLog(board, b);
    const auto differs = std::ranges::mismatch(x.events, y.events, [](const Event& p, const Event& q) {
      return p.action == q.action && p.depth == q.depth && p.dir == q.dir && p.round == q.round &&
             (p.action == Action::Push || p.to == q.to);
    });
    const bool same = differs.in1 == x.events.end() && differs.in2 == y.events.end();
    const auto left = recordSearch(board, a);
    const auto right = (round % 2 == 0 ? recordSearch : logSearch)(board, b, {});
    ASSERT_EQ(agreementOf(*left, *right), (Agreement{differs.in1 - x.events.begin(),
                                                     same ? Agreement::Then::BothEnd : Agreement::Then::TheyDiffer}));
    for (Step step = 1, passed = 0; step <= left->steps(); ++step) {
      while (passed < right->steps() && sortKey(y, passed + 1, a.order) <= sortKey(x, step, a.order)) ++passed;
      ASSERT_EQ(matchingStep(*left, step, *right), passed) << "round " << round << " step " << step;
    }
  }
}

TEST(Comparison, FindsTheFirstDifferenceOfAnyTwoSearches) {
  Random random(14);
  int late = 0;
  for (int round = 0; round < 4000; ++round) {
    const Board board = randomBoard(random, {6, 6}, 40);
    const SearchOptions a = random.percent(15) ? randomBreadthFirst(random, 6) : randomOptions(random, 6, 30);
    SearchOptions b = random.percent(15) ? randomBreadthFirst(random, 6) : randomOptions(random, 6, 30);
    if (random.percent(90)) b.order = a.order;
    if (random.percent(60)) b.limit = a.limit;
    const std::vector<Event> x = eventsOf(board, a);
    const std::vector<Event> y = eventsOf(board, b);
    const auto differs = std::ranges::mismatch(x, y, [](const Event& p, const Event& q) {
      return p.action == q.action && p.depth == q.depth && p.dir == q.dir &&
             std::max(p.round, 1) == std::max(q.round, 1) && (p.action == Action::Push || p.to == q.to);
    });
    const Step same = differs.in1 - x.begin();
    const Step known = random.percent(50) ? 0 : random.between(0, static_cast<int>(same));
    ASSERT_EQ(agreementOf(*recordSearch(board, a), *recordSearch(board, b), known).events, same) << "round " << round;
    late += same > 20 ? 1 : 0;
  }
  EXPECT_GT(late, 200);
}

TEST(Comparison, SaysNothingOfWhatWasNotRecorded) {
  const auto agreement = [](Step capOfPlain, Step capOfBound) {
    return agreementOf(*recordSearch(sampleBoard(), {}, {capOfPlain}),
                       *recordSearch(sampleBoard(), optionsOf(Strategy::Bound), {capOfBound}));
  };
  EXPECT_EQ(agreement(20, 20), (Agreement{20, Agreement::Then::Unknown}));
  EXPECT_EQ(agreement(20, 98), (Agreement{20, Agreement::Then::Unknown}));
  EXPECT_EQ(agreement(29, 29), (Agreement{28, Agreement::Then::TheyDiffer}));
}

TEST(Comparison, ABreadthFirstSearchStepsByNumber) {
  const auto wide = traceOf(sampleBoard(), {}, breadthFirstLog(sampleBoard(), {}));
  EXPECT_EQ(matchingStep(*recordSearch(sampleBoard(), {}), 30, *wide), 30);
}

TEST(Place, SurvivesAChangeOfStrategyOrFallsBackToAnAncestor) {
  const auto bound = recordSearch(sampleBoard(), optionsOf(Strategy::Bound));
  const auto rounds = recordSearch(sampleBoard(), optionsOf(Strategy::Deepening));
  const Place goal{pathOf({Dir::Down, Dir::Left, Dir::Up, Dir::Right}), EventKind::Goal};
  EXPECT_EQ(placeAt(*bound, nearestStep(*bound, goal)), goal);
  EXPECT_EQ(placeAt(*rounds, nearestStep(*rounds, goal)), (Place{pathOf(goal.path.route(), 4), EventKind::Goal}));
  const Place deep = placeAt(*recordSearch(sampleBoard(), {}), 129);
  EXPECT_EQ(stepOf(*bound, deep), std::nullopt);
  EXPECT_EQ(placeAt(*bound, nearestStep(*bound, deep)).path, deep.path.prefix(3));
}

}  // namespace
}  // namespace curling::test
