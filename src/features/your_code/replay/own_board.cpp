#include "features/your_code/replay/own_board.h"

namespace curling {

std::optional<std::int64_t> ownValue(const Calls& calls, Step step, Cell cell) {
  const std::vector<ChangedCell>& changed = calls.eventAt(step).changed;
  const auto found = std::ranges::find(changed, cell, &ChangedCell::cell);
  return found != changed.end() ? found->value : calls.run().array->valueOf(calls.board().at(cell));
}

bool ownsBlock(const Calls& calls, Step step, Cell cell) {
  return ownValue(calls, step, cell) == calls.run().array->valueOf(Tile::Block);
}

std::vector<Cell> differencesAt(const Calls& calls, Step step) {
  const Call& call = calls.callAt(step);
  const bool inside = calls.run().array->removesInside;
  std::vector<Cell> broken;
  for (const Call* each = inside ? call.caller : &call; each != nullptr; each = each->caller) {
    if (each->broke) broken.push_back(*each->broke);
  }
  std::vector<Cell> cells = broken;
  for (const ChangedCell& changed : calls.eventAt(step).changed) {
    if (std::ranges::count(broken, changed.cell) == 0) cells.push_back(changed.cell);
  }
  std::erase_if(cells, [&](Cell cell) {
    const bool due = calls.board().hasBlock(cell) && std::ranges::count(broken, cell) == 0;
    return !ownValue(calls, step, cell) || ownsBlock(calls, step, cell) == due ||
           (inside && cell == call.broke && step == call.begin);
  });
  return cells;
}

std::optional<bool> lastsUntilNextCall(const Calls& calls, Step step, Cell cell) {
  while (++step <= calls.steps()) {
    if (calls.eventAt(step).call) return std::ranges::count(differencesAt(calls, step), cell) > 0;
  }
  return std::nullopt;
}

}  // namespace curling
