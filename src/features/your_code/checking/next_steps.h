// Commands for a report's reader to paste.
#pragma once

#include "features/your_code/checking/examine.h"

namespace curling {

struct NextSteps {
  std::filesystem::path self;  // How curling was called.
  std::string savedAs;         // The file that holds the result, or empty.

  std::string openSaved() const;
  // Our own search of the failing board.
  std::string openCase(const Examination& found) const;
  // The program's own, on the last of these boards.
  std::string openSource(const std::filesystem::path& source, const Boards& input) const;
  std::string openCommandsRun(const std::vector<std::string>& command, const Boards& input) const;
};

}  // namespace curling
