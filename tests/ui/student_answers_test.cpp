// These tests answer a lesson's questions as a student does, and hand the answers in.
#include "features/exporting/ui/export_dialog.h"
#include "features/files/model/levels.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

using Given = std::vector<FirstAnswer>;
using enum AnswerOutcome;

void readQuiz(Driver& app) {
  app.drop(dataPath("answers/quiz.curling"));
  app.key(SDLK_r, kShift);
  app.settle();
}

void goOnBy(Driver& app, int presses) {
  for (int press = 0; press < presses; ++press) {
    app.key(SDLK_RIGHT);
    app.settle();
  }
}

// The first throw goes left from (0, 3), and stops at (0, 1).
void answerWholeQuiz(Driver& app) {
  app.click("ChoiceField/1");
  goOnBy(app, 1);
  app.click(app.cell({0, 0}));
  goOnBy(app, 3);
  app.click(app.cell({0, 1}));
  app.settle();
  goOnBy(app, 4);
}

const Given& givenIn(Driver& app) { return app.workspace().answers().attempt().answers; }

TEST(FirstAnswers, AreSummedUpAtTheEndAndSavedWithTheTypedName) {
  const TempFolder folder;
  Driver app;
  readQuiz(app);
  answerWholeQuiz(app);
  EXPECT_SHOWS(app, "2 of 4 correct (50%)");
  EXPECT_SHOWS(app, "Saw the answer · No route");
  app.click("SaveAnswers");
  app.key(SDLK_RETURN);
  EXPECT_SHOWS(app, "Type your name first.");
  app.type(" 山田　 a/b ");
  app.key(SDLK_RETURN);
  EXPECT_EQ(app.control(app.focus()).text, "山田 a_b-quiz-answers.json");
  app.choosePath(folder / "mine");

  const Answers saved = readAnswers(readFile(folder / "mine.json"));
  EXPECT_EQ(saved.name, "山田 a/b");
  EXPECT_EQ(saved.title, "Week 3: throws");
  EXPECT_EQ(saved.answers, (Given{{Correct, "B"}, {Wrong, "0,0"}, {Correct, "0,1"}, {Shown}}));
  EXPECT_EQ(saved.questions[2], (LessonQuestion{1, 4, "Where does the first throw stop?"}));
}

TEST(FirstAnswers, OutlastASecondTryAnotherWindowAndARestart) {
  const TempFolder home;
  {
    Driver app({1280, 720}, home.path());
    readQuiz(app);
    Workspace other(home.path(), [] {});
    other.open(DocumentFile::open(dataPath("answers/quiz.curling")));
    other.presentation().startReading();
    other.update(0);
    app.click("ChoiceField/0");
    other.lesson().goToStop(1, Pace::Jump);
    other.update(0);
  }
  Driver app({1280, 720}, home.path());
  readQuiz(app);
  app.click("ChoiceField/1");
  EXPECT_SHOWS(app, "Only your first answer counts.");
  EXPECT_EQ(givenIn(app), (Given{{Wrong, "A"}, {}, {}, {}}));

  app.ui().files.show(bundled(Level::Course));
  app.key(SDLK_r, kShift);
  app.key(SDLK_m);
  EXPECT_SHOWS(app, "0 of 24 correct");
  EXPECT_EQ(app.workspace().answers().attempt().answered(), 0U);
}

TEST(FirstAnswers, AreNotKeptOfAPresentationToAClass) {
  Driver app;
  app.drop(dataPath("answers/quiz.curling"));
  app.key(SDLK_F5);
  app.settle();
  answerWholeQuiz(app);
  EXPECT_SHOWS(app, "That was the last stop.");
  app.key(SDLK_ESCAPE);
  app.key(SDLK_r, kShift);
  EXPECT_EQ(givenIn(app), Given(4));
}

TEST(FirstAnswers, LeadBackToTheirQuestionsAndAreDeletedOnlyOnRequest) {
  Driver app;
  readQuiz(app);
  app.click("ChoiceField/1");
  const std::string code = app.workspace().answers().attempt().code;
  app.click("ListLessons");
  app.click("MyAnswers");
  app.click("QuestionList/3");
  app.settle();
  EXPECT_EQ(app.control("QuestionField").text, "What must the program print?");
  app.key(SDLK_m);
  app.click("StartAgain");
  app.key(SDLK_RETURN);
  EXPECT_EQ(givenIn(app), (Given{{Correct, "B"}, {}, {}, {}}));
  app.key(SDLK_m);
  app.click("StartAgain");
  app.click("DeleteAnswers");
  app.settle();
  EXPECT_EQ(givenIn(app), Given(4));
  EXPECT_NE(app.workspace().answers().attempt().code, code);
  EXPECT_EQ(app.control("QuestionField").text, "How many throws do you need?");
}

TEST(FirstAnswers, ToAHandedOutLessonStayWhenABoardIsEditedButThatBoardDoesNotCount) {
  Driver app;
  app.ui().files.show(DocumentFile::fromText(readFile(dataPath("answers/quiz.curling")), "quiz.curling"));
  app.key(SDLK_r, kShift);
  app.settle();
  app.click("ChoiceField/1");
  app.key(SDLK_ESCAPE);
  app.key(SDLK_1);
  app.click(app.cell({3, 3}));
  app.key(SDLK_r, kShift);
  app.workspace().answers().goToQuestion(1);
  app.settle();
  app.click(app.cell({0, 5}));
  EXPECT_SHOWS(app, "This answer does not count");
  EXPECT_EQ(givenIn(app), (Given{{Correct, "B"}, {}, {}, {}}));
}

TEST(PageDialog, OffersAPackageAndSaysThatQuestionsAreNotForAnExam) {
  Driver app;
  Sharing chosen;
  const auto openFor = [&](Level level) {
    app.ui().dialogs.open(pageExportDialog(bundled(level).saved(), 0, [&](const Sharing& given) { chosen = given; }));
    app.settle();
  };
  openFor(Level::Puzzles);
  EXPECT_HIDES(app, "not for an exam");
  app.click("Cancel");
  openFor(Level::Course);
  EXPECT_SHOWS(app, "not for an exam");
  app.click("FormatScorm");
  app.click("ChooseExportFile");
  EXPECT_EQ(chosen, (Sharing{.boards = {0}, .scorm = true}));
}

TEST(FirstAnswers, StayInTheWindowWithAWarningIfTheyCannotBeStored) {
  const TempFolder home;
  writeFile(home / "attempts", "This file is in the way of the folder.");
  Driver app({1280, 720}, home.path());
  readQuiz(app);
  answerWholeQuiz(app);
  EXPECT_SHOWS(app, "2 of 4 correct");
  EXPECT_SHOWS(app, "This device cannot store your answers.");
}

}  // namespace
}  // namespace curling::test
