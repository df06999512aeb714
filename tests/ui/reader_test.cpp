// These tests read the course as a student does.
#include <regex>

#include "features/files/model/levels.h"
#include "features/presenting/model/student_progress.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

constexpr std::size_t kCellLesson = 0;     // Its fifth stop asks for a cell.
constexpr std::size_t kChoiceLesson = 12;  // Its first stop has four choices, and the second is correct.
constexpr std::size_t kOpenLesson = 8;     // Its third stop asks an open question.

void pressOn(Driver& app, int times = 1) {
  for (int time = 0; time < times; ++time) {
    app.key(SDLK_RIGHT);
    app.settle();
  }
}

std::optional<std::size_t> stopOf(Driver& app) { return app.workspace().lesson().stopIndex(); }

TEST(Reader, OpensALessonWithoutTheAuthorsToolsAndListsTheOthers) {
  Driver app;
  openLesson(app, kChoiceLesson);
  EXPECT_TRUE(app.workspace().presentation().reading());
  EXPECT_FALSE(app.has("DeleteStop"));
  app.click("ListLessons");
  app.click("LessonList/13");
  EXPECT_EQ(app.workspace().boardIndex(), 13U);
  app.keys({SDLK_RIGHTBRACKET, SDLK_RIGHTBRACKET, SDLK_F5});
  EXPECT_TRUE(app.workspace().presentation().active() && !app.workspace().presentation().reading());
  EXPECT_EQ(stopOf(app), 1U);
  app.key(SDLK_ESCAPE);
  EXPECT_TRUE(app.has("DeleteStop"));
}

TEST(Reader, EndsWhenAnotherFileOpensButNotWhenThatFails) {
  const TempFolder folder;
  Driver app;
  openLesson(app, kChoiceLesson);
  app.drop(folder / "missing.txt");
  EXPECT_TRUE(std::regex_match(app.control("MessageText").text, std::regex("Cannot read .*missing.txt: .*[a-z]\\.")))
      << app.control("MessageText").text;
  app.click("Ok");
  EXPECT_TRUE(app.workspace().presentation().reading());
  app.drop(dataPath("boards/widest.txt"));
  EXPECT_FALSE(app.workspace().presentation().active());
}

TEST(Reader, RemembersThePlaceInEachLessonUntilItIsFinished) {
  const TempFolder home;
  {
    Driver app({1280, 720}, home.path());
    openLesson(app, 4);
    pressOn(app, 2);
    openLesson(app, 5);
    pressOn(app);
  }
  const Settings atStart = loadSettings(home.path());
  Driver app({1280, 720}, home.path());
  resumeCourse(app.workspace(), atStart);
  app.settle();
  EXPECT_TRUE(app.workspace().presentation().reading());
  EXPECT_EQ(std::pair(app.workspace().boardIndex(), stopOf(app)),
            std::pair(std::size_t{5}, std::optional(std::size_t{1})));
  app.key(SDLK_l, kCtrl);
  EXPECT_SHOWS(app, "Continue at stop 3 of 6.");
  app.click("LessonList/4");
  EXPECT_EQ(stopOf(app), 2U);
  pressOn(app, 4);
  app.key(SDLK_ESCAPE);
  app.settle();
  EXPECT_EQ(loadSettings(home.path()).openLesson, "");
  openLesson(app, 4);
  EXPECT_EQ(stopOf(app), 0U);
}

TEST(Reader, KeepsThePlacesOfNeighbouringLessonsAndOfOtherWindows) {
  const TempFolder home;
  Driver app({1280, 720}, home.path());
  const auto nameOfLesson = [](std::size_t lesson) {
    return tickOf(bundled(Level::Course).saved().boards[lesson], Level::Course).value();
  };
  openLesson(app, 4);
  app.key(SDLK_F5);
  pressOn(app, 2);
  app.key(SDLK_ESCAPE);
  app.settle();
  Settings other = loadSettings(home.path());
  const Settings before = other;
  other.places[nameOfLesson(9)] = 2;
  saveSettings(home.path(), other, before);

  openLesson(app, 5);
  app.keys({SDLK_LEFT, SDLK_RIGHT});
  pressOn(app);
  const Settings kept = loadSettings(home.path());
  const std::map<std::string, std::size_t> places{{nameOfLesson(4), 2}, {nameOfLesson(5), 1}, {nameOfLesson(9), 2}};
  EXPECT_EQ(kept.places, places);
  EXPECT_TRUE(kept.ticks.empty());
}

