// What makes a search plain: its beginning and its end, the room for its board, its frames and its queue.
#include "support/logs.h"
#include "support/reference.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

class Understanding : public testing::Test {
 protected:
  Understanding() { app.ui().settings.reducedMotion = true; }

  void open(const std::string& boards, const SearchOptions& options = {}) {
    app.drop(dataPath("boards/" + boards + ".txt"));
    app.workspace().changeView([&](ViewSettings& view) { view.search = options; });
    app.settle();
  }
  const std::vector<TreeNode>& nodes() { return app.ui().panels.trees[0].layout().nodes(); }
  int triangles() { return static_cast<int>(std::ranges::count(nodes(), true, &TreeNode::folded)); }

  Driver app{{1280, 720}};
};

TEST_F(Understanding, TheTourShowsWhatItSpeaksOfAndLeavesTheUsersWorkAlone) {
  open("goals", optionsOf(Strategy::Bound));
  goToStep(app, 77);
  const Document document = app.workspace().document();
  app.key(SDLK_F1, kShift);
  for (const auto& [words, shown] : {std::pair{"green goal", "Nothing has been tried"},
                                     {"went left and hit a block", "Throw 1 goes left and breaks the block"},
                                     {"A cross means that the stone slid off", "slides off the board"},
                                     {"A triangle", "48 nodes best 6"},
                                     {"Each call waits here", "search((2, 1), 4)"},
                                     {"the block is put back", "is undone"},
                                     {"The timeline", "/ 362"},
                                     {"its events on this board", "peak events"},
                                     {"the whole tree", "The answer is 4"}}) {
    app.settle();
    EXPECT_NE(app.control("MessageText").text.find(words), std::string::npos) << words;
    EXPECT_SHOWS(app, shown);
    app.key(SDLK_RETURN);
  }
  app.settle();
  EXPECT_SHOWS(app, "A course in backtracking");
  app.key(SDLK_ESCAPE);
  app.settle();
  EXPECT_EQ(app.step(), 77);
  EXPECT_EQ(app.workspace().search(), optionsOf(Strategy::Bound));
  EXPECT_TRUE(app.workspace().document() == document);
}

TEST_F(Understanding, TheTourIsOfferedAndCanBeLeftInEveryWay) {
  app.click("TakeTour");
  app.click("TourSkip");
  app.keys({SDLK_PAGEDOWN, SDLK_1});
  const Rows own = app.rows();
  app.key(SDLK_F1, kShift);
  EXPECT_NE(app.rows(), own);
  app.key(SDLK_ESCAPE);
  app.settle();
  EXPECT_EQ(app.rows(), own);
  EXPECT_EQ(app.workspace().mode(), Mode::Edit);
  app.key(SDLK_F1, kShift);
  app.drop(dataPath("boards/goals.txt"));
  app.settle();
  EXPECT_EQ(app.workspace().board(), dataBoards("goals")[0]);
}

TEST_F(Understanding, TheEndHasTheWholeTreeItsRouteAndWhatToTryNext) {
  app.key(SDLK_x, kShift);
  app.key(SDLK_END);
  app.settle();
  EXPECT_EQ(nodes().size(), 169U);
  std::string route;
  for (const TreeNode& node : nodes())
    route = node.stage == TreeNode::Stage::OnPath ? lettersOf(node.path.route()) : route;
  EXPECT_EQ(route, "DLUR");
  for (const char* const words : {"The search tried 168 directions and reached the goal 5 times.", "362 / 362",
                                  "no route is shorter than 4 throws", "24 65,536"})
    EXPECT_SHOWS(app, words);
  app.click("StrategyNeeds");
  app.settle();
  EXPECT_SHOWS(app, "98 / 98");
  app.workspace().editBoard(boardFromArt({"S#G"}));
  app.settle();
  EXPECT_SHOWS(app, "no route");
  EXPECT_HIDES(app, "no goal yet");
}

