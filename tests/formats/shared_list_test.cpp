#include "curling/document/shared_list.h"

#include <gtest/gtest.h>

#include "curling/puzzle/random.h"

namespace curling::test {
namespace {

TEST(SharedList, EveryCopyStaysAsAVectorWould) {
  Random random(1);
  std::vector<std::pair<SharedList<int>, std::vector<int>>> versions(1);
  for (int round = 0; round < 3000; ++round) {
    auto [list, plain] =
        versions[random.percent(99) ? versions.size() - 1 : random.below(static_cast<int>(versions.size()))];
    const int size = static_cast<int>(plain.size());
    const int action = size == 0 ? 0 : random.below(5);
    const int at = random.below(action < 2 ? size + 1 : size);
    const int value = random.below(2);
    if (action < 2) {
      list.insert(at, value);
      plain.insert(plain.begin() + at, value);
    } else if (action == 2) {
      list.erase(at);
      plain.erase(plain.begin() + at);
    } else if (action == 3) {
      list.set(at, plain[at] = value);
    } else {
      const int to = random.below(size);
      const int moved = plain[at];
      list.move(at, to);
      plain.erase(plain.begin() + at);
      plain.insert(plain.begin() + to, moved);
    }
    ASSERT_EQ(list == versions.back().first, plain == versions.back().second);
    versions.emplace_back(list, plain);
  }
  for (const auto& [list, plain] : versions) ASSERT_TRUE(std::ranges::equal(list, plain) && list == SharedList(plain));
}

TEST(SharedList, AChangedCopySharesTheRestAndIsNotComparedThere) {
  SharedList<int> list;
  for (int value = 0; value < 10'000; ++value) list.add(value);
  SharedList<int> changed = list;
  changed.set(9'000, 9'000);
  int compared = 0;
  EXPECT_TRUE(list.matches(changed, [&](int a, int b) { return ++compared > 0 && a == b; }));
  EXPECT_EQ(compared, 1);
  EXPECT_EQ(&list[17], &changed[17]);
}

}  // namespace
}  // namespace curling::test
