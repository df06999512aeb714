// These tests do the course's exercises as a student does.
#include "curling/formats/document_writer.h"
#include "features/files/model/levels.h"
#include "features/presenting/model/student_progress.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

constexpr std::size_t kUndoLesson = 6;
constexpr std::size_t kPruningLesson = 15;

void goToExercise(Driver& app, std::size_t lesson) {
  openLesson(app, lesson);
  for (int press = 0; press < 20 && app.workspace().learner().exercise() == nullptr; ++press) {
    app.key(SDLK_RIGHT);
    app.settle();
  }
}

void typeAfterLine(Driver& app, int line, const std::vector<std::string>& lines) {
  app.click("SourceField");
  app.key(SDLK_HOME, kCtrl);
  for (int down = 1; down < line; ++down) app.key(SDLK_DOWN);
  app.key(SDLK_END);
  for (const std::string& text : lines) {
    app.key(SDLK_RETURN);
    app.type(text);
  }
}

void runExercise(Driver& app) {
  app.click("RunProgram");
  app.settle();
}

std::string sourceOnScreen(Driver& app) { return app.workspace().learner().program().source.str(); }

TEST(Exercises, SayWhetherTheOutputIsCorrectAndKeepTheWorkOutsideTheLesson) {
  const TempFolder home;
  {
    Driver app({1280, 720}, home.path());
    goToExercise(app, kUndoLesson);
    EXPECT_SHOWS(app, "without undoing");
    EXPECT_HIDES(app, "The output is correct.");
    typeAfterLine(app, 11, {"coins.pop()"});
    app.key(SDLK_RETURN, kCtrl);
    app.settle();
    EXPECT_SHOWS(app, "The output is correct. The function toss is called 7 times. Your edit did not change");
    EXPECT_TRUE(app.control("CaptionField").text.starts_with("This program should list all results"));
    app.key(SDLK_RIGHT);
    app.settle();
    EXPECT_SHOWS(app, "A solution");
    app.key(SDLK_LEFT);
    app.settle();
    EXPECT_SHOWS(app, "The output is correct.");
    EXPECT_FALSE(app.workspace().unsaved());
  }
  const Settings atStart = loadSettings(home.path());
  Driver app({1280, 720}, home.path());
  resumeCourse(app.workspace(), atStart);
  app.settle();
  EXPECT_NE(sourceOnScreen(app).find("coins.pop()"), std::string::npos);
  EXPECT_SHOWS(app, "has been edited since this run");
  app.click("ResetExercise");
  app.key(SDLK_RETURN);
  EXPECT_NE(sourceOnScreen(app).find("coins.pop()"), std::string::npos);
  app.click("ResetExercise");
  app.click("DiscardEdits");
  app.settle();
  EXPECT_EQ(sourceOnScreen(app).find("coins.pop()"), std::string::npos);
  EXPECT_SHOWS(app, "without undoing");
}

TEST(Exercises, CompareTheCallsWithTheFirstProgramAndWithTheGoalAlsoAfterAnError) {
  Driver app({1280, 720});
  goToExercise(app, kPruningLesson);
  EXPECT_SHOWS(app, "There are too many calls. The goal is at most 23 calls.");
  typeAfterLine(app, 6, {"if total >= target", "return"});
  runExercise(app);
  EXPECT_SHOWS(app, "SyntaxError");
  EXPECT_TRUE(app.control("CaptionField").text.starts_with("Add a condition"));
  app.key(SDLK_ESCAPE);
  EXPECT_HIDES(app, "SyntaxError");
  EXPECT_TRUE(app.workspace().presentation().reading());
  app.workspace().learner().resetExercise();
  typeAfterLine(app, 6, {"if total >= target:", "return"});
  runExercise(app);
  EXPECT_HIDES(app, "The output is correct.");
  EXPECT_HIDES(app, "reached the goal") << "few calls do not count while solutions are lost";
  app.workspace().learner().resetExercise();
  typeAfterLine(app, 6, {"if total > target:", "return"});
  runExercise(app);
  EXPECT_SHOWS(app, "is called 23 times. Before your edit, it was called 31 times.");
  EXPECT_SHOWS(app, "You have reached the goal of at most 23 calls.");

  // The normal window steps through the student's own run, and the lesson's program is still as it was.
  app.key(SDLK_ESCAPE);
  app.settle();
  EXPECT_SHOWS(app, "is called 23 times.");
  app.key(SDLK_r, kShift);
  app.settle();
  EXPECT_SHOWS(app, "You have reached the goal");
  app.key(SDLK_LEFT);
  app.key(SDLK_ESCAPE);
  app.settle();
  EXPECT_SHOWS(app, "is called 31 times.");
  EXPECT_FALSE(app.workspace().history().canUndo());
}

