// The window with no mouse, and with input that comes faster than frames.
#include <SDL_clipboard.h>

#include <set>

#include "curling/formats/lesson.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

void chooseFromMenu(Driver& app, const std::string& menu, const std::string& item) {
  const std::string id = menu + "/" + item;
  app.key(SDLK_F10);
  for (int turns = 0; turns < 7 && !app.control(menu).is(ControlState::Checked); ++turns) app.key(SDLK_RIGHT);
  for (int moves = 0; moves < 30 && app.focus() != id; ++moves) app.key(SDLK_DOWN);
  ASSERT_EQ(app.focus(), id);
  app.key(SDLK_RETURN);
}

TEST(Keyboard, AloneMakesABoardSearchesItWritesALessonAndOpensItAgain) {
  const TempFolder folder;
  Driver app;
  chooseFromMenu(app, "FileMenu", "NewDocument");
  app.keys({SDLK_DOWN, SDLK_RIGHT, SDLK_RIGHT, SDLK_RIGHT, SDLK_RIGHT, SDLK_RIGHT, SDLK_SPACE});
  app.tabTo("TitleField");
  app.type("By keys");
  app.tabTo("SearchMode");
  app.key(SDLK_RETURN);
  app.key(SDLK_s);
  EXPECT_SHOWS(app, "Shortest 2 throws → ↓");

  app.tabTo("StrategyTab/0");
  app.keys({SDLK_DOWN, SDLK_DOWN, SDLK_SPACE});
  EXPECT_TRUE(app.control("StrategyTab/2").is(ControlState::Checked));
  app.tabTo("LimitLabel/Decrease");
  app.key(SDLK_RETURN);
  EXPECT_EQ(app.workspace().search(), optionsOf(Strategy::Bound, 9));
  app.tabTo("CodeTitle");
  app.keys({SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN, SDLK_ESCAPE, SDLK_SPACE});
  app.settle();
  EXPECT_SHOWS(app, "Breakpoint. Throw 1 goes right");

  chooseFromMenu(app, "LessonMenu", "AddStop");
  app.key(SDLK_RETURN);
  app.key(SDLK_a, kCtrl);
  app.type("Here it is");
  app.tabTo("ShowingTab");
  app.key(SDLK_SPACE);
  app.tabTo("StopShowsCode");
  app.key(SDLK_SPACE);
  app.tabTo("Ok");
  app.key(SDLK_RETURN);
  app.key(SDLK_s, kCtrl);
  app.choosePath(folder / "keys");
  const BoardEntry saved = readLesson(readFile(folder / "keys.curling")).document.boards[0];
  EXPECT_EQ(saved.title, "By keys");
  EXPECT_TRUE(saved.stops[0].view.code);

  app.key(SDLK_n, kCtrl);
  chooseFromMenu(app, "FileMenu", "OpenRecent");
  app.keys({SDLK_RETURN, SDLK_F5});
  app.settle();
  EXPECT_SHOWS(app, "Here it is");
}

TEST(Keyboard, TabReachesEveryControlOfEveryScreenAndShowsWhereItIs) {
  Driver app;
  app.ui().settings.reducedMotion = true;
  app.keys({SDLK_g, SDLK_m});
  for (const SDL_Keycode screen : {SDLK_1, SDLK_2, SDLK_4, SDLK_3, SDLK_t, SDLK_F9, SDLK_F5}) {
    app.key(screen);
    app.ui().notices.clear();
    app.settle();
    std::set<std::string> missed;
    for (const Control& control : app.gui().controls()) {
      const bool inert =
          EnumSet{Role::Paragraph, Role::Menu, Role::DialogBox}.has(control.role) || control.is(ControlState::Disabled);
      if (!inert && !control.is(ControlState::Scrolls)) missed.insert(control.id);
    }
    const Image unfocused = app.app().capture();
    for (int tabs = 0; tabs < 60 && !missed.empty(); ++tabs) {
      app.key(SDLK_TAB);
      if (missed.erase(app.focus()) == 0) continue;
      const Rect around = app.rectOf(app.focus()).inset(-5);
      const Vec middle = around.centre() * app.gui().scale();
      const Image focused = app.app().capture();
      int changed = 0;
      for (int y = static_cast<int>(around.y * app.gui().scale()); y < static_cast<int>(middle.y); ++y) {
        const int pixel = focused.size.indexOf(std::clamp(static_cast<int>(middle.x), 0, focused.size.width - 1),
                                               std::clamp(y, 0, focused.size.height - 1));
        changed += focused.pixels[pixel] != unfocused.pixels[pixel] ? 1 : 0;
      }
      EXPECT_GT(changed, 0) << "no ring round " << app.focus();
    }
    EXPECT_EQ(missed, std::set<std::string>{}) << SDL_GetKeyName(screen);
    app.key(SDLK_ESCAPE);
    EXPECT_EQ(app.focus(), "");
  }
}

