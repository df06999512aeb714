// NextSteps makes commands that the reader of a report can paste into a shell.
#pragma once

#include "features/your_code/checking/examine.h"

namespace curling {

struct NextSteps {
  std::filesystem::path self;  // This is the path by which curling was called.
  std::string savedAs;         // This names the file that holds the result. It may be empty.

  std::string openSaved() const;
  // This command opens our own search of the failing board.
  std::string openCase(const Examination& found) const;
  // These commands open the program's own search, on the last of the boards.
  std::string openSource(const std::filesystem::path& source, const Boards& input) const;
  std::string openCommandsRun(const std::vector<std::string>& command, const Boards& input) const;
};

}  // namespace curling
