#include "general/recording/evaluator.h"

#include <gtest/gtest.h>

#include "recording/logs.h"

namespace curling::test {
namespace {

// This gives the places of the line, and then the value of the whole line.
std::string readingOf(const std::string& line, SourceLanguage language) {
  const std::string log = R"(["global","g",0,[[1,2,3],[4,5,6]]]
["global","r",1,1]
["global","d",2,-1]
["global","p",3,{"struct":[["x",2],["r",7]]}]
["global","self.s",4,"abc"]
["line",1]
)";
  const SharedRecording recording = recordingOf(log + kFinished, line, language);
  const NameUses uses(recording->source());
  const Evaluator evaluator(*recording, 0, 1);
  std::string text;
  for (const PlaceValue& place : evaluator.placesIn(uses.wordsOn(1)))
    text += place.label + "=" + shownValue(place.value, language) + " ";
  const std::optional<std::int64_t> whole = evaluator.integerOf(uses.wordsOn(1));
  return text + (whole ? std::to_string(*whole) : "none");
}

TEST(Evaluator, WorksOutSubscriptsMembersAndSums) {
  EXPECT_EQ(readingOf("g[r + d][p.x] * 2 - (r - 5) % 3 + 0", SourceLanguage::C), "g[0][2]=3 r=1 d=-1 p.x=2 none");
  EXPECT_EQ(readingOf("g[r + d][p.x] * 2 - (r + 6) % 4", SourceLanguage::C), "g[0][2]=3 r=1 d=-1 p.x=2 3");
  EXPECT_EQ(readingOf("p.r // 2", SourceLanguage::Python), "p.r=7 3");
  EXPECT_EQ(readingOf("self.s[r]", SourceLanguage::Python), "self.s[1]='b' r=1 none");
}

TEST(Evaluator, ANegativeIndexCountsFromTheEndOnlyInPython) {
  EXPECT_EQ(readingOf("g[0][d]", SourceLanguage::Python), "g[0][-1]=3 d=-1 3");
  EXPECT_EQ(readingOf("g[0][d]", SourceLanguage::C), "g[0]=[1, 2, 3] d=-1 none");
}

TEST(Evaluator, GivesNoValueToACallOrASideEffect) {
  EXPECT_EQ(readingOf("g[0][r++]", SourceLanguage::C), "g[0]=[1, 2, 3] r=1 none");
  EXPECT_EQ(readingOf("f(r) + 1", SourceLanguage::C), "r=1 none");
  EXPECT_EQ(readingOf("r / (d + 1)", SourceLanguage::C), "r=1 d=-1 none");
}

}  // namespace
}  // namespace curling::test