TEST_F(Understanding, WhatTheEndSaysIsTrueOfAnySearch) {
  Random random(7);
  for (int round = 0; round < 60; ++round) {
    const Board board = randomBoard(random, {6, 6}, 30);
    const SearchOptions options = round % 3 == 0 ? randomBreadthFirst(random, 6) : randomOptions(random, 6, 20);
    app.workspace().editBoard(board);
    app.workspace().setSearch(options);
    app.key(SDLK_END);
    app.settle();
    const int answer = referenceAnswer(board, options.limit);
    const std::string sentence = app.control("Sentence").text;
    const bool sound = options.mistake == Mistake::None;
    EXPECT_EQ(sentence.ends_with("no route is shorter than " + std::to_string(answer) + " throws."),
              sound && answer > 1)
        << sentence;
    EXPECT_TRUE(!sentence.ends_with("a higher throw limit would not help.") || referenceAnswer(board, 14) == -1);
    const auto tried = std::ranges::count_if(eventsOf(board, options), beginsNode, &Event::action);
    EXPECT_TRUE(app.control("Effort").text.starts_with("The search tried " + grouped(tried) + " direction"));
  }
}

TEST_F(Understanding, ATreeStaysUnfoldedWhileItFits) {
  goToStep(app, 129);
  EXPECT_EQ(triangles(), 0);
  app.key(SDLK_x, kShift);
  EXPECT_EQ(triangles(), 1);
  open("widest");
  goToStep(app, 20);
  EXPECT_EQ(triangles(), 0);
  goToStep(app, 5000);
  EXPECT_GT(triangles(), 0);
}

TEST_F(Understanding, AContestBoardGetsRoomAndAnyPanelAllOfIt) {
  open("widest");
  EXPECT_GE(app.rectOf("BoardDrawing").h / 20, 20);
  const Rect usual = app.rectOf("TreeDrawing");
  app.click("TreePane/MaximisePanel");
  EXPECT_GT(app.rectOf("TreeDrawing").w, 1000);
  EXPECT_FALSE(app.has("BoardDrawing"));
  app.key(SDLK_q);
  EXPECT_FALSE(app.has("TreeDrawing"));
  app.key(SDLK_ESCAPE);
  EXPECT_EQ(app.rectOf("TreeDrawing"), usual);
}

TEST_F(Understanding, AZoomedBoardFollowsTheStoneAndIsEditedWhereItIsClicked) {
  Board board({64, 64}, {2, 2}, {63, 0});
  board.put({2, 60}, Tile::Block);
  app.workspace().editBoard(board);
  app.key(SDLK_f, kShift);
  const auto rulerOf = [&](const std::string& column) -> std::optional<Vec> {
    const Rect window = app.rectOf("BoardDrawing");
    for (const DrawnText& drawn : app.gui().texts()) {
      if (drawn.text == column && Rect{window.x, window.y - 18, window.w, 18}.contains(drawn.rect.centre()))
        return drawn.rect.centre();
    }
    return std::nullopt;
  };
  EXPECT_TRUE(rulerOf("2") && !rulerOf("59"));
  goToStep(app, 6);
  EXPECT_TRUE(rulerOf("59") && !rulerOf("2"));
  const Rect window = app.rectOf("BoardDrawing");
  app.drag(window.centre(), window.centre() + Vec{150, 0}, true);
  EXPECT_FALSE(rulerOf("63"));
  EXPECT_TRUE(app.workspace().explorer().settings().breakpoints.empty());
  app.click(Vec{rulerOf("54").value().x, window.y + 5});
  EXPECT_TRUE(app.workspace().board().hasBlock({0, 54}));
}

