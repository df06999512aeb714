#include "features/your_code/conventions/conventions.h"

#include <list>
#include "curling/solver/solver.h"
#include "features/your_code/replay/own_board.h"
#include "general/language/catalog.h"

namespace curling {
namespace {

// An ArrayUse is what the probes show of one grid.
struct ArrayUse {
  bool contradicted = false;  // A legal throw slid through one of its blocks, so the search looks elsewhere.
  bool changes = false;
  int differences = 0;
  int removedBefore = 0;
  int removedInside = 0;

  void add(const Calls& calls, const Call& call) {
    if (!call.legal) return;
    // A copy that the call makes for itself is not yet there when the call begins.
    contradicted |= !ownValue(calls, call.begin, calls.board().start());
    differences += static_cast<int>(differencesAt(calls, call.begin).size());
    changes |= calls.eventAt(call.begin).changed != calls.eventAt(1).changed;
    if (call.broke && !ownsBlock(calls, call.begin, *call.broke)) ++removedBefore;
    const Call* const caller = call.caller;
    if (caller == nullptr) return;
    if (caller->broke && ownsBlock(calls, caller->begin, *caller->broke) &&
        !ownsBlock(calls, call.begin, *caller->broke))
      ++removedInside;
    for (Cell cell = caller->cell; cell != call.cell;) {
      cell = neighbour(cell, call.path.at(call.path.length - 1));
      contradicted |= calls.board().hasBlock(cell) && ownsBlock(calls, call.begin, cell);
    }
  }
};

bool beginsEachCallRight(const Calls& calls) {
  return std::ranges::all_of(calls.all(),
                             [&](const Call& call) { return !call.legal || differencesAt(calls, call.begin).empty(); });
}

bool mendsBeforeNextCall(const Calls& calls) {
  return std::ranges::any_of(calls.all(), [&](const Call& call) {
    return call.legal && call.end && std::ranges::any_of(differencesAt(calls, *call.end), [&](Cell cell) {
             return cell != call.broke && lastsUntilNextCall(calls, *call.end, cell) == false;
           });
  });
}

std::optional<ArrayReading> workingArray(std::span<const BoardLog> probes, const CellReading& cells,
                                         const std::vector<ArrayReading>& matching) {
  std::optional<ArrayReading> best;
  std::pair<bool, int> bestRank;
  for (ArrayReading reading : matching) {
    ArrayUse use;
    for (const BoardLog& probe : probes) {
      const Calls calls(runOf(probe, {cells, reading}));
      for (const Call& call : calls.all()) use.add(calls, call);
    }
    const std::pair rank{use.changes, -use.differences};
    if (use.contradicted || (best && rank <= bestRank)) continue;
    reading.array.removesInside = use.removedInside > use.removedBefore || (use.removedBefore == 0 && cells.cellByCell);
    std::list<Calls> seen;
    for (const BoardLog& probe : probes) seen.emplace_back(runOf(probe, {cells, reading}));
    reading.array.restoresLate =
        std::ranges::all_of(seen, beginsEachCallRight) && std::ranges::any_of(seen, mendsBeforeNextCall);
    best = reading;
    bestRank = rank;
  }
  return best;
}

bool changesWithinCall(const RawLog& log, const std::string& name) {
  std::vector<RawNumber> atCalls;
  for (std::size_t index = 0; index < log.events.size(); ++index) {
    if (log.events[index].isCall) {
      atCalls.push_back(log.numberAt(name, index));
      continue;
    }
    if (atCalls.back() != log.numberAt(name, index)) return true;
    atCalls.pop_back();
  }
  return false;
}

// The best answer is of use only if a line reads it after the search. Only a finished recording can deny that.
bool isReadAfterSearch(const RawLog& log, const std::string& name) {
  if (!log.recording || log.isOutline || log.end != RunEnd::Finished || log.events.empty()) return true;
  const Recording& recording = *log.recording;
  const Id last = log.events.back().step;
  const std::vector<RecordedVariable> inSearch = recording.visibleAt(last);
  const auto variable = std::ranges::find_if(
      inSearch, [&](const auto& each) { return name.starts_with(std::string(each.name) + "[") || name == each.name; });
  for (Id step = last + 1; step <= recording.lastStep(); ++step) {
    const Id line = recording.step(step).line;
    if (recording.source().mentions(line, name)) return true;
    for (const RecordedVariable& alias : recording.visibleAt(step)) {
      if (variable != inSearch.end() && alias.slot == variable->slot && recording.source().mentions(line, alias.name))
        return true;
    }
  }
  return false;
}

std::string argumentsAt(const RawLog& log, const RawFunction& function, std::size_t event) {
  std::vector<std::string> arguments;
  for (const std::string& name : function.arguments) {
    if (const RawNumber value = log.numberAt(name, event)) arguments.push_back(name + " = " + std::to_string(*value));
  }
  return listed(arguments);
}

}  // namespace

std::optional<Conventions> conventionsOf(std::span<const BoardLog> probes, bool right) {
  const std::vector<ArrayReading> matching = matchingArrays(probes);
  if (std::optional<ArrayReading> misread = matching.empty() && !right ? misreadArray(probes) : std::nullopt) {
    std::vector<BoardLog> asRead(probes.begin(), probes.end());
    for (BoardLog& probe : asRead) probe.board = boardAsRead(probe, *misread);
    const std::optional<CellReading> cells = findCellReading(asRead, right, misread);
    if (!cells) return std::nullopt;
    misread->array.removesInside = misread->array.restoresLate = true;  // Both are unknown, so neither counts as a bug.
    return Conventions{*cells, misread, misread};
  }
  const std::optional<ArrayReading> first = matching.empty() ? std::nullopt : std::optional(matching[0]);
  const std::optional<CellReading> cells = findCellReading(probes, right, first);
  if (!cells) return std::nullopt;
  const std::optional<ArrayReading> array = workingArray(probes, *cells, matching);
  return Conventions{*cells, array, array ? array : first, countersOf(probes, *cells)};
}

std::string bestVariableOf(std::span<const BoardLog* const> boardLogs, const Conventions& conventions) {
  for (const auto& [name, column] : boardLogs.back()->log.numbers) {
    if (name == conventions.cells.row || name == conventions.cells.col ||
        !isReadAfterSearch(boardLogs.back()->log, name))
      continue;
    bool takesAnswer = false;
    bool fits = true;
    for (const BoardLog* const each : boardLogs) {
      const RawLog& log = each->log;
      if (log.end != RunEnd::Finished || log.events.empty()) continue;
      const RawNumber last = log.numberAt(name, log.events.size() - 1);
      // If a variable ends as it began, a board with no answer may have left it so.
      const bool changes = changesWithinCall(log, name);
      const bool printsNone = log.lastPrinted().value_or(-1) == -1;
      const bool holds = last != -1 && (last == log.lastPrinted() || last == answerNumber(solve(each->board)));
      fits &= holds || printsNone || (!changes && each == boardLogs.back());
      takesAnswer |= holds && changes && last != log.numberAt(name, 0);
    }
    if (fits && takesAnswer) return name;
  }
  return "";
}

Run runOf(const BoardLog& boardLog, const Conventions& conventions, const std::string& bestName) {
  const RawLog& log = boardLog.log;
  const auto described = log.functions.find(conventions.cells.function);
  const RawFunction function = described != log.functions.end() ? described->second : RawFunction{};
  Run run{.input = {boardLog.board},
          .function = function.name,
          .caller = function.caller,
          .bestName = bestName,
          .firstThrowOutside = conventions.cells.firstThrowOutside,
          .queue = function.isQueue,
          .end = log.end,
          .endLine = log.endLine,
          .obstacle = log.obstacle,
          .detail = log.detail};
  const auto grids = conventions.array ? log.grids.find(conventions.array->array.name) : log.grids.end();
  if (grids != log.grids.end()) run.array = conventions.array->array;
  int depth = 0;
  for (const auto& [index, call, parent] : shownEvents(boardLog, conventions.cells)) {
    const RawEvent& event = log.events[index];
    depth += call ? 1 : -1;
    const RawGrid* const grid = run.array ? grids->second[index].get() : nullptr;
    run.events.push_back({call, call || !log.isOutline ? event.line : 0, call ? argumentsAt(log, function, index) : "",
                          event.returned, log.numberAt(bestName, index)});
    run.events.back().parent = parent;
    if (run.array)
      run.events.back().changed = conventions.array->changesIn(grid != nullptr ? *grid : RawGrid{}, boardLog.board);
  }
  if (depth == kDeepestCall && !run.queue) {
    run.end = RunEnd::TooDeep;
    run.endLine = run.events.back().line;
  }
  return run;
}

}  // namespace curling
