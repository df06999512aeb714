#include <map>

#include "features/files/model/levels.h"
#include "support/reference.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

class Presenting : public testing::Test {
 protected:
  void present(const std::string& stops) {
    writeFile(
        folder / "talk.curling",
        R"({"format":"curling-lesson","version":1,"boards":[{"rows":["#S##.","#....","##G#.",".#..."],"stops":[)" +
            stops + "]}]}");
    app.drop(folder / "talk.curling");
    app.key(SDLK_F5);
    app.settle();
  }
  void press(SDL_Keycode key, int modifiers = 0) {
    app.key(key, modifiers);
    app.settle();
  }

  TempFolder folder;
  Driver app{{1280, 720}};
};

TEST_F(Presenting, AClickerBlanksAndResumesAndSingleStepsHaveOtherKeys) {
  present(
      R"({"caption":"One","speakerNotes":"Psst"},{"caption":"Two","path":"D","event":"hit"},{"caption":"Three","event":"end"})");
  EXPECT_HIDES(app, "Psst");
  press(SDLK_RIGHT);
  for (const SDL_Keycode blank : {SDLK_PERIOD, SDLK_b}) {
    press(blank);
    EXPECT_EQ(app.screenText(), "");
    press(SDLK_RIGHT);
    EXPECT_SHOWS(app, "Two");
  }
  const Step step = app.step();
  press(SDLK_ESCAPE);
  press(SDLK_F5);
  EXPECT_SHOWS(app, "Two");
  press(SDLK_RIGHT, kCtrl);
  EXPECT_EQ(app.step(), step + 1);
  press(SDLK_q);
  EXPECT_SHOWS(app, "Call stack");
  press(SDLK_q, kShift);
  EXPECT_SHOWS(app, "at most");
}

TEST_F(Presenting, AStopSetsItsPaceOrJumps) {
  present(R"({},{"path":"D","event":"hit","pace":1},{"event":"end","pace":"jump"})");
  app.key(SDLK_RIGHT);
  app.frames(10, 0.2);
  EXPECT_NEAR(static_cast<double>(app.step()), 2, 1);
  app.settle();
  app.key(SDLK_RIGHT);
  EXPECT_EQ(app.step(), app.playback().trace().steps());
}

TEST_F(Presenting, ATeachersQuestionWaitsOnAnyStopAndTakesAClick) {
  present(R"({"caption":"Both end.","event":"end","compare":{"strategy":"bound"},
               "ask":{"text":"Which is less work?","choices":["Left","Right"],"right":1,"answer":"It cuts."}},
             {"ask":{"text":"Which block goes?","cell":[2,1],"answer":"Below."}})");
  EXPECT_SHOWS(app, "Both end. Which is less work?");
  EXPECT_HIDES(app, "It cuts.");
  app.click("ChoiceField/0");
  app.settle();
  EXPECT_SHOWS(app, "B. It cuts.");
  press(SDLK_RIGHT);
  const Rows rows = app.rows();
  app.click(app.cell({3, 3}));
  app.settle();
  EXPECT_SHOWS(app, "The answer is (2, 1). Below.");
  EXPECT_EQ(app.rows(), rows);
}

TEST_F(Presenting, OurOwnQuestionKeepsTheCaptionAndIsAskedAtTheLastStepToo) {
  present(R"({"caption":"The whole caption stays.","event":"end","question":true})");
  EXPECT_SHOWS(app, "The whole caption stays.");
  EXPECT_SHOWS(app, "Which block comes back?");
}

TEST_F(Presenting, TheBoardIsTriedWithoutLeavingTheLecture) {
  present(R"({"caption":"One"},{"caption":"Two"})");
  press(SDLK_2);
  for (const SDL_Keycode key : {SDLK_DOWN, SDLK_DOWN, SDLK_RIGHT}) press(key);
  EXPECT_SHOWS(app, "3 throws");
  press(SDLK_ESCAPE);
  EXPECT_TRUE(app.workspace().presentation().active());
  EXPECT_SHOWS(app, "One");
}

TEST_F(Presenting, AQuestionIsWrittenInTheDialog) {
  app.click("StopsTab");
  app.click("AddStop");
  app.click("EditStop");
  app.click("QuestionTab");
  app.click("AskForChoice");
  app.click("QuestionField");
  app.type("How many?");
  app.click("0/ChoiceField");
  app.type("Four");
  app.click("1/ChoiceField");
  app.type("Five");
  app.click("0/RightChoice");
  app.click("Ok");
  EXPECT_EQ(app.workspace().entry().stops[0].ask, (OwnQuestion{"How many?", {"Four", "Five"}, 0}));
}

TEST_F(Presenting, AStopIsExportedWithItsCaptionAndBothSearches) {
  present(R"({"caption":"Side by side","event":"end","compare":{"strategy":"bound"}})");
  press(SDLK_e, kCtrl);
  app.click("FormatSvg");
  app.click("ChooseExportFile");
  app.choosePath(folder / "stop");
  app.settle();
  const std::string svg = readFile(folder / "stop.svg");
  for (const char* const text : {"Side by side", "Exhaustive", "Branch and bound"})
    EXPECT_NE(svg.find(text), std::string::npos) << text;
}

TEST(Puzzles, ASolvedOneIsTickedForGoodAndLeadsToTheNext) {
  const TempFolder home;
  const Document puzzles = bundled(Level::Puzzles).saved();
  {
    Driver app({1280, 720}, home.path());
    app.ui().files.show(bundled(Level::Puzzles));
    app.key(SDLK_2);
    for (const char letter : std::ranges::min(referenceTree(puzzles.boards[0].board).wins, {}, &std::string::size)) {
      app.key(std::map<char, SDL_Keycode>{{'L', SDLK_LEFT}, {'U', SDLK_UP}, {'R', SDLK_RIGHT}, {'D', SDLK_DOWN}}.at(
          letter));
      app.settle();
    }
    app.click("NextPuzzle");
    app.settle();
    EXPECT_EQ(app.workspace().boardIndex(), 1U);
    app.closeWindow();
  }
  Driver again({1280, 720}, home.path());
  EXPECT_EQ(again.ui().settings.ticks, std::set{tickOf(puzzles.boards[0], Level::Puzzles).value()});
}

}  // namespace
}  // namespace curling::test