TEST(Exercises, OfSomebodysLessonRunOnlyAfterAWarningAndAnEndlessOneEndsWhenTheStudentLeaves) {
  const TempFolder folder;
  std::string own = lessonText({.boards = {bundled(Level::Course).saved().boards[kUndoLesson]}});
  writeFile(folder / "own.curling", own.replace(own.find("coins.py"), 5, "other"));
  Driver app({1280, 720});
  app.drop(folder / "own.curling");
  app.workspace().presentation().startReading();
  app.workspace().lesson().goToStop(5, Pace::Jump);
  app.settle();
  typeAfterLine(app, 2, {"while True: n += 1"});
  app.click("RunProgram");
  EXPECT_EQ(Driver::programsRun(), 0);
  app.click("RunIt");
  app.waitUntil([&] { return static_cast<bool>(app.workspace().learner().live().recordingSoFar()); });
  app.click("BackToStop");
  app.settle();
  EXPECT_EQ(app.workspace().recordingView().value().recording().program().name, "subsets.py");
  EXPECT_FALSE(app.workspace().unsaved());
}

TEST(Exercises, KeepTheirVerdictAndTheirLessonWhateverIsTriedInTheNormalWindow) {
  const TempFolder folder;
  Driver app({1280, 720});
  goToExercise(app, kPruningLesson);
  typeAfterLine(app, 6, {"if total > target:", "return"});
  runExercise(app);
  app.key(SDLK_ESCAPE);
  LearnerRuns& learner = app.workspace().learner();
  const ProgramEntry solved = learner.program();
  learner.editInput("1\n1");
  runExercise(app);
  EXPECT_HIDES(app, "goal");
  learner.editInput(solved.input.str());
  runExercise(app);
  EXPECT_SHOWS(app, "You have reached the goal");

  // The lesson's own program has the same name as the saved solution.
  learner.saveAs(folder / "subset_sum.py");
  app.key(SDLK_LEFTBRACKET);
  EXPECT_FALSE(learner.isFromFile());
  learner.open(folder / "subset_sum.py");
  app.settle();
  EXPECT_TRUE(learner.isFromFile());
  EXPECT_EQ(learner.program().source, solved.source);
  EXPECT_EQ(app.workspace().document().boards.size(), bundled(Level::Course).saved().boards.size() + 1);
  app.workspace().goToBoard(kPruningLesson);
  EXPECT_FALSE(learner.isFromFile()) << "saving here would replace the student's file";
}

TEST(Exercises, AreExportedAsAPictureWithTheStudentsRunAtItsStep) {
  const TempFolder folder;
  Driver app({1280, 720});
  goToExercise(app, kUndoLesson);
  typeAfterLine(app, 11, {"coins.pop()"});
  runExercise(app);
  app.keys({SDLK_ESCAPE, SDLK_HOME, SDLK_j, SDLK_RIGHT, SDLK_RIGHT});
  app.key(SDLK_e, kCtrl);
  app.click("FormatSvg");
  app.click("ChooseExportFile");
  app.choosePath(folder / "run.svg");
  app.settle();
  const std::string picture = readFile(folder / "run.svg");
  EXPECT_NE(picture.find("The output is correct."), std::string::npos);
  EXPECT_NE(picture.find("toss(1)"), std::string::npos);
  EXPECT_EQ(picture.find("toss(2)"), std::string::npos);
}

TEST(Exercises, BeginAgainForTheNextStudent) {
  const TempFolder home;
  Driver app({1280, 720}, home.path());
  goToExercise(app, kUndoLesson);
  typeAfterLine(app, 11, {"coins.pop()"});
  app.click("ListLessons");
  app.click("MyAnswers");
  app.click("StartAgain");
  app.click("DeleteAnswers");
  goToExercise(app, kUndoLesson);
  EXPECT_TRUE(sourceOnScreen(app).ends_with("toss(i + 1)\n\n\ntoss(0)\n")) << sourceOnScreen(app);
}

TEST(Exercises, WarnIfTheWorkCannotBeStored) {
  const TempFolder home;
  writeFile(home / "exercises", "This file is in the way of the folder.");
  Driver app({1280, 720}, home.path());
  goToExercise(app, kUndoLesson);
  typeAfterLine(app, 11, {"coins.pop()"});
  EXPECT_SHOWS(app, "This device cannot store your program.");
  EXPECT_NE(sourceOnScreen(app).find("coins.pop()"), std::string::npos);
}

}  // namespace
}  // namespace curling::test
