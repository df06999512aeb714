// These tests read a class in each form in which it is delivered. They run no program.
#include "features/marking/hand_ins/hand_ins.h"

#include <gtest/gtest.h>

#include "features/marking/marker/project.h"
#include "features/marking/marks/gradebook.h"
#include "general/platform/wildcards.h"
#include "general/platform/zip_file.h"
#include "support/fixtures.h"

namespace curling::test {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;
using Files = std::vector<NamedBytes>;

constexpr const char* kEmptyMain = "int main() {}\n";

std::string zipped(const Files& files) { return zipOf(files); }

Names studentsOf(const HandIns& handIns) {
  Names names;
  for (const HandIn& each : handIns.programs) names.push_back(each.student);
  return names;
}

std::string refusalOf(const std::function<void()>& work) try {
  work();
  return "no refusal";
} catch (const std::runtime_error& error) {
  return error.what();
}

class Delivered : public testing::Test {
 protected:
  fs::path asFolder(const Files& files) const {
    for (const NamedBytes& file : files) {
      create_directories((folder / "class" / file.name).parent_path());
      writeFile(folder / "class" / file.name, file.bytes);
    }
    return folder / "class";
  }
  fs::path asZip(Files files, const std::string& wrapper = "") const {
    for (NamedBytes& file : files) file.name.insert(0, wrapper);
    writeFile(folder / "class.zip", zipped(files));
    return folder / "class.zip";
  }
  // The students and their programs must be the same in a folder, in a zip, in a wrapped zip, and as arguments.
  void expectClass(const Files& files, const Names& students, const Names& programs) const {
    const auto expect = [&](const std::vector<fs::path>& paths) {
      const HandIns handIns(paths);
      EXPECT_EQ(studentsOf(handIns), students) << paths[0];
      Names found;
      for (const HandIn& each : handIns.programs) found.push_back(Project(each).nameOfProgram(0));
      EXPECT_EQ(found, programs) << paths[0];
    };
    expect({asFolder(files)});
    expect(pathsMatching(folder / "class" / "*"));
    expect({asZip(files)});
    expect({asZip(files, "Lab 3/")});
    expect({asZip({{"inner.zip", zipped(files)}})});
  }
  std::string whyNotMarked(const std::string& name, const std::string& bytes) const {
    const HandIns handIns({asZip({{"a.c", kEmptyMain}, {"b/" + name, bytes}})});
    EXPECT_EQ(studentsOf(handIns), (Names{"a", "b"}));
    return refusalOf([&] { Project(handIns.programs.at(1)); });
  }

