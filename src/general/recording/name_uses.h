// NameUses tells, from the tokens alone, what each line of a program does with each name.
#pragma once

#include <unordered_map>

#include "general/recording/groups.h"
#include "general/recording/source_text.h"

namespace curling {

using WordSpan = std::span<const std::string_view>;

struct NameUse {
  enum class Kind : std::uint8_t {
    Read,
    Assign,  // The name, or a part of it, gets a value, as in `a[i] = x`.
    Update,  // The new value builds on the old one, as in `a += x` and `a.push_back(x)`.
    Setup,   // The line declares it, fills it or frees it.
  };

  Id line = 0;
  Kind kind = Kind::Read;
  std::vector<WordSpan> subscripts;
  WordSpan value;                 // This is what is assigned or added.
  std::string_view indexed;       // The use is a subscript of this name.
  std::string_view argumentOf;    // The use lies in the arguments of this function.
  std::string_view savedIn;       // The use is all that is assigned to this name.
  bool buildsOnOldValue = false;  // This holds for an update, and for `a = a + 1`, but not for `a = max(a, b)`.
  bool isWholeArgument = false;
  bool isSearched = false;  // The line asks whether it holds some item.
  bool isReturned = false;
  bool isFactor = false;    // It multiplies something, as in `"  " * depth`.
  bool isMeasured = false;  // Only its length is used.
  bool isTested = false;    // It helps to decide a condition, a range, a maximum or a minimum.
  bool isRanked = false;    // It is compared, as greater or less, with something that is not a literal.
  bool isStepped = false;   // Something is added to it or subtracted from it.

  bool assignsLiteral() const;
};

class NameUses {
 public:
  explicit NameUses(const SourceText& source);

  std::span<const NameUse> of(std::string_view name) const;
  // An operator such as `==` is one word here, and the names inside a Python f-string are words too.
  WordSpan wordsOn(Id line) const { return line < words_.size() ? words_[line] : WordSpan(); }
  // This says whether the line adds up or compares the results of its calls, as `n += f(x)` and `max(n, f(x))` do.
  bool combinesResults(Id line) const;
  // This says whether the line tests that a name equals something, as `if (next == goal)` does.
  bool testsEquality(Id line) const;
  // This says whether the line adds to something, or prints.
  bool addsOrPrints(Id line) const;

 private:
  std::vector<std::vector<std::string_view>> words_;
  std::unordered_map<std::string_view, std::vector<NameUse>> uses_;
};

bool hasWord(WordSpan words, std::string_view word);
bool hasAnyWord(WordSpan words, WordSpan wanted);
bool hasMaxOrMin(WordSpan words);
bool isLiteralWord(std::string_view word);
// This returns "board" for "self.board", and "count" for "*count".
std::string_view lastNameIn(std::string_view variable);

}  // namespace curling
