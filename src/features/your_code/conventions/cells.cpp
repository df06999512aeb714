#include "features/your_code/conventions/cells.h"

#include "features/your_code/conventions/call_walk.h"

namespace curling {
namespace {

using Spot = CellReading::Spot;

// A faulty program's calls are not all legal, so a reading is judged by the share that are, and by where they begin.
constexpr double kWorthOfStart = 0.45;
constexpr double kWorthOfWrongStart = 0.3;
constexpr double kWorthOfArguments = 0.05;
constexpr double kCostOfDetail = 0.1;  // A function with one call for each stop tells more than one with several.
constexpr double kSureShare = 0.75;    // This share is enough even without a call at the start.
constexpr double kFairShare = 0.55;    // A correct program has at least this share.
constexpr double kCellByCellShare = 0.7;
constexpr double kShareAfterWrongStart = 0.9;
constexpr int kFewestMovesThatTell = 10;
constexpr int kFewestMovesAfterWrongStart = 6;
constexpr int kFewestLinesThatTell = 3;  // A counter can look like a slide, but not like hits all over the board.

struct Fit {
  WalkCounts counts;
  bool anchored = true;       // On every probe the first call is at the start.
  bool beginsLegally = true;  // On every probe the first call is on a legal throw from the start.
  bool nestedAmiss = false;   // On some probe, some outermost calls are at the start and others are astray.

