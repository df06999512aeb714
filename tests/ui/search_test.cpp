#include <numeric>

#include "curling/mistakes/known_mistakes.h"
#include "curling/narration/words.h"
#include "curling/trace/places.h"
#include "support/reference.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

TEST(Window, ANewcomersFirstSpacePlaysTheSearchToItsVerdict) {
  Driver app;
  EXPECT_SHOWS(app, "Contest sample 2");
  EXPECT_SHOWS(app, "Press Space to watch the search");
  app.key(SDLK_SPACE);
  EXPECT_SHOWS(app, "Throw 1 pushes the stone left from (0, 3).");
  EXPECT_HIDES(app, "Press Space");
  app.keys({SDLK_EQUALS, SDLK_EQUALS, SDLK_EQUALS, SDLK_EQUALS, SDLK_EQUALS});
  app.settle();
  EXPECT_SHOWS(app, "The answer is 4: ↓ ← ↑ →");
  EXPECT_SHOWS(app, "362 / 362");
  int framesAtRest = 0;
  while (framesAtRest < 50 && app.app().turn(0.01)) ++framesAtRest;
  EXPECT_LT(framesAtRest, 50);
}

TEST(Window, ShowsAStepInEveryPanelAndInItsPixels) {
  Driver app;
  goToStep(app, 129);
  for (const char* const text :
       {"Throw 5 goes right and breaks the block at (4, 5).", "search((4, 1), 3)", "of 153 55 push", "best 4",
        "11 1,024", "Return at the goal 8 244", "hit: remove the block"}) {
    EXPECT_SHOWS(app, text);
  }
  const Image image = app.app().capture();
  const auto colourAt = [&](Vec at) {
    return image.pixels[image.size.indexOf(static_cast<int>(at.x), static_cast<int>(at.y))];
  };
  EXPECT_EQ(colourAt(app.cell({5, 2})), app.gui().theme().block);
  EXPECT_EQ(colourAt(app.cell({5, 3})), app.gui().theme().ice);
  EXPECT_EQ(colourAt(nodeAt(app, "DLUDR") + Vec{0, 9}), app.gui().theme().hit);
}

TEST(Window, StepsDuringAnAnimationAreNeitherDroppedNorQueued) {
  Driver app;
  for (int press = 0; press < 25; ++press) app.pushKey(press < 20 ? SDLK_RIGHT : SDLK_LEFT);
  app.app().buildFrame(0.001);
  EXPECT_EQ(app.step(), 15);
  app.settle();
  EXPECT_EQ(app.step(), 15);
  app.key(SDLK_s);
  EXPECT_TRUE(app.ui().panels.boards[0].showsRoute());
  app.click("StepForward");
  EXPECT_FALSE(app.ui().panels.boards[0].showsRoute());
  app.click("NextBacktrack");
  EXPECT_SHOWS(app, "is undone");
  app.click("LastStep");
  EXPECT_EQ(app.step(), 362);
  app.click("FirstStep");
  EXPECT_EQ(app.step(), 0);
}

TEST(Window, NodesPreviewSelectWalkAndUnfold) {
  Driver app;
  goToStep(app, 129);
  app.moveTo(nodeAt(app, "DL"));
  app.frames(1);
  EXPECT_EQ(placeAt(app.playback().trace(), app.ui().panels.trees[0].takePreview().value()).path,
            pathOf({Dir::Down, Dir::Left}));
  EXPECT_EQ(app.step(), 129);
  app.click(nodeAt(app, "L") + Vec{0, 24});
  app.settle();
  app.click(nodeAt(app, "LR"));
  EXPECT_SHOWS(app, "← →: hit, then searched deeper.");
  app.key(SDLK_UP);
  EXPECT_SHOWS(app, "←: hit, then searched deeper. 48 nodes below it, best answer 6.");
  app.key(SDLK_RIGHT);
  EXPECT_SHOWS(app, "↑: dead end: slid off.");
  const Step selected = app.step();
  app.keys({SDLK_ESCAPE, SDLK_RIGHT});
  EXPECT_EQ(app.step(), selected + 1);
}

TEST(Window, ATipIsOnScreenBeforeTheWindowSleeps) {
  Driver app;
  app.moveTo(app.rectOf("NextBacktrack").centre());
  do {
    app.app().buildFrame(0.05);
  } while (app.app().busy());
  const Rect tip = std::ranges::find(app.gui().texts(), "Next backtrack  (B)", &DrawnText::text)->rect;
  const Image image = app.app().capture();
  EXPECT_EQ(image.pixels[image.size.indexOf(static_cast<int>(tip.x) - 4, static_cast<int>(tip.centre().y))],
            app.gui().theme().window);
}

