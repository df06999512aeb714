// A SecondLook holds what compiler warnings and sanitizers say about a C or C++ program on an input that it fails.
#pragma once

#include "features/your_code/checking/trial.h"

namespace curling {

struct SourceNote {
  int line = 0;
  std::string text;  // These are the compiler's or the sanitizer's own words.
};

struct SecondLook {
  std::vector<SourceNote> warnings;
  std::optional<SourceNote> caught;  // A sanitizer caught this while the program ran.
  bool pastEndOfArray = false;
};

// The program must have been built with Build::Checked.
SecondLook lookAgain(const Program& checked, const Boards& input, const ProcessLimits& limits);

}  // namespace curling
