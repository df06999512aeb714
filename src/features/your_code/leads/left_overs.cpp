#include "features/your_code/leads/left_overs.h"

#include "general/recording/evaluator.h"

namespace curling {
namespace {

class SideBySide {
 public:
  SideBySide(const BoardWork& afterOthers, const BoardWork& alone)
      : own_(afterOthers), alone_(alone), uses_(afterOthers.recording.source()) {}

  std::optional<Lead> lead() const {
    const Id count = std::min(own_.recording.lastStep() - own_.first, alone_.recording.lastStep() - alone_.first);
    for (Id offset = 1; offset <= count; ++offset) {
      const RecordedStep& own = own_.recording.step(own_.first + offset);
      const RecordedStep& alone = alone_.recording.step(alone_.first + offset);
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
      std::vector<std::pair<std::string, Value>> effects{{std::string(work.recording.printedAt(step)), {}}};
      for (const VariableChange& change : work.recording.changesAt(step))
        effects.emplace_back(change.name(), change.edit.after);
      if (work.recording.step(step).leavesCall())
        effects[0].second = work.recording.resultOf(work.recording.callAt(step)).value_or(Value{});
      return effects;
    };
    return effectsOf(own_) == effectsOf(alone_);
  }

  // A variable that the line only overwrites is harmless.
  bool isRead(const PlaceValue& place, Id line) const {
    return std::ranges::any_of(uses_.of(lastNameIn(place.variable.name)), [&](const NameUse& use) {
      return use.line == line && (use.kind == NameUse::Kind::Read || use.buildsOnOldValue);
    });
  }

  // A value is left over if nothing has set it afresh since the last answer was printed.
  bool isLeftOver(const PlaceValue& place, Id step) const {
    const Recording& recording = own_.recording;
    const auto& printings = recording.printings();
    const auto later = std::ranges::upper_bound(printings, own_.first, {}, &RecordedFacts::Printing::step);
    const Id setting = recording.lastSetting(place.variable, place.path, step - 1);
    if (setting <= (later == printings.begin() ? own_.first : std::prev(later)->step)) return true;
    return std::ranges::any_of(uses_.of(lastNameIn(place.variable.name)), [&](const NameUse& use) {
      return use.line == recording.step(setting).line && use.buildsOnOldValue;
    });
  }

  std::optional<Lead> leadAt(Id offset) const {
    const Id step = own_.first + offset;
    const Id other = alone_.first + offset;
    const Recording& recording = own_.recording;
    const bool enters = recording.step(step).entersCall();
    const Id line = enters ? recording.callAt(step).line : recording.step(step).line;
    const auto placesAt = [&](const Recording& each, Id at) {
      const Id frame = each.step(at).entersCall() ? each.callAt(at).caller : each.step(at).call;
      return Evaluator(each, frame, at - 1).placesIn(uses_.wordsOn(line));
    };
    const std::vector<PlaceValue> fresh = placesAt(alone_.recording, other);
    for (const PlaceValue& place : placesAt(recording, step)) {
      const auto twin = std::ranges::find(fresh, place.label, &PlaceValue::label);
      if (twin == fresh.end() || twin->value == place.value || !isRead(place, line) || !isLeftOver(place, step))
        continue;
      const std::string seen = shownValue(place.value, recording.language());
      return Lead{.kind = Lead::Kind::LeftOver,
                  .line = static_cast<int>(line),
                  .recordedStep = static_cast<int>(enters ? step - 1 : step),
                  .values = {{place.label, seen}},
                  .name = place.label,
                  .seen = seen,
                  .due = shownValue(twin->value, recording.language())};
    }
    return std::nullopt;
  }

  const BoardWork& own_;
  const BoardWork& alone_;
  NameUses uses_;
};

}  // namespace

std::optional<Lead> leadForLeftOver(const BoardWork& afterOthers, const BoardWork& alone) {
  return SideBySide(afterOthers, alone).lead();
}

}  // namespace curling