TEST(Window, TheTreePansZoomsAndFollowsAgain) {
  Driver app;
  goToStep(app, 129);
  const Vec home = nodeAt(app, "D");
  app.drag(home + Vec{100, 300}, home + Vec{50, 330});
  EXPECT_NEAR(nodeAt(app, "D").x, home.x - 50, 1.5);
  app.wheel(home, 3);
  EXPECT_GT(app.ui().panels.trees[0].layout().scale(), 1.5F);
  app.choose("TreeView", "FollowPath");
  app.settle();
  EXPECT_NEAR((nodeAt(app, "D") - home).length(), 0, 0.1);
}

TEST(Window, BreakpointsOnALineACellAndADepthPausePlaying) {
  Driver app;
  app.clickRow("at the goal:");
  app.key(SDLK_SPACE);
  app.settle();
  EXPECT_SHOWS(app, "Breakpoint. Throw 1 goes left and breaks");
  app.clickRow("at the goal:");
  app.click(app.cell({5, 3}), true);
  app.keys({SDLK_HOME, SDLK_k});
  EXPECT_SHOWS(app, "breaks the block at (5, 3)");
  app.key(SDLK_F9);
  app.click("ClearAll");
  app.click("8/BreakAtDepths");
  app.click("Done");
  app.key(SDLK_k);
  EXPECT_SHOWS(app, "Breakpoint. Throw 8");
}

TEST(Window, ABreakpointOnALineStopsWheneverThatLineRuns) {
  Driver app;
  app.ui().settings.reducedMotion = true;
  const std::vector<std::int64_t> hits = referenceTree(sampleBoard()).hits;
  for (const char* const line : {"if depth < 10", "search(pos, depth + 1)"}) {
    app.key(SDLK_HOME);
    app.clickRow(line);
    int stops = 0;
    for (app.key(SDLK_k); app.control("Sentence").text.starts_with("Breakpoint.") && stops < 100; app.key(SDLK_k))
      ++stops;
    EXPECT_EQ(stops, std::reduce(hits.begin(), hits.end())) << line;
    app.clickRow(line);
  }
}

TEST(Window, DeadEndsAreCountedApartFromPrunes) {
  Driver app;
  app.key(SDLK_END);
  EXPECT_SHOWS(app, "of 122 122 dead end of 0 0 prune");
  app.clickRow("Branch and bound");
  app.key(SDLK_END);
  const std::vector<std::string> trace = linesOf(readFile(dataPath("traces/sample-2.bound.jsonl")));
  const auto prunes =
      std::ranges::count_if(trace, [](const std::string& line) { return line.ends_with("\"bound\"}"); });
  EXPECT_SHOWS(app, "of " + grouped(prunes) + " " + grouped(prunes) + " prune");
}

TEST(Window, WithAMistakeOnTheStrategyListKeepsItAndCountsOnlyFaultySearches) {
  Driver app;
  app.workspace().setSearch({.mistake = Mistake::NoRestore});
  app.settle();
  EXPECT_SHOWS(app, "Remember states Iterative deepening");
  for (const StrategyInfo& info : allStrategies()) {
    app.click(std::ranges::find(app.gui().controls(), say(wordingOf(info.value).title), &Control::text)->rect.centre());
    EXPECT_EQ(app.workspace().search().mistake, Mistake::NoRestore) << info.name;
  }
  EXPECT_TRUE(app.workspace().search().has(Switch::Bound));
}

TEST(Window, AHugeSearchScrubsZoomsToSingleEventsAndShowsItsHeat) {
  Driver app;
  app.drop(dataPath("boards/goals.txt"));
  app.settle();
  const Rect strip = app.rectOf("TimelineDrawing");
  app.click(strip.centre());
  EXPECT_NEAR(static_cast<double>(app.step()), 3'657'899 / 2.0, 4000);
  app.wheel(strip.centre(), 60);
  const Step before = app.step();
  app.click(strip.centre() + Vec{strip.w / 4, 0});
  EXPECT_NEAR(static_cast<double>(app.step() - before), 4, 1);
  app.moveTo(strip.centre());
  EXPECT_SHOWS(app, "Step 1,8");
  app.keys({SDLK_END, SDLK_h, SDLK_a});
  app.moveTo(app.cell({1, 14}));
  app.settle();
  EXPECT_SHOWS(app, "(1, 14): the stone has stopped here 7,826 times so far");
  EXPECT_SHOWS(app, "The answer is 4");
}

