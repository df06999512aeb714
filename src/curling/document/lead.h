// A Lead is the line of a learner's program at which to look first, with what was seen there.
#pragma once

#include "curling/puzzle/grid.h"

namespace curling {

struct NamedValue {
  std::string name;  // An example is "board[2][0]".
  std::string value;
  bool operator==(const NamedValue&) const = default;
};

struct Lead {
  enum class Kind : std::uint8_t {
    // These are about the throws that a call tries.
    TriesNoThrow,
    LeavesDirections,
    SkipsDirection,
    WrongDirections,
    NotSetAgain,
    GoesAstray,
    StopsEarly,
    LacksLoop,
    GivesUp,
    PassesBlock,
    PassesGoal,
    PassesEdge,
    LacksExit,
    NarrowBounds,
    AllowsAdjacent,
    UnevenSteps,
    SearchesFromGoal,
    MakesCall,
    // These are about the board.
    MisreadsRow,
    MisreadsBoard,
    SwapsSize,
    SwapsSubscripts,
    ReadsBoard,
    ChangesCell,
    ChangesSharedRow,
    ChangesOtherCell,
    NotRestored,
    RestoresWrongly,
    // These are about numbers.
    SetsVariable,
    KeepsVariable,
    GivesResult,
    ReportsWin,
    Miscounts,
    AllowsTooFew,
    AllowsTooMany,
    PassesLimit,
    TestsCount,
    ThrowsOnceMore,
    IgnoresWin,
    MakesPrinted,
    ReturnsNone,
    Prints,
    LeftOver,
    BreaksOff,
  };

  Kind kind = Kind::MakesCall;
  int line = 0;
  int recordedStep = 0;  // The values hold just before or just after this step of the program's recording.
  std::vector<NamedValue> values;

  // Each kind uses only some of the members below.
  Dir dir = Dir::Left;
  Cell cell;
  int otherLine = 0;
  std::string name;
  std::string seen;  // The named variable has this value, where it should have the next.
  std::string due;

  bool operator==(const Lead&) const = default;
};

}  // namespace curling
