// Making traces. This is all that the rest of the program sees of the packed and the logged one.
#pragma once

#include <functional>
#include <memory>

#include "search/limits.h"
#include "search/progress.h"
#include "trace/trace.h"

namespace curling {

// Runs our search into the kind of trace that suits it. Progress is in events; when it is cancelled, or at
// `maxEvents`, what was reached is kept.
std::shared_ptr<const Trace> recordSearch(const Board& board, const SearchOptions& options,
                                          Step maxEvents = kMaxRecordedEvents, Progress* progress = nullptr);
// The same, always with explicit events. It also stops at kMaxLogBytes.
std::shared_ptr<const Trace> logSearch(const Board& board, const SearchOptions& options,
                                       Step maxEvents = kMaxRecordedEvents, Progress* progress = nullptr);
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
  // The log takes no more after this.
  virtual std::shared_ptr<const Trace> finish(Ending ending) = 0;
};

}  // namespace curling
