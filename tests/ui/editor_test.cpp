#include <SDL_clipboard.h>

#include "curling/formats/text_writer.h"
#include "support/reference.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

TEST(Editor, AClickOnTheSearchsBoardChangesItsAnswerAndItsTree) {
  Driver app;
  app.click(app.cell({3, 3}));
  app.settle();
  EXPECT_EQ(app.rows()[3], "...#..");
  app.key(SDLK_s);
  EXPECT_SHOWS(app, "Shortest 2 throws ↓ →");
  app.key(SDLK_END);
  EXPECT_SHOWS(app, "The answer is 2: ↓ →");
  app.key(SDLK_z, kCtrl);
  EXPECT_SHOWS(app, "The answer is 4");
}

TEST(Editor, PaintsWithoutGapsAndUndoesAStrokeAtOnce) {
  Driver app;
  app.key(SDLK_n, kCtrl);
  app.drag(app.cell({0, 0}), app.cell({0, 5}));
  app.drag(app.cell({1, 1}), app.cell({5, 0}));
  app.click("RectangleTool");
  app.drag(app.cell({2, 2}), app.cell({4, 4}));
  app.drag(app.cell({3, 3}), app.cell({3, 5}), true);
  EXPECT_EQ(app.rows(), (Rows{"######", "......", "..###.", "..#...", "..##G.", "S....."}));
  for (int stroke = 0; stroke < 3; ++stroke) app.click("Undo");
  EXPECT_EQ(app.rows(), (Rows{"######", ".S....", "......", "......", "....G.", "......"}));
  app.click("Redo");
  app.click("Width/Decrease");
  app.click("AddTop");
  app.click("FlipAcross");
  EXPECT_EQ(app.rows(), (Rows{".....", "#####", ".....", ".....", ".....", "G....", "....S"}));
}

TEST(Editor, EverythingWorksByKeyboard) {
  Driver app;
  app.key(SDLK_n, kCtrl);
  app.keys({SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_RIGHT, SDLK_RIGHT}, kCtrl | kShift);
  app.keys({SDLK_SPACE, SDLK_DOWN, SDLK_DOWN, SDLK_r});
  app.keys({SDLK_RIGHT, SDLK_RIGHT}, kShift);
  app.keys({SDLK_UP, SDLK_UP, SDLK_g, SDLK_SPACE});
  EXPECT_EQ(app.rows(), (Rows{"#.G.", ".S..", "###."}));
  app.keys({SDLK_t, SDLK_v});
  EXPECT_EQ(app.rows(), (Rows{"...", "#.G", "#S.", "#.#"}));
  app.key(SDLK_DELETE);
  app.keys({SDLK_LEFT, SDLK_LEFT}, kCtrl | kShift);
  EXPECT_SHOWS(app, "The contest allows only");
}

TEST(Editor, ManagesAListOfBoards) {
  Driver app;
  app.click("EditMode");
  app.click("DuplicateBoard");
  app.click("TitleField");
  app.type("a<b %s ##1 冰壶");
  app.key(SDLK_RETURN);
  app.drag(app.rectOf("BoardsMenu/2").centre(), app.rectOf("BoardsMenu/0").centre());
  EXPECT_SHOWS(app, "a<b %s ##1 冰壶 6 × 6, 4 throws Contest sample 1");
  app.click("DeleteBoard");
  EXPECT_SHOWS(app, "6 boards");
  app.keys({SDLK_z, SDLK_z, SDLK_z}, kCtrl);
  EXPECT_EQ(app.workspace().boardIndex(), 2U);
  EXPECT_EQ(app.workspace().entry().title, "Contest sample 2");
  app.drop(dataPath("boards/random.txt"));
  app.click("DoNotSave");
  app.wheel(app.rectOf("BoardsMenu/2").centre(), -2000);
  app.settle();
  EXPECT_SHOWS(app, "Board 1000 20 × 20");
  EXPECT_LT(app.gui().controls().size(), 80U);
}

TEST(Editor, CopiesAndPastes) {
  Driver app;
  app.key(SDLK_c, kCtrl | kShift);
  EXPECT_EQ(Driver::clipboard(), artText(sampleBoard()));
  SDL_SetClipboardText("2\t0\t1\r\n1\t0\t3\r\n");
  app.key(SDLK_v, kCtrl);
  EXPECT_EQ(app.rows(), (Rows{"S.#", "#.G"}));
  SDL_SetClipboardText("S.G\n#.o");
  app.key(SDLK_v, kCtrl);
  EXPECT_SHOWS(app, "There is a problem on line 2 of the pasted text, in board 1: o is not a cell");
}

