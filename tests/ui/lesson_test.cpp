#include "curling/document/stop_texts.h"
#include "features/files/model/levels.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

TEST(Lesson, IsWrittenByMouseSavedAndOpenedAgain) {
  const TempFolder folder;
  Driver app;
  app.click("NextGoal");
  app.click("StopsTab");
  app.click("AddStop");
  app.click("StrategyTab");
  app.clickRow("Branch and bound");
  app.click("LastStep");
  app.click("StopsTab");
  app.click("AddStop");
  app.click("EditStop");
  app.settle();
  app.key(SDLK_a, kCtrl);
  app.type("Now add the bound: 100% ##1");
  app.click("Ok");
  EXPECT_EQ(app.workspace().entry().stops[1].caption, "Now add the bound: 100% ##1");
  app.click("StopEarlier");
  app.key(SDLK_s, kCtrl);
  app.choosePath(folder / "lecture");
  app.key(SDLK_n, kCtrl);
  app.drop(folder / "lecture.curling");
  app.keys({SDLK_3, SDLK_PAGEDOWN});
  app.click("StopsTab");
  app.click("StopsTab/0");
  EXPECT_SHOWS(app, "Now add the bound: 100% ##1");
  EXPECT_SHOWS(app, "98 / 98");
  app.click("StopsTab/1");
  EXPECT_SHOWS(app, " / 362");
  EXPECT_SHOWS(app, "Throw 6 reaches the goal");

  app.click(app.cell({0, 0}));
  app.settle();
  EXPECT_SHOWS(app, "unreachable");
  app.key(SDLK_z, kCtrl);
  app.click("DeleteStop");
  app.key(SDLK_z, kCtrl);
  app.settle();
  EXPECT_HIDES(app, "unreachable");
  EXPECT_SHOWS(app, "Stops (2)");
}

TEST(Lesson, TheWholeCourseIsGivenWithAClickerAndComesBack) {
  Driver app({1280, 720});
  openLesson(app, 0);
  app.key(SDLK_F5);
  std::vector<std::string> captions;
  const Document course = bundled(Level::Course).saved();
  for (const auto& entry : course.boards) {
    std::set<float> boardWidths;
    for (const Stop& stop : entry.stops) {
      app.waitUntil([&] { return app.workspace().explorer().ready(); });
      for (int frame = 0; frame < 30; ++frame) {  // Six seconds are enough for any way to a stop.
        app.frames(1, 0.2);
        EXPECT_HIDES(app, "Too fast");
      }
      captions.push_back(formattedIn(stop, stop.caption).text);
      EXPECT_EQ(app.control("CaptionField").text, captions.back());
      if (!stop.slide && !stop.at.runStep) boardWidths.insert(std::round(app.cell({0, 1}).x - app.cell({0, 0}).x));
      if (stop.ask) {
        EXPECT_EQ(app.control("QuestionField").text, formattedIn(stop, stop.ask->text).text);
        EXPECT_FALSE(app.has("AnswerField"));
        app.key(SDLK_RIGHT);
        EXPECT_TRUE(app.control("AnswerField").text.ends_with(formattedIn(stop, stop.ask->answer).text));
      }
      app.key(SDLK_RIGHT);
    }
    EXPECT_LE(boardWidths.size(), 1U) << entry.title.str();
  }
  EXPECT_SHOWS(app, "The end");
  for (; !captions.empty(); captions.pop_back()) {
    app.key(SDLK_LEFT);
    app.settle();
    EXPECT_EQ(app.control("CaptionField").text, captions.back());
  }
  EXPECT_FALSE(app.workspace().unsaved());
  app.key(SDLK_ESCAPE);
  app.click("OpenGallery");
  EXPECT_EQ(app.ui().settings.ticks.size(), course.boards.size());
}

TEST(Lesson, AWhatIfLeavesTheLessonAloneAndNothingAheadShows) {
  Driver app;
  openLesson(app, 12);
  app.keys({SDLK_F5, SDLK_PAGEDOWN, SDLK_PAGEDOWN});
  EXPECT_HIDES(app, "first reaches the goal");
  app.key(SDLK_PAGEDOWN);
  EXPECT_SHOWS(app, "first reaches the goal with throw 5.");
  EXPECT_HIDES(app, "of 50");
  const Rows rows = app.rows();
  app.click(app.cell({3, 0}));
  EXPECT_SHOWS(app, "Press R to return to the lesson");
  EXPECT_NE(app.rows(), rows);
  app.key(SDLK_r);
  EXPECT_EQ(app.rows(), rows);
  EXPECT_SHOWS(app, "first reaches the goal with throw 5.");
  app.key(SDLK_ESCAPE);
  EXPECT_FALSE(app.workspace().history().canUndo());
  app.settle();
  app.key(SDLK_s);
  EXPECT_SHOWS(app, "Shortest 2 throws");
  app.key(SDLK_w);
  EXPECT_SHOWS(app, "Shortest hidden");
  EXPECT_HIDES(app, "/ 50");
}

TEST(Lesson, OneKeyReturnsOnABoardWithoutStopsAndEscapeDeselectsFirst) {
  Driver app;
  app.keys({SDLK_F5, SDLK_d, SDLK_r});
  EXPECT_FALSE(app.playback().comparing());
  app.keys({SDLK_DOWN, SDLK_ESCAPE});
  EXPECT_TRUE(app.workspace().presentation().active());
}

TEST(Lesson, PredictAsksScoresAndGivesNothingAway) {
  Driver app;
  app.key(SDLK_p);
  EXPECT_SHOWS(app, "Throw 1 goes left from (0, 3). Where does the stone stop?");
  for (const char* const secret : {"4 throws", "362", "(0, 1)"}) EXPECT_HIDES(app, secret);
  app.moveTo(nodeAt(app, "L"));
  app.settle();
  EXPECT_FALSE(app.ui().panels.trees[0].takePreview());
  app.click(app.cell({0, 1}));
  app.click(app.cell({0, 1}));  // A double click must not paint.
  app.settle();
  EXPECT_SHOWS(app, "Correct! Throw 1 goes left and breaks the block at (0, 0).");
  EXPECT_SHOWS(app, "Score 1 of 1");
  app.key(SDLK_SPACE);
  for (app.settle(); !app.shows("Which block comes back?"); app.settle()) {
    app.click(app.has("ReplyNotCut") ? "ReplyNotCut" : "ShowAnswer");
    app.settle();
    app.key(SDLK_SPACE);
  }
  EXPECT_HIDES(app, "removed");
  app.click(app.cell({0, 0}));
  app.settle();
  EXPECT_SHOWS(app, "Not quite.");
  EXPECT_SHOWS(app, "Score 1 of 2");
}

}  // namespace
}  // namespace curling::test
