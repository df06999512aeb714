#include "curling/trace/packed/family.h"

namespace curling {
namespace {

constexpr int kActionCount = kActions.size();
constexpr int kDirCount = kDirs.size();

// One outcome stands for this many events: a landing has a push, and a hit also has a restore.
constexpr Step eventsWith(Action outcome) {
  if (outcome == Action::Hit) return 3;
  return isLanding(outcome) ? 2 : 1;
}

// This counts a node's events up to and including its outcome.
constexpr Step ownEventsOf(Action outcome) {
  if (outcome == Action::Blocked) return 1;
  return isCut(outcome) ? 3 : 2;
}

void takeOutcomes(std::span<const std::uint8_t>& bytes, int depth, const auto& take) {
  takeSparse(bytes, [&](int index, std::int64_t count) {
    take(depth + 1 + index / kActionCount, kActions[index % kActionCount], count);
  });
}

Node takeNode(std::span<const std::uint8_t>& bytes, int depth, Step begin) {
  auto code = static_cast<int>(takeNumber(bytes));
  const auto next = [&code](int values) { return std::exchange(code, code / values) % values; };
  Node node{.dir = kDirs[next(kDirCount)], .depth = depth, .begin = begin};
  node.outcome = kActions[next(kActionCount)];
  node.to.col = next(kMaxSide);
  node.to.row = next(kMaxSide);
  node.decided = begin + (node.isRoot() ? 0 : ownEventsOf(node.outcome));
  return node;
}

void takeSubtree(std::span<const std::uint8_t>& bytes, Branch& branch) {
  if (const std::int64_t place = takeNumber(bytes); place > 0) branch.kept = place - 1;
  branch.outcomesBelow = bytes;
  Subtree& subtree = branch.subtree;
  takeOutcomes(bytes, branch.node.depth, [&](int depth, Action outcome, std::int64_t count) {
    subtree.events += count * eventsWith(outcome);
    subtree.nodesBelow += isCut(outcome) ? 0 : count;
    subtree.deepest = depth;
    if (outcome == Action::Goal && !subtree.best) subtree.best = depth;
    branch.actionsBelow.set(outcome, true);
    if (isLanding(outcome)) branch.actionsBelow.set(Action::Push, true);
    if (outcome == Action::Hit) branch.actionsBelow.set(Action::Restore, true);
  });
}

}  // namespace

void putChild(Bytes& bytes, const Tried& child, std::span<const Counts> before, std::span<const Counts> after) {
  const int cell = child.to.row * kMaxSide + child.to.col;
  putNumber(bytes, (cell * kActionCount + static_cast<int>(child.outcome)) * kDirCount + static_cast<int>(child.dir));
  if (child.outcome == Action::Seen) putNumber(bytes, child.firstSeen);
  if (child.outcome != Action::Hit) return;
  putNumber(bytes, child.kept ? static_cast<std::int64_t>(*child.kept) + 1 : 0);
  putSparse(bytes, static_cast<int>(after.size()) * kActionCount, [&](int index) {
    const Action outcome = kActions[index % kActionCount];
    return after[index / kActionCount][outcome] - before[index / kActionCount][outcome];
  });
}

Action Branch::actionAt(Step step) const {
  assert(!node.isRoot() && step > node.begin && (step <= node.decided || step == node.end));
  return step > node.decided ? Action::Restore : node.asOf(step).outcome;
}

void Branch::addEventsBelow(CountsByDepth& counts) const {
  std::span<const std::uint8_t> bytes = outcomesBelow;
  takeOutcomes(bytes, node.depth, [&](int depth, Action outcome, std::int64_t count) {
    counts[depth][outcome] += count;
    if (isLanding(outcome)) counts[depth][Action::Push] += count;
    if (outcome == Action::Hit) counts[depth][Action::Restore] += count;
  });
}

Family::Family(Bytes bytes, const Origin& origin) : bytes_(std::move(bytes)) {
  std::span<const std::uint8_t> rest = bytes_;
  count_ = takeNumber(rest);
  Step begin = origin.begin;
  PastCall call = origin.call;
  for (std::size_t index = 0; index < count_; ++index) {
    Branch& branch = branches_[index];
    Node& node = branch.node;
    branch.id = idOf(origin.isRoot ? kRoots + call.path.round : origin.begin, index);
    node = takeNode(rest, origin.isRoot ? 0 : call.path.length + 1, begin);
    branch.call = {origin.isRoot ? call.path : call.path.child(node.dir), call.best, call.firstNode + 1};
    branch.subtree = {.events = node.decided - begin + (branch.restores() ? 1 : 0), .deepest = node.depth};
    if (node.outcome == Action::Goal) branch.subtree.best = node.depth;
    if (node.outcome == Action::Seen) branch.firstSeen = takeNumber(rest);
    if (node.searched()) takeSubtree(rest, branch);
    begin = node.end = begin + branch.subtree.events;
    call.best = std::min(call.best, branch.subtree.best.value_or(kNoBest));
    call.firstNode += 1 + branch.subtree.nodesBelow;
  }
  assert(rest.empty());
}

}  // namespace curling
