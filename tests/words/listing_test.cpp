#include "words/listing.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "search/count.h"
#include "support/searches.h"

namespace curling::test {
namespace {

std::vector<SearchOptions> listedOptions() {
  std::vector<SearchOptions> all;
  for (const StrategyInfo& info : allStrategies()) all.push_back(optionsOf(info.value));
  for (const MistakeInfo& info : allMistakes()) all.push_back({.mistake = info.value});
  all.push_back({.limit = 4, .switches = {Switch::Estimate, Switch::Memo, Switch::Deepening}});
  all.push_back({.limit = 7, .switches = {Switch::Estimate, Switch::Bound}});
  return all;
}

constexpr const char* kSurroundings = R"(
#include <iostream>
#include <map>
#include <vector>
using namespace std;
enum { ICE, BLOCK, START, GOAL, OUT, NONE = 1000, L = -1, R = 1, U = -16, D = 16 };
vector<int> cell, visited, estimate(256);
map<pair<int, vector<int>>, int> memo;
int start, best, limit;
vector<void (*)()> searches;
int main() {
  for (int width, height; cin >> width >> height;) {
    vector<int> board(256, OUT);
    for (int i = 0; i < width * height; ++i) {
      int at = (i / width + 1) * D + i % width + 1;
      cin >> board[at] >> estimate[at];
      if (board[at] == START) board[start = at] = ICE;
    }
    for (auto search : searches) {
      cell = board, best = NONE, memo.clear(), visited.assign(256, 0), visited[start] = 1;
      search();
      cout << best << "\n";
    }
  }
}
)";

TEST(Listing, TheCppCompilesAndAnswersAsTheSearchDoes) {
  std::string source = kSurroundings;
  for (const SearchOptions& options : listedOptions()) {
    source += fmt::format("namespace listed{} {{\n", source.size());
    for (const CodeLine& line : listingOf(options, CodeLanguage::Cpp)) source += line.text + "\n";
    source += fmt::format("int added = (searches.push_back([] {{ {}; }}), 0);\n}}\n",
                          options.has(Switch::Deepening) ? "deepen()" : "search(start, 1)");
  }
  std::string input;
  std::string expected;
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
      expected += fmt::format("{}\n", countSearch(board, options).best.value_or(1000));
    }
  }
  const TempFolder folder;
  writeFile(folder / "listed.cpp", source);
  writeFile(folder / "in", input);
  const std::string command = fmt::format("cd '{}' && '{}' -Wall -Werror listed.cpp -o listed && ./listed <in >out",
                                          folder.path().string(), CURLING_CXX);
  ASSERT_EQ(std::system(command.c_str()), 0);
  EXPECT_EQ(readFile(folder / "out"), expected);
}

TEST(Listing, HasALineForEachEventAndMarksExactlyTheMistake) {
  for (const SearchOptions& options : listedOptions()) {
    for (const CodeLanguage language : {CodeLanguage::Pseudo, CodeLanguage::Cpp}) {
      const std::vector<CodeLine> lines = listingOf(options, language);
      const auto lists = [&](Action action) { return std::ranges::count(lines, action, &CodeLine::action) > 0; };
      for (const Event& event : eventsOf(sampleBoard(), options)) ASSERT_TRUE(lists(event.action));
      EXPECT_EQ(lists(Action::Bound), options.has(Switch::Bound));
      EXPECT_EQ(lists(Action::Estimate), options.has(Switch::Estimate));
      EXPECT_EQ(std::ranges::any_of(lines, &CodeLine::faulty), options.mistake != Mistake::None);
    }
  }
}

}  // namespace
}  // namespace curling::test
