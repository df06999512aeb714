// This is the one list of the mistakes that Curling Lab knows, with their names and their messages.
#pragma once

#include "curling/search/options.h"
#include "general/language/catalog.h"

namespace curling {

// `curling check` can name each of these. Our own search can also make the first six.
enum class KnownMistake : std::uint8_t {
  NoRestore,
  VisitedCell,
  FirstGoal,
  AdjacentThrow,
  EdgeWall,
  OneTooMany,
  LastGoal,
  OneTooFew,
  SwappedSize,
  StaleBest,
  PrintsInfinity,
  OtherForNone,
  MustTurn,
  StartBlocks,
  SkippedRestore,
  VisitedOnPath,
  MemoWithoutBoard,
  QueueWithoutBoard,
  NeverBreaks,
  SmallArray,
  LeftOver
};

struct MistakeInfo {
  KnownMistake known;
  std::string_view name;
  Msg inAProgram;

  // Only a mistake that our search can make has the members below.
  Mistake value = Mistake::None;
  std::string_view exposingBoard;  // On this one row, the default search with the mistake gives a wrong answer.
  Msg title{};
  Msg inOurSearch{};
  Msg whatGoesWrong{};  // This is said at the first step that differs from the correct search.
};

const MistakeInfo& infoOf(KnownMistake mistake);
// The mistake must not be Mistake::None.
const MistakeInfo& infoOf(Mistake mistake);
// This returns the mistakes that our search can make.
std::span<const MistakeInfo> allMistakes();

}  // namespace curling
