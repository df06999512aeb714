#include "curling/narration/listing.h"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "curling/mistakes/known_mistakes.h"
#include "curling/search/count.h"
#include "curling/trace/moves.h"
#include "curling/trace/record.h"
#include "support/searches.h"

namespace curling::test {
namespace {

std::vector<SearchOptions> listedOptions() {
  std::vector<SearchOptions> all;
  for (const StrategyInfo& info : allStrategies()) all.push_back(optionsOf(info.value));
  for (const MistakeInfo& info : allMistakes()) all.push_back({.mistake = info.value});
  all.push_back({.limit = 4, .switches = {Switch::Estimate, Switch::Memo, Switch::Deepening}});
  all.push_back({.limit = 7, .switches = {Switch::Estimate, Switch::Bound}});
  all.push_back({.switches = {Switch::Memo}, .walk = Walk::BreadthFirst});
  all.push_back({.mistake = Mistake::VisitedCell, .walk = Walk::BreadthFirst});
  return all;
}

constexpr const char* kAroundCpp = R"(
#include <iostream>
#include <queue>
#include <set>
#include <vector>
using namespace std;
enum { ICE, BLOCK, START, GOAL, OUT, NONE = 1000, L = -1, R = 1, U = -16, D = 16 };
using Board = vector<int>;
struct Entry { int stone, depth; Board cell; };
Board cell, estimate(256);
vector<bool> marked;
set<pair<int, Board>> seen;
int start, best, limit, hits;
bool pruned;
vector<void (*)()> searches;
int main() {
  for (int width, height; cin >> width >> height;) {
    Board board(256, OUT);
    for (int i = 0; i < width * height; ++i) {
      int at = (i / width + 1) * D + i % width + 1;
      cin >> board[at] >> estimate[at];
      if (board[at] == START) board[start = at] = ICE;
    }
    for (auto search : searches) {
      cell = board, best = NONE, hits = 0, seen.clear(), marked.assign(256, false), marked[start] = true;
      search();
      cout << best << " " << hits << "\n";
    }
  }
}
)";

constexpr const char* kAroundJava = R"(
import java.util.*;
abstract class Listed {
  static final int ICE = 0, BLOCK = 1, START = 2, GOAL = 3, OUT = 4, NONE = 1000, L = -1, R = 1, U = -16, D = 16;
  static class Entry {
    int stone, depth;
    int[] cell;
    Entry(int stone, int depth, int[] cell) { this.stone = stone; this.depth = depth; this.cell = cell; }
  }
  static int[] estimate = new int[256];
  static int start;
  int[] cell;
  int best = NONE, limit, hits;
  boolean pruned;
  boolean[] marked = new boolean[256];
  Set<String> seen = new HashSet<>();
  static String key(int pos, int[] cell) { return pos + new String(cell, 0, cell.length); }
  abstract void run();
  public static void main(String[] arguments) {
    for (Scanner in = new Scanner(System.in); in.hasNextInt();) {
      int width = in.nextInt(), height = in.nextInt();
      int[] board = new int[256];
      Arrays.fill(board, OUT);
      for (int i = 0; i < width * height; ++i) {
        int at = (i / width + 1) * D + i % width + 1;
        board[at] = in.nextInt();
        estimate[at] = in.nextInt();
        if (board[at] == START) board[start = at] = ICE;
      }
      for (Listed each : all()) {
        each.cell = board.clone();
        each.marked[start] = true;
        each.run();
        System.out.println(each.best + " " + each.hits);
      }
    }
  }
  static Listed[] all() { return new Listed[] {
)";

constexpr const char* kAroundPython = R"(
import sys
from collections import deque
ICE, BLOCK, START, GOAL, OUT, NONE, L, R, U, D = 0, 1, 2, 3, 4, 1000, -1, 1, -16, 16
numbers = map(int, sys.stdin.read().split())
for width in numbers:
    board, estimate = [OUT] * 256, [0] * 256
    for i in range(width * next(numbers)):
        at = (i // width + 1) * D + i % width + 1
        board[at], estimate[at] = next(numbers), next(numbers)
    start = board.index(START)
    board[start] = ICE
    for listing in listings:
        run(listing, dict(globals(), cell=list(board), best=NONE, hits=[], seen=set(), marked=[at == start for at in range(256)]))
)";

constexpr const char* kPrintAnswerAndHits = R"(
def run(listing, names):
    exec(listing, names)
    print(names["best"], len(names["hits"]))
)";

// Python reports a line again when it jumps back within a statement, and the head of a loop once more at its end.
constexpr const char* kPrintRunsOfEachLine = R"(
def run(listing, names):
    lines = listing.split("\n")[:-1]
    runs = [0] * len(lines)
    def is_head(at): return lines[at].endswith(":") and lines[at].split()[0] in ("def", "for", "while")
    def on_call(frame, event, argument):
        if frame.f_code.co_name not in ("search", "deepen"): return None
        last = frame.f_lineno - 1
        runs[last] += 1
        def on_line(frame, event, argument):
            nonlocal last
            at = frame.f_lineno - 1
            if event != "line": return on_line
            if at > last and not is_head(at): runs[at] += 1
            if at == last + 1 and is_head(last) and not lines[last].startswith("def"): runs[last] += 1
            last = at
            return on_line
        return on_line
    sys.settrace(on_call)
    exec(listing, names)
    sys.settrace(None)
    print(*(count for count, line in zip(runs, lines) if line.strip() and "global" not in line and "#" not in line))
)";

std::string callOf(const SearchOptions& options) {
  if (options.breadthFirst()) return "best = search(cell)";
  return options.has(Switch::Deepening) ? "deepen()" : "search(start, 1)";
}

// With a count of the hits added, on the line that finds the stop.
std::string sourceOf(const SearchOptions& options, CodeLanguage language) {
  const std::string count = language == CodeLanguage::Python ? "; hits.append(0)" : " ++hits;";
  std::string source;
  for (const CodeLine& line : listingOf(options, language))
    source += line.text + (line.text.find("pos = ") != std::string::npos ? count : "") + "\n";
  return source;
}

using Expectation = std::function<std::string(const Board&, const SearchOptions&)>;

std::string answerAndHits(const Board& board, const SearchOptions& options) {
  const SearchCount count = countSearch(board, options);
  return fmt::format("{} {}", count.best.value_or(1000), count.counts[Action::Hit]);
}

// The program must print one line for each board and each of the listed searches.
void expectToPrint(const Expectation& expected, std::size_t boardCount, const std::string& file,
                   const std::string& source, const std::string& command) {
  std::string input;
  Random random(20);
  std::vector<Board> boards = dataBoards("sample");
  while (boards.size() < boardCount) boards.push_back(randomBoard(random, 6));
  for (const Board& board : boards) {
    const Estimate estimate(board);
    input += fmt::format("{} {}\n", board.size().width, board.size().height);
    for (int index = 0; index < board.size().area(); ++index) {
      const Cell cell = board.size().cellAt(index);
      input += fmt::format("{} {}\n", static_cast<int>(board.at(cell)), estimate.from(cell));
    }
  }
  const TempFolder folder;
  writeFile(folder / file, source);
  writeFile(folder / "in", input);
  ASSERT_EQ(std::system(fmt::format("cd '{}' && {} <in >out", folder.path().string(), command).c_str()), 0);
  const std::vector<std::string> printed = linesOf(readFile(folder / "out"));
  ASSERT_EQ(printed.size(), boards.size() * listedOptions().size());
  for (std::size_t line = 0; const Board& board : boards) {
    for (const SearchOptions& options : listedOptions()) {
      ASSERT_EQ(printed[line++], expected(board, options)) << testing::PrintToString(board.artRows()) << "\n"
                                                           << sourceOf(options, CodeLanguage::Python);
    }
  }
}

void expectPythonToPrint(const Expectation& expected, std::size_t boardCount, const std::string& runner) {
  std::string source = "listings = []\n";
  for (const SearchOptions& options : listedOptions())
    source += fmt::format("listings.append('''{}{}''')\n", sourceOf(options, CodeLanguage::Python), callOf(options));
  expectToPrint(expected, boardCount, "listed.py", source + runner + kAroundPython, "python3 listed.py");
}

TEST(Listing, TheCppSearchesAsWeDo) {
  std::string source = kAroundCpp;
  for (const SearchOptions& options : listedOptions()) {
    source += fmt::format("namespace listed{} {{\n{}int added = (searches.push_back([] {{ {}; }}), 0);\n}}\n",
                          source.size(), sourceOf(options, CodeLanguage::Cpp), callOf(options));
  }
  expectToPrint(answerAndHits, 120, "listed.cpp", source,
                fmt::format("'{}' -std=c++17 -Wall -Werror listed.cpp -o listed && ./listed", CURLING_CXX));
}

TEST(Listing, TheJavaSearchesAsWeDo) {
  if (std::system("command -v javac >/dev/null") != 0) GTEST_SKIP() << "There is no JDK.";
  std::string source = kAroundJava;
  for (const SearchOptions& options : listedOptions()) {
    source += fmt::format("new Listed() {{\n{}void run() {{ {}; }}\n}},\n", sourceOf(options, CodeLanguage::Java),
                          callOf(options));
  }
  expectToPrint(answerAndHits, 120, "Listed.java", source + "}; }\n}\n", "java -XX:TieredStopAtLevel=1 Listed.java");
}

TEST(Listing, ThePythonSearchesAsWeDo) { expectPythonToPrint(answerAndHits, 120, kPrintAnswerAndHits); }

TEST(Listing, ABreakpointOnALineStopsAsOftenAsPythonRunsThatLine) {
  const auto stopsAtEachLine = [](const Board& board, const SearchOptions& options) {
    const auto trace = recordSearch(board, options);
    std::vector<int> counts;
    for (const CodeLine& line : listingOf(options, CodeLanguage::Python)) {
      if (!line.statement) continue;
      const Breakpoints breakpoints{.statements = {*line.statement}};
      std::vector<Step> stops{0};
      while (const std::optional<Step> next = findBreak(*trace, breakpoints, stops.back(), trace->steps()))
        stops.push_back(*next);
      counts.push_back(static_cast<int>(stops.size()) - 1);
      for (std::size_t at = 2; at < stops.size(); ++at)
        EXPECT_EQ(findBreak(*trace, breakpoints, stops[at], 0), stops[at - 1]);
    }
    return fmt::format("{}", fmt::join(counts, " "));
  };
  expectPythonToPrint(stopsAtEachLine, 30, kPrintRunsOfEachLine);
}

TEST(Listing, HasALineForEachEventAndMarksExactlyTheMistake) {
  for (const SearchOptions& options : listedOptions()) {
    for (const CodeLanguage language : kCodeLanguages) {
      const std::vector<CodeLine> lines = listingOf(options, language);
      const auto lists = [&](Action action) { return std::ranges::count(lines, action, &CodeLine::action) > 0; };
      for (const Event& event : eventsOf(sampleBoard(), options)) ASSERT_TRUE(lists(event.action));
      EXPECT_EQ(lists(Action::Bound), options.has(Switch::Bound));
      EXPECT_EQ(lists(Action::Estimate), options.has(Switch::Estimate));
      EXPECT_EQ(std::ranges::any_of(lines, &CodeLine::faulty), options.mistake != Mistake::None);
      EXPECT_EQ(std::ranges::count(lines, true, &CodeLine::recurses), options.breadthFirst() ? 0 : 1);
      for (const CodeLine& line : lines)
        EXPECT_FALSE(line.text.ends_with("{}") || line.text.ends_with("pass")) << line.text;
    }
  }
}

}  // namespace
}  // namespace curling::test
