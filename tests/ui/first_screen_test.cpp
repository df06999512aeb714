// These tests use the window as a newcomer finds it.
#include "curling/formats/text_writer.h"
#include "curling/narration/words.h"
#include "curling/solver/solver.h"
#include "features/files/model/levels.h"
#include "support/speaking.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

constexpr PixelSize kLaptop{1280, 720};

class FirstScreen : public testing::Test {
 protected:
  FirstScreen() { app.useOwnLayout(); }

  // This returns the words of the legend, which lies under the tree.
  std::string legend() {
    app.settle();
    const Rect tree = app.rectOf("TreeDrawing");
    const Rect under{tree.x, tree.bottom(), tree.w, kLowestTreeFooter + sizes::kRow / 2};
    std::string words;
    for (const DrawnText& drawn : app.gui().texts()) {
      if (under.contains(drawn.rect.centre())) words += drawn.text + "|";
    }
    return words;
  }

  Driver app{kLaptop};
};

TEST_F(FirstScreen, HasALargeBoardAndFewControls) {
  for (const Language language : kLanguages) {
    const Speaking speaking(language);
    app.settle();
    EXPECT_GE(app.rectOf("BoardDrawing").w * app.gui().scale(), 340);
    // The lines of the code are one list, and so one stop for Tab.
    const auto counts = [](const Control& control) {
      return control.takesPress() && (!control.id.starts_with("CodeTitle/") || control.id == "CodeTitle/0");
    };
    EXPECT_LE(std::ranges::count_if(app.gui().controls(), counts), 25);
    for (const char* const id :
         {"TreeDrawing", "CodeTitle/0", "Sentence", "PlayOrPause", "StepForward", "StrategyChoice"})
      EXPECT_TRUE(app.has(id)) << id;
  }
}

TEST(AllPanels, IsOneSwitchThatIsRemembered) {
  const TempFolder home;
  for (const bool remembered : {false, true, false}) {
    Driver app(kLaptop, home.path());
    app.useOwnLayout();
    EXPECT_EQ(app.shows("Call stack"), remembered);
    app.click("AllPanels");
    app.settle();
    EXPECT_EQ(app.shows("Call stack"), !remembered);
  }
}

TEST_F(FirstScreen, HasEveryShortcutOfTheFullLayout) {
  const auto available = [&] {
    std::vector<Msg> names;
    for (const Command& command : app.app().commands().all()) {
      if (app.app().commands().available(command)) names.push_back(command.name);
    }
    return names;
  };
  app.key(SDLK_b);
  EXPECT_SHOWS(app, "restore");
  const std::vector<Msg> simple = available();
  app.key(SDLK_q, kShift);
  EXPECT_SHOWS(app, "Call stack");
  EXPECT_EQ(simple, available());

  app.key(SDLK_q, kShift);
  for (const Msg panel : {Msg::BoardPane, Msg::TreePane, Msg::CodePane}) {
    app.key(SDLK_q);
    EXPECT_EQ(app.ui().panels.places.maximised, panel);
  }
  app.keys({SDLK_ESCAPE, SDLK_m});
  EXPECT_TRUE(app.has("DeleteStop"));
}

TEST_F(FirstScreen, ChoosesTheStrategyTheCodeAndTheTreesViewFromDropDowns) {
  app.choose("StrategyChoice", messageOf(wordingOf(Strategy::Bound).title).key);
  EXPECT_EQ(app.workspace().search(), optionsOf(Strategy::Bound));
  EXPECT_EQ(app.control("StrategyChoice").text, "Branch and bound");
  app.choose("CodeChoice", "PythonTab");
  EXPECT_SHOWS(app, "def search(stone, depth):");
  app.choose("TreeView", "FitWholeTree");
  EXPECT_TRUE(app.workspace().viewSettings().wholeTree);
  EXPECT_EQ(app.control("TreeView").text, "Fit all");

  app.tabTo("TreeView");
  app.keys({SDLK_RETURN, SDLK_RETURN});
  EXPECT_EQ(app.control("TreeView").text, "Follow");
  EXPECT_EQ(app.focus(), "TreeView");
}

