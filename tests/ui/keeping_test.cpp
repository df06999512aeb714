// What the user has typed or saved is kept, whatever it holds and however the window ends.
#include <SDL.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "general/platform/termination.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

namespace fs = std::filesystem;

TEST(Keeping, CharactersAboveTheBasicPlaneSurviveCutPasteTypingUndoAndSaving) {
  const TempFolder folder;
  Driver app;
  const fs::path path = openCopy(app, folder, "faults/emoji.curling");
  const auto notes = [&] { return app.workspace().entry().notes.str(); };
  app.key(SDLK_1);
  app.click("NotesField");
  app.keys({SDLK_a, SDLK_x}, kCtrl);
  EXPECT_EQ(Driver::clipboard(), "old 🥌 𠮷");
  app.keys({SDLK_v, SDLK_v}, kCtrl);
  EXPECT_EQ(notes(), "old 🥌 𠮷old 🥌 𠮷");
  app.key(SDLK_z, kCtrl);
  EXPECT_EQ(notes(), "old 🥌 𠮷");
  for (const char* const typed : {"a", "😀", "b", "𝄞", "🎉"}) app.pushText(typed);
  app.keys({SDLK_BACKSPACE, SDLK_LEFT, SDLK_LEFT, SDLK_LEFT});
  app.pushText("🚀");
  app.key(SDLK_s, kCtrl);
  const nlohmann::json saved = nlohmann::json::parse(readFile(path))["boards"][0];
  EXPECT_EQ(saved["notes"], "old 🥌 𠮷a🚀😀b𝄞");
  EXPECT_EQ(saved["title"], "T 😀");
}

TEST(Keeping, NoClickOrArrowSplitsACharacter) {
  Driver app;
  std::string text;
  for (int index = 0; index < 60; ++index) text += index % 7 == 0 ? "冰 " : "🥌";
  SDL_SetClipboardText(text.c_str());
  app.key(SDLK_1);
  app.click("NotesField");
  app.keys({SDLK_a, SDLK_v}, kCtrl);
  Random random(1);
  const Rect field = app.rectOf("NotesField");
  for (int round = 0; round < 40; ++round) {
    app.click(field.corner() + Vec{toFloat(random.between(4, 200)), toFloat(random.between(4, 50))});
    app.key(std::array{SDLK_UP, SDLK_DOWN, SDLK_LEFT, SDLK_RIGHT, SDLK_END}[random.below(5)],
            random.percent(30) ? kCtrl : 0);
    if (random.percent(20)) app.key(SDLK_BACKSPACE);
    app.type("x");
    const std::string& notes = app.workspace().entry().notes.str();
    ASSERT_EQ(validUtf8(notes), notes);
  }
}

TEST(Keeping, ASaveKeepsEncodingAndSeparatorsOrSaysThatTheyChange) {
  const TempFolder folder;
  Driver app;
  const fs::path titled = folder / "titled.txt";
  std::string bytes = "\xB5\xDA\xD2\xBB\xCC\xE2\nS.#\n#.G\n\n\xB1\xF9\xBA\xF8\nS.G\n";
  writeFile(titled, bytes);
  app.drop(titled);
  app.clickRow("第一题");
  EXPECT_EQ(app.workspace().boardTitle(), "第一题");
  app.click(app.cell({0, 1}));
  app.key(SDLK_s, kCtrl);
  EXPECT_EQ(readFile(titled), bytes.replace(bytes.find("S.#"), 3, "S##"));
  app.key(SDLK_F2);
  app.type("新");
  app.key(SDLK_RETURN);
  app.key(SDLK_s, kCtrl);
  EXPECT_SHOWS(app, "encoding would change to UTF-8");
  app.click("SaveAnyway");
  EXPECT_EQ(readFile(titled), "新\nS##\n#.G\n\n冰壶\nS.G\n");

  writeFile(folder / "b.csv", "2,0,1\r\n1,0,3\r\n");
  app.drop(folder / "b.csv");
  app.click(app.cell({0, 1}));
  app.key(SDLK_s, kCtrl);
  EXPECT_EQ(readFile(folder / "b.csv"), "2,1,1\r\n1,0,3\r\n");
  openCopy(app, folder, "inputs/pasted/slashes.txt");
  app.key(SDLK_s, kCtrl);
  EXPECT_SHOWS(app, "the file's own symbols and layout would be lost");
}

