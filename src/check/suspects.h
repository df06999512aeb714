// The known mistakes, and which of them explain a program's answers.
#pragma once

#include "check/trial.h"
#include "search/options.h"
#include "text/catalog.h"

namespace curling {

struct Suspect {
  std::string_view name;
  Msg meaning;
  std::optional<SearchOptions> search;  // For a mistake that the window can show.
};

// One wrong board is no evidence: several mistakes fail the same small board.
inline constexpr int kWrongAnswersToName = 3;

// These can also be told, or ruled out, by watching.
inline constexpr Suspect kNoRestore{"no-restore", Msg::NoRestoreInProgram};
inline constexpr Suspect kSkippedRestore{"skipped-restore", Msg::SkippedRestoreInProgram};
inline constexpr Suspect kLastGoal{"last-goal", Msg::LastGoalInProgram};
inline constexpr Suspect kQueueWithoutBoard{"bfs-without-board", Msg::QueueWithoutBoardInProgram};

// Those that give exactly the program's answer on every board of the trials.
std::vector<Suspect> suspectsFor(const std::vector<Trial>& trials);

}  // namespace curling
