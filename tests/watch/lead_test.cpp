// Each test makes one slip in a right program, and expects the report to name that line and what goes wrong there.
#include "watch/fixture.h"

namespace curling::test {
namespace {

class Leads : public WithPrograms {
 protected:
  using Changes = std::vector<std::pair<std::string, std::string>>;

  std::string slipped(const std::string& program, const Changes& changes) const {
    return written(program, changed("right/" + program, changes));
  }
  void expectLead(const std::string& source, const std::string& boards, int line, const std::string& words) const {
    const json fault = watch(source, boards)["fault"];
    EXPECT_EQ(fault["line"], line) << fault;
    EXPECT_TRUE(contains(fault["text"], words)) << fault;
  }
};

TEST_F(Leads, AMissedThrowLeadsToTheTestThatDropsItEvenInAHelper) {
  expectLead(slipped("returns_remaining.cpp", {{"c >= 0", "c > 0"}}), "GS", 12,
             "treats only 1 × 1 cells as inside the board, but the board has 1 × 2. The values there are r = 0, c = 0");
  expectLead(slipped("returns_or_fails.py", {{"range(4)", "range(3)"}}), "G.\nS.", 11, "The throw up is never tried.");
  expectLead(slipped("struct_strings.cpp", {{"while (at(", "if (at("}}), "S..G", 18, "No loop repeats the step");
  expectLead(slipped("generator.py", {{"throws == 10", "throws == 9"}}), "S.#########G", 9, "throws = 9");
}

TEST_F(Leads, ALoopThatReadsTooManyOrTooFewCellsIsNamedWhateverTheSearchDoesThen) {
  expectLead(slipped("padded_transposed.c", {{"int x = 1;", "int x = 0;"}}), "GS\n\nSG\n\nGS", 27,
             "read a row of width 3");
  expectLead(slipped("late_restore.c", {{"i < w * h", "i < h * h"}}), ".SG", 30, "read 1 of the input's numbers");
  EXPECT_EQ(tryToWatch(slipped("separate_marks.c", {{"&given[r][c]", "&given[c][r]"}}), "SG")["fault"]["line"], 29);
  const json shifted = tryToWatch(slipped("late_restore.c", {{"int i = 0; i < w", "int i = 1; i < w"}}), "SG");
  EXPECT_TRUE(shifted["calls"].empty() && shifted["fault"]["line"] == 30) << shifted;
  expectLead(slipped("at_block.cpp", {{"&m, &n", "&n, &m"}}), "S.\n..\nG.", 22, "the input gives the width first");
}

TEST_F(Leads, ASizeThatIsReadInTwoStepsIsNoBugInTheReading) {
  const Changes apart{{R"(scanf("%d %d", &w, &h);)", R"(scanf("%d", &w);)"},
                      {"if (w == 0 && h == 0) break;", "if (w == 0) break;\nscanf(\"%d\", &h);"},
                      {"return depth + 1", "return depth + 2"}};
  expectLead(slipped("returns_total.c", apart), "SG", 21, "Call 1 returns 2");
}

TEST_F(Leads, AWrongValueForNoRouteLeadsToTheLineThatMadeIt) {
  expectLead(slipped("object_strings.py", {{"record = 11", "record = 10"}}), "S#G", 6, "printed comes from line 6");
  expectLead(slipped("returns_or_fails.py", {{"best = -1", "best = -2"}}), "S#G", 10, "printed comes from line 10");
  expectLead(slipped("object_strings.py", {{"record < 11", "record <= 11"}}), "S#G", 27, "decides what is printed");
  expectLead(slipped("queue_of_tuples.py", {{"return -1", "pass"}}), "S#G", 30, "bfs returns no value");
}

TEST_F(Leads, ASearchThatNeverRecursesIsStillFound) {
  expectLead(slipped("late_restore.c", {{"n + 1 < low", "n + 1 > low"}}), "GS", 22, "no throw from (0, 1) is tried");
}

TEST_F(Leads, AThrowThatGoesAstrayLeadsToItsTableOrToTheVariableThatIsNotSetAgain) {
  expectLead(slipped("returns_or_fails.py", {{"DX = [1, -1,", "DX = [1, 1,"}}), "GS", 2, "DX = [1, 1, 0, 0]");
  expectLead(slipped("returns_total.c", {{"nx += dx", "nx -= dx"}}), "G#.S", 18, "add and subtract dx and dy alike");
  const Changes movedOut{{"    best = -1\n", "    best = -1; nx = x\n"}, {"        nx = x\n", "        pass\n"}};
  expectLead(slipped("returns_or_fails.py", movedOut), "", 10,
             "Line 10 sets nx, and nothing sets it back between directions.");
}

TEST_F(Leads, AThrowThatGoesOnTooFarLeadsToTheLineThatLetsIt) {
  expectLead(slipped("returns_or_fails.py", {{"tx < 0 or ", ""}}), "S#G", 17, "(0, -1), which is outside the board");
  expectLead(slipped("returns_or_fails.py",
                     {{"                break\n            nx", "                pass\n            nx"}}),
             "S.#G", 26, "goes on past the block at (0, 2)");
  expectLead(slipped("class_flat.cpp", {{"if (cell == 1 || cell == 3) break;", ""}}), "S#G", 31,
             "Nothing up to line 31 ends it.");
}

TEST_F(Leads, ABlockThatIsNotPutBackLeadsToItsRemovalAndTheCall) {
  expectLead(slipped("generator.py", {{"rink[nr][nc] = 1", "pass"}}), "G#S.#", 25,
             "Line 24 removed the block. It should have been put back after the call on line 25.");
  expectLead(slipped("packed_cell.c", {{"cell[p] = 1;", ""}}), "G#S.#", 23, "Line 22 removed the block.");
  expectLead(slipped("separate_marks.c", {{"gone[y + dr][x + dc] = 0;", ""}}), "#.S#G", 19,
             "Line 18 removed the block.");
  expectLead(slipped("Main.java", {{"board[ny][nx] = 1;", "board[y][x] = 1;"}}), "G#S.#", 31,
             "line 31 writes to the board, but does not put that block back");
}

TEST_F(Leads, ReturnedValuesAndTheDepthAreJudged) {
  expectLead(slipped("returns_total.c", {{"return depth + 1", "return depth + 2"}}), "SG", 21,
             "Call 1 returns 2, but the shortest route takes 1 throw.");
  expectLead(slipped("returns_remaining.cpp", {{"left - 1) + 1", "left - 1)"}}), "S.#G", 30, "Call 1 returns 1");
  expectLead(slipped("returns_or_fails.py", {{"turn + 1", "turn + 2"}}), "S.#G", 24,
             "turn is 3 for the next throw, but counting one throw would make it 2");
  expectLead(slipped("returns_or_fails.py", {{"turn > 10", "turn > 11"}}), "S.##########G", 8, "an eleventh throw");
  expectLead(slipped("nested_set.py", {{"), 10)", "), 9)"}}), "S.#########G", 22, "begins the search with allowed = 9");
}

TEST_F(Leads, ACountThatIsNeverTakenBackLeadsToTheLineThatRaisesIt) {
  const Changes raised{
      {"            dfs(nx - dx, ny - dy, count + 1)", "            count += 1; dfs(nx - dx, ny - dy, count)"}};
  expectLead(slipped("lists.py", raised), "", 19, "Line 19 sets count, and nothing sets it back between directions.");
}

TEST_F(Leads, TheVariableThatAnEarlierBoardLeavesIsNamedAndNotTheOneThatIsReset) {
  const std::string source =
      written("s.c", changed("small/right.c", {{"best, sr", "best, won, sr"},
                                               {"best = n + 1; continue", "best = n + 1, won = 1; continue"},
                                               {"best == 99 ? -1 : best", "won ? best : -1"}}));
  const json fault = watch(source, "SG\n\nS#G\n")["fault"];
  EXPECT_TRUE(contains(fault["text"], "reads won, it is 1. If this board is the only one in the input, it is 0"))
      << fault;
  EXPECT_FALSE(contains(fault["text"], "best")) << fault;
}

TEST_F(Leads, ThePositionIsNotTakenForTheBestAnswer) {
  const Changes shared{{"int r, int c, int n", "int n"},
                       {"best, sr", "best, r, c, sr"},
                       {"go(y - dr[d], x - dc[d], n + 1);", "r = y - dr[d], c = x - dc[d]; go(n + 1);"},
                       {"go(sr, sc, 0);", "r = sr, c = sc; go(0);"}};
  expectLead(written("s.c", changed("small/right.c", shared)), "#.S\n..G", 15,
             "but the program prints -1. For the first direction c was 2");
}

TEST_F(Leads, AnUninitializedCellIsSaidToBeOneAndIsGivenNoPlace) {
  const json said = tryToWatch(slipped("queue_of_structs.cpp", {{"j < w; j++", "j < h; j++"}}), "GS");
  EXPECT_TRUE(said["calls"].empty() && contains(said["trouble"]["text"], "row or column is uninitialized")) << said;
  EXPECT_EQ(said["fault"]["line"], 54);
}

TEST_F(Leads, AQueueIsShownEntryByEntryAndItsBugsHaveLines) {
  const json said = watch(slipped("queue_of_tuples.py", {}), "#.S.#\n.....\n.#...\nG....");
  ASSERT_GE(said["calls"].size(), 3U);
  EXPECT_EQ(said["calls"][1], json::parse(R"({"depth":2,"cell":[0,3],"line":12,"parent":1})"));
  EXPECT_EQ(said["calls"][2], json::parse(R"({"depth":2,"cell":[0,1],"line":12,"parent":1})"));
  expectLead(slipped("queue_of_tuples.py", {{"return steps + 1", "return steps"}}), "SG", 23, "steps = 0");
  expectLead(slipped("queue_of_tuples.py", {{"(sr, sc, walls", "(sc, sr, walls"}}), ".GS", 10, "Entry 1 is at (2, 0)");
  expectLead(slipped("queue_of_levels.py", {{"row[:]", "row"}}), "#..\n..#\nS..\n##G\n#..", 19,
             "Line 19 has changed the cell (3, 0).");
}

TEST_F(Leads, AQueueThatIsAPlainArrayIsShownEntryByEntry) {
  const json said = watch(smallProgram("small-queue.c"), "#.S.#\n.....\n.#...\nG....");
  ASSERT_GE(said["calls"].size(), 3U);
  EXPECT_EQ(said["calls"][1], json::parse(R"({"depth":2,"cell":[0,1],"line":14,"parent":1})"));
  EXPECT_EQ(said["calls"][2], json::parse(R"({"depth":2,"cell":[0,3],"line":14,"parent":1})"));
}

TEST_F(Leads, ACopyThatSharesItsRowsIsNamed) {
  const std::string source = written("s.py", R"(from collections import deque
def bfs(r, c, grid):
    q = deque([(r, c, 0, grid)])
    while q:
        r, c, n, g = q.popleft()
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)] if n < 10 else []:
            y, x = r + dr, c + dc
            while 0 <= y < h and 0 <= x < w and g[y][x] % 2 == 0:
                y, x = y + dr, x + dc
            if not (0 <= y < h and 0 <= x < w):
                continue
            if g[y][x] == 3:
                return n + 1
            if (y - dr, x - dc) != (r, c):
                copy = list(g)
                copy[y][x] = 0
                q.append((y - dr, x - dc, n + 1, copy))
    return -1
for line in iter(input, "0 0"):
    w, h = map(int, line.split())
    rows = [list(map(int, input().split())) for _ in range(h)]
    print(bfs(*next((i, row.index(2)) for i, row in enumerate(rows) if 2 in row), rows))
)");
  expectLead(source, "#..\n..#\nS..\n##G\n#..", 16, "That changed g too, because both hold the same row");
}