TEST(Editor, PastedBoardsReplaceOnlyADocumentThatIsUntouched) {
  Driver app;
  const std::string contest = readFile(dataPath("boards/sample.txt"));
  const auto boards = [&] { return app.workspace().document().boards.size(); };
  paste(app, contest);
  EXPECT_EQ(boards(), 6U);
  EXPECT_SHOWS(app, "only the 6 new boards");
  paste(app, "SG");
  EXPECT_EQ(boards(), 7U);
  EXPECT_SHOWS(app, "1 board was added");
  app.key(SDLK_n, kCtrl);
  app.click("DoNotSave");
  paste(app, contest);
  EXPECT_EQ(boards(), 6U);
  app.key(SDLK_z, kCtrl);
  app.click(app.cell({0, 0}));
  paste(app, contest);
  EXPECT_EQ(boards(), 7U);
}

TEST(Editor, DeleteActsOnWhatWasLastClickedAndSaysWhatItDid) {
  Driver app;
  app.key(SDLK_1);
  app.click("BoardsMenu/1");
  app.key(SDLK_DELETE);
  EXPECT_SHOWS(app, "The board \"Contest sample 2\" was deleted");
  EXPECT_EQ(app.workspace().document().boards.size(), 5U);
  app.key(SDLK_z, kCtrl);
  EXPECT_EQ(app.workspace().board(), sampleBoard());
  app.click(app.cell({3, 3}));
  app.key(SDLK_DELETE);
  EXPECT_SHOWS(app, "All blocks were removed");
  EXPECT_EQ(app.workspace().document().boards.size(), 6U);
}

TEST(Editor, AGeneratedBoardGetsALimitThatReachesItsAnswer) {
  Driver app;
  app.key(SDLK_r, kCtrl);
  for (int answer = 4; answer < 12; ++answer) app.click("AnswerLabel/Increase");
  app.click("Generate");
  app.settle();
  EXPECT_EQ(referenceAnswer(app.workspace().board(), 12), 12);
  app.key(SDLK_s);
  EXPECT_SHOWS(app, "Shortest 12 throws");
}

TEST(Editor, GeneratesABoardOrSaysWhyNot) {
  Driver app;
  app.key(SDLK_r, kCtrl);
  app.click("AnswerLabel/Increase");
  app.click("CountLabel");
  app.keys({SDLK_END, SDLK_BACKSPACE});
  app.type("2");
  app.click("FewestEventsField");
  app.type("90");
  app.click("MostEventsField");
  app.type("120");
  app.click("Generate");
  app.settle();
  EXPECT_EQ(app.workspace().document().boards.size(), 2U);
  EXPECT_SHOWS(app, "only the 2 new boards");
  EXPECT_SHOWS(app, "Exercise 1");
  EXPECT_EQ(referenceAnswer(app.workspace().board()), 5);
  EXPECT_NEAR(static_cast<double>(app.playback().trace().steps()), 105, 15);
  app.ui().settings.generator.size = Size{2, 1};
  app.key(SDLK_r, kCtrl);
  app.key(SDLK_RETURN);
  app.settle();
  EXPECT_SHOWS(app, "too few cells");
}

TEST(Editor, TryItThrowsHintsAndShowsTheRouteInTheTree) {
  Driver app;
  app.click("TryMode");
  app.key(SDLK_RIGHT);
  EXPECT_SHOWS(app, "10 throws left");
  app.key(SDLK_UP);
  EXPECT_SHOWS(app, "slid off");
  app.keys({SDLK_BACKSPACE, SDLK_DOWN, SDLK_h});
  app.settle();
  EXPECT_SHOWS(app, "Go left next. From here you need 3 throws.");
  app.click(app.cell({4, 0}));
  app.keys({SDLK_UP, SDLK_RIGHT});
  app.settle();
  EXPECT_SHOWS(app, "Goal in 4 throws! No route is shorter.");
  app.click("RouteInTree");
  EXPECT_SHOWS(app, "↓ ← ↑ →: reaches the goal.");
}

TEST(Fields, SurviveAResizeAfterTheTextThatWasTypedIsGone) {
  Driver app;
  app.key(SDLK_1);
  app.click("NotesField");
  app.type("These notes are much longer.");
  app.key(SDLK_ESCAPE);
  app.workspace().editEntry([](BoardEntry& edited) { edited.notes = {}; });
  app.settle();
  app.resize({1000, 700});
  app.settle();
  EXPECT_EQ(app.control("NotesField").text, "");
}

}  // namespace
}  // namespace curling::test
