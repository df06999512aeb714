#include "general/recording/recursions.h"

#include <algorithm>
#include <map>

#include "general/recording/name_uses.h"

namespace curling {
namespace {

constexpr std::size_t kMostNamesOfSlot = 16;

// A function is known by its name and its line, since all lambdas have one name, and so do overloads.
std::vector<Id> functionOfEachCall(const Recording& recording) {
  std::map<std::pair<Id, Id>, Id> numbers;
  std::vector<Id> functions;
  for (const RecordedCall& call : recording.calls()) {
    const std::pair key(call.function, recording.step(recording.calls()[call.scope].begin).line);
    functions.push_back(numbers.try_emplace(key, static_cast<Id>(numbers.size())).first->second);
  }
  return functions;
}

// This returns, for each call, a number that the functions of its cycle share. Outside a cycle that is kNoId.
std::vector<Id> cycleOfEachCall(const Recording& recording) {
  const std::vector<RecordedCall>& calls = recording.calls();
  std::vector<Id> functions = functionOfEachCall(recording);
  std::vector<Id> cycles(std::ranges::max(functions) + 1, kNoId);
  std::vector<Id> openUntil(cycles.size());
  for (Id call = 1; call < calls.size(); ++call) {
    const Id function = functions[call];
    if (calls[call].begin < openUntil[function]) {
      if (cycles[function] == kNoId) cycles[function] = function;
      for (Id above = calls[call].caller; functions[above] != function; above = calls[above].caller) {
        const Id other = cycles[functions[above]];
        const Id own = cycles[function];
        if (other != kNoId && other != own) std::ranges::replace(cycles, other, own);
        cycles[functions[above]] = own;
      }
    }
    openUntil[function] = std::max(openUntil[function], calls[call].end);
  }
  for (Id& function : functions) function = cycles[function];
  return functions;
}

}  // namespace

Recursions::Recursions(const Recording& recording)
    : recording_(recording), roles_(recording.calls().size()), lines_(recording.source().lineCount() + 1) {
  findRoles();
  if (count() == 0) return;
  findLines();
  findSlots();
}

Id Recursions::workerLineAt(Id step) const {
  const Id line = roles_[recording_.step(step).call].lineInWorker;
  return line != 0 ? line : recording_.step(step).line;
}

void Recursions::findRoles() {
  const std::vector<Id> cycles = cycleOfEachCall(recording_);
  for (Id id = 1; id < roles_.size(); ++id) {
    const RecordedCall& call = recording_.calls()[id];
    const CallRole above = roles_[call.caller];
    CallRole& role = roles_[id];
    functions_.insert(recording_.nameOf(call.function));
    if (cycles[id] == kNoId) {
      role = {above.worker, above.lineInWorker != 0 ? above.lineInWorker : call.line, above.recursion};
      continue;
    }
    role = {.worker = call.scope, .recursion = cycles[id], .outermost = call.scope};
    branches_.resize(std::max<std::size_t>(count(), role.recursion + 1));
    if (above.worker == kNoId || above.recursion != role.recursion) continue;
    CallRole& parent = roles_[above.worker];
    role.parent = above.worker;
    role.outermost = parent.outermost;
    if (parent.lastChild != kNoId && parent.lastChild != call.scope) branches_[role.recursion] = true;
    parent.lastChild = call.scope;
    lines_[call.line].callsItself = true;
  }
}

void Recursions::findLines() {
  std::vector<Id> lineOfLastChild(roles_.size());
  std::vector<bool> isLoop(lines_.size());
  for (Id line = 1; line < lines_.size(); ++line) {
    const std::vector<std::string_view> words = recording_.source().words(line);
    isLoop[line] = hasWord(words, "for") || hasWord(words, "while");
  }
  bool recursionHasRun = false;
  for (Id step = 1; step <= recording_.lastStep(); ++step) {
    const RecordedStep& at = recording_.step(step);
    const CallRole& role = roles_[at.call];
    if (at.entersCall() && role.parent != kNoId) lineOfLastChild[role.parent] = recording_.calls()[at.call].line;
    if (at.kind != RecordedStep::Kind::Line && at.kind != RecordedStep::Kind::Yield) continue;
    LineRole& line = lines_[at.line];
    if (role.worker == kNoId) {
      line.afterwards |= recursionHasRun;
      continue;
    }
    recursionHasRun = line.inRecursion = true;
    if (role.lineInWorker == 0) line.recursion = role.recursion;
    line.inLeaf |= roles_[role.worker].lastChild == kNoId;
    line.afterChild |= lineOfLastChild[role.worker] != 0;
    const bool goesRound = role.lineInWorker == 0 && at.line <= lineOfLastChild[role.worker] && isLoop[at.line];
    if (goesRound) branches_[role.recursion] = true;
  }
}

Recursions::SlotRole& Recursions::named(const RecordedVariable& variable) {
  if (variable.slot >= slots_.size()) slots_.resize(variable.slot + 1);
  SlotRole& slot = slots_[variable.slot];
  const std::string_view name = lastNameIn(variable.name);
  if (slot.names.size() < kMostNamesOfSlot && !hasWord(slot.names, name)) slot.names.push_back(name);
  return slot;
}

void Recursions::findSlots() {
  for (Id id = 1; id < roles_.size(); ++id) {
    const RecordedCall& call = recording_.calls()[id];
    const CallRole& role = roles_[id];
    if (role.worker == kNoId || call.scope != id) continue;
    for (const RecordedVariable& variable : recording_.localsAt(id, call.begin)) {
      // A slot that is never changed needs no names.
      if (recording_.editsOf(variable.slot).size() < 2) continue;
      SlotRole& slot = named(variable);
      if (role.worker == id && slot.lastHolder != id) ++slot.holders;
      if (role.worker == id) slot.lastHolder = id;
    }
    if (role.worker != id || role.parent != kNoId || role.lastChild == kNoId) continue;
    for (const RecordedVariable& variable : recording_.globalsAt(call.begin)) named(variable).holders = 2;
    for (const RecordedVariable& variable : recording_.localsAt(call.caller, call.begin)) named(variable);
  }
}

}  // namespace curling
