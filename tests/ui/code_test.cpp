#include <unistd.h>

#include "curling/formats/document_writer.h"
#include "general/platform/process.h"
#include "support/learners.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

class YourCode : public testing::Test {
 protected:
  void open(const std::string& text) {
    writeFile(source, text);
    app.key(SDLK_o, KMOD_LALT);
    app.choosePath(source);
    app.settle();
  }
  void openForgottenRestore() { open(readFile(smallProgram("no-restore-pruned.c"))); }
  Step step() { return app.workspace().runView().value().step; }

  TempFolder folder;
  std::filesystem::path source = folder / "mine.c";
  Driver app;
};

TEST_F(YourCode, OpensAtTheFirstFaultAndStepsBothWays) {
  openForgottenRestore();
  EXPECT_EQ(app.rows(), Rows{"#.S#G"});
  EXPECT_EQ(step(), 5);
  for (const char* const text : {"The smallest failing board", "The array g", "Call 2 returns, and the block at (0, 3)",
                                 "go(r = 0, c = 1, n = 1)", "waits at line 26"})
    EXPECT_SHOWS(app, text);
  app.keys({SDLK_LEFT, SDLK_LEFT});
  EXPECT_SHOWS(app, "Call 3 is at (0, 2): throw 2 goes right and hits the block at (0, 3).");
  app.key(SDLK_o);
  EXPECT_EQ(step(), 4);
  app.keys({SDLK_HOME, SDLK_SPACE});
  app.settle();
  EXPECT_EQ(step(), 5) << "playing stops at the fault";
  app.key(SDLK_END);
  app.click("GoToFault");
  EXPECT_EQ(step(), 5);
  app.click(app.ui().panels.runTree.layout().positionOf(0));
  EXPECT_EQ(step(), 1);
  app.clickRow("go(y - dr[d]");
  EXPECT_EQ(step(), 2);
  EXPECT_FALSE(app.workspace().unsaved());
}

TEST_F(YourCode, ShowsWhatTheCheckKnowsAndItsOwnBoardOnlyWhereThatDiffers) {
  openForgottenRestore();
  EXPECT_SHOWS(app, "It should have been put back after the call on line 15.");
  EXPECT_HIDES(app, "matches at this step");
  app.keys({SDLK_HOME, SDLK_RIGHT});
  EXPECT_SHOWS(app, "The array g matches at this step.");
  app.click("CheckTab");
  EXPECT_SHOWS(app, "Likely mistake: no-restore");
}

TEST_F(YourCode, LineByLineOpensAtTheLineOfTheBug) {
  open(changed("small/right.c", {{"c >= 0", "c > 0"}}));
  EXPECT_SHOWS(app, "Line 5 treats only 1 × 1 cells as inside the board");
  app.key(SDLK_v);
  app.settle();
  const RecordingView view = app.workspace().recordingView().value();
  EXPECT_EQ(app.workspace().learner().recording()->step(view.step).line, 5);
}

TEST_F(YourCode, AQueueIsSteppedThroughEntryByEntryAndSavedWhole) {
  source = folder / "mine.py";
  open(changed("right/queue_of_tuples.py", {{"blocks - {(nr, nc)}", "blocks"}}));
  EXPECT_SHOWS(app, "When the work on entry 2 begins");
  app.key(SDLK_LEFT);
  EXPECT_SHOWS(app, "Entry 1 is taken from the queue.");
  EXPECT_HIDES(app, "Call stack");
  const Document& document = app.workspace().document();
  EXPECT_TRUE(readDocument(lessonText(document), "").document.boards[0].run == document.boards[0].run);
}

TEST_F(YourCode, AnEditRunsItAgainAndUndoBringsBackTheRunBefore) {
  openForgottenRestore();
  app.click(app.cell({0, 3}));
  app.settle();
  EXPECT_EQ(app.rows(), Rows{"#.S.G"});
  EXPECT_SHOWS(app, "The program's answer on this board is correct.");
  app.key(SDLK_z, kCtrl);
  EXPECT_FALSE(app.workspace().learner().live().working());
  EXPECT_SHOWS(app, "First bug");
  EXPECT_FALSE(app.workspace().history().canUndo());
}

