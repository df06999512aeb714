#include "general/language/catalog.h"

#include <gtest/gtest.h>

namespace curling::test {
namespace {

TEST(Catalog, APluralIsChosenByItsCountHoweverThatIsWritten) {
  EXPECT_EQ(say(Msg::CountNodes, with<"count">(1)), "1 node");
  EXPECT_EQ(say(Msg::CountNodes, with<"count">(0)), "0 nodes");
  EXPECT_EQ(say(Msg::CountNodes, with<"count">(1'000'001)), "1,000,001 nodes");
  EXPECT_EQ(say(Msg::CountNodes, with<"count">(1'000'001, abbreviated)), "1.0M nodes");
}

TEST(Catalog, ArgumentsGoByNameAndStayText) {
  EXPECT_EQ(say(Msg::CannotRead, with<"cause">("%s {file}"), with<"file">("{cause}")),
            "cannot read {cause}: %s {file}");
}

TEST(Catalog, NumbersAreGroupedAndAbbreviated) {
  EXPECT_EQ(grouped(-123), "-123");
  EXPECT_EQ(grouped(167'781'843), "167,781,843");
  EXPECT_EQ(abbreviated(9'999), "9,999");
  EXPECT_EQ(abbreviated(999'600), "1.0M");
  EXPECT_EQ(abbreviated(48'200'000), "48M");
}

}  // namespace
}  // namespace curling::test
