#include <gtest/gtest.h>

#include "cli/programs.h"

namespace curling::test {
namespace {

ProcessResult curling(const std::vector<std::string>& arguments, const std::string& input = "") {
  return runBuilt("curling", arguments, input);
}

// For what takes a pipeline. $0 is the program and $1 the widest board.
ProcessResult inShell(const std::string& script) {
  return runProcess({"bash", "-o", "pipefail", "-c", script, built("curling"), boardsFile("widest")}, "",
                    {Seconds(60)});
}

TEST(Curling, SolveGivesEveryKnownAnswerAndNothingElse) {
  for (const std::string name : {"sample", "random", "walled", "hard", "widest", "goals", "mixed"}) {
    const ProcessResult result = curling({"solve"}, readFile(boardsFile(name)));
    EXPECT_EQ(result.output, readFile(dataPath("boards/" + name + ".ans"))) << name;
    EXPECT_EQ(result.errors, "");
  }
}

TEST(Curling, TracesAndCountsEqualTheKnownOnes) {
  for (const std::string strategy : {"exhaustive", "early-return", "bound", "memo", "deepening", "bfs"}) {
    EXPECT_EQ(curling({"trace", boardsFile("sample"), "--board", "2", "--strategy", strategy}).output,
              readFile(dataPath("traces/sample-2." + strategy + ".jsonl")));
    std::string stats;
    // The other files have only the keys of 1.0.0.
    for (const std::string& line :
         linesOf(curling({"stats", boardsFile("mixed"), "--json", "--strategy", strategy}).output))
      stats += strategy == "bfs" ? line + "\n" : line.substr(0, line.find(",\"levels\"")) + "}\n";
    EXPECT_EQ(stats, readFile(dataPath("traces/mixed." + strategy + ".stats.jsonl")));
  }
}

TEST(Curling, StatsHaveEachLevelBesideItsMost) {
  const std::vector<std::string> call{"stats", boardsFile("sample"), "--board", "2"};
  const auto with = [&](const char* flag) {
    std::vector<std::string> words = call;
    words.emplace_back(flag);
    return curling(words).output;
  };
  EXPECT_TRUE(with("--json").ends_with("\"levels\":[4,8,12,20,28,40,32,24],\"peak\":8}\n"));
  EXPECT_EQ(linesOf(curling(call).output).size(), 1U);
  EXPECT_TRUE(with("--levels").starts_with(curling(call).output));
  EXPECT_TRUE(with("--levels").ends_with("      8       24   65,536\n  The call stack held at most 8 calls.\n"))
      << with("--levels");
}

TEST(Curling, DrawsABreadthFirstTreeWithEachNodeUnderItsParent) {
  const std::string dot = curling({"trace", "--strategy", "bfs", "--format", "dot"}, "#.S.#G\n").output;
  for (const char* const edge : {"n1 -> n2 [label=\"L\"]", "n2 -> n6 [label=\"L\"]", "n4 -> n12 [label=\"R\"]"})
    EXPECT_TRUE(contains(dot, edge)) << dot;
}

TEST(Curling, SolveWritesRoutesAndJson) {
  const std::string boards = "#..S#.\n##....\n.....G\n......\n#....#\n.#####\n\nS#G\n";
  EXPECT_EQ(curling({"solve", "--route"}, boards).output, "4 DLUR\n-1\n");
  EXPECT_EQ(curling({"solve", "-", "--json"}, boards).output,
            "{\"board\":1,\"answer\":4,\"route\":\"DLUR\"}\n{\"board\":2,\"answer\":-1,\"route\":null}\n");
  EXPECT_EQ(curling({"solve", "--limit", "3"}, boards).output, "-1\n-1\n");
}

TEST(Curling, TraceNamesAddedSwitchesAndMistakes) {
  const std::string trace = curling({"trace", "--bound", "--mistake", "edge-wall", "--order", "ldru"}, ".S#G").output;
  EXPECT_TRUE(contains(trace, R"("order":"LDRU","limit":10,"switches":["bound"],"mistake":"edge-wall"})")) << trace;
  EXPECT_TRUE(contains(trace, R"({"event":"hit","depth":1,"dir":"L","block":null,"stop":[0,0]})"));
  const std::vector<std::string> text =
      linesOf(curling({"trace", boardsFile("sample"), "--board", "2", "--format", "text"}).output);
  EXPECT_TRUE(contains(text.at(128), "Throw 5 goes right and breaks the block at (4, 5). The stone stops at (4, 4)."));
  EXPECT_EQ(text.back(), "The answer is 4: ↓ ← ↑ →");
  EXPECT_TRUE(contains(curling({"trace", "--format", "dot"}, "say \"hi\" \\N &lt;x\nSG").output,
                       R"(label="say \"hi\" \\N &amp;lt;x";)"));
}

TEST(Curling, ExitStatusTellsBadInputFromAWrongCall) {
  const ProcessResult faulty = curling({"solve"}, "2 1\n2 3\n2 1\n2 4\n");
  EXPECT_EQ(faulty.status, 1);
  EXPECT_EQ(faulty.output, "1\n");
  EXPECT_TRUE(faulty.errors.starts_with("<stdin>:4: board 2: 4 is not a cell"));
  EXPECT_EQ(curling({"solve", "/no/such/file"}).status, 1);
  EXPECT_EQ(curling({"trace", "--board", "2"}, "SG").status, 1);
  EXPECT_EQ(curling({"generate", "--size", "2x2", "--answer", "9"}).status, 1);
  EXPECT_EQ(inShell("\"$0\" solve \"$1\" >/dev/full").status, 1);
  for (const std::vector<std::string>& call :
       std::vector<std::vector<std::string>>{{},
                                             {"fly"},
                                             {"solve", "--limit", "31"},
                                             {"trace", "--order", "LLRD"},
                                             {"stats", "--mistake", "edge-wall", "--memo"},
                                             {"stats", "--strategy", "bfs", "--bound"},
                                             {"stats", "--strategy", "bfs", "--mistake", "no-restore"},
                                             {"stats", "--strategy", "bfs", "--mistake", "visited-cell", "--memo"},
                                             {"convert"},
                                             {"generate", "--size", "65x2", "--answer", "1"},
                                             {"generate", "--size", "5x5", "--answer", "0"},
                                             {"check"},
                                             {"watch"},
                                             {"grade"},
                                             {"grade", "--csv", "--json", "x.c"},
                                             {"grade", "--no", "x.c"},
                                             {"check", "--seconds", "-1", "x.c"},
                                             {"watch", "--board", "2", "x.c"}}) {
    const ProcessResult result = curling(call);
    EXPECT_EQ(result.status, 2) << result.errors;
    EXPECT_EQ(result.output, "");
  }
  EXPECT_TRUE(curling({"stats", "--version"}).output.starts_with("curling 2."));
  EXPECT_TRUE(contains(curling({"trace", "--help"}).output, "--deepening"));
}

TEST(Curling, StopsQuietlyAtAClosedPipeAndAtTheFinalZeros) {
  const ProcessResult closed = inShell("\"$0\" trace \"$1\" --limit 30 | head -n 1 | wc -l");
  EXPECT_EQ(closed.status, 0);
  EXPECT_EQ(closed.output + closed.errors, "1\n");
  EXPECT_EQ(inShell("\"$0\" solve < <(printf '2 1\\n2 3\\n0 0\\n'; sleep 100)").output, "1\n");
}

TEST(Curling, ConvertsThroughEveryForm) {
  std::string text = readFile(boardsFile("sample"));
  for (const char* const form : {"art", "lesson", "contest"}) text = curling({"convert", "--to", form}, text).output;
  EXPECT_EQ(text, readFile(boardsFile("sample")));
  EXPECT_TRUE(contains(curling({"convert", "--to", "contest"}, "Title\nSG").errors, "cannot store the titles"));
}

TEST(Curling, GeneratesTheSameBoardsForASeedEverywhere) {
  const std::string boards =
      curling({"generate", "--size", "4x3", "--answer", "3", "--count", "2", "--seed", "7"}).output;
  EXPECT_EQ(boards, "4 3\n0 0 3 1\n2 0 1 1\n1 1 0 0\n4 3\n1 1 0 2\n0 3 1 0\n1 1 0 0\n0 0\n");
  EXPECT_EQ(curling({"solve"}, boards).output, "3\n3\n");
}

TEST(Curling, CheckPassesItsOwnSolverAndSavesAFailingCase) {
  const TempFolder folder;
  const std::string self = built("curling");
  EXPECT_EQ(curling({"check", "--seconds", "0", "--", self, "solve"}).status, 0);
  EXPECT_EQ(curling({"check", "--out", (folder / "case").string(), "--", self, "solve", "--limit", "9"}).status, 1);
  EXPECT_EQ(curling({"solve", (folder / "case").string()}).output, "10\n");
}

TEST(Curling, CheckRefusesAnInputThatItWouldNotTry) {
  const ProcessResult result =
      curling({"check", "--input", faultFile("too-big-to-check.txt"), "--json", "--", built("curling"), "solve"});
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.output, "");
  EXPECT_TRUE(contains(result.errors, "too-big-to-check.txt: board 1 is ")) << result.errors;
}

TEST(Curling, ALessonsOwnSearchAppliesAndAFlagChangesOnlyWhatItNames) {
  const std::string lesson = faultFile("limit-12.curling");
  EXPECT_EQ(curling({"solve", lesson}).output, "12\n");
  EXPECT_EQ(curling({"solve", "--limit", "11", lesson}).output, "-1\n");
  EXPECT_TRUE(contains(curling({"stats", "--json", lesson}).output, "\"answer\":12,"));
  const auto header = [&](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"trace", lesson});
    const std::string line = linesOf(curling(flags).output).at(0);
    return line.substr(line.find("\"strategy\""));
  };
  EXPECT_EQ(header({}), R"("strategy":"ida","order":"LURD","limit":12})");
  EXPECT_EQ(header({"--order", "DRUL"}), R"("strategy":"ida","order":"DRUL","limit":12})");
  EXPECT_EQ(header({"--limit", "3"}), R"("strategy":"ida","order":"LURD","limit":3})");
  EXPECT_EQ(header({"--strategy", "early-return"}), R"("strategy":"early-return","order":"RULD","limit":12})");
  const ProcessResult clash = curling({"trace", "--mistake", "no-restore", lesson});
  EXPECT_EQ(clash.status, 2);
  EXPECT_TRUE(contains(clash.errors, "the search that is saved with this board")) << clash.errors;
}

TEST(Curling, GenerateSaysWhichLimitALongAnswerNeeds) {
  const ProcessResult result = curling({"generate", "--size", "8x8", "--answer", "12"});
  EXPECT_TRUE(contains(result.errors, "--limit 12")) << result.errors;
  EXPECT_EQ(curling({"solve", "--limit", "12"}, result.output).output, "12\n");
}

}  // namespace
}  // namespace curling::test
