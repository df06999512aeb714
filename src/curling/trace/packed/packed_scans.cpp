// These functions scan a packed trace's events. They skip each subtree whose summary says enough.
#include "curling/trace/packed/packed_trace.h"

namespace curling {

std::optional<Step> PackedTrace::scan(const Branch& branch, Span span, Heading heading, const auto& enters,
                                      const auto& stops) const {
  const bool forward = heading == Heading::Forward;
  const auto inOwn = [&](Span own) -> std::optional<Step> {
    own = {std::max(own.after, span.after), std::min(own.last, span.last)};
    for (Step passed = 0; passed < own.last - own.after; ++passed) {
      const Step step = forward ? own.after + 1 + passed : own.last - passed;
      if (stops(branch.node, branch.actionAt(step))) return step;
    }
    return std::nullopt;
  };
  const Span before{branch.node.begin, branch.node.decided};
  const Span after{branch.lastBelow(), branch.node.end};
  if (const std::optional<Step> step = inOwn(forward ? before : after)) return step;
  if (span.overlaps(spanBelow(branch)) && enters(branch)) {
    const Families::Shared family = families_.under(branch);
    const std::span<const Branch> children = family->branches();
    for (std::size_t passed = 0; passed < children.size(); ++passed) {
      const Branch& child = children[forward ? passed : children.size() - 1 - passed];
      if (const std::optional<Step> step = scan(child, span, heading, enters, stops)) return step;
    }
  }
  return inOwn(forward ? after : before);
}

std::optional<Step> PackedTrace::scan(Span span, Heading heading, const auto& enters, const auto& stops) const {
  for (std::size_t passed = 0; passed < rounds_.size(); ++passed) {
    const Branch& root = *rounds_[heading == Heading::Forward ? passed : rounds_.size() - 1 - passed];
    if (const std::optional<Step> step = scan(root, span, heading, enters, stops)) return step;
  }
  return std::nullopt;
}

CountsByDepth PackedTrace::countsIn(Span span) const {
  CountsByDepth counts;
  const auto enters = [&](const Branch& branch) {
    if (!span.holds(spanBelow(branch))) return true;
    branch.addEventsBelow(counts);
    return false;
  };
  scan(span, Heading::Forward, enters, [&](const Node& node, Action action) {
    ++counts[node.depth][action];
    return false;
  });
  return counts;
}

Counts PackedTrace::countsAt(Step step) const {
  Counts sum;
  for (const Counts& level : countsIn({0, step})) sum += level;
  assert(sum.events() == step);
  return sum;
}

Census PackedTrace::censusAt(NodeId first, NodeId last, Step step) const {
  const CountsByDepth counts = countsIn({branchOf(first)->node.begin, std::min(branchOf(last)->node.end, step)});
  Census census;
  std::ranges::transform(counts, census.begin(), [](const Counts& level) { return LevelCount(level); });
  return census;
}

Heat PackedTrace::heatAt(Step step) const {
  const Size size = board().size();
  // The count starts at the nearer checkpoint, so the hits in between are added or subtracted.
  const auto next = std::ranges::upper_bound(skeleton_.checkpoints, step, {}, &Skeleton::Checkpoint::step);
  const bool backward =
      next != skeleton_.checkpoints.end() && next->step <= steps() && next->step - step < step - next[-1].step;
  const Skeleton::Checkpoint& checkpoint = next[backward ? 0 : -1];
  const Span span{std::min(checkpoint.step, step), std::max(checkpoint.step, step)};
  Heat heat(size.area());
  std::vector<PastCall> small;
  const auto enters = [&](const Branch& branch) {
    if (branch.kept || !span.holds(spanBelow(branch))) return true;
    small.push_back(branch.call);
    return false;
  };
  scan(span, Heading::Forward, enters, [&](const Node& node, Action action) {
    heat[size.indexOf(node.to)] += action == Action::Hit ? 1 : 0;
    return false;
  });
  const Hits known(size, *checkpoint.hits);
  const Hits between = families_.hitsUnder(small);
  for (int index = 0; index < size.area(); ++index) {
    const Cell cell = size.cellAt(index);
    heat[index] = known.restingOn(cell) + (backward ? -1 : 1) * (heat[index] + between.restingOn(cell));
  }
  heat[size.indexOf(board().goal())] = countsAt(step)[Action::Goal];
  return heat;
}

bool PackedTrace::mayTouch(const Branch& branch, std::span<const Cell> cells) const {
  if (cells.empty()) return false;
  if (branch.subtree.best && std::ranges::count(cells, board().goal()) > 0) return true;
  const auto& all = skeleton_.checkpoints;
  const auto before = std::ranges::upper_bound(all, branch.node.decided, {}, &Skeleton::Checkpoint::step) - 1;
  const auto after =
      std::ranges::lower_bound(before, all.end() - 1, branch.lastBelow(), {}, &Skeleton::Checkpoint::step);
  if (Hits(board().size(), *before->hits).touching(cells) == Hits(board().size(), *after->hits).touching(cells))
    return false;
  return branch.kept || families_.hitsUnder({&branch.call, 1}).touching(cells) > 0;
}

std::optional<Step> PackedTrace::findEvent(const BreakTest& test, Step lowest, Step highest, Heading heading) const {
  const auto enters = [&](const Branch& branch) {
    return test.actions().meets(branch.actionsBelow) ||
           (test.depths() & depthsFrom(branch.node.depth + 1, branch.subtree.deepest)) != 0 ||
           mayTouch(branch, test.cells());
  };
  return scan({lowest - 1, highest}, heading, enters,
              [&](const Node& node, Action action) { return test.holds(action, node.depth, node.to, node.dir); });
}

void PackedTrace::findFirsts() {
  std::vector<Step>& firsts = facts().firstStepAtDepth;
  while (const std::optional<Step> step = scan(
             {firsts.back(), steps()}, Heading::Forward,
             [&](const Branch& branch) { return branch.subtree.deepest >= std::ssize(firsts); },
             [&](const Node& node, Action) { return node.depth == std::ssize(firsts); }))
    firsts.push_back(*step);

  Improvement last{0, kNoBest};
  const auto improves = [&](const Node& node, Action action) {
    if (action != Action::Goal || node.depth >= last.best) return false;
    last = {node.decided, node.depth};
    return true;
  };
  while (scan(
      {last.step, steps()}, Heading::Forward,
      [&](const Branch& branch) { return branch.subtree.best.value_or(kNoBest) < last.best; }, improves))
    facts().improvements.push_back(last);
}

}  // namespace curling
