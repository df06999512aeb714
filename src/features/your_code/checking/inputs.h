// The files that a learner's program is given. All are legal in the contest.
#pragma once

#include "curling/puzzle/board.h"
#include "curling/puzzle/random.h"

namespace curling {

using Boards = std::vector<Board>;

// A program must answer the fixed ones and the user's own in time. On the others it may be slow.
enum class InputKind : std::uint8_t { Fixed, Own, Fresh, Heaviest };

struct InputFile {
  std::string name;
  Boards boards;
  InputKind kind = InputKind::Fixed;
};

Boards contestSample();
std::vector<InputFile> checkInputs(std::uint64_t seed);
// Boards whose shortest route is long and comes back to a cell, which is where unsound cuts show.
InputFile freshInput(Random& random);
// Every contest board with exactly this many cells, those with fewer blocks first.
Boards allBoardsOfArea(int area);

}  // namespace curling
