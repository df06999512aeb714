// What the user has typed or saved is kept, whatever it holds and however the window ends.
#include <SDL.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "formats/document_writer.h"
#include "platform/termination.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

namespace fs = std::filesystem;

fs::path openCopy(Driver& app, const TempFolder& folder, const std::string& data) {
  fs::path path = folder / dataPath(data).filename();
  fs::copy(dataPath(data), path);
  app.drop(path);
  app.settle();
  return path;
}

void offerLostWork(Driver& app) {
  app.ui().files.offerLostWork();
  app.frames(2);
}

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
  const fs::path titled = openCopy(app, folder, "inputs/pasted/gbk-titles.txt");
  std::string bytes = readFile(titled);
  EXPECT_EQ(app.workspace().boardTitle(), "第一题 冰壶");
  app.click(app.cell({0, 1}));
  app.key(SDLK_s, kCtrl);
  EXPECT_EQ(readFile(titled), bytes.replace(bytes.find("S.#"), 3, "S##"));
  app.key(SDLK_F2);
  app.type("新");
  app.key(SDLK_RETURN);
  app.key(SDLK_s, kCtrl);
  EXPECT_SHOWS(app, "encoding would change to UTF-8");
  app.click("SaveAnyway");
  EXPECT_EQ(readFile(titled), "新\nS##\n#.G\n\nÜbung für Anfänger\nS.G\n");

  writeFile(folder / "b.csv", "2,0,1\r\n1,0,3\r\n");
  app.drop(folder / "b.csv");
  app.click(app.cell({0, 1}));
  app.key(SDLK_s, kCtrl);
  EXPECT_EQ(readFile(folder / "b.csv"), "2,1,1\r\n1,0,3\r\n");
  openCopy(app, folder, "inputs/pasted/slashes.txt");
  app.key(SDLK_s, kCtrl);
  EXPECT_SHOWS(app, "without the file's own marks");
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
  EXPECT_SHOWS(app, "faulty");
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
  ASSERT_EQ(app.workspace().stops().size(), 1U);
  EXPECT_EQ(app.workspace().stops()[0].caption, "Half a capt");
}

class Released : public testing::Test {
 protected:
  Released() { fs::copy(dataPath("released/1.0.0/settings"), home.path(), fs::copy_options::recursive); }

  TempFolder home;
  fs::path copy = home / "recovery/1b2336054ee2def9.curling";
};

TEST_F(Released, EverythingThatVersionOneSavedOpensWhole) {
  const std::string unsaved = readFile(copy);
  Driver app({1440, 900}, home.path());
  const nlohmann::json before = nlohmann::json::parse(readFile(home / "settings.json"));
  const TempFolder other;
  ASSERT_TRUE(saveSettings(other.path(), loadSettings(home.path())));
  const nlohmann::json after = nlohmann::json::parse(readFile(other / "settings.json"));
  for (const auto& [key, value] : before.items()) EXPECT_EQ(after[key], value) << key;
  EXPECT_EQ(app.ui().settings.theme, ThemeName::Light);

  offerLostWork(app);
  EXPECT_SHOWS(app, "mine.curling");
  app.click("Restore");
  EXPECT_EQ(lessonText(app.workspace().document()), unsaved);

  const DocumentFile course = DocumentFile::open(dataPath("released/1.0.0/course.curling"));
  EXPECT_EQ(course.fault() + course.note(), "");
  const nlohmann::json written = nlohmann::json::parse(lessonText(course.saved())).flatten();
  const nlohmann::json released = nlohmann::json::parse(readFile(dataPath("released/1.0.0/course.curling"))).flatten();
  for (const auto& [key, value] : released.items()) EXPECT_EQ(written.value(key, nlohmann::json()), value) << key;
}

TEST_F(Released, ADamagedCopyIsMentionedAndWhatIsLeftIsOffered) {
  const Document whole = readLesson(readFile(copy)).document;
  fs::resize_file(copy, 10);
  Driver app({1440, 900}, home.path());
  offerLostWork(app);
  EXPECT_SHOWS(app, "No board of it can be read");
  app.click("NotNow");
  writeFile(copy, lessonText(whole).substr(0, 9000));
  offerLostWork(app);
  EXPECT_SHOWS(app, "boards can still be read");
  app.click("Restore");
  ASSERT_GT(app.workspace().document().boards.size(), 2U);
  EXPECT_TRUE(app.workspace().document().boards[1] == whole.boards[1]);
  EXPECT_TRUE(app.workspace().file().path().empty());
  EXPECT_EQ(fs::file_size(copy.replace_extension(".damaged")), 9000U);
}

}  // namespace
}  // namespace curling::test