TEST_F(FirstScreen, HidesTheAnswerUntilTheSearchFindsItOrTheUserAsks) {
  for (const bool allPanels : {false, true}) {
    app.ui().settings.allPanels = allPanels;
    app.key(SDLK_HOME);
    app.settle();
    while (app.playback().trace().momentAt(app.step()).best != 4) {
      EXPECT_HIDES(app, "Shortest");
      app.key(SDLK_n);
    }
    EXPECT_SHOWS(app, "Shortest 4 throws");
  }
  app.key(SDLK_HOME);
  app.click("ShowRoute");
  app.key(SDLK_RIGHT);
  EXPECT_SHOWS(app, "Shortest 4 throws");
  app.key(SDLK_PAGEDOWN);
  app.settle();
  EXPECT_HIDES(app, "Shortest");
}

TEST_F(FirstScreen, ExplainsOnlyTheSymbolsInTheTree) {
  // The events say which finished nodes an unfolded tree has.
  for (const Strategy strategy : {Strategy::Exhaustive, Strategy::Bound}) {
    app.workspace().editBoard(boardFromArt({"#S..#", ".....", "...G#"}));
    app.workspace().setSearch(optionsOf(strategy, 2));
    app.key(SDLK_HOME);
    app.ui().panels.welcome.dismiss();
    EnumSet<Action> seen;
    while (!app.playback().atEnd()) {
      app.key(SDLK_RIGHT);
      const Action action = app.playback().trace().momentAt(app.step()).event.value().action;
      seen.set(action, true);
      // At a prune, a card about that node takes the legend's place.
      if (isCut(action)) continue;
      const std::string words = legend();
      EXPECT_EQ(words.find("slid off") != std::string::npos, seen.has(Action::Out)) << words;
      EXPECT_EQ(words.find("blocked") != std::string::npos, seen.has(Action::Blocked)) << words;
      EXPECT_EQ(words.find("|goal|") != std::string::npos, seen.has(Action::Goal)) << words;
      EXPECT_EQ(words.find("folded"), std::string::npos) << words;
    }
    EXPECT_TRUE(seen.has(Action::Goal) && seen.has(Action::Out) && seen.has(Action::Blocked));
  }
}

TEST_F(FirstScreen, OnAPhoneFoldsALargeTreeThatHasNoRoute) {
  app.pretend(Surface{{390, 664}, 1, Surface::Kind::Touch});
  app.settle();
  EXPECT_HIDES(app, say(Msg::BriefOnRoute)) << "the welcome hides the tree";
  app.workspace().editBoard(dataBoards("widest")[0]);
  app.workspace().setSearch({.limit = 6});
  app.key(SDLK_END);
  app.settle();
  ASSERT_FALSE(app.workspace().views()->main.trace.bestGoal());
  EXPECT_GT(app.playback().trace().steps(), 2000);
  EXPECT_GE(app.ui().panels.trees[0].layout().scale(), 0.6F);
  EXPECT_GT(app.ui().panels.trees[0].layout().nodes().size(), 1U);
}

TEST_F(FirstScreen, ShowsEveryItemOfEveryMenu) {
  for (const Language language : kLanguages) {
    const Speaking speaking(language);
    for (const PixelSize size : {kLaptop, PixelSize{1280, 585}}) {
      app.resize(size);
      for (const Msg menu : kMenus) {
        app.click(messageOf(menu).key);
        for (const Command& command : app.app().commands().all()) {
          if (command.group != menu) continue;
          const Rect item = app.rectOf(std::string(messageOf(menu).key) + "/" + messageOf(command.name).key);
          EXPECT_GE(item.h, 16) << say(command.name);
          EXPECT_LE(item.bottom(), app.gui().screen().h) << say(command.name);
        }
        app.key(SDLK_F10);
      }
    }
  }
}

TEST_F(FirstScreen, HelpStartsWithTenKeysAndFindsTheOthers) {
  app.key(SDLK_F1);
  const std::vector<std::string> lines = linesOf(app.control("ShortcutList").text);
  EXPECT_EQ(lines.at(0), "Ten keys to start with");
  EXPECT_EQ(lines.at(11), "The rules");
  EXPECT_SHOWS(app, "Space Play or pause");
  EXPECT_HIDES(app, "Ctrl+D");
  app.type("DUPLICATE board");
  EXPECT_SHOWS(app, "Ctrl+D");
  EXPECT_EQ(linesOf(app.control("ShortcutList").text).size(), 2U);
  app.key(SDLK_RETURN);
  EXPECT_EQ(app.focus(), "OpenHelp/ShortcutList");
  app.click("HelpSearch");
  app.key(SDLK_END);
  app.type(" zebra");
  EXPECT_SHOWS(app, "No key or command has these words.");
}

