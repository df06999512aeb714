// These tests mark a class in the window, as a teacher does.
#include <thread>

#include "general/platform/zip_file.h"
#include "support/learners.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

std::filesystem::path writeClass(const TempFolder& folder) {
  const std::vector<NamedBytes> files{{"Ada/essay.pdf", "%PDF"},
                                      {"Bo##%s.c", readFile(smallProgram("no-restore-pruned.c"))},
                                      {"Cy.c", "int main( {"},
                                      {"Di.json", readFile(dataPath("answers/example.json"))},
                                      {"Ed.c", "not a program"}};
  writeFile(folder / "lab.zip", zipOf(files));
  return folder / "lab.zip";
}

// This gives the first line of each row of the table.
Rows classRowsOf(Driver& app) {
  Rows rows;
  for (const Control& control : app.gui().controls()) {
    if (control.role == Role::ListRow && control.id.find("ProgramsTab") != std::string::npos)
      rows.push_back(control.text.substr(0, control.text.find_first_of(":\n")));
  }
  return rows;
}

void openClassDialog(Driver& app) { app.key(SDLK_m, KMOD_LALT | kShift); }

TEST(MarkAClass, SortsGroupsOpensARunAndSavesTheMarks) {
  const TempFolder folder;
  Driver app({1280, 720});
  openClassDialog(app);
  app.key(SDLK_RETURN);
  app.choosePath(writeClass(folder));
  app.waitUntil([&] { return app.has("SaveGradebook"); });
  EXPECT_EQ(classRowsOf(app), (Rows{"Ada", "Bo##%s", "Cy", "Ed"}));
  EXPECT_SHOWS(app, "The program never puts a block back.");
  app.click("ColumnVerdict");
  EXPECT_EQ(classRowsOf(app), (Rows{"Bo##%s", "Cy", "Ed", "Ada"}));
  app.click("GroupByMistake");
  EXPECT_EQ(classRowsOf(app), (Rows{"Compile Error", "Cy", "Ed", "Likely mistake", "Bo##%s", "Not marked", "Ada"}));

  app.clickRow("Cy:");
  EXPECT_SHOWS(app, "Cy.c:1:");
  app.key(SDLK_RETURN);
  app.clickRow("Bo##%s:");
  app.settle();
  EXPECT_EQ(app.workspace().mode(), Mode::Code);
  EXPECT_EQ(app.rows(), Rows{"#.S#G"});
  EXPECT_EQ(app.workspace().runView().value().step, app.workspace().runView().value().replay.fault().value().step);

  openClassDialog(app);
  EXPECT_EQ(classRowsOf(app).at(0), "Compile Error");
  app.click("AnswersTab");
  EXPECT_SHOWS(app, "1. Which cell changes? 100% correct");
  app.click("SaveGradebook");
  app.choosePath(folder / "marks");
  Rows saved;
  visitZip(folder / "marks.zip", "", [&](const ZipEntry& entry) { saved.push_back(entry.name); });
  EXPECT_EQ(saved,
            (Rows{"marks.csv", "answers-1.csv", "Ada-feedback.txt", "Bo##%s-feedback.txt", "Bo##%s-lesson.curling",
                  "Cy-feedback.txt", "Cy-lesson.curling", "Ed-feedback.txt", "Ed-lesson.curling"}));
}

TEST(MarkAClass, AsksBeforeAnotherClassDiscardsTheMarks) {
  const TempFolder folder;
  writeFile(folder / "lab.zip", zipOf(std::vector<NamedBytes>{{"Ada/essay.pdf", "%PDF"}, {"Bo/essay.pdf", "%PDF"}}));
  std::string other = readFile(dataPath("answers/example.json"));
  writeFile(folder / "other.json", other.replace(other.find("5c0e"), 4, "ffff"));
  Driver app;
  const auto openLab = [&] {
    app.drop(folder / "lab.zip");
    app.waitUntil([&] { return app.has("SaveGradebook"); });
  };
  openLab();
  app.click("AnotherClass");
  EXPECT_SHOWS(app, "The marks of lab.zip are not saved.");
  app.click("Cancel");
  EXPECT_EQ(classRowsOf(app), (Rows{"Ada", "Bo"}));

  app.drop(dataPath("answers/example.json"));
  app.drop(folder / "other.json");
  app.click("Save");
  app.choosePath(folder / "marks");
  app.waitUntil([&] { return app.has("SaveGradebook"); });
  EXPECT_TRUE(exists(folder / "marks.zip"));
  EXPECT_SHOWS(app, "1. Which cell changes? 100% correct");
  EXPECT_SHOWS(app, "2 students");

  openLab();
  app.click("SaveGradebook");
  app.choosePath(folder / "again");
  app.click("AnotherClass");
  EXPECT_TRUE(app.has("ChooseClassFolder"));
}

TEST(MarkAClass, SaysWhyADroppedClassCannotBeRead) {
  const TempFolder folder;
  writeFile(folder / "cut.zip", "PK");
  Driver app;
  app.drop(folder / "cut.zip");
  app.waitUntil([&] { return app.has("ChooseClassFolder"); });
  EXPECT_SHOWS(app, "Cannot read cut.zip: the file is damaged");
}

TEST(MarkAClass, AnswersFilesThatAreDroppedTogetherMakeOneTable) {
  const TempFolder folder;
  std::string other = readFile(dataPath("answers/example.json"));
  other.replace(other.find("5c0e"), 4, "ffff");
  writeFile(folder / "other.json", other);
  Driver app;
  app.drop(dataPath("answers/example.json"));
  app.drop(folder / "other.json");
  app.waitUntil([&] { return app.has("SaveGradebook"); });
  EXPECT_SHOWS(app, "2 students");
}

TEST(MarkAClass, RunsNothingWithoutASandboxUntilTheTeacherSaysSo) {
  const TempFolder folder;
  std::atomic<int> marked = 0;
  const auto mark = [&](const HandIn& handIn, const Waiter&) {
    ++marked;
    return Mark{handIn.student};
  };
  ClassMarks marks([] {}, {mark, [] { return std::string("There is no sandbox."); }});
  marks.open(writeClass(folder));
  while (marks.stage() == ClassMarks::Stage::Reading) marks.update();
  EXPECT_EQ(marks.stage(), ClassMarks::Stage::Unsafe);
  EXPECT_EQ(marked, 0);
  marks.markUnconfined();
  while (marks.marking().isRunning()) std::this_thread::yield();
  EXPECT_EQ(marked, 4);
}

}  // namespace
}  // namespace curling::test