TEST_F(Leads, TheSearchsBugIsFoundBehindDebugTextAndBeforeAHarmlessSanitizerReport) {
  const Changes stopsOnBlock{{"go(y - dr[d], x - dc[d],", "go(y, x,"},
                             {"!in(y, x) || g[y][x] == 1", "g[y][x] == 1 || !in(y, x)"}};
  const std::string plain = run({"check", written("s.c", changed("small/right.c", stopsOnBlock))}).output;
  EXPECT_TRUE(contains(plain, "s.c:15: go(y, x,") && !contains(plain, "sanitizer")) << plain;

  Changes withText = stopsOnBlock;
  withText.emplace_back("/* n throws used */", R"(printf("at %d %d\n", r, c);)");
  const std::string chatty = run({"check", written("s.c", changed("small/right.c", withText))}).output;
  EXPECT_TRUE(contains(chatty, "not an answer") && contains(chatty, "s.c:15: go(y, x,")) << chatty;
  EXPECT_TRUE(contains(run({"watch", "--input", "-", folder / "s.c"}, "S.##G").output, "at 0 2"));
}

TEST_F(Leads, AnArrayIsCalledTooSmallOnlyIfTheBoardDoesNotFit) {
  const std::string bound =
      run({"check", written("s.c", changed("small/right.c", {{"g[25][25]", "g[20][20]"},
                                                             {"c < w; }", "c <= w; }"},
                                                             {"int r = 0;", "int r = !memset(g, 0, sizeof g);"}}))})
          .output;
  EXPECT_TRUE(contains(bound, "s.c:5:") && !contains(bound, "too small")) << bound;
  const std::string small = run({"check", rightWith("g[25][25]", "g[19][19]")}).output;
  EXPECT_TRUE(contains(small, "An array is too small")) << small;
}

TEST_F(Leads, WatchNeverPassesAProgramThatCheckFails) {
  const ProcessResult unreturned = run({"watch", smallProgram("missing-return.cpp")});
  EXPECT_EQ(unreturned.status, 1);
  EXPECT_TRUE(contains(unreturned.output, "At line 18, the compiler says") &&
              !contains(unreturned.output, "passed all"))
      << unreturned.output;
  EXPECT_EQ(run({"watch", smallProgram("blank-line.c")}).status, 1);
}

}  // namespace
}  // namespace curling::test
