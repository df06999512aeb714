#include "features/marking/hand_ins/file_names.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "general/language/characters.h"

namespace curling {
namespace {

constexpr auto kCourseworkWords = std::to_array<std::string_view>(
    {"and",      "answer",   "assignment",  "changelog", "class",     "config",   "copy",       "course",
     "curling",  "data",     "description", "example",   "exercise",  "expected", "feedback",   "figure",
     "final",    "for",      "guide",       "handout",   "homework",  "how",      "hw",         "index",
     "info",     "input",    "instruction", "lab",       "lecture",   "lesson",   "licence",    "license",
     "list",     "makefile", "marking",     "note",      "of",        "output",   "problem",    "project",
     "readme",   "report",   "requirement", "roster",    "rubric",    "sample",   "screenshot", "sheet",
     "slide",    "solution", "spec",        "starter",   "statement", "submit",   "syllabus",   "task",
     "template", "test",     "the",         "tutorial",  "week",      "worksheet"});
// Chinese and Japanese put no space between a name and such a word.
constexpr auto kWideCourseworkWords =
    std::to_array<std::string_view>({"作业", "实验", "题目", "题面", "说明", "要求", "报告", "样例", "課題", "演習",
                                     "問題文", "問題", "説明", "レポート"});
constexpr auto kTeachersEndings = std::to_array<std::string_view>(
    {".in", ".out", ".ans", ".log", ".csv", ".xls", ".xlsx", kFeedbackEnding, kLessonEnding});

enum class NameLetter : std::uint8_t { Separator, Digit, Letter };

NameLetter kindOfNameLetter(unsigned char byte) {
  if (byte >= '0' && byte <= '9') return NameLetter::Digit;
  return byte >= 0x80 || (byte >= 'a' && byte <= 'z') ? NameLetter::Letter : NameLetter::Separator;
}

bool isCourseworkWord(std::string_view word) {
  if (std::ranges::count(kCourseworkWords, word) > 0) return true;
  return word.ends_with('s') && std::ranges::count(kCourseworkWords, word.substr(0, word.size() - 1)) > 0;
}

// A word is a run of letters or a run of digits.
std::vector<std::string> personalWordsIn(const std::string& stem) {
  std::string text = inLowerCase(stem);
  for (const std::string_view word : kWideCourseworkWords) {
    for (std::size_t at = 0; (at = text.find(word)) != std::string::npos;) text.replace(at, word.size(), " ");
  }
  std::vector<std::string> words;
  NameLetter last = NameLetter::Separator;
  for (const char byte : text) {
    const NameLetter kind = kindOfNameLetter(byte);
    if (kind != NameLetter::Separator && kind != last) words.emplace_back();
    if (kind != NameLetter::Separator) words.back() += byte;
    last = kind;
  }
  std::erase_if(words, isCourseworkWord);
  return words;
}

}  // namespace

// A short number is that of the exercise if there are words beside it. On its own it may be that of a student.
bool namesNobody(const std::string& stem) {
  const auto isShortNumber = [](const std::string& word) {
    return word.size() <= 2 && kindOfNameLetter(word[0]) == NameLetter::Digit;
  };
  const bool isOnlyNumber = stem.find_first_not_of("0123456789") == std::string::npos;
  return !isOnlyNumber && std::ranges::all_of(personalWordsIn(stem), isShortNumber);
}

bool isTeachersFile(const std::string& name) {
  const std::string lower = inLowerCase(name);
  return std::ranges::any_of(kTeachersEndings, [&](std::string_view ending) { return lower.ends_with(ending); }) ||
         namesNobody(name.substr(0, name.rfind('.')));
}

bool nameSameStudent(const std::string& one, const std::string& other) {
  const std::vector<std::string> words = personalWordsIn(one);
  const std::vector<std::string> others = personalWordsIn(other);
  const auto [rest, othersRest] = std::ranges::mismatch(words, others);
  return rest != words.begin() && (rest == words.end() || othersRest == others.end());
}

}  // namespace curling
