#include "curling/narration/words.h"

#include <gtest/gtest.h>

#include "curling/mistakes/known_mistakes.h"
#include "support/fixtures.h"

namespace curling::test {
namespace {

TEST(Words, PrunesExplainThemselvesWithTheirNumbers) {
  const Board board = sampleBoard();
  EXPECT_EQ(sentenceOf(board, {}, {.action = Action::Bound, .depth = 3, .best = 4}),
            "3 throws used and the best is 4: another throw cannot beat it.");
  EXPECT_EQ(sentenceOf(board, {}, {.action = Action::Estimate, .round = 3, .depth = 1, .to = {0, 1}, .estimate = 3}),
            "1 throw used and at least 3 more needed from (0, 1): 4 is over the limit of 3.");
  EXPECT_EQ(sentenceOf(board, {}, {.action = Action::Limit, .depth = 10}),
            "10 throws used and the limit is 10: this branch is pruned.");
}

// The tables are in the order of their enums, which only this can tell.
TEST(Words, EachNameHasItsOwnWords) {
  for (const Action action : kActions) EXPECT_EQ(wordOf(action), nameOf(action));
  for (const EventKind kind : kEventKinds) EXPECT_EQ(wordOf(kind), nameOf(kind));
  const auto endsAlike = [](Msg title, std::string_view name) {
    std::string key(messageOf(title).key);
    std::ranges::transform(key, key.begin(), [](unsigned char c) { return std::tolower(c); });
    std::string bare(name);
    std::erase(bare, '-');
    return key.ends_with(bare);
  };
  for (const SwitchInfo& info : allSwitches())
    EXPECT_TRUE(endsAlike(wordingOf(info.value).title, info.name)) << info.name;
  for (const StrategyInfo& info : allStrategies())
    EXPECT_TRUE(endsAlike(wordingOf(info.value).title, info.name)) << info.name;
  for (const MistakeInfo& info : allMistakes()) EXPECT_TRUE(endsAlike(info.title, info.name)) << info.name;
}

}  // namespace
}  // namespace curling::test
