// The files that a learner's program is given. All are legal in the contest.
#pragma once

#include "puzzle/board.h"

namespace curling {

using Boards = std::vector<Board>;

struct InputFile {
  std::string name;
  Boards boards;
};

Boards contestSample();
std::vector<InputFile> checkInputs(std::uint64_t seed);
// Every contest board with exactly this many cells, those with fewer blocks first.
Boards allBoardsOfArea(int area);

}  // namespace curling
