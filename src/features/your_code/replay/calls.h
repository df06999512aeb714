// Calls places the calls of a run on the tree of legal throws.
#pragma once

#include <map>

#include "curling/document/run.h"
#include "curling/puzzle/rink.h"
#include "curling/trace/moment.h"

namespace curling {

struct Call {
  std::int64_t number = 0;  // Calls are numbered from 1.
  int depth = 0;            // An outermost call has depth 1.
  const Call* caller = nullptr;
  Cell cell;
  Step begin = 0;
  std::optional<Step> end;  // An entry of a queue ends where it begins.

  bool legal = false;         // If a call is legal, so is every call that led to it.
  NodePath path;              // An illegal call has the path of the last legal call that led to it.
  std::optional<Cell> broke;  // The call's throw hit this block.
};

class Calls {
 public:
  // Every return in the run must have a call, and no call may be deeper than kDeepestCall.
  explicit Calls(SharedRun run);
  Calls(const Calls&) = delete;
  Calls& operator=(const Calls&) = delete;
  ~Calls() = default;

  const SharedRun& shared() const { return run_; }
  const Run& run() const { return *run_; }
  const Board& board() const { return run_->board(); }
  const std::vector<Call>& all() const { return calls_; }

  // Step N is the state after N events. The functions below take steps from 1.
  Step steps() const { return std::ssize(run_->events); }
  const RunEvent& eventAt(Step step) const { return run_->events[step - 1]; }
  const Call& callAt(Step step) const { return calls_[owners_[step - 1]]; }
  // This returns the innermost call that runs between this step's event and the one before, or null if none does.
  const Call* runningBefore(Step step) const { return eventAt(step).call ? callAt(step).caller : &callAt(step); }

  // A node has several calls if the program uses iterative deepening, or makes a call for each direction.
  std::span<const Call* const> at(const NodePath& path) const;
  const std::map<NodePath, std::vector<const Call*>>& byNode() const { return byNode_; }
  // This returns the stone and the board that a path leaves, according to the rules.
  Moment byRules(const NodePath& path) const { return momentAfter(board(), path.route()); }

 private:
  void layEntries();
  void layNestedCalls();
  void lay(Call& call, const Rink& rink);

  SharedRun run_;
  std::vector<Call> calls_;
  std::vector<std::size_t> owners_;
  std::map<NodePath, std::vector<const Call*>> byNode_;
};

}  // namespace curling