TEST_F(FirstScreen, PlaysSlowlyAtFirstAndThenFaster) {
  app.key(SDLK_SPACE);
  const auto secondsFor = [&](Step steps) {
    double seconds = 0;
    for (const Step until = app.step() + steps; app.step() < until; seconds += 0.1) app.frames(1, 0.1);
    return seconds;
  };
  EXPECT_GT(secondsFor(4), 4 * 3);
  secondsFor(25);
  EXPECT_LT(secondsFor(20), 6);
  EXPECT_SHOWS(app, "Auto");
  app.key(SDLK_MINUS);
  EXPECT_EQ(app.workspace().explorer().settings().chosenSpeed, 2);
}

TEST_F(FirstScreen, KeepsOnlyAWatchableSpeedForAnotherBoard) {
  app.key(SDLK_EQUALS);
  app.key(SDLK_PAGEDOWN);
  EXPECT_EQ(app.workspace().explorer().settings().chosenSpeed, 0.5);
  paste(app, contestText(dataBoards("widest")[0]));
  app.settle();
  while (app.workspace().explorer().settings().speed() < 1e6) app.key(SDLK_EQUALS);
  paste(app, contestText(sampleBoard()));
  app.key(SDLK_SPACE);
  app.frames(60);
  EXPECT_EQ(app.step(), 1);
}

TEST_F(FirstScreen, KeepsTheNodeUnderThePointerWhileAWideTreeIsZoomed) {
  for (const PixelSize size : {kLaptop, PixelSize{960, 540}}) {
    app.resize(size);
    app.keys({SDLK_HOME, SDLK_RIGHT, SDLK_a});
    app.settle();
    const Vec node = nodeAt(app, "DLUR");
    const Vec pointer{std::round(node.x), std::round(node.y)};
    for (const int notches : {1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1}) {
      app.wheel(pointer, notches);
      EXPECT_LT((nodeAt(app, "DLUR") - pointer).length(), 3);
    }
  }
}

TEST_F(FirstScreen, FindsThePuzzlesAndTheirTicksInTryIt) {
  app.key(SDLK_2);
  app.click("OpenPuzzles");
  app.click("LessonList/1");
  const BoardEntry second = bundled(Level::Puzzles).saved().boards[1];
  ASSERT_EQ(app.workspace().board(), second.board);
  const Route route = solve(second.board, kContestLimit).value();
  const std::string answer = app.workspace().insights().summaryOf(second.board, kContestLimit);
  EXPECT_HIDES(app, answer);
  for (const Dir dir : route) {
    // Each swipe ends far outside the board.
    const Vec from = app.rectOf("BoardDrawing").centre();
    app.drag(from, from + unitOf(dir) * (isHorizontal(dir) ? 500 : 335));
  }
  app.settle();
  EXPECT_EQ(app.ui().panels.game.game().status(), Game::Status::Won);
  EXPECT_SHOWS(app, answer);
  app.click("OpenPuzzles");
  EXPECT_EQ(app.control("LessonList/1").text, say(Msg::TickedRow, with<"title">(second.title.str())));
  EXPECT_EQ(app.focus(), "PuzzlesTitle/LessonList/0");
}

TEST(Generator, TakesATypedCountRemembersItsSettingsAndGivesNewBoards) {
  const TempFolder home;
  std::set<Rows> boards;
  for (int run = 0; run < 3; ++run) {
    Driver app(kLaptop, home.path());
    app.key(SDLK_r, kCtrl);
    if (run == 0) {
      app.click("AnswerLabel/Decrease");
      app.click("CountLabel");
      app.key(SDLK_END);
      app.type("01");
      app.click("Generate");
      EXPECT_SHOWS(app, "from 1 to 100");
      app.click("CountLabel");
      app.keys({SDLK_END, SDLK_BACKSPACE});
    }
    EXPECT_EQ(app.control("CountLabel").text, "10");
    app.click("Generate");
    app.waitUntil([&] { return app.ui().dialogs.empty(); });
    app.settle();
    for (const BoardEntry& entry : app.workspace().document().boards) {
      EXPECT_EQ(solve(entry.board, kContestLimit).value().size(), 3U);
      boards.insert(entry.board.artRows());
    }
    app.workspace().abandonUnsavedWork();
  }
  EXPECT_EQ(boards.size(), 30U);
}

}  // namespace
}  // namespace curling::test
