// These functions check the numbers in the course's texts.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <regex>

namespace curling::test {

using Facts = std::vector<std::pair<std::string, std::string>>;

inline const std::regex& timeEstimate() {
  static const std::regex kPattern(R"(^About \d+ minutes\. )");
  return kPattern;
}

// "One" stays a word, because it is so often no number.
inline std::string withDigits(std::string text) {
  static const std::regex kWords(R"(\b(?:(two)|(three)|(four)|(five)|(six)|(seven)|(eight)|(nine)|(ten))\b)",
                                 std::regex::icase);
  for (std::smatch match; std::regex_search(text, match, kWords);) {
    std::size_t group = 1;
    while (!match[group].matched) ++group;
    text.replace(match.position(), match.length(), std::to_string(group + 1));
  }
  return text;
}

// This returns the text's first number that is wrong or that no phrase covers, or else nothing. Each phrase's # must be
// its value wherever the phrase occurs. If two phrases cover a number, the earlier phrase counts.
inline std::string firstBadNumber(const std::string& whole, const Facts& facts) {
  static const std::string kNumber = R"((\(\d+, \d+\)|-?\d+(?:,\d\d\d)*))";
  static std::map<std::string, std::regex> patterns;
  static const std::regex kName(R"(Curling 2\.0)");
  std::string text = withDigits(std::regex_replace(whole, kName, "Curling"));
  for (const auto& [phrase, value] : facts) {
    const std::string source = std::string(phrase).replace(phrase.find('#'), 1, kNumber);
    const std::regex& pattern = patterns.try_emplace(phrase, source, std::regex::icase).first->second;
    for (std::smatch match;
         text.find_first_of("0123456789") != std::string::npos && std::regex_search(text, match, pattern);) {
      if (match.str(1) != value) return match.str(1) + " should be " + value;
      text.replace(match.position(1), match.length(1), "_");
    }
  }
  std::smatch left;
  static const std::regex kAnyNumber(kNumber);
  return std::regex_search(text, left, kAnyNumber) ? left.str() + " is not checked" : "";
}

inline void expectNumbersHold(const std::string& text, const Facts& facts) {
  EXPECT_EQ(firstBadNumber(text, facts), "") << text;
}

}  // namespace curling::test
