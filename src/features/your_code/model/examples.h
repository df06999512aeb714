// These programs come with Curling Lab. Their sources are in examples/.
#pragma once

#include "curling/document/program.h"
#include "general/language/catalog.h"
#include "general/platform/resources.h"

namespace curling {

struct Example {
  Msg title;
  const char* file;
  const char* input;
  const char* expected = "";
  const char* boardVariable = "";  // This list is shown as a board.

  ProgramEntry program() const { return {file, std::string(resource(file)), input, expected}; }
};

inline constexpr std::array kExamples{
    Example{Msg::QueensExample, "queens.py", "4", "[1, 3, 0, 2]\n[2, 0, 3, 1]\n2", "queen"},
    Example{Msg::PermutationsExample, "permutations.cpp", "3", "1 2 3\n1 3 2\n2 1 3\n2 3 1\n3 1 2\n3 2 1"},
    Example{Msg::FibonacciExample, "fibonacci.py", "6", "8"},
    Example{Msg::MazeExample, "maze.py", "3\n...\n.#.\n...", "2"},
    Example{Msg::MissingUndoExample, "subset_sum.py", "5\n2 3 5", "[2, 3]\n[5]"},
};

}  // namespace curling