TEST(Keyboard, ListsAndTheHelpSheetScroll) {
  Driver app({1280, 720});
  app.drop(dataPath("boards/random.txt"));
  app.key(SDLK_1);
  app.tabTo("BoardsMenu");
  app.keys({SDLK_END, SDLK_UP, SDLK_RETURN});
  EXPECT_EQ(app.workspace().boardIndex(), 998U);
  EXPECT_SHOWS(app, "Board 1000");
  app.key(SDLK_TAB);
  EXPECT_EQ(app.focus(), "AddBoard");

  app.key(SDLK_F1);
  app.key(SDLK_TAB);
  std::string sheet;
  for (int page = 0; page < 12; ++page, app.key(SDLK_PAGEDOWN)) sheet += app.screenText();
  for (const Command& command : app.app().commands().all())
    EXPECT_NE(sheet.find(app.app().commands().keysOf(command) + " " + say(command.name)), std::string::npos)
        << say(command.name);
  app.key(SDLK_RETURN);
  EXPECT_EQ(app.focus(), "AddBoard");
}

TEST(Keyboard, WalksFoldersToAFile) {
  const TempFolder folder;
  std::filesystem::create_directory(folder / "inner");
  writeFile(folder / "inner/board.txt", "Found\nS.G\n");
  Driver app;
  app.key(SDLK_o, kCtrl);
  app.choosePath(folder.path());
  app.key(SDLK_TAB, kShift);
  app.keys({SDLK_DOWN, SDLK_RETURN, SDLK_DOWN, SDLK_RETURN});
  EXPECT_EQ(app.workspace().entry().title, "Found");
}

TEST(Keyboard, AnswersPredict) {
  Driver app;
  for (const SDL_Keycode key : {SDLK_p, SDLK_RETURN, SDLK_LEFT, SDLK_LEFT}) app.pushKey(key);
  app.frames(2);
  EXPECT_EQ(app.control("BoardDrawing").text, "Board, at (0, 1)");
  app.key(SDLK_RETURN);
  app.settle();
  EXPECT_SHOWS(app, "Correct! Throw 1 goes left");
  app.key(SDLK_SPACE);
  app.settle();
  EXPECT_SHOWS(app, "from (0, 1). Where does the stone stop?");
  app.key(SDLK_o);
  app.settle();
  EXPECT_SHOWS(app, "Score 2 of 2");

  app.key(SDLK_p);
  app.workspace().setSearch({.limit = 1});
  goToStep(app, 2);
  app.keys({SDLK_p, SDLK_y});
  app.settle();
  EXPECT_SHOWS(app, "Correct! 1 throw used and the limit is 1");
}

