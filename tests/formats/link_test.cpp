#include "curling/formats/link.h"

#include <gtest/gtest.h>

#include "support/searches.h"

namespace curling::test {
namespace {

constexpr std::string_view kContractsLink =
    "#board=100210.110000.000003.000000.100001.011111&strategy=bound&order=LURD&limit=10&step=40";

std::string faultOf(const std::string& text) {
  try {
    readLink(text);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "none";
}

TEST(Link, TheContractsExampleReadsAndIsWrittenTheSame) {
  const Link link{sampleBoard(), optionsOf(Strategy::Bound), 40};
  EXPECT_EQ(readLink(kContractsLink), link);
  EXPECT_EQ(linkText(link), kContractsLink);
  EXPECT_EQ(linkText(link, "https://a.example/lab.html?x=1#old"), "https://a.example/lab.html?x=1" + linkText(link));
  EXPECT_EQ(asAddress(" file:///my pages/lab.html\n"), "file:///my%20pages/lab.html");
}

TEST(Link, AnyBoardSearchAndStepComeBack) {
  Random random(13);
  for (int round = 0; round < 500; ++round) {
    Link link{randomBoard(random, kMaxSide)};
    if (random.percent(80)) link.search = randomOptions(random, kMaxLimit, 30);
    if (random.percent(80)) link.step = static_cast<Step>(random.next() >> 20U);
    const std::string text = linkText(link, round % 2 == 0 ? "http://a.example/" : "");
    ASSERT_TRUE(isLink(text)) << text;
    ASSERT_EQ(readLink(text), link) << text;
  }
}

TEST(Link, ItSurvivesWhatMailAndChatDoToIt) {
  const Link link{boardFromArt({"#.S#G"}), SearchOptions{.switches = {Switch::Memo}}, 2};
  for (const char* const text :
       {" #board=10213&memo&step=2\r\n", "#step=2&memo=1&board=10213", "#board=10213.&memo=true&step=2&",
        "#board=10213&amp;memo&amp;step=2", "#board=%31%30213&bound=0&memo&step=2"}) {
    EXPECT_TRUE(isLink(text)) << text;
    EXPECT_EQ(readLink(text), link) << text;
  }
}

TEST(Link, ThePunctuationOfASentenceAfterItIsIgnored) {
  for (const std::string link : {"https://a.example/#board=10213&step=2", "#step=2&board=10213", "#board=10213&memo"}) {
    for (const char* const marks : {".", ")", ").", ",", "\"!", "。", "）。"})
      EXPECT_EQ(readLink(link + marks), readLink(link)) << link << marks;
  }
}

TEST(Link, BoardsAndProseAreNotTakenForOne) {
  for (const char* const text :
       {"#.S#G", "", "#", "board=23", "#board=23\nSG\n", "see #board=23", "https://a.example/#top"})
    EXPECT_FALSE(isLink(text)) << text;
}

TEST(Link, EachFaultIsNamedWithItsKey) {
  for (const auto& [text, fault] : std::initializer_list<std::pair<std::string, std::string>>{
           {"#step=4", "The link has no board."},
           {"#board=", "board: a board must have at least two cells"},
           {"#board=20.00", "board: the board has no goal"},
           {"#board=23.0", "board: row 1 has 1 cell, but the width is 2"},
           {"#board=23.0x", "board: row 1 has something other than the digits"},
           {"#board=23.20", "board: row 1 has a second start"},
           {"#board=23" + std::string(63, '0'), "at most 64 x 64"},
           {"#board=23&board=32", "board: this parameter is given twice"},
           {"#board=23&strategy=fast", "strategy: fast is not one of exhaustive, "},
           {"#board=23&stratgy=ida", "stratgy: this parameter is unknown"},
           {"#board=23&order=LLRD", "order: the order must contain each"},
           {"#board=23&limit=31", "limit: 31 is not valid: give an integer from 1 to 30"},
           {"#board=23&step=-1", "step: -1 is not valid: give an integer, 0 or more"},
           {"#board=23&step=99999999999999999999", "step: 99999999999999999999 is not"},
           {"#board=23&memo=maybe", "memo: the value of a switch must be"},
           {"#board=23&strategy=ida&mistake=first-goal", "mistake: a mistake cannot be combined with"},
           {"#board=23&%ff" + std::string(900, 'k'),
            "\uFFFDkkkkkkkkkkkkkkkkkkkkkkkkkkkkk...: this parameter is unknown"},
           {"#board=" + std::string(5'000'000, '0'), "The link has 5,000,006 characters, and the limit is 16,384"}}) {
    EXPECT_NE(faultOf(text).find(fault), std::string::npos) << faultOf(text);
  }
}

}  // namespace
}  // namespace curling::test
