#include "workspace/levels.h"

#include <gtest/gtest.h>

#include <regex>

#include "search/count.h"
#include "support/fixtures.h"
#include "support/reference.h"
#include "trace/moment.h"
#include "trace/places.h"
#include "trace/record.h"
#include "words/words.h"
#include "workspace/quiz.h"

namespace curling::test {
namespace {

using Facts = std::vector<std::pair<std::string, std::string>>;

// Each phrase's # must be its value wherever the phrase occurs, and no number may be left that no phrase covers.
void expectNumbersHold(std::string text, const Facts& facts) {
  const std::string whole = text;
  for (const auto& [phrase, value] : facts) {
    const std::regex pattern(std::regex_replace(phrase, std::regex("#"), R"((\(\d+, \d+\)|-?\d+(?:,\d\d\d)*))"),
                             std::regex::icase);
    for (std::smatch match; std::regex_search(text, match, pattern);
         text.replace(match.position(1), match.length(1), "_")) {
      EXPECT_EQ(match.str(1), value) << phrase << " in: " << whole;
    }
  }
  EXPECT_EQ(text.find_first_of("0123456789"), std::string::npos) << text;
}

TEST(Course, EveryStopIsReachedAndEveryNumberInItsCaptionIsTrue) {
  const Document course = bundled(Level::Course).saved();
  EXPECT_EQ(course.boards.size(), 12U);
  for (const auto& entry : course.boards) {
    Step previousTotal = 0;
    EXPECT_GE(entry.stops.size(), 4U);
    for (const Stop& stop : entry.stops) {
      const auto trace = recordSearch(entry.board, stop.view.search);
      const std::optional<Step> step = stepOf(*trace, stop.place);
      ASSERT_TRUE(step) << stop.caption;
      EXPECT_TRUE(searchReaches(entry.board, stop.view.search, stop.place, kNoCap, nullptr));
      EXPECT_TRUE(!stop.question || questionAt(*trace, step.value())) << stop.caption;
      const Moment moment = trace->momentAt(step.value());
      const Event event = moment.event.value_or(Event{});
      const Step other =
          stop.view.compare ? countSearch(entry.board, *stop.view.compare).counts.events() : previousTotal;
      expectNumbersHold(stop.caption, {{"instead of #", grouped(other)},
                                       {"# events", grouped(trace->steps())},
                                       {"answer is #", grouped(referenceAnswer(entry.board))},
                                       {"answers #", grouped(trace->bestAt(trace->steps()).value_or(-1))},
                                       {"best is #", grouped(moment.best.value_or(0))},
                                       {"limit is #", grouped(stop.view.search.limit)},
                                       {"at least # more", grouped(event.estimate)},
                                       {"round #", grouped(event.round)},
                                       {"throw #", grouped(event.depth)},
                                       {"# throws", grouped(event.depth)},
                                       {"block at #", cellText(event.block())},
                                       {"stops at #", cellText(event.to)},
                                       {"returns to #", cellText(event.from)}});
      previousTotal = trace->steps();
    }
  }
}

TEST(Course, ThePuzzlesRunFromTwoToTenThrowsAsTheirNotesSay) {
  const Document puzzles = bundled(Level::Puzzles).saved();
  std::vector<int> answers;
  for (const auto& entry : puzzles.boards) {
    answers.push_back(referenceAnswer(entry.board));
    expectNumbersHold(entry.notes.str(), {{"in # throws", grouped(answers.back())}});
  }
  EXPECT_EQ(answers.size(), 20U);
  EXPECT_TRUE(std::ranges::is_sorted(answers));
  EXPECT_EQ(std::set(answers.begin(), answers.end()), (std::set{2, 3, 4, 5, 6, 7, 8, 9, 10}));
}

TEST(Course, TheSampleIsTheContests) {
  const Document sample = bundled(Level::Sample).saved();
  EXPECT_TRUE(
      std::ranges::equal(sample.boards, dataBoards("sample"), {}, [](const auto& entry) { return entry.board; }));
}

}  // namespace
}  // namespace curling::test
