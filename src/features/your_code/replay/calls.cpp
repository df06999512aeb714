#include "features/your_code/replay/calls.h"

namespace curling {

Calls::Calls(SharedRun run) : run_(std::move(run)) {
  calls_.reserve(run_->events.size());  // Calls point at each other.
  if (run_->queue) {
    layEntries();
  } else {
    layNestedCalls();
  }
}

void Calls::layEntries() {
  for (Step step = 1; step <= steps(); ++step) {
    const RunEvent& event = eventAt(step);
    const Call* const parent = event.parent > 0 ? &calls_[event.parent - 1] : nullptr;
    owners_.push_back(calls_.size());
    calls_.push_back({step, parent != nullptr ? parent->depth + 1 : 1, parent, event.call.value(), step, step});
    lay(calls_.back(), Rink(remainingBoard(board(), byRules(parent != nullptr ? parent->path : NodePath{}))));
  }
}

void Calls::layNestedCalls() {
  Rink rink(board());
  std::vector<std::size_t> stack;
  for (Step step = 1; step <= steps(); ++step) {
    if (const std::optional<Cell> cell = eventAt(step).call) {
      const Call* const caller = stack.empty() ? nullptr : &calls_[stack.back()];
      stack.push_back(calls_.size());
      assert(std::ssize(stack) <= kDeepestCall);
      lay(calls_.emplace_back(Call{std::ssize(calls_) + 1, static_cast<int>(stack.size()), caller, *cell, step}), rink);
    }
    assert(!stack.empty());
    owners_.push_back(stack.back());
    Call& call = calls_[stack.back()];
    if (call.broke) rink.toggleBlock(*call.broke);
    if (eventAt(step).call) continue;
    call.end = step;
    stack.pop_back();
  }
}

void Calls::lay(Call& call, const Rink& rink) {
  const Cell from = call.caller != nullptr ? call.caller->cell : board().start();
  if (call.caller != nullptr) call.path = call.caller->path;
  call.legal = call.caller == nullptr && call.cell == from;
  const bool mayThrow = call.caller != nullptr ? call.caller->legal && from != board().goal() : run_->firstThrowOutside;
  if (mayThrow) {
    for (const Dir dir : kDirs) {
      const Throw thrown = rink.slide(from, dir);
      if (thrown.to != call.cell || (thrown.landing != Landing::Hit && thrown.landing != Landing::Goal)) continue;
      call.legal = true;
      call.path = call.path.child(dir);
      if (thrown.landing == Landing::Hit) call.broke = neighbour(thrown.to, dir);
    }
  }
  if (call.legal) byNode_[call.path].push_back(&call);
}

std::span<const Call* const> Calls::at(const NodePath& path) const {
  const auto found = byNode_.find(path);
  return found == byNode_.end() ? std::span<const Call* const>() : found->second;
}

}  // namespace curling
