#include "curling/search/options.h"

#include <algorithm>

namespace curling {
namespace {

constexpr auto kSwitches = std::to_array<SwitchInfo>({
    {Switch::EarlyReturn, "early-return"},
    {Switch::Bound, "bound"},
    {Switch::Estimate, "estimate"},
    {Switch::Memo, "memo"},
    {Switch::Deepening, "deepening"},
});

constexpr Order kRightFirst{Dir::Right, Dir::Up, Dir::Left, Dir::Down};

constexpr auto kStrategies = std::to_array<StrategyInfo>({
    {Strategy::Exhaustive, "exhaustive", kDirs, {}},
    {Strategy::EarlyReturn, "early-return", kRightFirst, {Switch::EarlyReturn}},
    {Strategy::Bound, "bound", kDirs, {Switch::EarlyReturn, Switch::Bound}},
    {Strategy::Memo, "memo", kDirs, {Switch::EarlyReturn, Switch::Bound, Switch::Memo}},
    {Strategy::Deepening, "deepening", kDirs, {Switch::Deepening}},
    {Strategy::Ida, "ida", kDirs, {Switch::Deepening, Switch::Estimate}},
    {Strategy::Bfs, "bfs", kDirs, {}, Walk::BreadthFirst},
});

static_assert(inEnumOrder(kSwitches) && inEnumOrder(kStrategies));

}  // namespace

std::span<const SwitchInfo> allSwitches() { return kSwitches; }
std::span<const StrategyInfo> allStrategies() { return kStrategies; }
const StrategyInfo& infoOf(Strategy strategy) { return kStrategies[static_cast<int>(strategy)]; }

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
  return {.order = infoOf(strategy).order,
          .limit = limit,
          .switches = infoOf(strategy).switches,
          .walk = infoOf(strategy).walk};
}

std::optional<Strategy> strategyOf(const SearchOptions& options) {
  for (const StrategyInfo& info : kStrategies) {
    if (info.switches == options.switches && info.walk == options.walk) return info.value;
  }
  return std::nullopt;
}

Strategy baseStrategyOf(const SearchOptions& options) {
  return strategyOf(options).value_or(options.breadthFirst() ? Strategy::Bfs : Strategy::Exhaustive);
}

std::optional<Clash> clashIn(const SearchOptions& options) {
  if (!goesWith(options.walk, options.mistake)) return Clash::WithBreadthFirst;
  for (const SwitchInfo& info : kSwitches) {
    if (!options.has(info.value)) continue;
    if (!goesWith(options.walk, info.value)) return Clash::WithBreadthFirst;
    if (options.mistake != Mistake::None && !goesWithMistakes(info.value))
      return options.breadthFirst() ? Clash::WithBreadthFirst : Clash::MistakeAndSwitch;
  }
  return std::nullopt;
}

SearchOptions SearchOverrides::over(SearchOptions options) const {
  if (strategy) {
    options.order = infoOf(*strategy).order;
    options.switches = infoOf(*strategy).switches;
    options.walk = infoOf(*strategy).walk;
  }
  options.order = order.value_or(options.order);
  options.limit = limit.value_or(options.limit);
  options.mistake = mistake.value_or(options.mistake);
  options.switches.add(addedSwitches);
  return options;
}

SearchOptions withStrategy(const SearchOptions& options, Strategy strategy) {
  SearchOptions changed = optionsOf(strategy, options.limit);
  if (options.order != infoOf(baseStrategyOf(options)).order) changed.order = options.order;
  changed.mistake = options.mistake;

  return changed;
}

SearchOptions withMistake(SearchOptions options, Mistake mistake) {
  options.mistake = mistake;
  if (!goesWith(options.walk, mistake)) options.walk = Walk::DepthFirst;
  for (const SwitchInfo& info : kSwitches) {
    if (mistake != Mistake::None && !goesWithMistakes(info.value)) options.switches.set(info.value, false);
  }
  return options;
}

}  // namespace curling
