// These tests use "Your code" on programs that have nothing to do with Curling.
#include <fmt/format.h>

#include "features/your_code/model/examples.h"
#include "support/learners.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

class AnyProgram : public testing::Test {
 protected:
  void SetUp() override { app.key(SDLK_5); }
  void openExample(const std::string& key, const std::string& language = "PythonTab") {
    app.key(SDLK_ESCAPE);
    app.key(SDLK_e, kShift);
    app.click(key + "/" + language);
    app.settle();
  }
  void open(const std::string& name, const std::string& text) {
    writeFile(folder / name, text);
    app.key(SDLK_o, KMOD_LALT);
    app.choosePath(folder / name);
    app.settle();
  }
  void run() {
    app.key(SDLK_RETURN, kCtrl);
    app.settle();
  }
  // This puts the caret at the end of the line.
  void clickLine(int line) {
    const Rect gutter = app.rectOf("SourceListing/" + std::to_string(line - 1));
    app.click(Vec{app.rectOf("SourceField").right() - 20, gutter.centre().y});
  }
  RecordingView view() { return app.workspace().recordingView().value(); }
  std::string source() { return app.workspace().learner().program().source.str(); }

  TempFolder folder;
  Driver app{{1280, 720}};
};

TEST_F(AnyProgram, EveryExampleOpensWithoutBeingRunAndOnlyTheOneWithABugIsWrong) {
  EXPECT_SHOWS(app, "Try an example");
  for (const Example& example : kExamples) {
    for (const char* const language : {"PythonTab", "CppTab"}) {
      openExample(messageOf(example.title).key, language);
      EXPECT_TRUE(app.workspace().learner().program().name.starts_with(example.stem));
      const bool hasBug = example.title == Msg::MissingUndoExample;
      EXPECT_EQ(app.shows("The output is correct."), !hasBug) << app.screenText();
      EXPECT_EQ(app.shows("without undoing the change"), hasBug) << app.screenText();
      EXPECT_FALSE(app.workspace().unsaved());
    }
  }
  EXPECT_EQ(Driver::programsRun(), 0);
}

TEST_F(AnyProgram, ALinkNamesAnExampleAndItsStepUntilTheExampleIsEdited) {
  openExample("QueensExample", "CppTab");
  goToStep(app, 40);
  app.key(SDLK_k, KMOD_LALT);
  const std::string link = Driver::clipboard();
  EXPECT_EQ(link, "#example=queens.cpp&step=40");
  openExample("FactorialExample");
  app.ui().files.openLink(link);
  app.settle();
  EXPECT_EQ(view().recording().program().name, "queens.cpp");
  EXPECT_EQ(view().step, 40U);
  EXPECT_SHOWS(app, "As a list");

  paste(app, "#example=queen.py");
  EXPECT_SHOWS(app, "There is no example \"queen.py\".");
  app.click("Ok");
  paste(app, "#example=queens.py&strategy=bound");
  EXPECT_SHOWS(app, "at strategy: only \"step\" can be used");
  app.click("Ok");
  paste(app, "#example=sudoku.py");
  app.settle();
  EXPECT_EQ(view().recording().program().name, "sudoku.py");
  app.click("SourceField");
  app.type(" ");
  app.key(SDLK_ESCAPE);
  app.key(SDLK_k, KMOD_LALT);
  EXPECT_EQ(Driver::clipboard(), "#example=sudoku.py") << "an edited example has no link";
}

TEST_F(AnyProgram, StepsByLineAndByCallAndGoesToWhereAValueWasSet) {
  openExample("QueensExample");
  for (const char* const text : {"place is called 17 times.", "place(4)", "c = 1", "[2, 0, 3, 1]", "17×"})
    EXPECT_SHOWS(app, text);
  app.click("SourceListing/19");
  app.keys({SDLK_HOME, SDLK_k, SDLK_k});
  for (const char* const text : {"queen[1] changes from None to 2.", "place(row = 1)", "waits at line 21"})
    EXPECT_SHOWS(app, text);
  EXPECT_HIDES(app, "[2, 0, 3, 1]");
  const Id setting = view().step;
  app.keys({SDLK_o});
  EXPECT_SHOWS(app, "Line 21 has run.") << "Over passes over the call";
  app.key(SDLK_u);
  EXPECT_SHOWS(app, "place(row = 1) returns 0.");
  app.key(SDLK_u, kShift);
  EXPECT_SHOWS(app, "Line 21 calls place(row = 1).");
  app.keys({SDLK_j, SDLK_RIGHT});
  EXPECT_SHOWS(app, "Line 21 calls place(row = 2).");

  const VariablesPicture& variables = app.ui().panels.recording.variables;
  const auto queen =
      std::ranges::find(variables.items(), "queen", [](const auto& item) { return item.table.variable.name; });
  const Vec inControl = queen->cells[4 + 2].centre() - queen->rect.corner() - Vec{0, queen->switchPlace.h};
  app.click(app.rectOf("VariablesPane/queen").corner() + inControl);
  EXPECT_EQ(view().step, setting);
  app.click(app.ui().panels.recording.tree.layout().positionOf(0));
  EXPECT_SHOWS(app, "Line 26 calls place(row = 0).");
}

