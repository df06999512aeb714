#include "words/listing.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "search/count.h"
#include "support/searches.h"

namespace curling::test {
namespace {

constexpr std::array kLanguages{CodeLanguage::Pseudo, CodeLanguage::Cpp, CodeLanguage::Python};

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
bool cut;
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
        names = dict(globals(), cell=list(board), best=NONE, hits=[], seen=set(), marked=[at == start for at in range(256)])
        exec(listing, names)
        print(names["best"], len(names["hits"]))
)";

std::string callOf(const SearchOptions& options) {
  if (options.breadthFirst()) return "best = search(cell)";
  return options.has(Switch::Deepening) ? "deepen()" : "search(start, 1)";
}

// With a count of the hits added, on the line that finds the stop.
std::string sourceOf(const SearchOptions& options, CodeLanguage language) {
  const std::string count = language == CodeLanguage::Cpp ? " ++hits;" : "; hits.append(0)";
  std::string source;
  for (const CodeLine& line : listingOf(options, language))
    source += line.text + (line.text.find("stop = ") != std::string::npos ? count : "") + "\n";
  return source;
}

void expectToSearchAsWeDo(const std::string& file, const std::string& source, const std::string& command) {
  std::string input;
  std::vector<std::string> expected;
  Random random(20);
  std::vector<Board> boards = dataBoards("sample");
  while (boards.size() < 120) boards.push_back(randomBoard(random, 6));
  for (const Board& board : boards) {
    const Estimate estimate(board);
    input += fmt::format("{} {}\n", board.size().width, board.size().height);
    for (int index = 0; index < board.size().area(); ++index) {
      const Cell cell = board.size().cellAt(index);
      input += fmt::format("{} {}\n", static_cast<int>(board.at(cell)), estimate.from(cell));
    }
    for (const SearchOptions& options : listedOptions()) {
      const SearchCount count = countSearch(board, options);
      expected.push_back(fmt::format("{} {}", count.best.value_or(1000), count.counts[Action::Hit]));
    }
  }
  const TempFolder folder;
  writeFile(folder / file, source);
  writeFile(folder / "in", input);
  ASSERT_EQ(std::system(fmt::format("cd '{}' && {} <in >out", folder.path().string(), command).c_str()), 0);
  EXPECT_EQ(linesOf(readFile(folder / "out")), expected);
}

TEST(Listing, TheCppSearchesAsWeDo) {
  std::string source = kAroundCpp;
  for (const SearchOptions& options : listedOptions()) {
    source += fmt::format("namespace listed{} {{\n{}int added = (searches.push_back([] {{ {}; }}), 0);\n}}\n",
                          source.size(), sourceOf(options, CodeLanguage::Cpp), callOf(options));
  }
  expectToSearchAsWeDo("listed.cpp", source,
                       fmt::format("'{}' -std=c++17 -Wall -Werror listed.cpp -o listed && ./listed", CURLING_CXX));
}

TEST(Listing, ThePythonSearchesAsWeDo) {
  std::string source = "listings = []\n";
  for (const SearchOptions& options : listedOptions())
    source += fmt::format("listings.append(compile('''{}{}''', 'listed', 'exec'))\n",
                          sourceOf(options, CodeLanguage::Python), callOf(options));
  expectToSearchAsWeDo("listed.py", source + kAroundPython, "python3 listed.py");
}

TEST(Listing, HasALineForEachEventAndMarksExactlyTheMistake) {
  for (const SearchOptions& options : listedOptions()) {
    for (const CodeLanguage language : kLanguages) {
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
