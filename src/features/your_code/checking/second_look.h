// What a compiler's warnings and sanitizers say of a C or C++ program on an input that it fails.
#pragma once

#include "features/your_code/checking/trial.h"

namespace curling {

struct SourceNote {
  int line = 0;
  std::string text;  // The tool's own words.
};

struct SecondLook {
  std::vector<SourceNote> warnings;
  std::optional<SourceNote> caught;  // By a sanitizer, while it ran.
  bool pastEndOfArray = false;
};

SecondLook lookAgain(const Runner& runner, const Source& source, const Boards& input, const ProcessLimits& limits,
                     const Waiter& waiter);

}  // namespace curling