  bool hitsAllOver() const {
    std::set<int> rows;
    std::set<int> cols;
    for (const Cell block : counts.hits) {
      rows.insert(block.row);
      cols.insert(block.col);
    }
    return std::min(rows.size(), cols.size()) >= kFewestLinesThatTell;
  }
  // One of the two numbers changes by the same amount with every call, as a depth does.
  bool hasCounter() const {
    const auto steady = [](const std::set<int>& steps) { return steps.size() == 1 && !steps.contains(0); };
    return share() < kFairShare && counts.moves >= kFewestMovesThatTell &&
           (steady(counts.rowSteps) || steady(counts.colSteps));
  }
  // The calls that follow a wrong first one may all be legal from there.
  double shareAfterStart() const { return std::min(counts.credit / std::max(movesAfterStart(), 1), 1.0); }
  int movesAfterStart() const { return counts.moves - counts.outermostAstray; }
  double share() const { return counts.moves > 0 ? counts.credit / counts.moves : 0; }
};

Fit fitOf(std::span<const BoardLog> probes, const CellReading& reading) {
  Fit fit;
  for (const BoardLog& probe : probes) {
    const auto [atStart, astray] = std::pair{fit.counts.outermostAtStart, fit.counts.outermostAstray};
    fit.counts.hits.clear();  // Only the hits of the last probe count, since it has the most.
    const CallWalk walk = walkCalls(probe, reading, fit.counts);
    fit.anchored &= walk.anchored;
    fit.beginsLegally &= walk.beginsLegally;
    fit.nestedAmiss |= fit.counts.outermostAtStart > atStart && fit.counts.outermostAstray > astray;
  }
  return fit;
}

std::optional<std::size_t> firstCallOf(const RawLog& log, const std::string& function) {
  const auto found = std::ranges::find(log.events, function, &RawEvent::function);
  return found == log.events.end() ? std::nullopt : std::optional<std::size_t>(found - log.events.begin());
}

std::vector<CellReading> candidatesFor(std::span<const BoardLog> probes, const std::string& function,
                                       std::span<const Cell> offsets) {
  constexpr int kFurthestOffset = 8;
  std::vector<std::string> names;
  const BoardLog& first = probes.front();
  const std::size_t call = firstCallOf(first.log, function).value();
  for (const auto& [name, values] : first.log.numbers) {
    if (values[call] >= -1 && values[call] < first.board.size().width + kFurthestOffset) names.push_back(name);
  }
  std::vector<CellReading> candidates;
  for (const std::string& row : names) {
    for (const std::string& col : names) {
      if (row == col) continue;
      for (const Cell offset : offsets) candidates.push_back({function, row, col, offset});
    }
  }
  return candidates;
}

// A packed cell is tried only if it is at the start in the first call, since few numbers are so by chance.
std::vector<CellReading> packedCandidatesFor(std::span<const BoardLog> probes, const std::string& function,
                                             const std::optional<ArrayReading>& array) {
  constexpr int kLongestStride = 1024;
  std::vector<ArrayReading> packings;
  if (array && array->stride) packings.push_back(*array);
  for (int index = 0; index < 4 * kLongestStride && !(array && array->stride); ++index) {
    const int stride = index / 4;
    const int border = index % 2;
    packings.push_back({{}, index % 4 >= 2, {border, border}, stride, stride < probes[0].board.size().width});
  }
  std::vector<CellReading> candidates;
  for (const auto& [name, column] : probes[0].log.numbers) {
    for (const ArrayReading& packing : packings) {
      const auto beginsAtStart = [&](const BoardLog& probe) {
        const std::optional<std::size_t> call = firstCallOf(probe.log, function);
        const RawNumber value = call ? probe.log.numberAt(name, *call) : std::nullopt;
        return value && packing.cellAt(*value, {}, probe.board.size()) == probe.board.start();
      };
      if (std::ranges::all_of(probes, beginsAtStart)) candidates.push_back({function, name, name, {}, packing});
    }
  }
  return candidates;
}

// In a program that answers wrongly, cells that do not index its array are a bug and not a convention.
std::vector<Cell> offsetsToTry(bool right, std::optional<Cell> ofArray) {
  std::vector<Cell> offsets{{0, 0}, {1, 1}};
  if (ofArray && !right) return {*ofArray};
  if (right) offsets.insert(offsets.end(), {{0, 1}, {1, 0}});
  if (ofArray && std::ranges::count(offsets, *ofArray) == 0) offsets.push_back(*ofArray);
  return offsets;
}

// A program may give its first call a wrong cell, and still move properly from there. If that cell is only the start
// with its row and column swapped, fewer moves are enough to tell.
bool beginsElsewhere(std::span<const BoardLog> probes, CellReading reading, const Fit& fit) {
  if (reading.cellByCell || fit.anchored || fit.counts.outermostAstray == 0) return false;
  if (fit.shareAfterStart() >= kShareAfterWrongStart && fit.movesAfterStart() >= kFewestMovesAfterWrongStart)
    return true;
  std::swap(reading.row, reading.col);
  return !reading.packing && fit.share() >= kFairShare && fitOf(probes, reading).anchored;
}

// This decides the rest of a reading whose row and column variables are chosen.
Fit complete(std::span<const BoardLog> probes, CellReading& reading) {
  const WalkCounts plain = fitOf(probes, reading).counts;
  reading.cellByCell = plain.neighbours > 1 && plain.neighbours >= kCellByCellShare * (plain.moves - plain.stays);
  const auto fitAt = [&](Spot spot) {
    reading.spot = spot;
    return fitOf(probes, reading);
  };
  const double others = std::max(fitAt(Spot::Stop).share(), fitAt(Spot::StaysOnBlock).share());
  const Fit fit = fitAt(fitAt(Spot::Block).share() > others ? Spot::Block : Spot::Stop);
  reading.firstThrowOutside = fit.counts.outermostAtStart == 0 && fit.counts.outermostAstray == 0;
  return fit;
}

// This turns nested entries into a list of them in the order in which they were taken.
std::vector<KeptEvent> inTurns(const RawLog& log, const std::vector<KeptEvent>& nested) {
  std::map<Id, std::pair<KeptEvent, Id>> byStep;
  std::vector<Id> open{0};
  for (const KeptEvent& event : nested) {
    const Id step = log.events[event.index].step;
    if (!event.call) {
      open.pop_back();
      continue;
    }
    byStep[step] = {event, open.back()};
    open.push_back(step);
  }
  std::vector<KeptEvent> entries;
  std::map<Id, int> numbers;
  for (const auto& [step, entry] : byStep) {
    entries.push_back({entry.first.index, entry.first.call, numbers[entry.second]});
    numbers[step] = static_cast<int>(entries.size());
  }
  return entries;
}

}  // namespace

std::optional<CellReading> findCellReading(std::span<const BoardLog> probes, bool right,
                                           const std::optional<ArrayReading>& array) {
  const std::optional<Cell> offset = array ? std::optional(array->cellOffset()) : std::nullopt;
  std::optional<CellReading> best;
  double bestScore = 0;
  for (const auto& [function, described] : probes.front().log.functions) {
    const std::vector<std::string>& names = described.arguments;
    std::vector<CellReading> candidates = candidatesFor(probes, function, offsetsToTry(right, offset));
    std::ranges::move(packedCandidatesFor(probes, function, array), std::back_inserter(candidates));
    for (CellReading& reading : candidates) {
      const Fit fit = complete(probes, reading);
      // Steps to the next cell look legal with any offset, so only the array can tell which is meant.
      if (reading.cellByCell && !reading.packing && offset && reading.offset != offset) continue;
      const auto isArgument = [&](const std::string& name) { return std::ranges::count(names, name) > 0; };
      const bool arguments = isArgument(reading.row) && isArgument(reading.col);
      const bool sure = fit.share() >= kSureShare && (fit.hitsAllOver() || (fit.beginsLegally && arguments));
      const bool isElsewhere = !right && arguments && beginsElsewhere(probes, reading, fit);
      // Other globals may only keep the start.
      const bool isStone =
          isArgument(reading.row) == isArgument(reading.col) && (arguments || fit.counts.moves > fit.counts.stays);
      const bool trusted = sure || isElsewhere || (fit.anchored && (right ? fit.share() >= kFairShare : isStone));

      const double score = (isElsewhere ? fit.shareAfterStart() + kWorthOfWrongStart : fit.share()) +
                           (fit.anchored ? kWorthOfStart : 0) + (arguments ? kWorthOfArguments : 0) -
                           (reading.cellByCell || fit.counts.outermostAtStart > std::ssize(probes) ? kCostOfDetail : 0);
      // A board that is stored transposed by mistake makes the column look like the row.
      const bool isAmbiguous = !right && array && array->transposed && !fit.anchored;
      if (!trusted || isAmbiguous || fit.hasCounter() || (fit.nestedAmiss && !sure) || score <= bestScore) continue;
      best = reading;
      bestScore = score;
    }
  }
  return best;
}

std::vector<KeptEvent> shownEvents(const BoardLog& boardLog, const CellReading& reading) {
  WalkCounts ignored;
  const std::vector<std::optional<Cell>> kept = walkCalls(boardLog, reading, ignored).kept;
  std::vector<KeptEvent> events;
  std::vector<std::size_t> stack;
  int depth = 0;
  for (std::size_t index = 0; index < kept.size(); ++index) {
    const RawEvent& event = boardLog.log.events[index];
    if (event.function != reading.function) continue;
    if (event.isCall) stack.push_back(index);
    if (kept[stack.back()]) {
      depth += event.isCall ? 1 : -1;
      if (depth > kDeepestCall) break;
      events.push_back({index, kept[index]});
    }
    if (!event.isCall) stack.pop_back();
  }
  const auto function = boardLog.log.functions.find(reading.function);
  return function != boardLog.log.functions.end() && function->second.isQueue ? inTurns(boardLog.log, events) : events;
}

}  // namespace curling