TEST(Window, KeepsAndExplainsASearchThatIsTooLong) {
  Driver app({1440, 900}, {}, {.maxEvents = 1000});
  app.drop(dataPath("boards/widest.txt"));
  app.settle();
  EXPECT_SHOWS(app, "Only its first 1,000 events are shown.");
  EXPECT_SHOWS(app, "3.7M");
  app.key(SDLK_END);
  EXPECT_SHOWS(app, "The search stopped after 1,000 events: no more can be recorded.");
}

TEST(Window, AChangeOfStrategyKeepsThePlaceAndCutsSayWhatTheySave) {
  Driver app;
  app.keys({SDLK_n, SDLK_n});
  app.clickRow("Branch and bound");
  EXPECT_SHOWS(app, "Throw 4 reaches the goal: the best improves from 6 to 4.");
  EXPECT_SHOWS(app, "and depth + 1 < best:");
  app.key(SDLK_F9);
  app.click("bound/BreakAtEvent");
  app.click("Done");
  app.key(SDLK_k, kShift);
  app.settle();
  EXPECT_SHOWS(app, "5 throws used and the best is 6: another throw cannot beat it.");
  const Route cut = app.playback().bookmark().place.path.route();
  EXPECT_SHOWS(
      app, "pruned by the bound. This avoids " + grouped(referenceEventsBelow(sampleBoard(), cut, 10)) + " events.");
  app.choose("CodeChoice", "CppTab");
  EXPECT_SHOWS(app, "&& depth + 1 < best)");
  app.click("LimitLabel/Decrease");
  app.click("3/OrderLabel");
  EXPECT_SHOWS(app, "{L, U, D, R}");
  EXPECT_SHOWS(app, "depth < 9");
}

TEST(Window, ASeenCutLinksToTheFirstVisit) {
  Driver app;
  app.drop(dataPath("boards/goals.txt"));
  app.clickRow("Remember states");
  app.settle();
  app.workspace().explorer().setBreakpoints({.actions = {Action::Seen}});
  app.key(SDLK_k);
  const Moment cut = app.playback().trace().momentAt(app.step());
  app.click("FirstVisit");
  const Moment first = app.playback().trace().momentAt(app.step());
  EXPECT_LT(first.step, cut.step);
  EXPECT_EQ(first.stone, cut.stone);
  EXPECT_EQ(remainingBoard(app.workspace().board(), first), remainingBoard(app.workspace().board(), cut));
}

TEST(Window, ComparesTwoSearches) {
  Driver app;
  app.click("CompareMode");
  app.click("FirstDifference");
  EXPECT_SHOWS(app, "first step at which the two searches differ");
  app.key(SDLK_END);
  EXPECT_SHOWS(app, "step 362 of 362");
  EXPECT_SHOWS(app, "step 98 of 98");
  app.click("Compared/TheSearch");
  app.clickRow("Iterative deepening");
  app.click("Done");
  goToStep(app, 50);
  EXPECT_SHOWS(app, "step 50 of 152");
  EXPECT_SHOWS(app, "both show the same step number");
}

TEST(Window, EachMistakeIsExposedAndExplained) {
  for (const MistakeInfo& info : allMistakes()) {
    Driver app;
    app.key(SDLK_PAGEUP);
    app.click("EditSearch");
    app.click(std::string(messageOf(info.title).key));
    app.click("Done");
    app.settle();
    EXPECT_SHOWS(app, "wrong on purpose");
    EXPECT_SHOWS(app, "Here it still gives the correct answer.");
    app.click("OpenExposingBoard");
    app.settle();
    EXPECT_SHOWS(app, "the correct answer is");
    app.click("WhereWrong");
    app.settle();
    EXPECT_SHOWS(app, say(info.whatGoesWrong));
  }
}

TEST(Window, AMenuItemRunsItsCommandAndShowsItsState) {
  Driver app;
  app.click("ViewMenu");
  app.click("LightTheme");
  EXPECT_EQ(app.app().capture().pixels[0], themeOf(ThemeName::Light).window);
  app.click("ViewMenu");
  EXPECT_TRUE(app.control("LightTheme").is(ControlState::Checked));
  EXPECT_TRUE(app.control("PlayRoute").is(ControlState::Disabled));
}

}  // namespace
}  // namespace curling::test
