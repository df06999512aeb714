// Whatever a released version has stored opens whole.
#include <nlohmann/json.hpp>

#include "curling/formats/document_writer.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

void expectToHoldAllOf(const std::string& released, const std::string& written) {
  const json ours = json::parse(written).flatten();
  const json theirs = json::parse(released).flatten();
  for (const auto& [key, value] : theirs.items()) EXPECT_EQ(ours.value(key, json()), value) << key;
}

class Released : public testing::TestWithParam<std::string> {
 protected:
  Released() {
    fs::copy(release / "settings", home.path(), fs::copy_options::recursive);
    copy = fs::directory_iterator(home / "recovery")->path();
    copy.replace_extension(".curling");
  }

  fs::path release = dataPath("released/" + GetParam());
  TempFolder home;
  fs::path copy;
};
INSTANTIATE_TEST_SUITE_P(, Released, testing::Values("1.0.0", "e49b418"));

TEST_P(Released, ItsSettingsAndItsUnsavedWorkComeBack) {
  const std::string unsaved = readFile(copy);
  Driver app({1440, 900}, home.path());
  const TempFolder other;
  ASSERT_TRUE(saveSettings(other.path(), loadSettings(home.path())));
  expectToHoldAllOf(readFile(release / "settings/settings.json"), readFile(other / "settings.json"));
  EXPECT_EQ(app.ui().settings.theme, ThemeName::Light);

  offerLostWork(app);
  EXPECT_SHOWS(app, GetParam() == "1.0.0" ? "mine.curling" : "Contest sample 2");
  app.click("Restore");
  EXPECT_EQ(lessonText(app.workspace().document()), unsaved);
}

TEST_P(Released, ItsLessonsOpenWithoutAQuestionAndAreSavedWhole) {
  Driver app;
  int lessons = 0;
  for (const fs::path& path : fs::directory_iterator(release)) {
    if (path.extension() != ".curling") continue;
    ++lessons;
    app.drop(path);
    app.settle();
    EXPECT_EQ(app.workspace().file().path(), path);
    EXPECT_EQ(app.workspace().file().fault() + app.workspace().file().note(), "");
    EXPECT_TRUE(app.ui().dialogs.empty()) << path;
    EXPECT_EQ(static_cast<bool>(app.workspace().entry().run), path.stem() == "run");
    expectToHoldAllOf(readFile(path), lessonText(app.workspace().document()));
  }
  EXPECT_GT(lessons, 0);
}

TEST_P(Released, ADamagedCopyIsMentionedAndWhatIsLeftIsOffered) {
  const std::string course = readFile(release / "course.curling");
  writeFile(copy, course.substr(0, 10));
  Driver app({1440, 900}, home.path());
  offerLostWork(app);
  EXPECT_SHOWS(app, "None of its boards can be read");
  app.click("NotNow");
  writeFile(copy, course.substr(0, course.size() / 2));
  offerLostWork(app);
  EXPECT_SHOWS(app, "boards can still be read");
  app.click("Restore");
  ASSERT_GT(app.workspace().document().boards.size(), 2U);
  EXPECT_TRUE(app.workspace().document().boards[1] == readLesson(course).document.boards[1]);
  EXPECT_TRUE(app.workspace().file().path().empty());
  EXPECT_EQ(fs::file_size(copy.replace_extension(".damaged")), course.size() / 2);
}

}  // namespace
}  // namespace curling::test
