// These programs come with Curling Lab. Their sources are in examples/, and levels/examples.curling holds each of them
// with its input and its recording.
#pragma once

#include "curling/formats/link.h"

namespace curling {

// Each example exists in all the languages of kExampleLanguages.
struct Example {
  Msg title;
  const char* stem;

  ProgramEntry program(SourceLanguage language) const;
};

inline constexpr std::array kExampleLanguages{SourceLanguage::Python, SourceLanguage::Cpp};
inline constexpr std::array kExamples{
    Example{Msg::FactorialExample, "factorial"},
    Example{Msg::FibonacciExample, "fibonacci"},
    Example{Msg::FibonacciMemoExample, "fibonacci_memo"},
    Example{Msg::SubsetsExample, "subsets"},
    Example{Msg::PermutationsExample, "permutations"},
    Example{Msg::QueensExample, "queens"},
    Example{Msg::SubsetSumExample, "subset_sum"},
    Example{Msg::PrunedSumExample, "subset_sum_pruned"},
    Example{Msg::MissingUndoExample, "subset_sum_bug"},
    Example{Msg::MazeExample, "maze"},
    Example{Msg::SudokuExample, "sudoku"},
};

// This says whether the program is an example that has not been edited.
bool isExample(const ProgramEntry& program);
// This returns what the link shows. It throws a std::runtime_error if the link names an example that does not exist.
BoardEntry entryOf(const Link& link);

}  // namespace curling
