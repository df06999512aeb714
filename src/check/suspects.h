// The known mistakes, and which of them explain a program's answers.
#pragma once

#include "check/trial.h"
#include "search/options.h"
#include "text/catalog.h"

namespace curling {

struct Suspect {
  std::string name;
  Msg meaning;
  std::optional<SearchOptions> search;  // For a mistake that the window can show.
};

// Those that give exactly the program's answer on every board of the trials.
std::vector<Suspect> suspectsFor(const std::vector<Trial>& trials);

}  // namespace curling
