// These are the input files that a learner's program is given. All of them are legal in the contest.
#pragma once

#include "curling/puzzle/board.h"
#include "curling/puzzle/random.h"

namespace curling {

using Boards = std::vector<Board>;

// A program must answer the fixed files and the user's own files in time. On the others it may be slow.
enum class InputKind : std::uint8_t { Fixed, Own, Fresh, Heaviest };

struct InputFile {
  std::string name;
  Boards boards;
  InputKind kind = InputKind::Fixed;
};

Boards contestSample();
std::vector<InputFile> checkInputs(std::uint64_t seed);
// This prefers boards whose shortest route is long and comes back to a cell, because they expose incorrect pruning.
InputFile freshInput(Random& random);
// This returns every contest board with exactly this many cells. Those with fewer blocks come first.
Boards allBoardsOfArea(int area);

}  // namespace curling
