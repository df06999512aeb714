// The commands neither destroy a file nor misread one, and keep a file's control characters from the terminal.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "cli/programs.h"

namespace curling::test {
namespace {

// What a shell command shows on a terminal; it calls the program "$0".
std::string onTerminal(const std::string& command, const std::string& input = "") {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
  if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0) throw std::runtime_error("no terminal");
  runProcess({"sh", "-c", command + " >\"$1\" 2>&1", built("curling"), ptsname(terminal)}, input, {Seconds(60)});
  std::array<char, 4096> buffer{};
  const ssize_t count = read(terminal, buffer.data(), buffer.size());
  close(terminal);
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

TEST(Pasted, EachFileGivesItsAnswersOrAnAllowedRefusal) {
  const std::vector<std::string> rows = linesOf(readFile(dataPath("inputs/pasted.tsv")));
  ASSERT_EQ(rows.size(), 17U);
  for (const std::string& row : std::span(rows).subspan(1)) {
    const std::string file = dataPath("inputs/pasted/" + row.substr(0, row.find('\t'))).string();
    std::string answers = row.substr(row.find('\t') + 1, row.rfind('\t') - row.find('\t'));
    std::ranges::replace_if(answers, [](char c) { return c == ' ' || c == '\t'; }, '\n');
    const ProcessResult result = runBuilt("curling", {"solve", file});
    const bool refused = row.ends_with("yes");
    EXPECT_EQ(result.status, refused ? 1 : 0) << file;
    EXPECT_EQ(result.output, refused ? "" : answers) << file;
    EXPECT_TRUE(refused ? result.errors.starts_with(file + ":1: board 1: ") : result.errors.empty()) << result.errors;
  }
}

TEST(Convert, DecodesTitlesOnlyInTheEncodingThatIsStated) {
  const std::string file = faultFile("korean-title.txt");
  const ProcessResult unstated = runBuilt("curling", {"convert", "--to", "art", file});
  EXPECT_EQ(unstated.output, readFile(file));
  EXPECT_TRUE(contains(unstated.errors, "korean-title.txt has text that is not UTF-8")) << unstated.errors;
  EXPECT_TRUE(contains(unstated.errors, "--encoding"));
  const ProcessResult stated = runBuilt("curling", {"convert", "--to", "art", "--encoding", "euc-kr", file});
  EXPECT_EQ(stated.output, "예제 입력\nS.G\n");
  EXPECT_TRUE(contains(stated.errors, "written as UTF-8"));
  EXPECT_EQ(runBuilt("curling", {"solve", file}).output, "1\n");
  EXPECT_EQ(runBuilt("curling", {"solve", "--encoding", "klingon", file}).status, 2);
}

TEST(Solve, NamesAFileInTheEncodingThatIsStated) {
  const TempFolder folder;
  const std::string file = folder / "\xB1\xF9\xBA\xF8.txt";
  writeFile(file, "2 1\n2 7\n");
  EXPECT_TRUE(contains(runBuilt("curling", {"solve", "--encoding", "gbk", file}).errors, "冰壶.txt:2: board 1"));
}

TEST(Solve, RefusesALessonOfMillionsOfValues) {
  const TempFolder folder;
  for (const auto& [list, cause] : {std::pair{"x", "8,000,000 JSON values"}, {"stops", "500,000 stops"}}) {
    std::string lesson = R"({"format":"curling-lesson","version":1,"boards":[{"rows":["SG"],")";
    lesson.append(list).append("\":[");
    for (int value = 0; value < 8'100'000; ++value) lesson += "{},";
    writeFile(folder / "big.curling", lesson + "{}]}]}");
    const ProcessResult result = runBuilt("curling", {"solve", folder / "big.curling"});
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(contains(result.errors, std::string("has more than ") + cause)) << result.errors;
  }
}

TEST(Convert, StreamsTextAndWritesNoLessonThatCannotBeRead) {
  std::string board = "64 1\n2 3";
  for (int cell = 2; cell < kMaxSide; ++cell) board += " 0";
  EXPECT_EQ(runProcess({"sh", "-c", R"(yes "$1" | "$0" convert --to contest | head -c 4)", built("curling"), board}, "",
                       {Seconds(120)})
                .output,
            "64 1");
  // Each of these zeros is written on a line of its own, indented by 31.
  std::string deep = R"({"format":"curling-lesson","version":1,"boards":[{"rows":["SG"],"x":)" + std::string(28, '[');
  for (int zero = 0; zero < 2'000'000; ++zero) deep += "0,";
  const ProcessResult lesson =
      runBuilt("curling", {"convert", "--to", "lesson"}, deep + "0" + std::string(28, ']') + "}]}");
  EXPECT_EQ(lesson.status, 1);
  EXPECT_EQ(lesson.output, "");
  EXPECT_TRUE(contains(lesson.errors, "larger than 64 MiB")) << lesson.errors;
}

TEST(Solve, NotesABadStopAndGoesOn) {
  const ProcessResult result = runBuilt("curling", {"solve", faultFile("one-bad-stop.curling")});
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.output, "1\n1\n");
  EXPECT_TRUE(contains(result.errors, ":1: note: board 2: stop 1: \"X\" is not a path")) << result.errors;
}

