// These tests run `curling grade` on real programs, as a teacher does.
#include "watch/fixture.h"

namespace curling::test {
namespace {

// Python reads the results with its own libraries, and Excel also needs the byte order mark.
constexpr const char* kPrintSheet = R"(import csv, json, sys
assert open(sys.argv[1], 'rb').read(3) == b'\xef\xbb\xbf'
print(json.dumps(list(csv.DictReader(open(sys.argv[1], encoding='utf-8-sig', newline='')))))
)";

class Grading : public WithPrograms {
 protected:
  std::vector<json> rowsOf(Words words) const {
    words.insert(words.begin(), {"grade", "--json"});
    std::vector<json> rows;
    for (const std::string& line : linesOf(run(words).output)) rows.push_back(json::parse(line));
    return rows;
  }
  void handIn(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories((folder / "class" / name).parent_path());
    written("class/" + name, text);
  }
  std::string python(const Words& words) const {
    Words command{"python3"};
    command.insert(command.end(), words.begin(), words.end());
    return runProcess(command, "", {Seconds(100)}, {folder.path()}).output;
  }
};

TEST_F(Grading, AClassFromMoodleGivesOneRowForEachStudent) {
  python({"-m", "zipfile", "-c", "class.zip", dataPath("programs/class")});
  const std::vector<json> rows = rowsOf({"class.zip"});
  Words students;
  for (const json& row : rows) {
    students.push_back(row["student"]);
    EXPECT_EQ(row["verdict"], "passed") << row;
    EXPECT_EQ(row["score"], 100);
    EXPECT_GT(row["calls"], 0) << row;
  }
  EXPECT_EQ(students, (Words{"Student One", "Student Three", "Student Two"}));
}

TEST_F(Grading, FilesThatCannotBeJoinedAreBuiltApart) {
  const std::string search = changed("small/right.c", {{"int main(", "static int count = 1;\nint solve("}});
  handIn("ada/include/solve.h", "int solve(void);\n");
  handIn("ada/src/solve.c", search);
  handIn("ada/src/main.c",
         "#include \"../include/solve.h\"\nstatic int count = 0;\nint main(void) { solve(); return count; }\n");
  handIn("bo/main.c", "#include \"solve.h\"\nint main(void) {}\n");
  handIn("bo/solve.h", "\nint broken(;\n");
  const std::vector<json> rows = rowsOf({"class"});
  EXPECT_EQ(rows.at(0)["verdict"], "passed") << rows[0];
  EXPECT_TRUE(rows.at(1)["reason"].get<std::string>().starts_with("main.c does not compile: solve.h:2:")) << rows[1];
}

TEST_F(Grading, EachStudentGetsOnlyTheirOwnFeedbackAndALessonAtTheirBug) {
  handIn("李明.c", "// first student\n" + readFile(smallProgram("no-restore-pruned.c")));
  handIn("=Bo, B.py", "# second student\n" + readFile(dataPath("programs/right/lists.py")));
  handIn("cy/essay.pdf", "%PDF");
  const ProcessResult result = run({"grade", "class", "--out", "class/results"});
  EXPECT_EQ(result.status, 0) << result.errors;

  const json sheet = json::parse(python({"-c", kPrintSheet, "class/results/marks.csv"}));
  ASSERT_EQ(sheet.size(), 3U);
  EXPECT_EQ(sheet[0]["student"], "'=Bo, B");
  EXPECT_EQ(sheet[0]["score"], "100");
  EXPECT_EQ(sheet[1]["score"], "");
  EXPECT_EQ(sheet[1]["reason"], "No source file in C, C++, Python or Java was handed in, only essay.pdf.");
  EXPECT_EQ(sheet[2]["student"], "李明");
  EXPECT_EQ(sheet[2]["reason"], "The program never puts a block back.");

  const std::string feedback = readFile(folder / "class/results/李明-feedback.txt");
  const std::string lesson = readFile(folder / "class/results/李明-lesson.curling");
  EXPECT_TRUE(contains(feedback, "no-restore") && contains(feedback, "李明.c:")) << feedback;
  EXPECT_TRUE(contains(lesson, "first student"));
  EXPECT_EQ(json::parse(lesson)["boards"][0]["rows"], json{"#.S#G"});
  for (const char* const foreign : {"second student", "Bo, B", "essay", "/tmp", "curling-lab "})
    EXPECT_FALSE(contains(feedback + lesson, foreign)) << foreign;

  const ProcessResult again = run({"grade", "class", "--out", "class/results"});
  EXPECT_TRUE(again.status == 1 && contains(again.errors, "marks.csv") && contains(again.errors, "--force"));
}

// The program prints its own count, which is the reference.
TEST_F(Grading, CallsAreThoseThatTheProgramCountsItself) {
  const std::string pruned =
      changed("small/right.c", {{"if (n >= 10) return;", "if (n >= 10 || n + 1 >= best) return;"}});
  std::vector<int> counts;
  for (std::string source : {readFile(smallProgram("right.c")), pruned}) {
    handIn(std::to_string(counts.size()) + ".c", source);
    source.insert(source.find("if (n >= 10"), "fputc('x', stderr);");
    runProcess({"cc", written("counting.c", source), "-o", folder / "counting"}, "", {Seconds(100)});
    const std::string board =
        "6 6\n1 0 0 2 1 0\n1 1 0 0 0 0\n0 0 0 0 0 3\n0 0 0 0 0 0\n1 0 0 0 0 1\n0 1 1 1 1 1\n0 0\n";
    counts.push_back(static_cast<int>(runProcess({folder / "counting"}, board, {Seconds(100)}).errors.size()));
  }
  const std::vector<json> rows = rowsOf({"class"});
  EXPECT_GT(counts[0], counts[1]);
  EXPECT_EQ(rows.at(0)["calls"], counts[0]);
  EXPECT_EQ(rows.at(1)["calls"], counts[1]);
}

TEST_F(Grading, AnswersNeedNoSandboxAndAClassWithNoMarkFails) {
  handIn("one.json", readFile(dataPath("answers/example.json")));
  const ProcessResult answers = run({"grade", "class"}, "", {{"PATH", folder / "tmp"}});
  EXPECT_EQ(answers.status, 0) << answers.errors;
  EXPECT_TRUE(contains(answers.output, "李明     25     1  0") &&
              contains(answers.output, "100%  1. Which cell changes?"))
      << answers.output;
  const ProcessResult nothing = run({"grade", written("work.rar", "Rar!"), "--lang", "zh"});
  EXPECT_EQ(nothing.status, 1);
  EXPECT_TRUE(contains(nothing.output, "未能评分") && contains(nothing.output, "不是 zip 文件")) << nothing.output;
}

}  // namespace
}  // namespace curling::test
