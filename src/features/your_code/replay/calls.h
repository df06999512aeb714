// A run's calls, laid on the tree of legal throws.
#pragma once

#include <map>

#include "curling/document/run.h"
#include "curling/puzzle/rink.h"
#include "curling/trace/moment.h"

namespace curling {

struct Call {
  std::int64_t number = 0;  // From 1.
  int depth = 0;            // From 1.
  const Call* caller = nullptr;
  Cell cell;
  Step begin = 0;
  std::optional<Step> end;

  bool legal = false;         // So is every call that led to it.
  NodePath path;              // If it is not, that of the last one that was.
  std::optional<Cell> broke;  // The block that its throw hit.
};

class Calls {
 public:
  // No event may return from nothing, or go deeper than kDeepestCall.
  explicit Calls(SharedRun run);
  Calls(const Calls&) = delete;
  Calls& operator=(const Calls&) = delete;
  ~Calls() = default;

  const SharedRun& shared() const { return run_; }
  const Run& run() const { return *run_; }
  const Board& board() const { return run_->board(); }
  const std::vector<Call>& all() const { return calls_; }

  // Step N is the state after N events. These are for the steps from 1.
  Step steps() const { return std::ssize(run_->events); }
  const RunEvent& eventAt(Step step) const { return run_->events[step - 1]; }
  const Call& callAt(Step step) const { return calls_[owners_[step - 1]]; }
  // The innermost call between this step's event and the one before; null outside all.
  const Call* runningBefore(Step step) const { return eventAt(step).call ? callAt(step).caller : &callAt(step); }

  // A node has several where a program deepens, or makes a call for each direction.
  std::span<const Call* const> at(const NodePath& path) const;
  const std::map<NodePath, std::vector<const Call*>>& byNode() const { return byNode_; }
  // The stone and the board that a path leaves, by the rules.
  Moment byRules(const NodePath& path) const { return momentAfter(board(), path.route()); }

 private:
  void lay(Call& call, const Rink& rink);

  SharedRun run_;
  std::vector<Call> calls_;
  std::vector<std::size_t> owners_;
  std::map<NodePath, std::vector<const Call*>> byNode_;
};

}  // namespace curling
