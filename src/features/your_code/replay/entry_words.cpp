#include "features/your_code/replay/entry_words.h"

#include "curling/narration/words.h"

namespace curling {

std::string entrySentence(const Call& entry) {
  const auto number = with<"entry">(entry.number);
  const auto cell = with<"cell">(cellText(entry.cell));
  if (!entry.legal) return say(Msg::EntryIllegal, number, cell);
  if (entry.path.length == 0) return say(Msg::EntryAtStart, number, cell);
  return say(Msg::EntryAfterRoute, number, cell, with<"route">(arrowsOf(entry.path.route())));
}

std::string entryFaultText(const Replay& replay, const RunFault& fault) {
  using enum RunFault::Reason;
  const auto cell = with<"cell">(cellText(fault.cell.value()));
  if (fault.reason == ThrowNotMade) {
    return say(Msg::FaultEntryMissed, with<"direction">(wordOf(fault.route.at(fault.thrown))),
               with<"from">(cellText(replay.byRules(fault.route.prefix(fault.thrown)).stone)), cell);
  }
  const auto entry = with<"entry">(fault.call->number);
  if (fault.kind() == FaultKind::Move) {
    const Call* const parent = fault.call->caller;
    const auto from = with<"from">(cellText(parent != nullptr ? parent->cell : replay.board().start()));
    return fault.reason == NotAtStart ? say(Msg::FaultEntryNotAtStart, entry, cell, from)
                                      : say(Msg::FaultEntryNoSuchThrow, entry, cell, from);
  }
  const auto array = with<"array">(replay.run().array.value().name);
  if (fault.reason == GoalMissing) return say(Msg::FaultEntryGoalMissing, entry, cell, array);
  return fault.reason == BlockMissing ? say(Msg::FaultEntryMissing, entry, cell, array)
                                      : say(Msg::FaultEntryExtra, entry, cell, array);
}

}  // namespace curling
