// An Evaluator works out what the names, elements and sums in a line stand for, at one step of a recording.
#pragma once

#include "general/recording/name_uses.h"
#include "general/recording/recording.h"

namespace curling {

// A PlaceValue is a variable, or a part of one, with its value.
struct PlaceValue {
  std::string label;  // The subscripts are worked out, as in "board[2][0]".
  RecordedVariable variable;
  Value value;
  ValuePath path;  // For a letter, this leads to the whole text.
};

class Evaluator {
 public:
  // The names are those that the call can see.
  Evaluator(const Recording& recording, Id call, Id step);

  // There is no result unless the words are a whole expression of integers, with no call and no side effect.
  std::optional<std::int64_t> integerOf(WordSpan words) const;
  // This lists each place that the words name, once. A table counts only if its element cannot be worked out.
  std::vector<PlaceValue> placesIn(WordSpan words) const;

 private:
  // Each of these takes what it reads from the front of the words.
  std::optional<std::int64_t> takeSum(WordSpan& words) const;
  std::optional<std::int64_t> takeProduct(WordSpan& words) const;
  std::optional<std::int64_t> takeFactor(WordSpan& words) const;
  std::optional<PlaceValue> takeVariable(WordSpan& words) const;
  std::optional<PlaceValue> takePlace(WordSpan& words) const;
  bool takeElement(WordSpan& words, PlaceValue& place) const;

  const Recording& recording_;
  Id step_;
  std::vector<RecordedVariable> variables_;  // The call's own come first, since they hide the global ones.
};

}  // namespace curling
