#include "general/recording/recording_builder.h"

#include <algorithm>

namespace curling {
namespace {

using StepKind = RecordedStep::Kind;

constexpr std::size_t kMostRecordedBytes = std::size_t{48} << 20U;
constexpr std::size_t kMostRecordedOutput = std::size_t{4} << 20U;
constexpr std::size_t kLeastAllowance = 32;
// Replaying an edit costs about as much as unpacking this many elements, or as moving that many.
constexpr std::size_t kElementsUnpackedPerEdit = 4;
constexpr std::size_t kElementsMovedPerEdit = 16;

void requireOfReport(bool condition) {
  if (!condition) throw BadReport();
}

Id idOfNext(const auto& list) { return static_cast<Id>(list.size()); }

}  // namespace

RecordingBuilder::RecordingBuilder(RecordedProgram program, Id mostSteps)
    : lines_(static_cast<Id>(std::ranges::count(program.source, '\n') + 1)), mostSteps_(mostSteps) {
  facts_.program = std::move(program);
}

Id RecordingBuilder::nameId(const std::string& name) {
  const auto [entry, isNew] = nameIds_.try_emplace(name, idOfNext(facts_.names));
  if (isNew) facts_.names.push_back(name);
  return entry->second;
}

// A #line directive can make a compiler name a line that the source does not have.
Id RecordingBuilder::checkedLine(Id line) const { return std::clamp<Id>(line, 1, lines_); }

Id RecordingBuilder::openStep() {
  lastBusyStep_ = idOfNext(facts_.steps);
  if (stack_.back().line == 0) return idOfNext(facts_.steps) - 1;
  lineHasChanges_ = true;
  return idOfNext(facts_.steps);
}

Id RecordingBuilder::addStep(StepKind kind, Id line) {
  facts_.steps.push_back({stack_.back().call, line, kind});
  lineHasChanges_ = false;
  return idOfNext(facts_.steps) - 1;
}

void RecordingBuilder::endLine(StepKind kind) {
  const Id line = stack_.back().line;
  if (line != 0 && (kind == StepKind::Line || lineHasChanges_)) addStep(kind, line);
}

void RecordingBuilder::beginLine(Id line) {
  endLine(StepKind::Line);
  stack_.back().line = checkedLine(line);
  stack_.back().owed = 0;
}

void RecordingBuilder::enter(RecordedCall call, StepKind kind, Id firstLine) {
  requireOfReport(stack_.back().owed == 0);
  endLine(StepKind::PartOfLine);
  call.caller = stack_.back().call;
  call.depth = idOfNext(stack_);
  call.line = stack_.back().line;
  stack_.push_back({idOfNext(facts_.calls)});
  call.begin = lastBusyStep_ = addStep(kind, firstLine);
  facts_.calls.push_back(call);
}

void RecordingBuilder::call(const std::string& function, Id firstLine, std::size_t arguments) {
  firstCalls_.push_back(idOfNext(facts_.calls));
  enter({.function = nameId(function), .scope = firstCalls_.back()}, StepKind::Call, checkedLine(firstLine));
  stack_.back().owed = arguments;
}

void RecordingBuilder::resume(std::size_t callNumber) {
  requireOfReport(callNumber < firstCalls_.size() && pausedLines_.contains(firstCalls_[callNumber]));
  const Id scope = firstCalls_[callNumber];
  const Id line = pausedLines_.extract(scope).mapped();
  enter({.function = facts_.calls[scope].function, .scope = scope}, StepKind::Resume, line);
  stack_.back().line = line;
}

void RecordingBuilder::leave(StepKind kind, std::optional<Id> line, const std::optional<Value>& result) {
  requireOfReport(stack_.size() > 1);
  endLine(kind == StepKind::Return ? StepKind::Line : StepKind::PartOfLine);
  RecordedCall& call = facts_.calls[stack_.back().call];
  call.end = addStep(kind, checkedLine(line.value_or(stack_.back().line)));
  if (result) {
    call.result = idOfNext(facts_.bytes);
    pack(*result, facts_.bytes);
  }
  stack_.pop_back();
  if (kind == StepKind::Yield) {
    pausedLines_[call.scope] = facts_.steps.back().line;
  } else {
    variableIds_.erase(variableIds_.lower_bound({call.scope, 0}), variableIds_.lower_bound({call.scope + 1, 0}));
  }
}

void RecordingBuilder::createSlot(SlotNumber slot, Value value) {
  keepWhole(slots_[slot] = {slotsCreated_++, std::move(value)}, Edit::Kind::Create);
}

RecordingBuilder::Slot& RecordingBuilder::slotNumbered(SlotNumber slot) {
  const auto found = slots_.find(slot);
  requireOfReport(found != slots_.end());
  return found->second;
}

void RecordingBuilder::bind(Scope scope, const std::string& name, std::optional<SlotNumber> slot) {
  Frame& frame = stack_.back();
  const bool isArgument = scope == Scope::Local && frame.owed > 0;
  if (isArgument) --frame.owed;
  const Id owner = scope == Scope::Global ? kNoId : facts_.calls[frame.call].scope;
  const auto [entry, isNew] = variableIds_.try_emplace({owner, nameId(name)}, idOfNext(facts_.variables));
  if (isNew) facts_.variables.push_back({owner, entry->first.second, isArgument});
  facts_.bindings.push_back({openStep(), entry->second, slot ? slotNumbered(*slot).id : kNoId});
}

ValuePath RecordingBuilder::pathWithin(const Value& value, const ValuePath& path) {
  ValuePath within;
  const Value* part = &value;
  for (const std::uint32_t position : path) {
    requireOfReport(position < part->items.size());
    within.push_back(position);
    part = &part->items[position];
    if (part->kind != Value::Kind::Entry) continue;
    within.push_back(1);
    part = &part->items[1];
  }
  return within;
}

bool RecordingBuilder::hasEntries(SlotNumber slot, const ValuePath& path) {
  const Value& value = slotNumbered(slot).value;
  return value.at(pathWithin(value, path))->hasEntries();
}

void RecordingBuilder::keepWhole(Slot& slot, Edit::Kind kind) {
  facts_.edits.push_back({openStep(), slot.id, idOfNext(facts_.bytes)});
  pack(Edit{.kind = kind, .after = slot.value}, facts_.bytes);
  slot.effort = 0;
  slot.allowance = kLeastAllowance + slot.value.weight() / kElementsUnpackedPerEdit;
}

void RecordingBuilder::keep(Slot& slot, Edit edit) {
  edit.label = labelOfPath(slot.value, edit.path, facts_.program.language);
  facts_.edits.push_back({openStep(), slot.id, idOfNext(facts_.bytes)});
  pack(edit, facts_.bytes);
  const std::size_t moved = edit.kind == Edit::Kind::Splice ? slot.value.at(edit.path)->items.size() - edit.start : 0;
  slot.effort = edit.holdsWholeValue() ? 0 : slot.effort + 1 + moved / kElementsMovedPerEdit;
  applyEdit(std::move(edit), slot.value);
  if (slot.effort > slot.allowance) keepWhole(slot, Edit::Kind::Snapshot);
}

void RecordingBuilder::set(SlotNumber slot, const ValuePath& path, const Value& value) {
  Slot& target = slotNumbered(slot);
  ValuePath within = pathWithin(target.value, path);
  std::vector<Edit> edits;
  addDifferences(*target.value.at(within), value, within, edits);
  for (Edit& edit : edits) keep(target, std::move(edit));
}

void RecordingBuilder::splice(SlotNumber slot, const ValuePath& path, std::size_t start, std::size_t count,
                              std::vector<Value> items) {
  Slot& target = slotNumbered(slot);
  const ValuePath within = pathWithin(target.value, path);
  const Value& container = *target.value.at(within);
  requireOfReport(container.hasItems() && start <= container.items.size() && count <= container.items.size() - start);
  const std::span<const Value> removed = std::span(container.items).subspan(start, count);
  if (std::ranges::equal(removed, items)) return;
  keep(target, {.kind = Edit::Kind::Splice,
                .path = within,
                .start = static_cast<std::uint32_t>(start),
                .before = {container.kind, "", {removed.begin(), removed.end()}},
                .after = {container.kind, "", std::move(items)}});
}

void RecordingBuilder::print(OutputStream stream, std::string_view text) {
  auto& [printed, printings] = facts_.streams[static_cast<std::size_t>(stream)];
  printed += text;
  printings.push_back({openStep(), idOfNext(printed)});
}

std::optional<RecordingEnd> RecordingBuilder::limitReached() const {
  // A call's arguments belong to its step, so only the limit on size may cut them off.
  const bool tooLarge = std::max(facts_.log.size(), facts_.bytes.size()) > kMostRecordedBytes;
  if (stack_.back().owed > 0 && !tooLarge) return std::nullopt;
  if (stack_.size() > kDeepestRecordedCall + 1) return RecordingEnd::TooDeep;
  // The next report can add two steps, and the end adds one.
  if (facts_.steps.size() + 2 > mostSteps_) return RecordingEnd::TooManySteps;
  if (facts_.steps.size() > lastBusyStep_ + kMostIdleSteps) return RecordingEnd::Idle;
  const std::size_t printed = facts_.streams[0].text.size() + facts_.streams[1].text.size();
  if (tooLarge || printed > kMostRecordedOutput) return RecordingEnd::TooLarge;
  return std::nullopt;
}

void RecordingBuilder::finish(RecordingEnd end, Id line, std::string cause) {
  facts_.end = end;
  facts_.cause = std::move(cause);
  if (end == RecordingEnd::Finished) return endLine(StepKind::Line);
  if (line == 0) line = stack_.back().line != 0 ? stack_.back().line : facts_.steps.back().line;
  if (line != 0) addStep(StepKind::BreakOff, checkedLine(line));
}

}  // namespace curling
