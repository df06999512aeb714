#include "general/recording/recording.h"

#include <algorithm>
#include <ranges>

namespace curling {
namespace {

// This says whether the edit sets the part at `path`. If it only moves that part, the path becomes the earlier one.
bool setsPart(const Edit& edit, ValuePath& path) {
  if (edit.kind == Edit::Kind::Snapshot) return false;
  const auto [inEdit, inPath] = std::ranges::mismatch(edit.path, path);
  if (inPath == path.end()) return true;
  if (inEdit != edit.path.end()) return false;
  if (edit.kind != Edit::Kind::Splice) return true;
  if (*inPath < edit.start) return false;
  if (*inPath < edit.start + edit.after.items.size()) return true;
  *inPath = static_cast<Id>(*inPath - edit.after.items.size() + edit.before.items.size());
  return false;
}

}  // namespace

Recording::Recording(RecordedFacts facts)
    : facts_(std::move(facts)),
      source_(facts_.program.source, facts_.program.language),
      stepsByLine_(facts_.steps.size(),
                   [&](Id at) { return step(at).kind == RecordedStep::Kind::Line ? step(at).line : kNoId; }),
      variablesByScope_(
          facts_.variables.size(),
          [&](Id at) { return facts_.variables[at].scope == kNoId ? 0 : facts_.variables[at].scope + 1; }),
      bindingsByVariable_(facts_.bindings.size(), [&](Id at) { return facts_.bindings[at].variable; }),
      editsBySlot_(facts_.edits.size(), [&](Id at) { return facts_.edits[at].slot; }) {}

std::optional<Value> Recording::resultOf(const RecordedCall& call) const {
  if (call.result == kNoId) return std::nullopt;
  return unpackValue(std::string_view(facts_.bytes).substr(call.result));
}

std::size_t Recording::runsOfLine(Id line, Id step) const {
  const std::span<const Id> runs = stepsByLine_[line];
  return std::ranges::upper_bound(runs, step) - runs.begin();
}

std::string_view Recording::printedUpTo(Id step, OutputStream stream) const {
  const auto& [text, printings] = facts_.streams[static_cast<std::size_t>(stream)];
  const auto later = std::ranges::upper_bound(printings, step, {}, &RecordedFacts::Printing::step);
  return std::string_view(text).substr(0, later == printings.begin() ? 0 : std::prev(later)->length);
}

std::string_view Recording::printedAt(Id step, OutputStream stream) const {
  return printedUpTo(step, stream).substr(step == 0 ? 0 : printedUpTo(step - 1, stream).size());
}

const RecordedFacts::Binding* Recording::bindingAt(Id variable, Id step) const {
  const std::span<const Id> bindings = bindingsByVariable_[variable];
  const auto later = std::ranges::upper_bound(bindings, step, {}, [&](Id at) { return facts_.bindings[at].step; });
  if (later == bindings.begin()) return nullptr;
  const RecordedFacts::Binding& binding = facts_.bindings[*std::prev(later)];
  return binding.slot == kNoId ? nullptr : &binding;
}

RecordedVariable Recording::describe(Id variable, Id slot) const {
  const RecordedFacts::Variable& known = facts_.variables[variable];
  return {variable, slot, nameOf(known.name), known.isArgument, known.scope == kNoId};
}

std::vector<RecordedVariable> Recording::boundAt(std::span<const Id> variables, Id step) const {
  std::vector<RecordedVariable> bound;
  for (const Id variable : variables) {
    if (const auto* const binding = bindingAt(variable, step)) bound.push_back(describe(variable, binding->slot));
  }
  return bound;
}

std::vector<RecordedVariable> Recording::localsAt(Id call, Id step) const {
  return boundAt(variablesByScope_[facts_.calls[call].scope + 1], step);
}

std::vector<RecordedVariable> Recording::globalsAt(Id step) const { return boundAt(variablesByScope_[0], step); }

std::vector<RecordedVariable> Recording::argumentsOf(Id call) const {
  std::vector<RecordedVariable> variables = localsAt(call, facts_.calls[call].begin);
  std::erase_if(variables, [](const RecordedVariable& variable) { return !variable.isArgument; });
  return variables;
}

std::vector<RecordedVariable> Recording::visibleAt(Id step) const {
  std::vector<RecordedVariable> visible = localsAt(facts_.steps[step].call, step);
  const auto locals = std::ssize(visible);
  for (const RecordedVariable& global : globalsAt(step)) {
    if (std::ranges::count(visible.begin(), visible.begin() + locals, global.name, &RecordedVariable::name) == 0)
      visible.push_back(global);
  }
  return visible;
}

std::span<const Id> Recording::editsUpTo(Id slot, Id step) const {
  const std::span<const Id> edits = editsBySlot_[slot];
  return {edits.begin(), std::ranges::upper_bound(edits, step, {}, [&](Id at) { return facts_.edits[at].step; })};
}

Id Recording::versionAt(Id slot, Id step) const {
  const std::span<const Id> edits = editsUpTo(slot, step);
  return edits.empty() ? kNoId : edits.back();
}

Value Recording::valueAt(Id slot, Id step) const {
  const std::span<const Id> edits = editsUpTo(slot, step);
  if (edits.empty()) return {};
  std::size_t first = edits.size() - 1;
  while (!unpackPlaceOfEdit(bytesOf(facts_.edits[edits[first]])).holdsWholeValue()) --first;
  Value value;
  for (const Id edit : edits.subspan(first)) applyEdit(unpackEdit(bytesOf(facts_.edits[edit])), value);
  return value;
}

std::span<const RecordedFacts::PackedEdit> Recording::editsAt(Id step) const {
  return std::ranges::equal_range(facts_.edits, step, {}, &RecordedFacts::PackedEdit::step);
}

// Of several names for the slot, the one that the step's line uses is best. A waiting call's name is the last resort.
std::optional<RecordedVariable> Recording::variableFor(Id slot, Id step) const {
  std::optional<RecordedVariable> found;
  for (const RecordedVariable& variable : visibleAt(step)) {
    if (variable.slot != slot) continue;
    if (source_.mentions(facts_.steps[step].line, variable.name)) return variable;
    if (!found) found = variable;
  }
  for (Id call = callAt(step).caller; !found && call != kNoId; call = facts_.calls[call].caller) {
    const std::vector<RecordedVariable> locals = localsAt(call, step);
    const auto named = std::ranges::find(locals, slot, &RecordedVariable::slot);
    if (named != locals.end()) found = *named;
  }
  return found;
}

std::vector<VariableChange> Recording::changesAt(Id step) const {
  std::vector<VariableChange> changes;
  for (const auto& binding : std::ranges::equal_range(facts_.bindings, step, {}, &RecordedFacts::Binding::step)) {
    if (bindingAt(binding.variable, step) != &binding) continue;
    Edit edit{.after = valueAt(binding.slot, step)};
    if (const auto* const earlier = step > 0 ? bindingAt(binding.variable, step - 1) : nullptr) {
      edit.kind = Edit::Kind::Replace;
      edit.before = valueAt(earlier->slot, step - 1);
    }
    if (edit.kind == Edit::Kind::Create || edit.before != edit.after)
      changes.push_back({describe(binding.variable, binding.slot), std::move(edit), true});
  }
  std::optional<RecordedVariable> variable;
  for (const RecordedFacts::PackedEdit& packed : editsAt(step)) {
    if (unpackPlaceOfEdit(bytesOf(packed)).kind <= Edit::Kind::Snapshot) continue;
    if (!variable || variable->slot != packed.slot) variable = variableFor(packed.slot, step);
    const auto isKnown = [&](const VariableChange& change) {
      return change.rebinds && change.variable.id == variable->id;
    };
    if (variable && std::ranges::none_of(changes, isKnown)) changes.push_back({*variable, unpackEdit(bytesOf(packed))});
  }
  return changes;
}

Id Recording::lastSetting(const RecordedVariable& variable, ValuePath path, Id step) const {
  const Id bound = bindingAt(variable.id, step)->step;
  // A container keeps its elements when it gets another name, but the variable as a whole is set by that.
  const Id earliest = path.empty() ? bound : 0;
  for (const Id at : std::views::reverse(editsUpTo(variable.slot, step))) {
    const std::string_view bytes = bytesOf(facts_.edits[at]);
    const Edit place = unpackPlaceOfEdit(bytes);
    if (setsPart(place.kind == Edit::Kind::Splice ? unpackEdit(bytes) : place, path))
      return std::max(facts_.edits[at].step, earliest);
  }
  return bound;
}

}  // namespace curling
