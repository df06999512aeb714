// Searches as plain lists of events, of kinds that the product does not run too.
#pragma once

#include <deque>
#include <map>

#include "curling/trace/record.h"
#include "support/searches.h"

namespace curling::test {

struct PlainLog {
  std::vector<Event> events;
  std::vector<NodePath> paths;
  EventLog::Boards boards = EventLog::Boards::OneForAll;
  std::vector<std::int64_t>
      held;  // Breadth first, after each event: how long the queue is, and the route at its front.
  std::vector<Route> fronts;

  void add(const Event& event, const NodePath& path) {
    events.push_back(event);
    paths.push_back(path);
  }
};

inline PlainLog depthFirstLog(const Board& board, const SearchOptions& options) {
  PlainLog log;
  Route route;
  for (const Event& event : eventsOf(board, options)) {
    route.resize(event.depth);
    route.back() = event.dir;
    log.add(event, pathOf(route, event.round));
  }
  return log;
}

// With a whole board for each entry, and none of the product's search.
inline PlainLog breadthFirstLog(const Board& board, const SearchOptions& options) {
  PlainLog log{.boards = EventLog::Boards::OneForEach};
  const bool remembers = options.has(Switch::Memo) || options.mistake == Mistake::VisitedCell;
  std::map<std::pair<Cell, std::vector<std::string>>, NodeNumber> seen;
  seen.try_emplace({board.start(), {}}, 0);
  NodeNumber node = 0;
  for (std::deque<Route> queue(1); !queue.empty();) {
    const Route entry = queue.front();
    queue.pop_front();
    for (const Dir dir : options.order) {
      Route route = entry;
      route.push_back(dir);
      const Moment after = momentAfter(board, route);
      Event event = after.event.value();
      const Action landing = event.action;
      const auto add = [&](Action action) {
        event.action = action;
        log.add(event, pathOf(route));
        log.held.push_back(std::ssize(queue));
        log.fronts.push_back(queue.empty() ? Route{} : queue.front());
      };
      ++node;
      if (landing != Action::Blocked) add(Action::Push);
      const bool mayGoOn = landing == Action::Hit && event.depth < options.limit;
      const auto rows = options.has(Switch::Memo) ? remainingBoard(board, after).artRows() : std::vector<std::string>{};
      const NodeNumber first = mayGoOn && remembers ? seen.try_emplace({event.to, rows}, node).first->second : node;
      if (mayGoOn && first == node) queue.push_back(route);
      add(landing);
      if (landing == Action::Goal) return log;
      if (landing == Action::Hit && !mayGoOn) add(Action::Limit);
      event.firstSeen = first;
      if (first != node) add(Action::Seen);
    }
  }
  return log;
}

// For a search without rounds.
inline std::shared_ptr<const Trace> traceOf(const Board& board, const SearchOptions& options, const PlainLog& plain) {
  const std::unique_ptr<EventLog> log = EventLog::begin(board, options, plain.boards);
  log->beginRound();
  for (std::size_t index = 0; index < plain.events.size(); ++index) log->add(plain.events[index], plain.paths[index]);
  return log->finish(Ending::Finished);
}

}  // namespace curling::test
