// What Compare says is true of both sides.
#include <numeric>

#include "support/logs.h"
#include "support/reference.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

class Comparing : public testing::Test {
 protected:
  void compare(const SearchOptions& left, const SearchOptions& right) {
    app.ui().settings.reducedMotion = true;
    app.workspace().setSearch(left);
    app.key(SDLK_4);
    app.workspace().setSearch(right, Side::Compared);
    app.settle();
  }
  void goToTheEnd() {
    app.key(SDLK_END);
    app.settle();
  }
  // Adds up the column under the heading "saved". There is no result if no side has that heading.
  std::optional<int> nodesSaved() {
    const std::vector<DrawnText>& texts = app.gui().texts();
    const auto heading = std::ranges::find(texts, "saved", &DrawnText::text);
    if (heading == texts.end()) return std::nullopt;
    int sum = 0;
    for (auto text = heading + 1; text != texts.end() && text->rect.y > heading->rect.y; ++text) {
      if (std::abs(text->rect.right() - heading->rect.right()) > 2) continue;
      sum += text->text.starts_with("−") ? -std::stoi(text->text.substr(std::size("−") - 1)) : std::stoi(text->text);
    }
    return sum;
  }

  Driver app;
};

TEST_F(Comparing, BothSidesAlwaysHaveTheSameLimit) {
  app.keys({SDLK_4, SDLK_3});
  for (int limit = kContestLimit; limit > 3; --limit) app.click("LimitLabel/Decrease");
  app.key(SDLK_4);
  goToTheEnd();
  EXPECT_EQ(app.workspace().search(Side::Compared).limit, 3);
  EXPECT_HIDES(app, "The answer is 4");
  app.click("Compared/TheSearch");
  app.click("LimitLabel/Increase");
  app.click("Done");
  EXPECT_EQ(app.workspace().search(Side::Main).limit, 4);
}

TEST_F(Comparing, TheSavedNodesAddUpToTheDifferenceOfTheTrees) {
  compare(optionsOf(Strategy::Bfs), {});
  goToTheEnd();
  const std::vector<std::int64_t> exhaustive = referenceTree(sampleBoard()).tried;
  const auto breadthFirst =
      std::ranges::count_if(breadthFirstLog(sampleBoard(), {}).events, beginsNode, &Event::action);
  EXPECT_EQ(nodesSaved(), std::reduce(exhaustive.begin(), exhaustive.end()) - breadthFirst);
}

TEST_F(Comparing, AFaultySearchSavesNothing) {
  compare({.mistake = Mistake::FirstGoal}, {});
  goToTheEnd();
  EXPECT_EQ(nodesSaved(), std::nullopt);
}

TEST_F(Comparing, OnlyTheSideThatHasReachedABreakpointSaysSo) {
  compare({}, optionsOf(Strategy::Bound));
  app.workspace().explorer().setBreakpoints({.actions = {Action::Bound}});
  app.key(SDLK_k);
  app.settle();
  EXPECT_TRUE(app.control("Compared/Sentence").text.starts_with("Breakpoint."));
  EXPECT_FALSE(app.control("Sentence").text.starts_with("Breakpoint."));
}

TEST_F(Comparing, GoToStepTheCounterAndUnfoldServeTheRightSideToo) {
  compare(optionsOf(Strategy::Bound), {});
  goToStep(app, 300);
  EXPECT_EQ(app.playback().step(Side::Compared), 300);
  EXPECT_EQ(app.control("GoToStep").text, std::to_string(app.step()) + " | 300");
  app.key(SDLK_x, kShift);
  app.settle();
  for (int level = 0; level < kContestLimit; ++level) app.key(SDLK_x);
  EXPECT_EQ(std::ranges::count(app.ui().panels.trees[1].layout().nodes(), true, &TreeNode::folded), 0);
}

TEST(ComparingInPart, ThePeakOfASearchThatHasNotEndedIsOnlyThePeakSoFar) {
  Driver app({1440, 900}, {}, {.maxEvents = 1000, .maxRemembered = 1000});
  app.workspace().editBoard(dataBoards("widest")[0]);
  app.workspace().setSearch(optionsOf(Strategy::Bfs));
  app.key(SDLK_4);
  app.settle();
  EXPECT_SHOWS(app, "in the queue (peak so far:");
  EXPECT_HIDES(app, "in the queue (peak:");
}

}  // namespace
}  // namespace curling::test
