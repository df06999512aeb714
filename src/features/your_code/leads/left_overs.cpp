#include "features/your_code/leads/left_overs.h"

namespace curling {
namespace {

class SideBySide {
 public:
  SideBySide(const BoardWork& afterOthers, const BoardWork& alone) : own_(afterOthers), alone_(alone) {}

  std::optional<Lead> lead() const {
    const Id count =
        std::min(own_.lines.recording.lastStep() - own_.first, alone_.lines.recording.lastStep() - alone_.first);
    for (Id offset = 1; offset <= count; ++offset) {
      const RecordedStep& own = own_.lines.recording.step(own_.first + offset);
      const RecordedStep& alone = alone_.lines.recording.step(alone_.first + offset);
      if (own.line != alone.line || own.kind != alone.kind) {
        std::optional<Lead> found = leadAt(offset - 1);
        return found ? found : leadAt(offset);
      }
      if (std::optional<Lead> found = actsAlike(offset) ? std::nullopt : leadAt(offset)) return found;
    }
    return std::nullopt;
  }

 private:
  bool actsAlike(Id offset) const {
    const auto effectsOf = [&](const BoardWork& work) {
      const Id step = work.first + offset;
      std::vector<std::pair<std::string, Value>> effects{{std::string(work.lines.recording.printedAt(step)), {}}};
      for (const VariableChange& change : work.lines.recording.changesAt(step))
        effects.emplace_back(change.name(), change.edit.after);
      if (work.lines.recording.step(step).leavesCall())
        effects[0].second = work.lines.recording.resultOf(work.lines.recording.callAt(step)).value_or(Value{});
      return effects;
    };
    return effectsOf(own_) == effectsOf(alone_);
  }

  // A variable that the line only overwrites is harmless.
  bool isRead(const PlaceValue& place, Id line) const {
    return std::ranges::any_of(own_.lines.uses.of(lastNameIn(place.variable.name)), [&](const NameUse& use) {
      return use.line == line && (use.kind == NameUse::Kind::Read || use.buildsOnOldValue);
    });
  }

  // A value is left over if nothing has set it afresh since the last answer was printed.
  bool isLeftOver(const PlaceValue& place, Id step) const {
    const Recording& recording = own_.lines.recording;
    const auto& printings = recording.printings();
    const auto later = std::ranges::upper_bound(printings, own_.first, {}, &RecordedFacts::Printing::step);
    const Id setting = recording.lastSetting(place.variable, place.path, step - 1);
    if (setting <= (later == printings.begin() ? own_.first : std::prev(later)->step)) return true;
    return std::ranges::any_of(own_.lines.uses.of(lastNameIn(place.variable.name)), [&](const NameUse& use) {
      return use.line == recording.step(setting).line && use.buildsOnOldValue;
    });
  }

  std::optional<Lead> leadAt(Id offset) const {
    const Id step = own_.first + offset;
    const RecordedLines& lines = own_.lines;
    const Id line = lines.lineOf(step);
    const std::vector<PlaceValue> fresh = alone_.lines.before(alone_.first + offset).placesIn(lines.wordsAt(step));
    for (const PlaceValue& place : lines.before(step).placesIn(lines.wordsAt(step))) {
      const auto twin = std::ranges::find(fresh, place.label, &PlaceValue::label);
      if (twin == fresh.end() || twin->value == place.value || !isRead(place, line) || !isLeftOver(place, step))
        continue;
      Lead lead = lines.leadAt(Lead::Kind::LeftOver, step);
      lead.name = place.label;
      lead.seen = shownValue(place.value, lines.recording.language());
      lead.due = shownValue(twin->value, lines.recording.language());
      lead.values = {{lead.name, lead.seen}};
      return lead;
    }
    return std::nullopt;
  }

  const BoardWork& own_;
  const BoardWork& alone_;
};

}  // namespace

std::optional<Lead> leadForLeftOver(const BoardWork& afterOthers, const BoardWork& alone) {
  return SideBySide(afterOthers, alone).lead();
}

}  // namespace curling
