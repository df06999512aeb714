#include "curling/trace/logged/logged_trace.h"

namespace curling {

std::size_t LoggedTrace::bytes() const {
  const auto bytesOf = [](const auto& list) { return list.capacity() * sizeof(list[0]); };
  std::size_t sum = sizeof(*this) + bytesOf(events_) + bytesOf(byNumber_) + bytesOf(removals_) + bytesOf(boardAfter_);
  for (const Level& level : levels_)
    sum += bytesOf(level.nodes) + bytesOf(level.steps) + bytesOf(level.searched) + bytesOf(level.cut) +
           bytesOf(level.goals);
  return sum + checkpoints_.size() * (sizeof(Checkpoint) + bytesOf(checkpoints_[0].heat));
}

Node LoggedTrace::node(NodeId id) const {
  const Address address = addressOf(id);
  const LoggedNode& node = at(address);
  return {node.dir,   address.depth,
          node.to(),  node.outcome,
          node.begin, node.decided,
          node.end,   node.outcome == Action::Seen ? std::optional(byNumber_[node.firstSeen]) : std::nullopt};
}

Children LoggedTrace::children(NodeId id) const {
  const auto [depth, index] = addressOf(id);
  Children found;
  for (Index child = at({depth, index}).firstChild; child < at({depth, index + 1}).firstChild; ++child)
    found.add({idOf({depth + 1, child}), at({depth + 1, child}).dir});
  return found;
}

NodePath LoggedTrace::pathTo(NodeId id) const {
  const Address address = addressOf(id);
  if (address.depth == 0) return pathOfRoot(address.index);
  return pathTo(idOf({address.depth - 1, at(address).parent})).child(at(address).dir);
}

bool LoggedTrace::hasGoal(const Level& level, Index first, Index end, Step step) {
  const auto goal = std::ranges::lower_bound(level.goals, first);
  return goal != level.goals.end() && *goal < end && level.nodes[*goal].decided <= step;
}

Subtree LoggedTrace::subtreeAt(NodeId id, Step step) const {
  const Address top = addressOf(id);
  Subtree subtree{.deepest = top.depth};
  const bool all = step == steps();  // An overview asks this for every node that it draws.
  Index first = top.index;
  Index end = first + 1;
  for (int depth = top.depth; first < end; ++depth) {
    const Level& level = levels_[depth];
    const auto nodes = std::span(level.nodes).subspan(first, end - first);
    const auto begun =
        (all ? nodes.end() : std::ranges::lower_bound(nodes, step, {}, &LoggedNode::begin)) - nodes.begin();
    if (begun == 0) break;
    const auto events = level.steps.begin() + nodes[0].firstEvent;
    const auto eventsEnd = level.steps.begin() + level.nodes[end].firstEvent;
    subtree.events += (all ? eventsEnd : std::upper_bound(events, eventsEnd, step)) - events;
    subtree.nodesBelow += depth > top.depth ? begun : 0;
    subtree.deepest = depth;
    if (!subtree.best && hasGoal(level, first, end, step)) subtree.best = depth;
    first = level.nodes[first].firstChild;
    end = level.nodes[end].firstChild;
  }
  return subtree;
}

std::vector<RemovedBlock> LoggedTrace::removedAt(const Moment& moment, Action action) const {
  std::vector<RemovedBlock> removed;
  if (boards_ == EventLog::Boards::OneForAll) {
    for (Index removal = boardAfter_[moment.step - 1]; removal != 0; removal = removals_[removal].earlier)
      removed.push_back(removals_[removal].block);
    std::ranges::reverse(removed);
    return removed;
  }
  const int hits = moment.path.length - (action == Action::Hit || isCut(action) ? 0 : 1);
  removed.reserve(hits);
  for (const Leg& leg : std::span(moment.legs).first(hits))
    removed.push_back({neighbour(leg.to, leg.dir), static_cast<int>(removed.size()) + 1});
  return removed;
}

Moment LoggedTrace::momentAt(Step step) const {
  Moment moment{.step = step, .path = pathOfRoot(0), .stone = board().start()};
  if (step == 0) return moment;
  const LoggedEvent& event = events_[step - 1];
  const Address own{event.depth, event.node};
  moment.path = pathTo(idOf(own));
  moment.legs.resize(own.depth);
  for (Address address = own; address.depth > 0;) {
    const Address parent{address.depth - 1, at(address).parent};
    moment.legs[parent.depth] = {idOf(address), at(address).dir, at(parent).to(), at(address).to()};
    address = parent;
  }
  moment.removed = removedAt(moment, event.action);
  addEvent(moment, event.action, at(own).firstSeen);
  return moment;
}

void LoggedTrace::count(const LoggedEvent& event, Checkpoint& sums) const {
  ++sums.counts[event.action];
  if (event.action == Action::Hit || event.action == Action::Goal)
    ++sums.heat[board().size().indexOf(at({event.depth, event.node}).to())];
}

LoggedTrace::Checkpoint LoggedTrace::sumsAt(Step step) const {
  Checkpoint sums = checkpoints_[step / kCheckpointEvents];
  for (Step before = step - step % kCheckpointEvents; before < step; ++before) count(events_[before], sums);
  return sums;
}

Counts LoggedTrace::countsAt(Step step) const { return sumsAt(step).counts; }
Heat LoggedTrace::heatAt(Step step) const { return sumsAt(step).heat; }

std::vector<Stretch> LoggedTrace::stretches(const StretchRequest& request) const {
  const auto endOf = [&](const LoggedNode& node) { return std::min<Step>(node.end, request.horizon); };
  const auto narrow = [&](Step begin, Step end) { return static_cast<double>(end - begin) < request.narrowest; };
  std::vector<Stretch> found;
  for (int depth = 1; depth <= deepestAt(request.horizon); ++depth) {
    const Level& level = levels_[depth];
    const auto nodes = level.nodes.begin();
    const auto last = std::ranges::lower_bound(nodes, level.nodes.end() - 1,
                                               std::min(request.last + 1, request.horizon), {}, &LoggedNode::begin);
    for (auto first = std::ranges::lower_bound(nodes, last, request.first, {}, &LoggedNode::end); first != last;) {
      const auto index = static_cast<Index>(first - nodes);
      const auto end =
          std::partition_point(first, last, [&](const LoggedNode& node) { return narrow(first->begin, endOf(node)); });
      if (end == first) {
        found.push_back({first->begin, endOf(*first), idOf({depth, index})});
      } else {
        const DepthSet here = depthsFrom(depth, depth);
        const bool goal = hasGoal(level, index, static_cast<Index>(end - nodes), request.horizon);
        found.push_back({first->begin, endOf(end[-1]), std::nullopt, here, goal ? here : 0});
      }
      first = std::max(end, first + 1);
    }
  }
  return found;
}

std::optional<Step> LoggedTrace::findEvent(const BreakTest& test, Step lowest, Step highest, Heading heading) const {
  const bool forward = heading == Heading::Forward;
  for (Step step = forward ? lowest : highest; step >= lowest && step <= highest; step += forward ? 1 : -1) {
    const LoggedEvent& event = events_[step - 1];
    const LoggedNode& node = at({event.depth, event.node});
    if (test.holds(event.action, event.depth, node.to(), node.dir)) return step;
  }
  return std::nullopt;
}

Step LoggedTrace::findShallow(int depth, Heading heading, Step from) const {
  Step before = 0;
  Step after = steps();
  for (const Level& level : std::span(levels_).first(depth + 1)) {
    const auto here = std::ranges::equal_range(level.steps, from);
    if (here.begin() != level.steps.begin()) before = std::max<Step>(before, here.begin()[-1]);
    if (here.end() != level.steps.end()) after = std::min<Step>(after, *here.end());
  }
  return heading == Heading::Forward ? after : before;
}

}  // namespace curling
