#include "general/recording/missing_undos.h"

#include <algorithm>

#include "general/recording/undo_rules.h"

namespace curling {
namespace {

// To check a choice takes the whole values of its variable, so only this many of a site's choices are tried.
constexpr std::size_t kMostCheckedChoices = 8;

struct CheckedUndo {
  MissingUndo undo;
  const ChangeSite* site = nullptr;
  Id slot = 0;
  bool isNamedOnLine = false;
  bool isGlobal = false;
};

// Of the call's names for the slot, the one that the line uses is best.
std::optional<RecordedVariable> variableAtReturn(const Recording& recording, Id call, Id slot, Id line) {
  std::optional<RecordedVariable> found;
  for (const RecordedVariable& variable : recording.visibleAt(recording.calls()[call].end)) {
    if (variable.slot != slot) continue;
    if (recording.source().mentions(line, lastNameIn(variable.name))) return variable;
    if (!found) found = variable;
  }
  return found;
}

// The rules go by summaries of the values. This checks the finding against the values themselves.
std::optional<CheckedUndo> checkedUndo(const Recording& recording, const ChangeSite& site, const LeftChoice& choice) {
  const RecordedFacts::PackedEdit& packed = recording.packedEdit(choice.edit);
  const std::optional<RecordedVariable> variable = variableAtReturn(recording, choice.call, packed.slot, site.line);
  if (!variable) return std::nullopt;
  const Edit edit = unpackEdit(recording.bytesOf(packed));
  const Value before = recording.valueAt(packed.slot, packed.step - 1);
  if (!stillDiffers(edit, before, recording.valueAt(packed.slot, recording.calls()[choice.call].end)))
    return std::nullopt;
  const std::string name(variable->name);
  // An item of a set has no name, but an entry of a map and a letter of a text have.
  const std::string label = site.kind == PartChange::Kind::Member ? edit.label : std::string(choice.label);
  const bool isNamed = site.statement != nullptr || recording.source().mentions(site.ownLine, lastNameIn(name));
  return CheckedUndo{
      {name, name + label, site.line, packed.step, choice.call}, &site, packed.slot, isNamed, variable->isGlobal};
}

// One change shows in two slots if one holds the other. Two variables that the changing line names are distinct.
bool isSameFinding(const CheckedUndo& one, const CheckedUndo& other) {
  if (one.undo.variable == other.undo.variable || one.slot == other.slot) return true;
  if (one.site->line != other.site->line || one.site->ownLine != other.site->ownLine) return false;
  return one.site->hasVariableOf(*other.site) || !one.isNamedOnLine || !other.isNamedOnLine;
}

}  // namespace

std::vector<MissingUndo> missingUndosOf(const Recording& recording) {
  const UndoEvidence evidence(recording);
  if (evidence.changes.sites.empty()) return {};
  const SearchSigns search(evidence);
  std::vector<CheckedUndo> found;
  for (const ChangeSite& site : evidence.changes.sites) {
    const std::vector<LeftChoice> choices = forgottenChoicesOf(site, evidence, search);
    for (const LeftChoice& choice : std::span(choices).first(std::min(choices.size(), kMostCheckedChoices))) {
      std::optional<CheckedUndo> checked = checkedUndo(recording, site, choice);
      if (!checked) continue;
      found.push_back(std::move(*checked));
      break;
    }
  }
  std::ranges::stable_sort(found, {}, [&](const CheckedUndo& each) {
    return std::tuple(recording.calls()[each.undo.call].end, each.undo.changeStep, !each.isNamedOnLine, each.isGlobal);
  });
  std::vector<MissingUndo> undos;
  for (auto each = found.begin(); each != found.end(); ++each) {
    const auto isSame = [&](const CheckedUndo& earlier) { return isSameFinding(earlier, *each); };
    if (std::none_of(found.begin(), each, isSame)) undos.push_back(each->undo);
  }
  return undos;
}

}  // namespace curling
