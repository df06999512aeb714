#include "curling/search/growing_list.h"

#include <gtest/gtest.h>

#include <numeric>

namespace curling::test {
namespace {

TEST(GrowingList, SlicesAsAPlainListDoesWhereverItsChunksEnd) {
  std::vector<int> plain(70'000);
  std::iota(plain.begin(), plain.end(), 0);
  GrowingList<int> list;
  list.addAll(plain);
  EXPECT_EQ(list.slice(0, plain.size()), plain);
  for (std::size_t first = 0; first <= plain.size(); ++first) {
    const auto expected = std::span(plain).subspan(first, std::min<std::size_t>(3, plain.size() - first));
    ASSERT_TRUE(std::ranges::equal(list.slice(first, expected.size()), expected)) << first;
  }
}

}  // namespace
}  // namespace curling::test
