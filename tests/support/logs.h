// Searches as plain lists of events, of kinds that the product does not run too.
#pragma once

#include <deque>

#include "support/searches.h"
#include "trace/record.h"

namespace curling::test {

struct PlainLog {
  std::vector<Event> events;
  std::vector<NodePath> paths;
  EventLog::Boards boards = EventLog::Boards::OneForAll;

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

// Only the order and the limit count.
inline PlainLog breadthFirstLog(const Board& board, const SearchOptions& options) {
  PlainLog log{.boards = EventLog::Boards::OneForEach};
  for (std::deque<Route> queue(1); !queue.empty(); queue.pop_front()) {
    for (const Dir dir : options.order) {
      Route route = queue.front();
      route.push_back(dir);
      const Event landing = momentAfter(board, route).event.value();
      const auto add = [&](Action action) {
        Event event = landing;
        event.action = action;
        log.add(event, pathOf(route));
      };
      if (landing.action != Action::Blocked) add(Action::Push);
      add(landing.action);
      if (landing.action == Action::Goal) return log;
      if (landing.action != Action::Hit) continue;
      if (landing.depth == options.limit) add(Action::Limit);
      if (landing.depth < options.limit) queue.push_back(route);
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
