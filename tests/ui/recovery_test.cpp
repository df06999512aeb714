// Restoring the work of windows that ended without saving it.
#include <regex>

#include "ui/expect.h"

namespace curling::test {
namespace {

class Restoring : public testing::Test {
 protected:
  Restoring() {
    for (const char* const title : {"Monday", "Tuesday"}) {
      Workspace lost(home.path(), [] {});
      lost.editDocument({.boards = {{boardFromArt({"S#G"}), title}, {sampleBoard()}}}, 0);
    }
  }
  std::size_t copiesLeft() const {
    return std::ranges::count(std::filesystem::directory_iterator(home / "recovery"), ".curling",
                              [](const std::filesystem::path& path) { return path.extension(); });
  }

  TempFolder home;
  Driver app{{1280, 720}, home.path()};
};

TEST_F(Restoring, AllCopiesAreInOneListThatTheFileMenuOpensAgain) {
  offerLostWork(app);
  const std::regex row(R"((Mon|Tues)day \d{4}-\d\d-\d\d \d\d:\d\d, 2 boards)");
  const std::string shown = app.screenText();
  EXPECT_EQ(std::distance(std::sregex_iterator(shown.begin(), shown.end(), row), {}), 2) << shown;
  app.click("NotNow");
  for (const char* const title : {"Monday", "Tuesday"}) {
    app.click("FileMenu");
    app.click("RestoreLostWork");
    app.clickRow(title);
    app.click("Restore");
    if (app.has("DoNotSave")) app.click("DoNotSave");
    EXPECT_EQ(app.workspace().boardTitle(), title);
  }
}

TEST_F(Restoring, UndoCannotTakeTheRestoredWorkAway) {
  offerLostWork(app);
  app.click("Restore");
  app.key(SDLK_z, kCtrl);
  EXPECT_EQ(app.rows(), Rows{"S#G"});
  EXPECT_EQ(app.workspace().document().boards.size(), 2U);
  EXPECT_TRUE(app.workspace().unsaved());
  ASSERT_TRUE(app.workspace().flushRecovery());
  EXPECT_EQ(copiesLeft(), 2U);
}

TEST_F(Restoring, ADoubleClickDiscardsOnlyOneCopy) {
  {
    Workspace third(home.path(), [] {});
    third.editBoard(boardFromArt({"SG"}));
  }
  offerLostWork(app);
  const Rect discard = app.rectOf("Discard");
  // The shorter list moves the buttons, so the second click is aimed at the button again.
  app.doubleClick(discard.centre(), [&] { app.moveTo(app.rectOf("Discard").centre()); });
  EXPECT_EQ(copiesLeft(), 2U);
}

}  // namespace
}  // namespace curling::test