TEST_F(Understanding, EachFrameHasItsArgumentsItsBlockItsLineAndItsBoard) {
  goToStep(app, 129);
  EXPECT_SHOWS(app, "search((0, 3), 1) ↓ (5, 3) 11 search((4, 3), 2) ← (4, 0) 11");
  EXPECT_SHOWS(app, "search((4, 1), 5) → (4, 5) 9");
  app.choose("CodeChoice", "PythonTab");
  EXPECT_SHOWS(app, "14             search(pos, depth + 1)");
  EXPECT_EQ(app.control("CallStack/0").text,
            "search((0, 3), 1) is trying ↓, at line 14. This call must put its block back.");
  app.click("CallStack/2");
  app.settle();
  EXPECT_SHOWS(app, "The board given to search((4, 1), 3)");
  const SearchView view = app.workspace().views().value().main;
  EXPECT_EQ(view.trace.at(app.ui().panels.pinned.of(&view).value().step).moment().removed,
            momentAfter(sampleBoard(), {Dir::Down, Dir::Left}).removed);
  EXPECT_EQ(app.step(), 129);
  app.key(SDLK_RIGHT);
  EXPECT_HIDES(app, "The board given to");
}

TEST_F(Understanding, TheQueueIsThatOfAPlainBreadthFirstSearch) {
  app.clickRow("Breadth first");
  const PlainLog log = breadthFirstLog(sampleBoard(), {});
  for (std::size_t step = 1; step <= log.events.size(); ++step) {
    app.key(SDLK_RIGHT);
    const std::int64_t held = log.held[step - 1];
    ASSERT_TRUE(app.control("QueueLength").text.starts_with(grouped(held) + " board")) << step;
    ASSERT_EQ(app.has("QueueTitle/0/0") ? app.control("QueueTitle/0/0").text : "",
              held > 0 ? "Entry 1 of the queue: " + arrowsOf(log.fronts[step - 1]) : "");
    const auto tried =
        std::ranges::count_if(nodes(), [](const TreeNode& node) { return node.stage != TreeNode::Stage::Untried; });
    ASSERT_EQ(tried, 1 + std::ranges::count_if(std::span(log.events).first(step), beginsNode, &Event::action)) << step;
  }
  EXPECT_SHOWS(app, "The answer is 4: ↓ ← ↑ →");
}

TEST_F(Understanding, ABandTellsItsNumbersUntilThePointerRests) {
  open("widest", optionsOf(Strategy::Bfs, 7));
  app.key(SDLK_END);
  app.settle();
  const Rect tree = app.rectOf("TreeDrawing");
  app.moveTo({tree.centre().x, tree.bottom() - 20});
  app.frames(5);
  EXPECT_SHOWS(app, "nodes in this part.");
  app.frames(10, 1);
  EXPECT_HIDES(app, "nodes in this part.");
  EXPECT_EQ(app.app().secondsToNextFrame(), App::kLongestSleep);
  // A single pixel may belong to a branch that ends above the last row.
  for (int x = 10; x < 20 && !app.workspace().explorer().selection(); ++x)
    app.click(Vec{tree.right() - toFloat(x), tree.bottom() - 20});
  const NodePath path = app.workspace().explorer().selection().value();
  EXPECT_EQ(std::pair(path.length, path.at(0)), std::pair(7, Dir::Down));
}

TEST_F(Understanding, CompareTellsWhatEachHoldsAndWhereOneSaves) {
  app.keys({SDLK_4, SDLK_END});
  EXPECT_SHOWS(app, "tried saved");
  open("widest", optionsOf(Strategy::Bfs, 6));
  app.keys({SDLK_4, SDLK_END});
  app.workspace().setSearch({.limit = 6}, Side::Compared);
  app.settle();
  const std::int64_t peak = std::ranges::max(breadthFirstLog(app.workspace().board(), {.limit = 6}).held);
  EXPECT_SHOWS(app, "in the queue (peak: " + grouped(peak) + ")");
  EXPECT_SHOWS(app, "on the stack (peak: 6)");
}

TEST_F(Understanding, ANoticeLeavesTheTreeUncovered) {
  app.key(SDLK_b, kShift);
  EXPECT_FALSE(app.rectOf("Notice").overlaps(app.rectOf("TreeDrawing")));
}

}  // namespace
}  // namespace curling::test
