#include <csignal>

#include "ui/expect.h"

namespace curling::test {
namespace {

TEST(Files, SaveAsAsksBeforeOverwritingAndTheFileOpensAgain) {
  const TempFolder folder;
  Driver app;
  writeFile(folder / "冰壶.curling", "precious");
  app.click(app.cell({3, 3}));
  const Rows edited = app.rows();
  app.key(SDLK_s, kCtrl);
  app.choosePath(folder / "冰壶");
  EXPECT_SHOWS(app, "already exists");
  app.key(SDLK_RETURN);
  EXPECT_EQ(readFile(folder / "冰壶.curling"), "precious");
  app.click("Save");
  app.click("Replace");
  EXPECT_FALSE(app.workspace().unsaved());
  app.key(SDLK_n, kCtrl);
  app.key(SDLK_o, kCtrl);
  app.clickRow("冰壶.curling");
  app.click("Open");
  app.key(SDLK_PAGEDOWN);
  EXPECT_EQ(app.rows(), edited);
  app.key(SDLK_o, kCtrl | kShift);
  EXPECT_SHOWS(app, "冰壶.curling   in " + folder.path().string());
}

TEST(Files, ADotInANameIsNoExtension) {
  const TempFolder folder;
  Driver app;
  app.key(SDLK_s, kCtrl);
  app.type((folder / "Lecture 3.1 boards").string());
  app.click("FormContest");
  app.click("Save");
  if (app.has("SaveAnyway")) app.click("SaveAnyway");
  EXPECT_EQ(app.workspace().file().name(), "Lecture 3.1 boards.txt");
  app.key(SDLK_s, kCtrl | kShift);
  app.choosePath(folder / "Lecture 3.2 boards");
  EXPECT_EQ(app.workspace().file().name(), "Lecture 3.2 boards.curling");
}

TEST(Files, TheEncodingIsChosenFromAPreviewAndRemembered) {
  const TempFolder home;
  writeFile(home / "second.txt", "\xB5\xDA\xB6\xFE\nSG\n");
  {
    Driver app({1280, 720}, home.path());
    writeFile(home / "first.txt", "\xB5\xDA\xD2\xBB\nSG\n");
    app.drop(home / "first.txt");
    app.click("NotNow");
    EXPECT_TRUE(app.workspace().boardTitle().starts_with("\uFFFD"));
    app.click("FileMenu");
    app.click("ChooseEncoding");
    app.clickRow("(gbk)\n第一");
    EXPECT_EQ(app.workspace().boardTitle(), "第一");
    EXPECT_FALSE(app.workspace().unsaved());
    app.app().keepEverything();
  }
  Driver app({1280, 720}, home.path());
  app.drop(home / "second.txt");
  EXPECT_EQ(app.workspace().boardTitle(), "第二");
  EXPECT_SHOWS(app, "was read as gbk");
}

TEST(Files, APictureOfTheWindowLeavesOutTheSpeakerNotes) {
  const TempFolder folder;
  Driver app;
  const auto pictureWith = [&](const std::string& notes) {
    app.workspace().editEntry([&](BoardEntry& entry) { entry.stops = {{.caption = "Hello", .speakerNotes = notes}}; });
    app.workspace().lesson().goToStop(0, Pace::Jump);
    app.settle();
    EXPECT_SHOWS(app, notes);
    app.key(SDLK_e, kCtrl);
    app.click("FormatPng");
    app.click("ChooseExportFile");
    app.choosePath(folder / (notes + ".png"));
    app.settle();
    EXPECT_SHOWS(app, notes);
    return readFile(folder / (notes + ".png"));
  };
  EXPECT_TRUE(pictureWith("Private") == pictureWith("Confidential"));
}

TEST(Files, ALossyOrFailedSaveSaysSoAndLosesNothing) {
  const TempFolder folder;
  Driver app;
  const std::string faulty = "3 1\n2 0 3\n2 1\n2 9\n";
  writeFile(folder / "f.txt", faulty);
  app.drop(folder / "f.txt");
  EXPECT_SHOWS(app, "on line 4 of " + (folder / "f.txt").string() + ", in board 2: 9 is not a cell");
  app.click("Ok");
  app.click(app.cell({0, 1}));
  app.key(SDLK_s, kCtrl);
  EXPECT_SHOWS(app, "never read");
  app.click("SaveAsLesson");
  app.choosePath(folder / "missing/f.curling");
  EXPECT_SHOWS(app, "No such file or directory");
  app.click("Ok");
  EXPECT_TRUE(app.workspace().unsaved());
  EXPECT_EQ(readFile(folder / "f.txt"), faulty);
  app.key(SDLK_s, kCtrl);
  app.click("SaveAnyway");
  EXPECT_EQ(readFile(folder / "f.txt"), "3 1\n2 1 3\n");
}

TEST(Files, ClosingOverUnsavedWorkAsksAndARefusedFileChangesNothing) {
  const TempFolder folder;
  Driver app;
  writeFile(folder / "big", "");
  std::filesystem::resize_file(folder / "big", (std::size_t{64} << 20U) + 1);
  app.drop(folder / "big");
  EXPECT_SHOWS(app, "64 MiB");
  app.click("Ok");
  app.click(app.cell({3, 3}));
  app.closeWindow();
  app.click("Cancel");
  EXPECT_TRUE(app.workspace().unsaved());
  EXPECT_EQ(app.rows()[3], "...#..");
  app.closeWindow();
  app.moveTo(app.rectOf("DoNotSave").centre());
  app.pushButton(true);
  app.pushButton(false);
  app.waitUntil([&] { return app.app().quitting(); });
}

TEST(Files, SettingsAndLayoutPersistAndAnUnwritableHomeIsNoObstacle) {
  const TempFolder home;
  float splitter = 0;
  {
    Driver app({1440, 900}, home.path());
    app.key(SDLK_l);
    app.key(SDLK_EQUALS, kCtrl);
    app.drag(app.rectOf("LeftSplitter").centre(), app.rectOf("LeftSplitter").centre() + Vec{80, 0});
    app.settle();
    splitter = app.rectOf("LeftSplitter").x;
    EXPECT_GT(splitter, 400);
  }
  {
    Driver app({1440, 900}, home.path());
    EXPECT_EQ(app.rectOf("LeftSplitter").x, splitter);
    EXPECT_EQ(app.ui().settings.theme, ThemeName::Light);
    EXPECT_FLOAT_EQ(app.gui().scale(), 1.1F);
  }
  Driver app({1440, 900}, home / "settings.json/below");
  app.click(app.cell({3, 3}));
  EXPECT_SHOWS(app, "Automatic backups cannot be written");
}

TEST(Files, TypedTextNeitherLeaksIntoAnotherDocumentNorGoesUnasked) {
  const TempFolder folder;
  writeFile(folder / "other", "Other\nSG\n");
  Driver app;
  app.key(SDLK_F2);
  app.type("Draft");
  app.closeWindow();
  app.click("KeepEditing");
  app.click("Ok");
  EXPECT_EQ(app.workspace().entry().title, "Draft");
  app.key(SDLK_1);
  app.click("TitleField");
  app.type("Mine");
  app.key(SDLK_s, kCtrl);
  app.choosePath(folder / "mine");
  app.click("TitleField");
  app.drop(folder / "other");
  app.settle();
  EXPECT_EQ(app.workspace().entry().title, "Other");
  EXPECT_FALSE(app.workspace().unsaved());
}

void editUntilKilled(const std::filesystem::path& home) {
  Driver app({1440, 900}, home);
  app.moveTo(app.cell({3, 0}));
  app.pushButton(true);
  app.frames(1);
  app.moveTo(app.cell({3, 2}));
  std::this_thread::sleep_for(std::chrono::seconds(5));  // The oldest that the copy may be.
  std::raise(SIGKILL);
}

TEST(FilesDeathTest, WorkComesBackAfterAKillInMidStroke) {
  const TempFolder home;
  EXPECT_EXIT(editUntilKilled(home.path()), testing::KilledBySignal(SIGKILL), "");
  Driver app({1440, 900}, home.path());
  offerLostWork(app);
  app.click("Restore");
  EXPECT_EQ(app.rows()[3], "###...");
  EXPECT_TRUE(app.workspace().unsaved());
}

TEST(Files, ExportsFromTheMenuAndCancelsWithoutWriting) {
  const TempFolder folder;
  Driver app;
  const auto start = [&](const char* picture, const char* format, const char* name) {
    app.click("FileMenu");
    app.click("ExportPicture");
    app.click(picture);
    app.click(format);
    app.click("ChooseExportFile");
    app.choosePath(folder / name);
  };
  start("PictureTree", "FormatSvg", "tree");
  app.settle();
  EXPECT_NE(readFile(folder / "tree.svg").find(">Contest sample 2</text>"), std::string::npos);
  start("PictureWindow", "FormatPng", "window");
  app.settle();
  EXPECT_EQ(readFile(folder / "window.png").substr(1, 3), "PNG");
  start("PictureWorksheets", "FormatSvg", "sheet");
  app.settle();
  EXPECT_NE(readFile(folder / "sheet-5-key.svg").find("The answer is 10"), std::string::npos);
  start("PictureBoard", "FormatGif", "steps");
  EXPECT_SHOWS(app, "Exporting");
  app.click("Cancel");
  app.settle();
  EXPECT_FALSE(std::filesystem::exists(folder / "steps.gif"));
}

}  // namespace
}  // namespace curling::test
