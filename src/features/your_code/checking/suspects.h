// This finds the known mistakes that explain a program's answers.
#pragma once

#include "curling/mistakes/known_mistakes.h"
#include "curling/search/options.h"
#include "features/your_code/checking/trial.h"
#include "general/language/catalog.h"

namespace curling {

struct Suspect {
  KnownMistake mistake;
  std::optional<SearchOptions> search;  // This search of ours gives the same answers, if there is one that does.
};

// One wrong board is no evidence: several mistakes fail the same small board.
inline constexpr int kWrongAnswersToName = 3;

// This returns the mistakes that give exactly the program's answer on every board of the trials.
std::vector<Suspect> suspectsFor(const std::vector<Trial>& trials);

}  // namespace curling
