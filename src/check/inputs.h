// The files that a learner's program is given. All are legal in the contest.
#pragma once

#include "puzzle/board.h"
#include "puzzle/random.h"

namespace curling {

using Boards = std::vector<Board>;

struct InputFile {
  std::string name;
  Boards boards;
};

Boards contestSample();
std::vector<InputFile> checkInputs(std::uint64_t seed);
// Boards whose shortest route is long and comes back to a cell, which is where unsound cuts show.
InputFile freshInput(Random& random);
// Every contest board with exactly this many cells, those with fewer blocks first.
Boards allBoardsOfArea(int area);

}  // namespace curling