TEST(Keeping, EnterMakesANewLineInEveryFieldOfSeveralLines) {
  Driver app;
  const auto typeTwoLines = [&](const std::string& field) {
    app.click(field);
    app.key(SDLK_a, kCtrl);
    app.type("one");
    app.key(SDLK_RETURN);
    app.pushKey(SDLK_t);  // Outside a field, this key turns the board.
    app.type("t");
    EXPECT_EQ(app.control(field).text, "one\nt") << field;
  };
  app.key(SDLK_1);
  typeTwoLines("NotesField");
  app.click("SearchMode");
  app.keys({SDLK_m, SDLK_RETURN});
  typeTwoLines("CaptionField");
  app.key(SDLK_RETURN, kCtrl);
  EXPECT_EQ(app.workspace().entry().stops[0].caption, "one\nt");
  app.key(SDLK_F2);
  typeTwoLines("NotesField");
  EXPECT_EQ(app.workspace().board(), sampleBoard());
}

TEST(Keeping, ABadStopIsFlaggedKeptAndMendedByEditing) {
  const TempFolder folder;
  Driver app;
  const fs::path path = openCopy(app, folder, "faults/one-bad-stop.curling");
  const auto savedStop = [&] {
    app.key(SDLK_s, kCtrl);
    return nlohmann::json::parse(readFile(path))["boards"][1]["stops"][0];
  };
  EXPECT_SHOWS(app, "board 2: stop 1: \"X\" is not a path");
  app.key(SDLK_PAGEDOWN);
  app.click("StopsTab");
  EXPECT_SHOWS(app, "error");
  app.click(app.cell({0, 1}));
  EXPECT_EQ(savedStop().dump(), R"({"path":"X"})");
  app.clickRow("is not a path");
  app.settle();
  EXPECT_SHOWS(app, "This stop could not be read");
  app.click("EditStop");
  app.click("Ok");
  EXPECT_EQ(savedStop()["event"], "start");
}

TEST(Keeping, EscapeAsksBeforeItDropsADraftAndADroppedDraftLeavesNoCopy) {
  const TempFolder home;
  Driver app({1440, 900}, home.path());
  app.key(SDLK_F2);
  app.type("Half");
  app.key(SDLK_ESCAPE);
  EXPECT_SHOWS(app, "Discard what you typed?");
  app.click("KeepEditing");
  app.type("x");
  EXPECT_EQ(app.control("TitleField").text, "Half");
  app.key(SDLK_ESCAPE);
  app.click("Discard");
  EXPECT_TRUE(app.ui().dialogs.empty());
  EXPECT_FALSE(app.workspace().unsaved());
  EXPECT_TRUE(fs::is_empty(home / "recovery"));
  EXPECT_EQ(fs::status(home / "recovery").permissions(), fs::perms::owner_all);
}

[[noreturn]] void typeUntilTerminated(const fs::path& home) {
  Driver app({1440, 900}, home);
  const TerminationWatch watch([&] { app.app().askToEnd(); });
  app.keys({SDLK_m, SDLK_RETURN});
  app.key(SDLK_a, kCtrl);
  app.type("Half a capt");
  std::raise(SIGTERM);
  app.app().run();
  std::_Exit(0);
}

TEST(KeepingDeathTest, AHalfTypedCaptionComesBackAfterSigterm) {
  const TempFolder home;
  EXPECT_EXIT(typeUntilTerminated(home.path()), testing::ExitedWithCode(0), "");
  Driver app({1440, 900}, home.path());
  offerLostWork(app);
  app.click("Restore");
  ASSERT_EQ(app.workspace().lesson().stops().size(), 1U);
  EXPECT_EQ(app.workspace().lesson().stops()[0].caption, "Half a capt");
}

}  // namespace
}  // namespace curling::test