TEST_F(YourCode, ASavedSourceIsOfferedAgainAndSaysWhenItPasses) {
  openForgottenRestore();
  EXPECT_HIDES(app, "has changed");
  writeFile(source, "int x = ;\n");
  app.waitUntil([&] { return app.shows("mine.c has changed"); });
  app.click("SourceChanged/RunAgain");
  app.settle();
  EXPECT_SHOWS(app, "mine.c does not compile");
  writeFile(source, readFile(dataPath("programs/right/global_bound.c")));
  app.key(SDLK_r);
  app.settle();
  EXPECT_SHOWS(app, "Passed");
}

TEST_F(YourCode, ADropAsksFirstAndCancelEndsTheProgram) {
  const std::string name = "loop-" + std::to_string(getpid());
  const auto isRunning = [&] {
    return runProcess({"sh", "-c", "grep -qsx " + name + " /proc/*/comm"}, "").succeeded();
  };
  writeFile(source, "#include <sys/prctl.h>\n" +
                        changed("small/right.c", {{"int main(void) {", "int main(void) { prctl(PR_SET_NAME, \"" + name +
                                                                           "\"); for (;;);"}}));
  app.drop(source);
  EXPECT_SHOWS(app, "Run this program?");
  app.key(SDLK_ESCAPE);
  app.settle();
  EXPECT_EQ(Driver::programsRun(), 0);
  app.drop(source);
  app.click("RunIt");
  app.waitUntil(isRunning);
  app.click("CancelRun");
  app.waitUntil(std::not_fn(isRunning));
  EXPECT_FALSE(app.workspace().learner().live().working());
  EXPECT_TRUE(app.has("RunProgram"));
}

TEST_F(YourCode, ALessonKeepsTheRunAndItsStopsAndNeverRunsIt) {
  openForgottenRestore();
  app.keys({SDLK_HOME, SDLK_RIGHT, SDLK_m, SDLK_d, SDLK_m, SDLK_3, SDLK_END, SDLK_m});
  app.key(SDLK_s, kCtrl);
  app.choosePath(folder / "sent.curling");
  EXPECT_EQ(Driver::programsRun(), 1);

  app.drop(folder / "sent.curling");
  app.settle();
  EXPECT_EQ(step(), 5);
  app.key(SDLK_F5);
  app.settle();
  EXPECT_EQ(step(), 1);
  EXPECT_HIDES(app, "call 2");
  app.key(SDLK_PAGEDOWN);
  app.settle();
  EXPECT_SHOWS(app, "is still missing from g");
  app.key(SDLK_PAGEDOWN);
  app.settle();
  EXPECT_EQ(app.workspace().mode(), Mode::Search);
  app.keys({SDLK_ESCAPE, SDLK_1, SDLK_DELETE, SDLK_5, SDLK_r});
  app.settle();
  EXPECT_SHOWS(app, "The board has changed since the program ran on it.");
  EXPECT_EQ(Driver::programsRun(), 1);
}

TEST_F(YourCode, ARunJoinsAnOpenLessonAndExportsAsAPicture) {
  writeFile(folder / "own.curling", lessonText(app.workspace().document()));
  app.drop(folder / "own.curling");
  const std::size_t boards = app.workspace().document().boards.size();
  openForgottenRestore();
  EXPECT_EQ(app.workspace().document().boards.size(), boards + 1);
  app.key(SDLK_e, kCtrl);
  app.click("FormatSvg");
  app.click("ChooseExportFile");
  app.choosePath(folder / "run.svg");
  app.settle();
  EXPECT_NE(readFile(folder / "run.svg").find("is still missing from g."), std::string::npos);
}

}  // namespace
}  // namespace curling::test