TEST(Terminal, GetsNoControlCharactersFromAFileOrAProgram) {
  for (const std::string& shown :
       {runBuilt("curling", {"solve", faultFile("escape-code.curling")}).errors,
        runBuilt("curling-lab", {"export", faultFile("escape-code.curling"), "--out", "unwritten.svg"}).errors,
        runBuilt("curling", {"solve", "--\x1b[31m"}).errors,
        runBuilt("curling", {"check", "--", "printf", "\x1b[31m\u009B\x7F"}).output,
        onTerminal("\"$0\" convert --to art", "title \u009B[31m\nSG\n")}) {
    EXPECT_TRUE(contains(shown, "\\x1b[31m") || contains(shown, "\\x9b[31m")) << shown;
    EXPECT_TRUE(shown.find_first_of("\x1b\x9B\x7F") == std::string::npos) << shown;
  }
}

TEST(Terminal, SeesStatsProgress) {
  EXPECT_TRUE(
      contains(onTerminal("timeout 2 \"$0\" stats --limit 30", readFile(boardsFile("widest"))), " events so far"));
}

TEST(Out, CheckReplacesAFileOnlyIfItIsForced) {
  const TempFolder folder;
  const auto check = [&](const std::string& out, const std::string& flag) {
    return runBuilt("curling", {"check", "--out", out, flag, "--", "echo", "5"});
  };
  EXPECT_EQ(check(folder / "case.txt", "--seed=1").errors, "");
  const std::string failing = readFile(folder / "case.txt");
  EXPECT_TRUE(check("/dev/stdout", "--seed=1").output.starts_with(failing));
  writeFile(folder / "mine.txt", "3 1\n2 0 3\n");
  const ProcessResult refused = check(folder / "mine.txt", "--seed=1");
  EXPECT_TRUE(contains(refused.errors, "may hold your work")) << refused.errors;
  EXPECT_EQ(readFile(folder / "mine.txt"), "3 1\n2 0 3\n");
  EXPECT_EQ(check(folder / "mine.txt", "--force").errors, "curling: replaced " + (folder / "mine.txt").string() + "\n");
  EXPECT_EQ(readFile(folder / "mine.txt"), failing);
}

TEST(Out, WatchLeavesALessonAlone) {
  const TempFolder folder;
  const std::string course = readFile(CURLING_SOURCE_DIR "/levels/course.curling");
  writeFile(folder / "lecture.curling", course);
  const ProcessResult result = runBuilt("curling", {"watch", "--out", folder / "lecture.curling", "--", "echo", "5"});
  EXPECT_EQ(result.status, 1);
  EXPECT_TRUE(contains(result.errors, "add --force")) << result.errors;
  EXPECT_TRUE(readFile(folder / "lecture.curling") == course);
}

TEST(Out, NeverReplacesAnInputUnderAnyNameEvenIfItIsForced) {
  const TempFolder folder;
  const std::string input = folder / "a.txt";
  const std::string link = folder / "link.svg";
  const std::string boards = readFile(boardsFile("sample"));
  writeFile(input, boards);
  std::filesystem::create_symlink(input, link);
  for (const ProcessResult& result :
       {runBuilt("curling", {"check", "--input", input, "--out", input, "--", "echo", "5"}),
        runBuilt("curling", {"check", "--force", "--out", folder / "./a.txt", "--", "sh", input}),
        runBuilt("curling", {"watch", "--force", "--input", input, "--out", link, "--", "echo", "5"}),
        runBuilt("curling-lab", {"export", input, "--force", "--out", link})}) {
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(contains(result.errors, "that file is an input of this command")) << result.errors;
  }
  EXPECT_EQ(readFile(input), boards);
}

TEST(Out, ExportListsItsFilesAndReplacesOnlyPictures) {
  const TempFolder folder;
  const auto sheets = [&](const std::string& flag) {
    return runBuilt("curling-lab", {"export", "-", "--view", "worksheet", "--out", folder / "w.svg", flag}, "S.G\n");
  };
  const auto lines = [&](const std::string& first, const std::string& second) {
    return "curling-lab: " + first + " " + (folder / "w-1.svg").string() + "\ncurling-lab: " + second + " " +
           (folder / "w-1-key.svg").string() + "\n";
  };
  writeFile(folder / "w-1-key.svg", "print('<svg')");
  EXPECT_EQ(sheets("--theme=light").status, 1);
  EXPECT_FALSE(std::filesystem::exists(folder / "w-1.svg"));
  EXPECT_EQ(readFile(folder / "w-1-key.svg"), "print('<svg')");
  EXPECT_TRUE(sheets("--force").errors.ends_with(lines("wrote", "replaced")));
  EXPECT_TRUE(sheets("--theme=light").errors.ends_with(lines("replaced", "replaced")));
}

TEST(Out, ExportWritesToStandardOutput) {
  const std::vector<std::string> call{"export", "-", "--view", "board", "--out", "/dev/stdout"};
  EXPECT_TRUE(runBuilt("curling-lab", call, "S.G\n").output.starts_with("\x89PNG"));
  const TempFolder folder;
  writeFile(folder / "log", "kept\n");
  runProcess(
      {"sh", "-c", R"("$0" export - --out /dev/stdout --format svg >>"$1")", built("curling-lab"), folder / "log"},
      "S.G\n", {Seconds(120)});
  EXPECT_TRUE(readFile(folder / "log").starts_with("kept\n<"));
  EXPECT_TRUE(readFile(folder / "log").ends_with("</svg>\n"));
}

}  // namespace
}  // namespace curling::test
