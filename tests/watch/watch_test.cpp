#include "curling/formats/document_writer.h"
#include "features/your_code/replay/run_words.h"
#include "watch/fixture.h"

namespace curling::test {
namespace {

using Watching = WithPrograms;

TEST_F(Watching, GivesTheCallsAndTheFaultOfAForgottenRestore) {
  const json said = watch(smallProgram("no-restore-pruned.c"));
  EXPECT_EQ(said["board"], json::array({"#.S#G"}));
  EXPECT_EQ(
      said["calls"],
      json::parse(
          R"([{"depth":1,"cell":[0,2],"line":26},{"depth":2,"cell":[0,1],"line":15},{"depth":3,"cell":[0,2],"line":15}])"));
  json fault = said["fault"];
  fault.erase("recordedStep");
  EXPECT_EQ(fault, json::parse(R"({"kind":"board","call":2,"cell":[0,3],"line":15,"step":5,"values":[],"text":
    "Call 2 returns, and the block at (0, 3) is still missing from g. Line 14 removed the block. It should have been put back after the call on line 15."})"));
}

TEST_F(Watching, LocatesTheFaultOfEachSmallProgramThatAnswersWrongly) {
  for (const auto& [name, kind, words] : std::vector<std::array<std::string, 3>>{
           {"last-goal.c", "answer", "holds the correct answer, 1, but then becomes 2 during call 2"},
           {"no-restore-at-limit.c", "board", "Call 10 returns"},
           {"visited-on-path.c", "missed", "returns without making a call for that cell"},
           {"blocked-ends-loop.c", "missed", "reaches the goal in 1 throw, but best is 99"},
           {"prints-99.c", "answer", "prints 99 instead of -1"},
           {"leftover-goal.c", "answer", "best becomes 1, but no legal throw"}}) {
    const json said = watch(smallProgram(name));
    EXPECT_EQ(said["fault"]["kind"], kind) << name;
    EXPECT_TRUE(contains(said["fault"]["text"], words)) << said;
  }
  EXPECT_EQ(watch(smallProgram("never-same-throw.c"), readFile(smallProgram("never-same-throw.txt")))["fault"]["kind"],
            "missed");
}

TEST_F(Watching, LocatesAFaultInReadingTheBoardOrFindingTheStart) {
  for (const auto& [name, from, to, words] : std::vector<std::array<std::string, 4>>{
           {"deepening.c", "c < w; c++", "c <= w; c++", "does not have the goal"},
           {"deepening.c", "s[r][c] == 2", "s[r][c] == 3", "Line 26 should set col, but does not change it"},
           {"cell_into_block.cpp", "&a[i][j]", "&a[j][j]", "differ only in the start"},
           {"padded_transposed.c", "x <= w", "x < w", "but the stone starts at"},
           {"cell_into_block.cpp", "a[i][j] = Ice", "a[j][i] = Ice", "is still in a"}}) {
    const json said = tryToWatch(written(name, changed("right/" + name, {{from, to}})));
    EXPECT_TRUE(contains(said["fault"]["text"], words)) << said;
    EXPECT_TRUE(said["fault"]["line"].is_number()) << said;
  }
}

TEST_F(Watching, DoesNotTakeADepthForTheStonesColumn) {
  EXPECT_EQ(watch(written("s.c", changed("right/deepening.c", {})), "SG")["calls"].size(), 1U);
  // The column is given the round's limit, and the depth is given the column.
  const json said =
      watch(written("s.c", changed("right/deepening.c", {{"row, col, limit", "row, limit, col"}})), "S.G");
  EXPECT_EQ(said["calls"][1]["cell"], json::array({0, 2})) << said;
  EXPECT_TRUE(contains(said["fault"]["text"], "Call 1 is at (0, 1), but the stone starts at (0, 0).")) << said;
}

TEST_F(Watching, KeepsOnlyTheEarlierBoardsThatTheFaultNeeds) {
  const json said = watch(rightWith("best = 99;", "if (!best) best = 99;"), "S#G\n\nSG\n\n.S#G\n\nS.#G\n\nGS\n");
  EXPECT_EQ(said["input"], "2 1\n2 3\n4 1\n0 2 1 3\n0 0\n");
  EXPECT_EQ(said["calls"].size(), 1U);
  EXPECT_TRUE(
      contains(said["fault"]["text"], "reads best, it is 1. If this board is the only one in the input, it is 99"))
      << said;
}

TEST_F(Watching, NamesTheReturnThatLeavesTooEarly) {
  const json said = watch(rightWith("n >= 10", "n >= 9"), "S.#########G");
  EXPECT_EQ(said["fault"]["kind"], "missed");
  EXPECT_EQ(said["fault"]["call"], 10);
  EXPECT_EQ(said["fault"]["line"], 7);
}

TEST_F(Watching, DoesNotBlameAHarmlessChangeForAnotherFault) {
  for (const auto& [program, from, to] :
       std::vector<std::array<std::string, 3>>{{"deepening.c", "? limit :", "? limit - 1 :"},
                                               {"late_restore.c", ": low)", ": low - 1)"},
                                               {"separate_marks.c", ": result)", ": result - 1)"},
                                               {"vector_copies.cpp", ": answer)", ": answer - 1)"}}) {
    const json said = watch(written(program, changed("right/" + program, {{from, to}})),
                            readFile(smallProgram("visited-on-path.txt")));
    EXPECT_EQ(said["fault"]["kind"], "answer") << said;
  }
}

TEST_F(Watching, LooksPastASlideOnAfterAWinAndSeesARestoreToTheWrongCell) {
  const std::string slides =
      rightWith("while (in(y, x) && g[y][x] == 0) y += dr[d], x += dc[d];",
                "for (; in(y, x) && g[y][x] != 1; y += dr[d], x += dc[d]) if (g[y][x] == 3 && n < best) best = n + 2;");
  const std::string report = run({"watch", "--input", "-", slides}, "S.G.#").output;
  EXPECT_TRUE(contains(report, "may be harmless") &&
              contains(report, "best becomes 2, but this route to the goal takes 1 throw"))
      << report;
  EXPECT_TRUE(contains(report, "best = n + 2;")) << report;
  EXPECT_EQ(watch(rightWith("g[y][x] = 1;", "g[y - dr[d]][x - dc[d]] = 1;"))["fault"]["kind"], "board");
}

TEST_F(Watching, ShowsABoardThatWasReadWrongly) {
  for (const auto& [from, to] : {std::pair{"int c = 0; c < w", "int c = 1; c < w"},
                                 {"int r = 0; r < h", "int r = 1; r < h"},
                                 {"&w, &h", "&h, &w"}}) {
    const json said = watch(rightWith(from, to));
    EXPECT_EQ(said["fault"]["kind"], "board") << said;
    EXPECT_EQ(said["fault"]["step"], 1) << said;
  }
}

TEST_F(Watching, ShowsTheCallsUpToACrashAHangOrAnEndlessRecursion) {
  for (const auto& [trouble, words] :
       {std::pair{"if (n == 1 && w == 5) *(volatile int*)0 = 1;", "Runtime Error at line 7: Segmentation fault"},
        {"if (n == 1 && w == 5) __builtin_abort();", "Runtime Error at line 7: Abort"},
        {"while (n == 1 && w == 5);", "stopped at line 7"},
        {"if (n == 1 && w == 5) go(r, c, n);", "The next call is on line 7"}}) {
    const json said = watch(rightWith("if (n >= 10) return;", std::string("if (n >= 10) return; ") + trouble), "#.S#G");
    EXPECT_TRUE(contains(said["trouble"]["text"], words)) << said;
    EXPECT_EQ(said["calls"][1]["cell"], json::array({0, 1})) << said;
    EXPECT_TRUE(said["printed"].is_null());
  }
  const json python =
      watch(written("s.py",
                    changed("right/lists.py", {{"board[ny][nx] = 0", "board[ny][nx] = 0 // (w - 5 + (count == 0))"}})),
            "#.S#G");
  EXPECT_TRUE(contains(python["trouble"]["text"], "line 18: ZeroDivisionError")) << python;
  EXPECT_EQ(python["calls"].size(), 2U);
}

TEST_F(Watching, StopsAProgramThatHoardsMemory) {
  const json said = tryToWatch(written("s.py", "a = []\nwhile True: a.append(b'x' * 9999999)\n"), "SG");
  EXPECT_TRUE(contains(said["trouble"]["text"], "1 GiB")) << said;
}

TEST_F(Watching, SaysWhyItCannotFollow) {
  const json plain = tryToWatch(written("s.py", "print(1)\n"), "SG");
  EXPECT_EQ(plain["followed"], false);
  EXPECT_TRUE(contains(plain["trouble"]["text"], "no recursive call was seen")) << plain;
  const std::string scrambled =
      changed("small/right.c",
              {{"int r, int c, int n) { /* n throws used */", "int at, int n) { int r = ~at / 32, c = ~at % 32;"},
               {"go(y - dr[d], x - dc[d],", "go(~((y - dr[d]) * 32 + x - dc[d]),"},
               {"go(sr, sc,", "go(~(sr * 32 + sc),"},
               {"g[y][x] = 1;", ""}});
  const json said = tryToWatch(written("s.c", scrambled), "#.S#G");
  EXPECT_TRUE(said["fault"].is_null() && said["calls"].empty() &&
              contains(said["trouble"]["text"], "call ROW COLUMN DEPTH"))
      << said;
}

TEST_F(Watching, DoesNotTakeACounterForTheStone) {
  for (const char* const slip : {"&board[y * 31", "&board[y * 33"}) {
    const json said = tryToWatch(written("s.c", changed("right/global_position.c", {{"&board[y * 32", slip}})));
    EXPECT_TRUE(said["followed"] == false && said["calls"].empty()) << said;
  }
}

TEST_F(Watching, FollowsCallLinesInEitherOrderFromEitherBaseAndDepthEitherWay) {
  for (const char* const numbers : {"r, c, n", "c + 1, r + 1, 10 - n", "c, r, n + 1"}) {
    const std::string line = std::string("fprintf(stderr, \"call %d %d %d\\nnoise\\n\", ") + numbers + ");";
    const std::string source = written("s.c", changed("small/no-restore-pruned.c", {{"/* n throws used */", line}}));
    ASSERT_TRUE(runProcess({"cc", source, "-o", folder / "a.out"}, "", {Seconds(100)}).succeeded());
    const json said =
        json::parse(run({"watch", "--json", "--input", "-", "--", "./a.out"}, "#.S.#\n#..#G\n..#..").output);
    EXPECT_EQ(said["followed"], true) << said;
    EXPECT_EQ(said["calls"][1], json::parse(R"({"depth":2,"cell":[0,1],"line":null})")) << said;
    EXPECT_EQ(said["calls"].size(), watch(source, "#.S.#\n#..#G\n..#..")["calls"].size());
  }
}

TEST_F(Watching, SaysWhatToInstallAndShowsACompileError) {
  std::filesystem::create_directory(folder / "bin");
  const std::map<std::string, std::string> bare{{"PATH", folder / "bin"}};
  const ProcessResult noCompiler = run({"watch", smallProgram("right.c")}, "", bare);
  EXPECT_TRUE(noCompiler.status == 1 && contains(noCompiler.errors, "apt install g++") &&
              contains(noCompiler.errors, "call ROW COLUMN DEPTH"));
  written("bin/gcc", "#!/bin/sh\nPATH='" + std::string(std::getenv("PATH")) + "' exec cc \"$@\"\n");
  std::filesystem::permissions(folder / "bin/gcc", std::filesystem::perms::owner_all);
  const std::string noGdb = run({"watch", "--input", "-", smallProgram("right.c")}, "SG", bare).output;
  EXPECT_TRUE(contains(noGdb, "apt install gdb") && contains(noGdb, "call ROW COLUMN DEPTH")) << noGdb;
  EXPECT_TRUE(contains(run({"watch", written("-o $(it's).c", "int x = ;\n")}).errors, "-o $(it's).c:1:"));
}

TEST_F(Watching, ReadsNoInitFileOfGdb) {
  for (const char* const name : {".gdbinit", ".gdbearlyinit"})
    written(name, "shell touch " + (folder / "touched").string() + "\nquit\n");
  EXPECT_EQ(run({"watch", "--input", "-", smallProgram("right.c")}, "SG", {{"HOME", folder.path()}}).status, 0);
  EXPECT_FALSE(std::filesystem::exists(folder / "touched"));
}

TEST_F(Watching, LeavesNothingBehindWhenInterrupted) {
  const std::string name = folder.path().filename().string().substr(std::size("curling-test"));
  const std::string source = written(
      "s.py", "import time\nwith open('/proc/self/comm', 'w') as name: name.write('" + name + "')\ntime.sleep(100)\n");
  for (const char* const signal : {"TERM", "QUIT"}) {
    const std::string script =
        R"(set -m; runs() { grep -qsx "$1" /proc/*/comm; }; "$0" watch "$1" & until runs "$2"; do sleep 0.05; done
           kill -$3 $!; wait $!; echo $?; runs "$2" || echo gone)";
    const ProcessResult result = runProcess({"bash", "-c", script, built("curling"), source, name, signal}, "",
                                            {Seconds(100)}, {{}, {{"TMPDIR", folder / "tmp"}}});
    EXPECT_EQ(result.output, std::string(signal[0] == 'T' ? "143" : "131") + "\ngone\n");
  }
}

TEST_F(Watching, CheckEndsWithTheFaultAndACommandThatOpensIt) {
  const std::string report = run({"check", smallProgram("no-restore-pruned.c")}).output;
  EXPECT_TRUE(contains(report, "First bug: Call 2 returns") && contains(report, "no-restore-pruned.c:15: go(y - dr[d]"))
      << report;
  EXPECT_TRUE(contains(linesOf(report).back(), "echo '5 1 1 0 2 1 3' | ") &&
              contains(linesOf(report).back(), " --input - "))
      << report;
}

TEST_F(Watching, ASavedRunReadsBackTheSameAndADamagedOneIsKept) {
  const std::string source = written(
      "s.c", "/* \xd6\xd0\xce\xc4\xd7\xa2\xca\xcd </script> */" + readFile(smallProgram("no-restore-at-limit.c")));
  const json said = json::parse(run({"watch", "--json", "--encoding", "gbk", "--out", "run.curling", source}).output);
  const std::string text = readFile(folder / "run.curling");
  const Document document = readDocument(text, "").document;
  const Replay replay(document.boards[0].run);
  EXPECT_EQ(said["fault"]["text"], faultText(replay).c_str());
  EXPECT_TRUE(replay.run().source.starts_with("/* 中文注释 </script> */"));
  EXPECT_EQ(lessonText(document), text);

  json damaged = json::parse(text);
  damaged["boards"][0]["programRun"]["events"][0]["later"] = 1;
  EXPECT_EQ(json::parse(lessonText(readDocument(damaged.dump(), "").document)), damaged);
  damaged["boards"][0]["programRun"]["events"][0].erase("call");
  const ReadDocument read = readDocument(damaged.dump(), "run.curling");
  EXPECT_TRUE(!read.document.boards[0].run && contains(read.note, "\"events\"")) << read.note;
  EXPECT_EQ(json::parse(lessonText(read.document)), damaged);
  EXPECT_EQ(run({"watch", "--out", source, source}).status, 1);
  EXPECT_TRUE(contains(readFile(source), "int main"));
}

}  // namespace
}  // namespace curling::test