TEST_F(AnyProgram, AStudentFindsAMissingUndoAndTypesIt) {
  openExample("MissingUndoExample");
  EXPECT_SHOWS(app, "this is likely a bug");
  app.clickRow("without undoing");
  EXPECT_SHOWS(app, "is added to chosen.");
  clickLine(13);
  app.key(SDLK_RETURN);
  app.type("chosen.pop()");
  EXPECT_NE(source().find("numbers[i])\n    chosen.pop()\n    search"), std::string::npos) << source();
  EXPECT_SHOWS(app, "has been edited since this run");
  run();
  EXPECT_SHOWS(app, "The output is correct.");
  EXPECT_HIDES(app, "without undoing");

  clickLine(7);
  app.key(SDLK_RETURN);
  app.type("if total > target:");
  app.key(SDLK_RETURN);
  app.type("return");
  run();
  EXPECT_SHOWS(app, "search is called 15 times. Your edit did not change that number.");
  app.click("InputField");
  app.key(SDLK_END, kCtrl);
  app.type(" 9");
  run();
  EXPECT_HIDES(app, "our edit") << "another input gives no comparison";
  EXPECT_TRUE(app.workspace().learner().program().expected.empty()) << "it belonged to the old input";
  clickLine(9);
  app.key(SDLK_RETURN);
  app.key(SDLK_UP);
  app.key(SDLK_END);
  for (int letter = 0; letter < 6; ++letter) app.key(SDLK_BACKSPACE);
  app.type("pass");
  run();
  EXPECT_SHOWS(app, "search is called 31 times. Before your edit, it was called 25 times.");
  app.key(SDLK_z, kCtrl);
  EXPECT_EQ(source().find("pass"), std::string::npos);
  EXPECT_SHOWS(app, "search is called 25 times.");
}

TEST_F(AnyProgram, APastedProgramShowsItsErrorsAtTheirLines) {
  paste(app, "def f(n):\r\n    return 1 / n +\r\nprint(f(int(input())))\r\n");
  EXPECT_EQ(Driver::programsRun(), 0);
  EXPECT_TRUE(app.workspace().unsaved());
  run();
  EXPECT_SHOWS(app, "n + SyntaxError: invalid syntax 3");
  clickLine(2);
  app.type(" 1");
  run();
  EXPECT_SHOWS(app, "the input is empty");
  app.click("InputField");
  app.type("0");
  run();
  EXPECT_SHOWS(app, "Runtime Error on line 2: ZeroDivisionError");
  EXPECT_SHOWS(app, "f(n = 0)");
}

TEST_F(AnyProgram, AnotherProgramTakesNothingOverFromAnExampleAndBothStayInReach) {
  openExample("FibonacciExample");
  app.click("SourceField");
  app.key(SDLK_a, kCtrl);
  paste(app, "#include <stdio.h>\nint main(void) {\n\tputs(\"hi\");\n}\n");
  EXPECT_EQ(app.workspace().learner().program(), (ProgramEntry{.source = source(), .input = "6"}));
  EXPECT_SHOWS(app, "program.c");
  openExample("QueensExample");
  app.click("0/OtherProgram");
  EXPECT_NE(source().find("puts"), std::string::npos);
}

TEST_F(AnyProgram, ANewStopQuotesAValueWithMarkdownsMarksAsItIs) {
  paste(app, "def show(row):\n    print(row)\n\n\nshow('a**b**c')\n");
  run();
  app.keys({SDLK_HOME, SDLK_j, SDLK_RIGHT, SDLK_m});
  app.settle();
  EXPECT_NE(app.control("CaptionField").text.find("a**b**c"), std::string::npos) << app.control("CaptionField").text;
}

TEST_F(AnyProgram, TheEditorKeepsIndentationAndBreakpoints) {
  for (const std::string unit : {"\t", "  ", "    "}) {
    paste(app, "def f():\n" + unit + "pass\nprint(1)");
    app.click("SourceListing/2");
    clickLine(2);
    app.key(SDLK_RETURN);
    app.type("if x:");
    app.key(SDLK_RETURN);
    app.type("y");
    app.keys({SDLK_RETURN, SDLK_BACKSPACE});
    app.type("z");
    app.key(SDLK_UP, kShift);
    app.key(SDLK_TAB);
    EXPECT_EQ(source(), fmt::format("def f():\n{0}pass\n{0}if x:\n{0}{0}{0}y\n{0}{0}z\nprint(1)", unit));
    EXPECT_EQ(app.workspace().explorer().settings().lineBreakpoints, std::set<Id>{6});
    app.key(SDLK_ESCAPE);
  }
}

