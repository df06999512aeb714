// This file defines the options of a search, and the names that files and flags use for them.
#pragma once

#include <string_view>

#include "curling/puzzle/grid.h"
#include "general/base/enums.h"

namespace curling {

enum class Switch : std::uint8_t { EarlyReturn, Bound, Estimate, Memo, Deepening };
enum class Strategy : std::uint8_t { Exhaustive, EarlyReturn, Bound, Memo, Deepening, Ida, Bfs };
enum class Walk : std::uint8_t { DepthFirst, BreadthFirst };
enum class Mistake : std::uint8_t { None, NoRestore, VisitedCell, FirstGoal, AdjacentThrow, EdgeWall, OneTooMany };
using Order = std::array<Dir, 4>;

struct SwitchInfo {
  Switch value;
  std::string_view name;
};

struct StrategyInfo {
  Strategy value;
  std::string_view name;

  Order order;
  EnumSet<Switch> switches;
  Walk walk = Walk::DepthFirst;
};

std::span<const SwitchInfo> allSwitches();
std::span<const StrategyInfo> allStrategies();
const StrategyInfo& infoOf(Strategy strategy);

std::optional<Order> orderFromLetters(std::string_view letters);

struct SearchOptions {
  Order order = kDirs;
  int limit = kContestLimit;
  EnumSet<Switch> switches;
  Mistake mistake = Mistake::None;
  Walk walk = Walk::DepthFirst;

  bool has(Switch value) const { return switches.has(value); }
  bool breadthFirst() const { return walk == Walk::BreadthFirst; }
  bool operator==(const SearchOptions&) const = default;
};

SearchOptions optionsOf(Strategy strategy, int limit = kContestLimit);
// This returns the strategy that has exactly these switches and this walk.
std::optional<Strategy> strategyOf(const SearchOptions& options);
// If there is no such strategy, this returns the one that has the same walk and no switches.
Strategy baseStrategyOf(const SearchOptions& options);
// A mistake can be combined only with the switches that a learner's program has. A breadth-first search can be combined
// only with the memo or with marked cells.
constexpr bool goesWithMistakes(Switch value) { return value == Switch::EarlyReturn || value == Switch::Bound; }
constexpr bool goesWith(Walk walk, Switch value) { return walk == Walk::DepthFirst || value == Switch::Memo; }
constexpr bool goesWith(Walk walk, Mistake mistake) {
  return walk == Walk::DepthFirst || mistake == Mistake::None || mistake == Mistake::VisitedCell;
}
enum class Clash : std::uint8_t { MistakeAndSwitch, WithBreadthFirst };
std::optional<Clash> clashIn(const SearchOptions& options);
// This holds what a command's flags say about a search. Each flag replaces only the setting that it names.
struct SearchOverrides {
  std::optional<Strategy> strategy;  // It also replaces the switches and the order.
  std::optional<Order> order;
  std::optional<int> limit;
  std::optional<Mistake> mistake;
  EnumSet<Switch> addedSwitches;

  bool operator==(const SearchOverrides&) const = default;
  bool empty() const { return *this == SearchOverrides{}; }
  // The result may have a clash.
  SearchOptions over(SearchOptions options) const;
};

// This keeps the limit, the mistake, and an order that the user has changed. The result has a clash if the mistake
// cannot be combined with the strategy.
SearchOptions withStrategy(const SearchOptions& options, Strategy strategy);
// This sets the mistake and drops every option that cannot be combined with it.
SearchOptions withMistake(SearchOptions options, Mistake mistake);

}  // namespace curling
