#include "features/your_code/building/wide_long.h"

#include <gtest/gtest.h>

namespace curling::test {
namespace {

TEST(WideLong, OnlyALoneLongIsWidened) {
  EXPECT_EQ(withWideLongs("long a; unsigned long int b;\r\nvector<long> c;"),
            "long long a; unsigned long long int b;\r\nvector<long long> c;");
  for (const std::string same : {"long long a;", "long unsigned int long a;", "long double a; double long b;",
                                 "long\n/* long */ long a;", "int belong; // long", R"(puts("long 1L");)"})
    EXPECT_EQ(withWideLongs(same), same);
}

TEST(WideLong, LiteralsLimitsAndFunctionsFollowTheType) {
  EXPECT_EQ(withWideLongs("1L << 40, 2ul << 40, 0xEL, LONG_MAX, labs(x)"),
            "1LL << 40, 2ull << 40, 0xELL, LLONG_MAX, llabs(x)");
  const std::string same = "1LL, 2ull, max(v.size(), 2UL), 1.5L, 1e9L, 0xE, 7";
  EXPECT_EQ(withWideLongs(same), same);
}

TEST(WideLong, OnlyFormatsOfIntegersAreWidened) {
  EXPECT_EQ(withWideFormats(R"(printf("%ld %-3lu %lld %lf 100%%ld%", a %ld);)"),
            R"(printf("%lld %-3llu %lld %lf 100%%ld%", a %ld);)");
}

}  // namespace
}  // namespace curling::test