  TempFolder folder;
};

TEST_F(Delivered, ByMoodleWithOrWithoutFolders) {
  expectClass({{"Li Wei_101_assignsubmission_file_/hw/src/main.cpp", kEmptyMain},
               {"Li Wei_101_assignsubmission_file_/report.pdf", "%PDF"},
               {"Li Wei_101_assignsubmission_onlinetext_/onlinetext.html", "Hello"},
               {"Li Wei_102_assignsubmission_file_/work.zip", zipped({{"__MACOSX/._a.py", ""}, {"a.py", "print(1)"}})},
               {"王_芳_103_assignsubmission_file_main.cpp.txt", kEmptyMain},
               {"王_芳_103_assignsubmission_file_search.cpp", "void search() {}"},
               {"__MACOSX/._x.c", ""}},
              {"Li Wei (101)", "Li Wei (102)", "王_芳"}, {"hw/src/main.cpp", "work.zip/a.py", "main.cpp"});
}

TEST_F(Delivered, ByCanvas) {
  expectClass({{"doejane_11_5001_main-2.cpp", kEmptyMain},
               {"doejane_11_5002_notes.pdf", "%PDF"},
               {"roerich_LATE_12_5003_run.py", "import search"},
               {"roerich_LATE_12_5004_search-1.py", "def go(): pass"}},
              {"doejane", "roerich"}, {"main.cpp", "run.py"});
}

TEST_F(Delivered, InASharedFolder) {
  const Files files{{"ada.c", kEmptyMain},
                    {"assignment.pdf", "%PDF"},
                    {"bo/cmake-build-debug/CMakeFiles/id.c", kEmptyMain},
                    {"bo/a draft.cpp", kEmptyMain},
                    {"bo/final.cpp", kEmptyMain},
                    {"cy.zip", zipped({{"project\\Main.java", "class Main { static void main(String[] a) {} }"}})},
                    {"di.txt", "#include <iostream>\nint main() {}"},
                    {"lab_2027_001_ed.c", kEmptyMain},
                    {"lab_2027_002_fay.c", kEmptyMain},
                    {"readme.txt", "Put your work here."}};
  expectClass(
      files, {"ada", "bo", "cy", "di", "lab_2027_001_ed", "lab_2027_002_fay"},
      {"ada.c", "final.cpp", "cy.zip/project/Main.java", "di.txt.cpp", "lab_2027_001_ed.c", "lab_2027_002_fay.c"});
  EXPECT_EQ(HandIns({folder / "class"}).notes,
            Names{"These hold no program and no answers, and were left out: assignment.pdf, readme.txt."});
  EXPECT_EQ(pathsMatching(folder / "cl?ss" / "*" / "*.CPP"),
            (std::vector{folder / "class/bo/a draft.cpp", folder / "class/bo/final.cpp"}));
}

TEST_F(Delivered, AsOneDownloadForEachSection) {
  expectClass({{"a.zip", zipped({{"Ada_1_assignsubmission_file_/a.c", kEmptyMain}})},
               {"b.zip",
                zipped({{"group1_7_501_b.c", kEmptyMain}, {"group1_7_502_b.h", ""}, {"group2_8_503_c.c", kEmptyMain}})},
               {"curling.h", ""}},
              {"Ada", "group1", "group2"}, {"a.c", "b.c", "c.c"});
}

TEST_F(Delivered, WithNamesThatOnlyLookLikeThoseOfCanvas) {
  expectClass({{"README", ""},
               {"hw_01_2060_bo.c", kEmptyMain},
               {"hw_1_2001_ada.c", kEmptyMain},
               {"hw_1_2002_cy.c", kEmptyMain}},
              {"hw_01_2060_bo", "hw_1_2001_ada", "hw_1_2002_cy"},
              {"hw_01_2060_bo.c", "hw_1_2001_ada.c", "hw_1_2002_cy.c"});
}

TEST_F(Delivered, WithDraftsAndTestsBesideTheSolution) {
  const Files files{{"ada/new/main.py", "import solver"},
                    {"ada/new/solver.py", "# new"},
                    {"ada/old/main.py", "import solver"},
                    {"ada/old/solver.py", "# old"},
                    {"bo/main.py", "print(1)"},
                    {"bo/test_main.py", "from main import solve"},
                    {"cy/New folder/a - Copy.c", kEmptyMain},
                    {"cy/New folder/a.c", kEmptyMain},
                    {"cy/New folder/a_latest.c", kEmptyMain},
                    {"di.c", "#include \"di.h\"\nint main() {}"},
                    {"di.h", "int fromHeader;"}};
  expectClass(files, {"ada", "bo", "cy", "di"}, {"new/main.py", "main.py", "New folder/a_latest.c", "di.c"});
  const HandIns handIns({folder / "class"});
  const Scratch scratch;
  Project(handIns.programs.at(0)).layOut(0, scratch);
  EXPECT_EQ(readFile(scratch.path() / "solver.py"), "# new");
  EXPECT_NE(Project(handIns.programs.at(3)).joined(0).value().bytes.find("fromHeader"), std::string::npos);
}

TEST_F(Delivered, ADamagedFileInTheClassesZipCostsOnlyItsOwnRow) {
  std::string bytes = zipped({{"a.c", kEmptyMain}, {"b.c", kEmptyMain}});
  bytes[bytes.find("a.c") + 6] ^= 1;
  writeFile(folder / "class.zip", bytes);
  const HandIns handIns({folder / "class.zip"});
  EXPECT_NE(refusalOf([&] { Project(handIns.programs.at(0)); }).find("damaged"), std::string::npos);
  EXPECT_EQ(Project(handIns.programs.at(1)).programCount(), 1U);
}

TEST_F(Delivered, InAClassOfAnswersAnUnusableFileGetsARowWithoutAScore) {
  const std::string answers = readFile(dataPath("answers/example.json"));
  const HandIns handIns({asZip({{"Ada/mine.json", answers},
                                {"Ada-answers.json", answers.substr(0, 200)},
                                {"Bo/screenshot.png", ""},
                                {"Cy.json", answers.substr(0, 200)},
                                {"Di.json", ""},
                                {"download.txt", answers},
                                {"李明.pdf", "%PDF"}})});
  EXPECT_EQ(studentsOf(handIns), Names{});
  const AnswerTable& table = handIns.answers.at(0);
  Names names;
  for (const AnswerRow& row : table.rows) names.push_back(row.name);
  ASSERT_EQ(names, (Names{"Ada", "李明", "Bo", "Cy", "Di"}));
  EXPECT_TRUE(table.rows[3].problem.starts_with("There is a problem on line 9 of Cy.json")) << table.rows[3].problem;
  EXPECT_EQ(table.columns.at(0).percent, 100);
  const std::string sheet = sheetsOf({}, handIns.answers).at(0);
  EXPECT_NE(sheet.find(",,,\"Not marked. No answers file was handed in, only screenshot.png.\",,,,\r\n"),
            std::string::npos)
      << sheet;
  ASSERT_EQ(handIns.notes.size(), 2U);
  EXPECT_NE(handIns.notes[0].find("Ada-answers.json"), std::string::npos);
  EXPECT_TRUE(handIns.notes[1].ends_with("were left out: 李明.pdf."));
}

TEST_F(Delivered, AStudentWithOnlyAnUnusableFileGetsARow) {
  Files files{{"ada_hw3.c", kEmptyMain},
              {"王芳.c", kEmptyMain},
              {"cy.json", readFile(dataPath("answers/example.json")).substr(0, 200)}};
  for (const char* const name : {"20271234.docx", "adam.txt", "bob.pdf", "eve"}) files.push_back({name, "Hello"});
  const Names others{
      "1.in",      "Ada report.pdf",   "Lab 3 instructions.docx", "README",       "ada_hw3-feedback.txt", "bob_2.png",
      "marks.csv", "sample-input.txt", "statement.pdf",           "作业说明.pdf", "王芳实验报告.pdf"};
  for (const std::string& name : others) files.push_back({name, "Hello"});
  files.push_back({"desktop.ini", ""});
  for (const fs::path& path : {asFolder(files), asZip(files)}) {
    const HandIns handIns({path});
    ASSERT_EQ(studentsOf(handIns), (Names{"20271234", "ada_hw3", "adam", "bob", "cy", "eve", "王芳"}));
    EXPECT_EQ(refusalOf([&] { Project(handIns.programs[3]); }),
              "No source file in C, C++, Python or Java was handed in, only bob.pdf.");
    EXPECT_TRUE(
        refusalOf([&] { Project(handIns.programs[4]); }).starts_with("There is a problem on line 9 of cy.json"));
    EXPECT_FALSE(handIns.programs[5].executable);
    EXPECT_EQ(handIns.notes, Names{"These hold no program and no answers, and were left out: " + listed(others) + "."});
  }
}

TEST_F(Delivered, ADocumentBesideACourseSystemsFilesIsTheTeachers) {
  const HandIns handIns({asZip({{"Ada_1_assignsubmission_file_/a.c", kEmptyMain}, {"backtracking.pdf", "%PDF"}})});
  EXPECT_EQ(studentsOf(handIns), Names{"Ada"});
}

TEST_F(Delivered, ByCanvasWithOnlyOneStudent) {
  const auto studentsIn = [&](const std::string& name, const Files& files) {
    writeFile(folder / name, zipped(files));
    return studentsOf(HandIns({folder / name}));
  };
  const Files jane{{"doejane_11_5001_main.c", kEmptyMain}, {"doejane_11_5002_search.h", ""}};
  EXPECT_EQ(studentsIn("submissions (1).zip", jane), Names{"doejane"});
  EXPECT_EQ(studentsIn("submissions.zip", {jane[0]}), Names{"doejane"});
  EXPECT_EQ(studentsIn("lab.zip", {jane[0]}), Names{"doejane_11_5001_main"});
  EXPECT_EQ(studentsIn("submissions.zip", {{"lab_2027_001_ed.c", kEmptyMain}}), Names{"lab_2027_001_ed"});
  EXPECT_EQ(studentsIn("submissions.zip", {{"algo_2027_001_ed.c", kEmptyMain}, {"algo_2027_002_fay.c", kEmptyMain}}),
            (Names{"algo_2027_001_ed", "algo_2027_002_fay"}));
}

TEST_F(Delivered, OneProjectIsOneStudent) {
  const Files files{{"main.c", kEmptyMain}, {"search.c", "void go() {}"}, {"search.h", "void go();"}};
  EXPECT_EQ(studentsOf(HandIns({asFolder(files)})), Names{"class"});
}

TEST_F(Delivered, NoTwoStudentsHaveOneNameWhateverItsBytes) {
  const Files files{{"ADA.py", ""}, {"ada.c", ""}, {"\xC0\xEE.c", ""}, {"\xCD\xF5.c", ""}};
  const HandIns handIns({asZip(files)});
  EXPECT_EQ(studentsOf(handIns), (Names{"%C0%EE", "%CD%F5", "ADA.py", "ada.c"}));
  EXPECT_TRUE(handIns.unpacker.hasMetUndecodedName());
  stateEncoding("gbk");
  const Names decoded = studentsOf(HandIns({asFolder(files)}));
  stateEncoding("");
  EXPECT_EQ(Names(decoded.begin() + 2, decoded.end()), (Names{"李", "王"}));
}

TEST_F(Delivered, WorkThatCannotBeReadCostsOnlyItsOwnRow) {
  std::string nested = zipped({{"a.c", kEmptyMain}});
  for (int depth = 1; depth < kDeepestZip; ++depth) nested = zipped({{"inner.zip", nested}});
  EXPECT_EQ(whyNotMarked("work.zip", nested), "no refusal");
  EXPECT_EQ(whyNotMarked("work.zip", zipped({{"inner.zip", nested}})),
            "Cannot read inner.zip: zip files are nested more than 3 deep, which is the limit.");
  EXPECT_EQ(whyNotMarked("work.zip", nested.substr(0, nested.size() / 2)),
            "Cannot read work.zip: the file is damaged, or is not a usual zip file.");
  EXPECT_EQ(whyNotMarked("big.c", std::string(kLargestSource + 1, ' ')),
            "Cannot read big.c: the file is larger than the limit of 1 MiB.");
  EXPECT_EQ(whyNotMarked("work.zip", zipped(Files(20'001, {"a.obj", ""}))),
            "Cannot read work.zip: there are more than 20,000 files, which is the limit.");
  EXPECT_EQ(whyNotMarked("work.rar", "Rar!"), "work.rar cannot be unpacked, because it is not a zip file.");
  EXPECT_EQ(whyNotMarked("essay.pdf", "%PDF"),
            "No source file in C, C++, Python or Java was handed in, only essay.pdf.");
  EXPECT_EQ(whyNotMarked("", ""), "No file was handed in.");
}

TEST_F(Delivered, TheAllowanceOfBytesIsKeptBeforeAnythingIsUnpacked) {
  Allowance whole = Allowance::forClass();
  const auto takeForStudent = [&](std::uint64_t mebibytes) {
    return refusalOf([&] { whole.forStudent().take(mebibytes << 20U, "a.zip"); });
  };
  EXPECT_EQ(takeForStudent(257), "cannot read a.zip: the unpacked files would be larger than the limit of 256 MiB");
  for (int student = 0; student < 8; ++student) EXPECT_EQ(takeForStudent(256), "no refusal");
  EXPECT_EQ(takeForStudent(1), "cannot read a.zip: the unpacked files would be larger than the limit of 2,048 MiB");
}

TEST_F(Delivered, NoNameOrLinkLeadsOutOfAStudentsWork) {
  const fs::path path = asFolder({{"a/main.c", kEmptyMain}, {"b/work.zip", zipped({{"../../out.c", kEmptyMain}})}});
  create_directory(path / "c");
  create_symlink(path / "a/main.c", path / "c/main.c");
  const HandIns handIns({path});
  EXPECT_EQ(refusalOf([&] { Project(handIns.programs.at(1)); }), "No file was handed in.");
  EXPECT_EQ(refusalOf([&] { Project(handIns.programs.at(2)); }),
            "main.c is a link or a device, and only ordinary files are read.");
}

TEST_F(Delivered, AnswersAreTakenFromAmongThePrograms) {
  const std::string answers = readFile(dataPath("answers/example.json"));
  const HandIns handIns({asZip({{"Ada_1_assignsubmission_file_/mine.json", answers},
                                {"Bo_2_assignsubmission_file_/main.c", kEmptyMain},
                                {"Bo_2_assignsubmission_file_/mine.json", answers.substr(0, 200)},
                                {"loose.json", answers}})});
  EXPECT_EQ(studentsOf(handIns), Names{"Bo"});
  ASSERT_EQ(handIns.answers.at(0).rows.size(), 2U);
  EXPECT_EQ(handIns.answers[0].rows[0].name, "Ada");
  EXPECT_EQ(handIns.answers[0].rows[1].name, "李明");
  EXPECT_NE(handIns.notes.at(0).find("Bo_2_assignsubmission_file_/mine.json"), std::string::npos);
}

TEST_F(Delivered, AClassWithNothingToMarkIsRefused) {
  EXPECT_TRUE(refusalOf([&] { HandIns({asZip({{"a.pdf", ""}})}); }).starts_with("There are no programs"));
  writeFile(folder / "cut.zip", "PK");
  EXPECT_TRUE(
      refusalOf([&] { HandIns({folder / "cut.zip"}); }).starts_with("cannot read cut.zip: the file is damaged"));
}

}  // namespace
}  // namespace curling::test