TEST_F(AnyProgram, EditsReachTheFileOnlyOnSaveAndKeepItsLineEnds) {
  const std::string original = "\xEF\xBB\xBFx = 1\r\nprint(x)\r\n";
  open("mine.py", original);
  EXPECT_FALSE(app.workspace().unsaved());
  clickLine(1);
  app.type("7");
  run();
  EXPECT_SHOWS(app, "The program prints \"17\".");
  EXPECT_EQ(readFile(folder / "mine.py"), original);
  app.key(SDLK_s, kCtrl);
  EXPECT_EQ(readFile(folder / "mine.py"), "\xEF\xBB\xBFx = 17\r\nprint(x)\r\n");
  EXPECT_FALSE(app.workspace().unsaved());

  clickLine(1);
  app.type("0");
  writeFile(folder / "mine.py", "print('from another editor')\n");
  app.key(SDLK_s, kCtrl);
  app.click("Cancel");
  EXPECT_EQ(readFile(folder / "mine.py"), "print('from another editor')\n");
}

TEST_F(AnyProgram, TheFirstStepsCanBeBrowsedWhileItRunsAndStopKeepsThem) {
  paste(app, "import time\nn = 0\nwhile True:\n    n += 1\n    time.sleep(0.01)\n");
  app.key(SDLK_RETURN, kCtrl);
  app.waitUntil([&] { return app.workspace().recordingView() && view().recording().lastStep() > 5; });
  app.keys({SDLK_RIGHT, SDLK_RIGHT});
  EXPECT_SHOWS(app, "n is set to 0.");
  EXPECT_SHOWS(app, "The program is still running.");
  app.click("CancelRun");
  app.settle();
  EXPECT_SHOWS(app, "The recording was stopped on line");
  EXPECT_EQ(view().step, 2U);
}

TEST_F(AnyProgram, ALessonKeepsTheRecordingWithItsStopsAndAsksBeforeItRuns) {
  openExample("FibonacciExample");
  app.key(SDLK_e);
  EXPECT_SHOWS(app, "18 calls (purple)");
  app.keys({SDLK_HOME, SDLK_j, SDLK_RIGHT, SDLK_RIGHT, SDLK_m, SDLK_END, SDLK_m});
  app.key(SDLK_s, kCtrl);
  app.choosePath(folder / "fib.curling");
  // An example needs no consent, so the program gets another name.
  std::string saved = readFile(folder / "fib.curling");
  writeFile(folder / "fib.curling", saved.replace(saved.find("fibonacci.py"), 9, "other"));
  app.drop(folder / "fib.curling");
  app.settle();
  app.key(SDLK_F5);
  app.settle();
  EXPECT_SHOWS(app, "Line 4 calls fib(n = 5).");
  app.key(SDLK_ESCAPE);
  app.key(SDLK_e, kCtrl);
  app.click("FormatSvg");
  app.click("ChooseExportFile");
  app.choosePath(folder / "fib.svg");
  app.settle();
  EXPECT_NE(readFile(folder / "fib.svg").find("fib(5)"), std::string::npos);

  clickLine(2);
  app.type(" # An edit.");
  run();
  EXPECT_SHOWS(app, "Run this program?");
  EXPECT_EQ(Driver::programsRun(), 0);
  app.click("RunIt");
  app.settle();
  const SharedList<BoardEntry>& boards = app.workspace().document().boards;
  ASSERT_EQ(boards.size(), 2U) << "the stops keep the recording that they are about";
  EXPECT_EQ(boards[0], app.workspace().file().saved().boards[0]);
}

TEST_F(AnyProgram, OnlyASolutionOfCurlingIsDiagnosedAndTheUserCanSwitch) {
  open("mine.c", readFile(smallProgram("no-restore-pruned.c")));
  EXPECT_SHOWS(app, "First bug");
  app.click("CheckAsCurling");
  app.settle();
  EXPECT_SHOWS(app, "Wrong Answer: line 1 of the output is \"1\", but the expected output has \"3\".");
  EXPECT_SHOWS(app, "without undoing the change");
  app.key(SDLK_v);
  app.settle();
  EXPECT_SHOWS(app, "First bug");

  app.click("SourceField");
  app.key(SDLK_a, kCtrl);
  paste(app, "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n * n); }\n");
  run();
  EXPECT_SHOWS(app, "Variables");
  EXPECT_FALSE(app.workspace().entry().run);
}

TEST_F(AnyProgram, AnEditedSolutionLosesItsVerdictAndAnotherProgramItsLanguage) {
  paste(app, readFile(smallProgram("no-restore-pruned.c")));
  run();
  clickLine(1);
  paste(app, " ");
  EXPECT_SHOWS(app, "This result is for the program before your edit.");
  app.key(SDLK_a, kCtrl);
  paste(app, "def f(n):\n    return n * n\nprint(f(7))\n");
  EXPECT_HIDES(app, "First bug");
  run();
  EXPECT_SHOWS(app, "The program prints \"49\".");

  open("mine.c", "#include <stdio.h>\nint main(void) {\n  puts(\"C\");\n}\n");
  clickLine(1);
  app.key(SDLK_a, kCtrl);
  paste(app, "def f(n):\n    return n * n\nprint(f(8))\n");
  run();
  EXPECT_SHOWS(app, "The program prints \"64\".");
}

}  // namespace
}  // namespace curling::test
