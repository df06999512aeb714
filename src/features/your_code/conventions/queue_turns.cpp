#include "features/your_code/conventions/queue_turns.h"

#include <map>
#include <utility>

#include "features/your_code/conventions/queue_loops.h"

namespace curling {
namespace {

using TurnKind = QueueTurn::Kind;

// The variables that get an entry are set by the line that takes it, or by the line before.
std::vector<PlaceValue> takenAt(const Recording& recording, Id step, std::string_view queue) {
  std::vector<PlaceValue> places;
  for (const Id setting : {step - 1, step}) {
    for (const VariableChange& change : recording.changesAt(setting)) {
      const std::string name(change.variable.name);
      if (name != queue && std::ranges::count(places, name, &PlaceValue::label) == 0)
        places.push_back({name, change.variable, recording.valueAt(change.variable.slot, step)});
    }
  }
  return places;
}

std::optional<TurnKind> takingBetween(std::span<const Value> before, std::span<const Value> after) {
  if (after.size() + 1 != before.size()) return std::nullopt;
  if (std::ranges::equal(before.subspan(1), after)) return TurnKind::TakesFirst;
  return std::ranges::equal(before.first(after.size()), after) ? std::optional(TurnKind::TakesLast) : std::nullopt;
}

std::vector<QueueTurn> turnsOfContainer(const Recording& recording, std::string_view name) {
  std::vector<QueueTurn> turns;
  Id slot = kNoId;
  std::vector<Value> before;
  for (Id step = 1; step <= recording.lastStep(); ++step) {
    const std::vector<VariableChange> changes = recording.changesAt(step);
    const auto change = std::ranges::find(changes, name, [](const auto& each) { return each.variable.name; });
    if (change == changes.end()) continue;
    std::vector<Value> after = recording.valueAt(change->variable.slot, step).items;
    if (!after.empty() && after.back().kind == Value::Kind::Omitted) {
      turns.push_back({TurnKind::GetsTooLong, step});
      break;
    }
    const bool isNew = std::exchange(slot, change->variable.slot) != change->variable.slot;
    if (const std::optional<TurnKind> taking = isNew ? std::nullopt : takingBetween(before, after)) {
      turns.push_back({*taking, step, takenAt(recording, step, name)});
    } else {
      if (isNew || after.size() < before.size()) {
        turns.push_back({TurnKind::Empties, step});
        before.clear();
      }
      turns.insert(turns.end(), after.size() - before.size(), {TurnKind::Adds, step});
    }
    before = std::move(after);
  }
  return turns;
}

// This names the container from whose ends the program takes the most items.
std::string containerNameIn(const Recording& recording) {
  std::map<std::string_view, int> takes;
  for (Id step = 1; step <= recording.lastStep(); ++step) {
    for (const auto& [variable, edit, rebinds] : recording.changesAt(step)) {
      const bool takesOne = edit.kind == Edit::Kind::Splice && edit.path.empty() && edit.before.items.size() == 1;
      if (takesOne && edit.after.items.empty() && edit.before.items[0].hasItems()) ++takes[variable.name];
    }
  }
  if (takes.empty()) return "";
  return std::string(std::ranges::max_element(takes, {}, [](const auto& each) { return each.second; })->first);
}

}  // namespace

std::vector<QueueTurn> queueTurnsIn(const RecordedLines& lines, std::string_view name) {
  const std::optional<QueueLoop> loop = queueLoopIn(lines);
  return loop && loop->queue == name ? turnsOfLoop(lines, *loop) : turnsOfContainer(lines.recording, name);
}

std::string queueNameIn(const RecordedLines& lines) {
  const std::optional<QueueLoop> loop = queueLoopIn(lines);
  return loop ? std::string(loop->queue) : containerNameIn(lines.recording);
}

}  // namespace curling
