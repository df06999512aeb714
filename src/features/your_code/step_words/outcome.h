// These functions say what a whole recording shows: whether its output is correct, and what its calls left changed.
#pragma once

#include "general/recording/missing_undos.h"

namespace curling {

struct OutputCheck {
  enum class Result : std::uint8_t { Unknown, Correct, Wrong };

  Result result = Result::Unknown;
  std::string sentence;
  std::optional<Id> step;  // At this step the program prints the first wrong line.
};
// Spaces at the end of a line and empty lines at the end do not count. If the program has not finished, its output can
// be wrong but not yet correct.
OutputCheck checkOutput(const Recording& recording, std::string_view expected);

// The change is called a likely bug only if the output is known to be wrong.
std::string undoSentence(const Recording& recording, const MissingUndo& undo, const OutputCheck& output);
// A last line break does not count, since the window adds one and the command line does not.
bool haveSameInput(const Recording& one, const Recording& other);
// This says how often the busiest function was called. If `earlier` is a run of another version of the program on the
// same input, it also says how that number has changed.
std::string callsSentence(const Recording& recording, const Recording* earlier = nullptr);

}  // namespace curling
