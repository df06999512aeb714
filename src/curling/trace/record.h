// Making traces. This is all that the rest of the program sees of the packed and the logged one.
#pragma once

#include <functional>
#include <memory>

#include "curling/search/limits.h"
#include "curling/trace/trace.h"
#include "general/base/progress.h"

namespace curling {

// Whether what becomes of a node depends on more than its route and the best so far, or the trace is a log anyway.
bool mustRemember(const SearchOptions& options);

// Is called every so often with a way to get the trace so far, whose ending is Counting.
using TraceSoFar = std::function<std::shared_ptr<const Trace>()>;
using TraceObserver = std::function<void(const TraceSoFar&)>;

// What a packed trace holds on to. No answer depends on it.
struct MemoryBudget {
  Step fewestKept = 4096;         // Events beneath a node, for its children to be kept.
  std::size_t mostCached = 8192;  // Families, of about a kilobyte each.
};

// When it is cancelled, or at its most events, what was reached is kept.
struct Recording {
  std::optional<Step> maxEvents;  // In place of the usual limit.
  Progress* progress = nullptr;   // In events.
  TraceObserver observer;         // Only with progress.
  MemoryBudget budget;

  Step mostEventsFor(const SearchOptions& options) const {
    return maxEvents.value_or(mustRemember(options) ? kMaxRememberedEvents : kMaxRecordedEvents);
  }
};

// Runs our search into the kind of trace that suits it.
std::shared_ptr<const Trace> recordSearch(const Board& board, const SearchOptions& options,
                                          const Recording& recording = {});
// The same, always with explicit events. It also stops at kMaxLogBytes.
std::shared_ptr<const Trace> logSearch(const Board& board, const SearchOptions& options,
                                       const Recording& recording = {});
using RecordSearch = std::function<decltype(recordSearch)>;

// Takes the events of any search, and asks only this of their order:
//   1. a node's push, landing and cut come in a row, and before its children's events;
//   2. within one depth, all of a node's events come before the next node's, from left to right in the tree.
// Depth-first and breadth-first searches both keep to that, with their restores or without some.
class EventLog {
 public:
  enum class Boards : std::uint8_t {
    OneForAll,   // A block stays away until a restore puts it back.
    OneForEach,  // Each node has the board that its route leaves.
  };

  static std::unique_ptr<EventLog> begin(const Board& board, const SearchOptions& options, Boards boards);
  virtual ~EventLog() = default;
  virtual void beginRound() = 0;
  // `path` leads to the event's node.
  virtual void add(const Event& event, const NodePath& path) = 0;
  virtual std::size_t bytes() const = 0;
  virtual std::shared_ptr<const Trace> soFar() const = 0;
  // The log takes no more after this.
  virtual std::shared_ptr<const Trace> finish(Ending ending) = 0;
};

}  // namespace curling