TEST(Keyboard, DoesWhatThePointerDoesToTheBoardTheTreeAndTheSplitters) {
  Driver app;
  app.tabTo("BoardDrawing");
  app.keys({SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN});
  app.key(SDLK_RETURN, kShift);
  EXPECT_EQ(app.rows()[3], "...#..");
  EXPECT_EQ(app.workspace().explorer().settings().breakpoints.cells, (std::set<Cell>{{3, 3}}));

  const float before = app.rectOf("LeftSplitter").x;
  app.tabTo("LeftSplitter");
  app.keys({SDLK_RIGHT, SDLK_RIGHT});
  EXPECT_NEAR(app.rectOf("LeftSplitter").x, before + 32, 1);
  EXPECT_EQ(app.focus(), "LeftSplitter");

  app.keys({SDLK_ESCAPE, SDLK_DOWN, SDLK_v, SDLK_END});
  app.settle();
  const Vec home = nodeAt(app, "LR");
  app.key(SDLK_RIGHT, kShift);
  EXPECT_LT(nodeAt(app, "LR").x, home.x - 30);
  const float scale = app.ui().panels.trees[0].layout().scale();
  app.key(SDLK_z);
  EXPECT_GT(app.ui().panels.trees[0].layout().scale(), scale);
  app.keys({SDLK_i, SDLK_i});
  const Step last = app.step();
  app.click("TimelineDrawing");
  EXPECT_NEAR(static_cast<double>(last - app.step()), static_cast<double>(last) / 2 / 1.6 / 1.6, 2);
}

TEST(Keyboard, CopiesTheSentenceAndTheCode) {
  Driver app;
  app.key(SDLK_RIGHT);
  app.key(SDLK_c, KMOD_LALT);
  EXPECT_EQ(Driver::clipboard(), "Throw 1 pushes the stone left from (0, 3).");
  app.key(SDLK_c, KMOD_LALT | kShift);
  EXPECT_TRUE(Driver::clipboard().starts_with("search(stone, depth):\n  for dir in ← ↑ → ↓:\n"));
  EXPECT_TRUE(Driver::clipboard().ends_with("  restore the block\n"));
}

class Typing : public testing::Test {
 protected:
  Typing() {
    writeFile(file, readFile(dataPath("faults/notes.curling")));
    app.drop(file);
    app.key(SDLK_1);
    app.moveTo(app.rectOf("NotesField").corner() + Vec{60, 14});
  }
  void pushClick() {
    app.pushButton(true);
    app.pushButton(false);
  }
  std::string notes() { return app.workspace().entry().notes.str(); }

  TempFolder folder;
  std::filesystem::path file = folder / "notes.curling";
  Driver app;
};

TEST_F(Typing, ClicksSecondsApartAreNotADoubleClick) {
  pushClick();
  app.frames(2, 0);
  app.app().sleptFor(3);
  pushClick();
  app.type("X");
  EXPECT_EQ(notes().size(), std::string("keep this sentence").size() + 1) << notes();
}

TEST_F(Typing, SavingWaitsForWhatWasTypedBeforeIt) {
  pushClick();
  app.pushKey(SDLK_a, kCtrl);
  for (const char* const word : {"one", " two", " three"}) {
    app.pushText(word);
    app.pushKey(SDLK_END);
  }
  app.key(SDLK_s, kCtrl);
  EXPECT_EQ(readLesson(readFile(file)).document.boards[0].notes, "one two three");
}

TEST_F(Typing, AQuickPasteGoesToTheFieldThatIsAboutToHaveTheKeyboard) {
  SDL_SetClipboardText("S.G");
  app.moveTo(app.rectOf("NotesField").centre());
  pushClick();
  app.key(SDLK_v, kCtrl);
  app.key(SDLK_ESCAPE);
  EXPECT_EQ(notes(), "keep this sentenceS.G");
  app.pushKey(SDLK_F2);
  app.pushKey(SDLK_v, kCtrl);
  app.pushKey(SDLK_RETURN);
  app.key(SDLK_v, kCtrl);
  EXPECT_EQ(app.workspace().document().boards[0].title, "S.G");
  EXPECT_EQ(app.rows(), Rows{"S.G"});
}

TEST_F(Typing, ATitleWithCapitalsIsOneStepToUndo) {
  app.click("TitleField");
  for (const char* const letter : {"A", "B", "C"}) {
    app.pushText(letter);
    app.key(SDLK_LSHIFT);
  }
  app.key(SDLK_RETURN);
  EXPECT_EQ(app.workspace().entry().title, "ABC");
  app.key(SDLK_z, kCtrl);
  EXPECT_EQ(app.workspace().entry().title, "");
}

}  // namespace
}  // namespace curling::test
