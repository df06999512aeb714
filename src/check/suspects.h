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

// One wrong board is no evidence: several mistakes fail the same small board.
inline constexpr int kWrongAnswersToName = 3;

// These can also be told, or ruled out, by watching.
inline const Suspect kNoRestore{"no-restore", Msg::NoRestoreInProgram};
inline const Suspect kSkippedRestore{"skipped-restore", Msg::SkippedRestoreInProgram};
inline const Suspect kLastGoal{"last-goal", Msg::LastGoalInProgram};
inline const Suspect kQueueWithoutBoard{"bfs-without-board", Msg::QueueWithoutBoardInProgram};

// Those that give exactly the program's answer on every board of the trials.
std::vector<Suspect> suspectsFor(const std::vector<Trial>& trials);

}  // namespace curling