TEST(Questions, OfPredictShowTheirResultsAndLeaveOutNoStop) {
  for (const std::size_t lesson : {0, 1, 4}) {
    Driver app;
    openLesson(app, lesson);
    app.key(SDLK_p);
    std::set<std::string> captions;
    while (app.workspace().boardIndex() == lesson) {
      if (app.has("CaptionField")) captions.insert(app.control("CaptionField").text);
      const bool asked = app.workspace().explorer().prompt() && app.has("Sentence");
      pressOn(app);
      EXPECT_TRUE(!asked || (app.has("QuestionField") && app.has("Sentence"))) << app.screenText();
    }
    for (const Stop& stop : app.workspace().document().boards[lesson].stops)
      EXPECT_TRUE(captions.contains(stop.caption)) << stop.caption;
  }
}

TEST(Questions, SayHowToAnswerAndThenWhetherTheReplyIsCorrectBelowTheQuestion) {
  Driver app;
  for (const auto& [choice, verdict] :
       {std::pair{"0", "Not quite. The answer is B."}, {"1", "Correct! The answer is B."}}) {
    openLesson(app, kChoiceLesson);
    EXPECT_SHOWS(app, "Click your answer.");
    app.click(std::string("ChoiceField/") + choice);
    EXPECT_TRUE(app.control("AnswerField").text.starts_with(verdict)) << app.control("AnswerField").text;
    EXPECT_GE(app.rectOf("AnswerField").y, app.rectOf("ChoiceField/3").bottom());
    EXPECT_GE(app.rectOf("ChoiceField/0").y, app.rectOf("QuestionField").bottom());
  }
  for (const auto& [cell, verdict] : {std::pair{Cell{0, 0}, "Not quite."}, {Cell{2, 1}, "Correct!"}}) {
    openLesson(app, kCellLesson);
    app.workspace().lesson().goToStop(4, Pace::Jump);
    app.settle();
    EXPECT_SHOWS(app, "Click that cell on the board.");
    app.click(app.cell(cell));
    EXPECT_TRUE(app.control("AnswerField").text.starts_with(verdict)) << app.control("AnswerField").text;
  }
}

TEST(Questions, AreAnsweredByKeysAndTheArrowThenGoesOn) {
  Driver app;
  openLesson(app, kChoiceLesson);
  app.keys({SDLK_RETURN, SDLK_RIGHT});
  EXPECT_EQ(app.focus(), "ChoiceField/1");
  app.key(SDLK_RETURN);
  EXPECT_SHOWS(app, "Correct!");
  pressOn(app);
  EXPECT_EQ(stopOf(app), 1U);
}

TEST(Questions, StayOpenAfterAStrayClickOnTheBoard) {
  Driver app;
  for (const auto& [lesson, stop] : {std::pair{kChoiceLesson, 0}, {kOpenLesson, 2}}) {
    openLesson(app, lesson);
    app.workspace().lesson().goToStop(stop, Pace::Jump);
    app.settle();
    const Rows before = app.rows();
    app.click(app.cell({0, 0}));
    EXPECT_EQ(app.rows(), before);
    EXPECT_NE(app.workspace().lesson().openQuestion(), nullptr);
  }
}

TEST(Questions, OfPredictAreAllAskedWhetherOneGoesOnBySpaceOrByAClicker) {
  const auto questionsMet = [](bool presenting, SDL_Keycode key, bool waits) {
    Driver app;
    app.workspace().editBoard(bundled(Level::Course).saved().boards[4].board);
    app.workspace().explorer().setSpeed(16);
    app.workspace().presentation().setActive(presenting);
    app.key(SDLK_p);
    std::set<Step> steps;
    app.afterEachFrame([&] {
      if (app.workspace().explorer().prompt()) steps.insert(app.step());
    });
    for (int presses = 0; presses < 200 && !app.playback().atEnd(); ++presses) {
      app.frames(1);
      app.key(key == SDLK_SPACE && app.workspace().explorer().prompt() ? SDLK_SLASH : key);
      if (waits) app.settle();
    }
    EXPECT_TRUE(app.playback().atEnd());
    return steps;
  };
  const std::set<Step> bySpace = questionsMet(false, SDLK_SPACE, true);
  EXPECT_GE(bySpace.size(), 3U);
  for (const bool presenting : {false, true}) {
    for (const bool waits : {false, true}) EXPECT_EQ(questionsMet(presenting, SDLK_RIGHT, waits), bySpace);
  }
}

}  // namespace
}  // namespace curling::test
