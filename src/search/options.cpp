#include "search/options.h"

#include <algorithm>

namespace curling {
namespace {

constexpr std::array<SwitchInfo, 5> kSwitches{{
    {Switch::EarlyReturn, "early-return", "Return at the goal",
     "Once a throw wins, skip the other directions from the same cell: none can win sooner."},
    {Switch::Bound, "bound", "Bound", "Cut a branch that can no longer beat the best answer so far."},
    {Switch::Estimate, "estimate", "Estimate",
     "Cut a branch when even a hopeful count of the throws still needed is too many."},
    {Switch::Memo, "memo", "Remember states",
     "Cut a branch whose stop, depth and removed blocks were searched before."},
    {Switch::Deepening, "deepening", "Deepening",
     "Search in rounds with limit 1, 2, 3 and so on, until the first goal."},
}};

constexpr Order kRightFirst{Dir::Right, Dir::Up, Dir::Left, Dir::Down};

constexpr std::array<StrategyInfo, 6> kStrategies{{
    {Strategy::Exhaustive, "exhaustive", "Exhaustive", "Tries every route up to the limit.", kDirs, {}},
    {Strategy::EarlyReturn,
     "early-return",
     "Return at the goal",
     "Skips the other directions from a cell once one of them wins.",
     kRightFirst,
     {Switch::EarlyReturn}},
    {Strategy::Bound,
     "bound",
     "Branch and bound",
     "Also cuts branches that cannot beat the best answer so far.",
     kDirs,
     {Switch::EarlyReturn, Switch::Bound}},
    {Strategy::Memo,
     "memo",
     "Remember states",
     "Branch and bound that never searches the same position twice.",
     kDirs,
     {Switch::EarlyReturn, Switch::Bound, Switch::Memo}},
    {Strategy::Deepening,
     "deepening",
     "Iterative deepening",
     "Searches with limit 1, then 2, and so on, so the first goal is the best.",
     kDirs,
     {Switch::Deepening}},
    {Strategy::Ida,
     "ida",
     "Deepening + estimate",
     "IDA*: deepening that also cuts branches whose estimate is over the round's limit.",
     kDirs,
     {Switch::Deepening, Switch::Estimate}},
}};

constexpr std::array<MistakeInfo, 7> kMistakes{{
    {Mistake::None, "none", "No mistake", "follows the rules", ""},
    {Mistake::NoRestore, "no-restore", "Never restores", "never puts a block back", "#.S#G"},
    {Mistake::VisitedCell, "visited-cell", "Marks visited cells", "never searches twice from one cell", "G#S.#"},
    {Mistake::FirstGoal, "first-goal", "Stops at the first goal", "stops at the first goal that it finds", "#.SG"},
    {Mistake::AdjacentThrow, "adjacent-throw", "Throws at an adjacent block",
     "throws at a block in the next cell, and breaks it", "S#G"},
    {Mistake::EdgeWall, "edge-wall", "Treats the edge as a wall", "stops the stone at the edge of the board", ".S#G"},
    {Mistake::OneTooMany, "one-too-many", "Allows one throw too many", "allows one throw more than the limit",
     "S.##########G"},
}};

}  // namespace

std::span<const SwitchInfo> allSwitches() { return kSwitches; }
std::span<const StrategyInfo> allStrategies() { return kStrategies; }
std::span<const MistakeInfo> allMistakes() { return std::span(kMistakes).subspan(1); }
const StrategyInfo& infoOf(Strategy strategy) { return kStrategies[static_cast<int>(strategy)]; }
const MistakeInfo& infoOf(Mistake mistake) { return kMistakes[static_cast<int>(mistake)]; }

std::optional<Order> orderFromLetters(std::string_view letters) {
  Order order{};
  if (letters.size() != order.size()) return std::nullopt;
  for (std::size_t i = 0; i < order.size(); ++i) {
    const std::optional<Dir> dir = dirFromLetter(letters[i]);
    if (!dir) return std::nullopt;
    order[i] = *dir;
  }
  return std::ranges::is_permutation(order, kDirs) ? std::optional(order) : std::nullopt;
}

SearchOptions optionsOf(Strategy strategy, int limit) {
  return {.order = infoOf(strategy).order, .limit = limit, .switches = infoOf(strategy).switches};
}

std::optional<Strategy> strategyOf(const SearchOptions& options) {
  for (const StrategyInfo& info : kStrategies) {
    if (info.switches == options.switches) return info.value;
  }
  return std::nullopt;
}

bool allowsMistakes(const SearchOptions& options) {
  return std::ranges::none_of(
      kSwitches, [&](const SwitchInfo& info) { return options.has(info.value) && !goesWithMistakes(info.value); });
}

SearchOptions withStrategy(const SearchOptions& options, Strategy strategy) {
  SearchOptions changed = optionsOf(strategy, options.limit);
  if (options.order != infoOf(strategyOf(options).value_or(Strategy::Exhaustive)).order) changed.order = options.order;
  if (allowsMistakes(changed)) changed.mistake = options.mistake;
  return changed;
}

SearchOptions withMistake(SearchOptions options, Mistake mistake) {
  options.mistake = mistake;
  for (const SwitchInfo& info : kSwitches) {
    if (mistake != Mistake::None && !goesWithMistakes(info.value)) options.switches.set(info.value, false);
  }
  return options;
}

}  // namespace curling
