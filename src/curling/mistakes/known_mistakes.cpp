#include "curling/mistakes/known_mistakes.h"

namespace curling {
namespace {

constexpr auto kKnownMistakes = std::to_array<MistakeInfo>({
    {KnownMistake::NoRestore, "no-restore", Msg::NoRestoreInProgram, Mistake::NoRestore, "#.S#G", Msg::NoRestore,
     Msg::NoRestoreInSearch, Msg::NoRestoreGoesWrong},
    {KnownMistake::VisitedCell, "visited-cell", Msg::VisitedCellInProgram, Mistake::VisitedCell, "G#S.#",
     Msg::VisitedCell, Msg::VisitedCellInSearch, Msg::VisitedCellGoesWrong},
    {KnownMistake::FirstGoal, "first-goal", Msg::FirstGoalInProgram, Mistake::FirstGoal, "#.SG", Msg::FirstGoal,
     Msg::FirstGoalInSearch, Msg::FirstGoalGoesWrong},
    {KnownMistake::AdjacentThrow, "adjacent-throw", Msg::AdjacentThrowInProgram, Mistake::AdjacentThrow, "S#G",
     Msg::AdjacentThrow, Msg::AdjacentThrowInSearch, Msg::AdjacentThrowGoesWrong},
    {KnownMistake::EdgeWall, "edge-wall", Msg::EdgeWallInProgram, Mistake::EdgeWall, ".S#G", Msg::EdgeWall,
     Msg::EdgeWallInSearch, Msg::EdgeWallGoesWrong},
    {KnownMistake::OneTooMany, "one-too-many", Msg::OneTooManyInProgram, Mistake::OneTooMany, "S.##########G",
     Msg::OneTooMany, Msg::OneTooManyInSearch, Msg::OneTooManyGoesWrong},
    {KnownMistake::LastGoal, "last-goal", Msg::LastGoalInProgram},
    {KnownMistake::OneTooFew, "one-too-few", Msg::OneTooFewInProgram},
    {KnownMistake::SwappedSize, "swapped-size", Msg::SwappedSizeInProgram},
    {KnownMistake::StaleBest, "stale-best", Msg::StaleBestInProgram},
    {KnownMistake::PrintsInfinity, "prints-infinity", Msg::InfinityInProgram},
    {KnownMistake::OtherForNone, "other-for-none", Msg::OtherForNoneInProgram},
    {KnownMistake::MustTurn, "must-turn", Msg::MustTurnInProgram},
    {KnownMistake::StartBlocks, "start-blocks", Msg::StartBlocksInProgram},
    {KnownMistake::SkippedRestore, "skipped-restore", Msg::SkippedRestoreInProgram},
    {KnownMistake::VisitedOnPath, "visited-on-path", Msg::VisitedOnPathInProgram},
    {KnownMistake::MemoWithoutBoard, "memo-without-board", Msg::MemoWithoutBoardInProgram},
    {KnownMistake::QueueWithoutBoard, "bfs-without-board", Msg::QueueWithoutBoardInProgram},
    {KnownMistake::NeverBreaks, "never-breaks", Msg::NeverBreaksInProgram},
    {KnownMistake::SmallArray, "small-array", Msg::SmallArrayInProgram},
    {KnownMistake::LeftOver, "left-over", Msg::LeftOverInProgram},
});

}  // namespace

const MistakeInfo& infoOf(KnownMistake mistake) {
  return *std::ranges::find(kKnownMistakes, mistake, &MistakeInfo::known);
}

const MistakeInfo& infoOf(Mistake mistake) {
  assert(mistake != Mistake::None);
  return *std::ranges::find(kKnownMistakes, mistake, &MistakeInfo::value);
}

std::span<const MistakeInfo> allMistakes() {
  return {kKnownMistakes.begin(), std::ranges::find(kKnownMistakes, Mistake::None, &MistakeInfo::value)};
}

}  // namespace curling
