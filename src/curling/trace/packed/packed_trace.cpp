#include "curling/trace/packed/packed_trace.h"

namespace curling {

PackedTrace::PackedTrace(const Board& board, const SearchOptions& options, Skeleton skeleton, std::size_t mostCached)
    : Trace(board, options), skeleton_(std::move(skeleton)), families_(this->board(), options, skeleton_, mostCached) {
  Family::Origin next{.isRoot = true};
  for (const FamilyPlace place : skeleton_.rounds) {
    next.call.path = pathOfRoot(rounds_.size());
    const auto round = std::make_shared<const Family>(skeleton_.familyAt(place), next);
    const Branch& root = *rounds_.emplace_back(round, round->branches().data());
    facts().roots.push_back(root.id);
    next.begin = root.node.end;
    next.call.firstNode += 1 + root.subtree.nodesBelow;
  }
  facts().whole = {skeleton_.steps, skeleton_.ending, PackedTrace::countsAt(skeleton_.steps), next.call.firstNode};
  findFirsts();
}

std::size_t PackedTrace::bytes() const {
  std::size_t sum = sizeof(*this) + skeleton_.families.bytes() + skeleton_.seen.bytes();
  for (const Skeleton::Checkpoint& checkpoint : skeleton_.checkpoints)
    sum += sizeof(checkpoint) + sizeof(Bytes) + checkpoint.hits->size();
  return sum;
}

PackedTrace::SharedBranch PackedTrace::descend(const auto& reaches, const auto& stops) const {
  SharedBranch branch = *std::ranges::find_if(rounds_, [&](const SharedBranch& root) { return reaches(*root); });
  while (!stops(*branch)) {
    const Families::Shared family = families_.under(*branch);
    const auto child = std::ranges::find_if(family->branches(), reaches);
    assert(child != family->branches().end());
    branch = {family, &*child};
  }
  return branch;
}

PackedTrace::SharedBranch PackedTrace::branchOf(NodeId id) const {
  const Step begin = Family::beginOf(id);
  if (begin >= Family::kRoots) return rounds_[std::max<Step>(begin - Family::kRoots - 1, 0)];
  Families::Shared family = families_.beginningAt(begin);
  if (!family) {
    family = families_.under(*descend([&](const Branch& branch) { return branch.node.end > begin; },
                                      [&](const Branch& branch) { return branch.node.decided == begin; }));
  }
  const Branch* const branch = &family->branches()[Family::indexOf(id)];
  return {std::move(family), branch};
}

Node PackedTrace::node(NodeId id) const {
  const SharedBranch branch = branchOf(id);
  Node node = branch->node;
  if (node.outcome == Action::Seen) {
    const NodeNumber first = branch->firstSeen;
    node.firstVisit = descend([&](const Branch& each) { return each.number() + each.subtree.nodesBelow >= first; },
                              [&](const Branch& each) { return each.number() == first; })
                          ->id;
  }
  return node.asOf(steps());
}

Children PackedTrace::children(NodeId id) const {
  Children found;
  const SharedBranch parent = branchOf(id);
  if (!parent->hasChildren()) return found;
  const Families::Shared family = families_.under(*parent);
  for (const Branch& child : family->branches()) found.add({child.id, child.node.dir});
  return found;
}

bool PackedTrace::opens(const Branch& branch, Effort& effort) const {
  constexpr Step kEventsInAFamilysTime = 400;
  if (branch.kept || !branch.hasChildren() || families_.beginningAt(branch.node.decided)) return true;
  effort.ranOut = effort.eventsLeft <= 0;
  effort.eventsLeft -= branch.subtree.events + kEventsInAFamilysTime;
  return !effort.ranOut;
}

// In an unfinished subtree, only the last child that has begun can be unfinished too.
Subtree PackedTrace::subtreeAt(const Branch& branch, Step step) const {
  if (branch.node.end <= step) return branch.subtree;
  Subtree sum{.events = std::max<Step>(step - branch.node.begin, 0), .deepest = branch.node.depth};
  if (step <= branch.node.decided || !branch.hasChildren()) return sum;
  const Families::Shared family = families_.under(branch);
  for (const Branch& child : family->branches()) {
    if (child.node.begin >= step) break;
    const Subtree part = subtreeAt(child, step);
    sum.nodesBelow += 1 + part.nodesBelow;
    sum.deepest = std::max(sum.deepest, part.deepest);
    sum.best = answerOf(std::min(sum.best.value_or(kNoBest), part.best.value_or(kNoBest)));
  }
  return sum;
}

Moment PackedTrace::momentAt(Step step) const {
  Moment moment{.step = step, .path = pathOfRoot(0), .stone = board().start()};
  if (step == 0) return moment;
  moment.legs.reserve(options().limit);
  moment.removed.reserve(options().limit);
  const auto arrive = [&](const Branch& branch) {
    const Node& node = branch.node;
    if (node.isRoot()) return false;
    moment.legs.push_back(
        {branch.id, node.dir, moment.legs.empty() ? board().start() : moment.legs.back().to, node.to});
    // A block is missing from its hit, which is the node's second event, until its restore, which is the last.
    const Cell block = neighbour(node.to, node.dir);
    if (branch.restores() && step >= node.begin + 2 && step < node.end && board().size().contains(block))
      moment.removed.push_back({block, node.depth});
    return step <= node.decided || step == node.end;
  };
  const SharedBranch own = descend([&](const Branch& branch) { return branch.node.end >= step; }, arrive);
  moment.path = own->call.path;
  addEvent(moment, own->actionAt(step), own->firstSeen);
  return moment;
}

void PackedTrace::addStretches(const Branch& parent, const StretchRequest& request, std::vector<Stretch>& found) const {
  if (!parent.hasChildren()) return;
  const Families::Shared family = families_.under(parent);
  for (const Branch& child : family->branches()) {
    const Step first = child.node.begin;
    if (first >= request.horizon || first > request.last) return;
    const Step last = std::min(child.node.end, request.horizon);
    if (last < request.first) continue;
    if (static_cast<double>(last - first) >= request.narrowest &&
        (request.effort == nullptr || opens(child, *request.effort))) {
      found.push_back({first, last, child.id});
      addStretches(child, request, found);
      continue;
    }
    const Subtree merged = subtreeAt(child, last);
    found.push_back({first, last, std::nullopt, depthsFrom(child.node.depth, merged.deepest),
                     merged.best ? depthsFrom(*merged.best, *merged.best) : 0});
  }
}

std::vector<Stretch> PackedTrace::stretches(const StretchRequest& request) const {
  std::vector<Stretch> found;
  for (const SharedBranch& root : rounds_) addStretches(*root, request, found);
  return found;
}

Step PackedTrace::findShallow(int depth, Heading heading, Step from) const {
  const bool forward = heading == Heading::Forward;
  Step step = forward ? from + 1 : from - 1;
  while (step > 0 && step < steps()) {
    const Moment moment = momentAt(step);
    if (moment.path.length <= depth) break;
    const Node deeper = branchOf(moment.legs[depth].id)->node;
    step = forward ? deeper.end + 1 : deeper.begin;
  }
  return std::clamp<Step>(step, 0, steps());
}

}  // namespace curling
