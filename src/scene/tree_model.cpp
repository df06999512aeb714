#include "scene/tree_model.h"

#include "scene/geometry.h"

namespace curling {
namespace {

using Stage = TreeNode::Stage;
constexpr float kSettled = 0.01F;

// What one search knows about a node at its step.
struct Knowledge {
  Stage stage = Stage::Untried;
  Action outcome = Action::Hit;
  bool hasChildren = false;
  bool searching = false;  // Its children are being tried.
  std::int64_t nodesBelow = 0;
  Answer best;
  bool ended = false;  // The whole search has.
};

Knowledge knowledgeOf(const TreeRequest& request, const TreeCursor& cursor, std::optional<NodeId> id,
                      const NodePath& path) {
  if (!id) return {};
  const TraceView& view = cursor.view;
  const Node node = view.node(*id);
  const bool onPath = cursor.path && path.leadsTo(*cursor.path);
  const bool foreseen = request.showsFuture() && node.searched();
  if (view.step() <= node.begin && !onPath) {
    if (!request.showsFuture()) return {};
    const Subtree subtree = view.at(view.horizon()).subtree(*id);
    return {Stage::Future, node.outcome, foreseen, false, subtree.nodesBelow, subtree.best};
  }
  const Action outcome = node.asOf(view.step()).outcome;
  if (outcome == Action::Push) return {Stage::Pushed, outcome, foreseen};
  const bool searching = onPath && node.searched() && (node.isRoot() || node.end > view.step() || cursor.path != path);
  const Subtree subtree = view.subtree(*id);
  const bool queued = view.options().breadthFirst() && outcome == Action::Hit && subtree.nodesBelow == 0;
  return {onPath ? Stage::OnPath : (queued ? Stage::Queued : Stage::Finished),
          outcome,
          searching || foreseen || subtree.nodesBelow > 0,
          searching,
          subtree.nodesBelow,
          subtree.best,
          view.atEnd()};
}

Children childrenIn(const std::optional<TreeCursor>& cursor, std::optional<NodeId> id) {
  return cursor && id ? cursor->view.children(*id) : Children{};
}

bool exists(const TreeRequest& request, const std::optional<TreeCursor>& cursor, std::optional<NodeId> id) {
  if (!cursor || !id) return false;
  const Node node = cursor->view.node(*id);
  return request.showsFuture() || node.begin < cursor->view.step() || (node.isRoot() && node.begin == 0);
}

}  // namespace

void TreeModel::update(const TreeRequest& request, float share) {
  share_ = nodes_.empty() ? 1 : share;
  moving_ = false;
  const std::size_t before = nodes_.size();
  nodes_.clear();
  nodes_.reserve(before);
  for (int round = 0; round <= kMaxLimit; ++round) {
    const NodePath root{round};
    const Ids ids{request.own.view.findNode(root), request.other ? request.other->view.findNode(root) : std::nullopt};
    visit(request, root, ids, std::nullopt,
          exists(request, request.own, ids.own) || exists(request, request.other, ids.other));
  }
  if (memory_.size() == nodes_.size()) return;
  // Nodes whose parent went first.
  std::unordered_map<NodePath, Memory, PathHash> kept;
  for (const TreeNode& node : nodes_) kept.insert(memory_.extract(node.path));
  memory_ = std::move(kept);
}

void TreeModel::visit(const TreeRequest& request, const NodePath& path, Ids ids, std::optional<std::size_t> parent,
                      bool wanted) {
  if (!wanted && !memory_.contains(path)) return;
  const auto [entry, isNew] = memory_.try_emplace(path);
  Memory& memory = entry->second;
  moving_ = approach(memory.shown, wanted ? 1.0F : 0.0F, share_, kSettled) || moving_;
  if (!wanted && memory.shown == 0) {
    memory_.erase(entry);
    return;
  }

  TreeNode& node = memory.last;  // One that is leaving keeps its look.
  bool open = false;
  bool moreToTry = false;
  if (wanted) {
    const Knowledge own = knowledgeOf(request, request.own, ids.own, path);
    const Knowledge other = request.other ? knowledgeOf(request, *request.other, ids.other, path) : Knowledge{};
    const bool ghost = own.stage == Stage::Untried && other.stage != Stage::Untried;
    const Knowledge& shown = ghost ? other : own;
    const Knowledge& below = own.hasChildren || !other.hasChildren ? own : other;
    const bool searching = own.searching || other.searching;
    moreToTry = (own.searching && !own.ended) || (other.searching && !other.ended);
    open = below.hasChildren && (path.length < request.openDepth || request.unfolded.contains(path) ||
                                 (searching && path.length <= request.calmDepth));
    node = {.path = path,
            .id = ids.own,
            .stage = shown.stage,
            .outcome = shown.outcome,
            .ghost = ghost,
            .ghostBelow = &below == &other,
            .folded = below.hasChildren && !open,
            .nodesBelow = below.nodesBelow,
            .best = below.best,
            .half = node.half,
            .fold = node.fold};
    const bool large = !request.tight() || node.stage == Stage::OnPath || node.stage == Stage::Pushed;
    const float half =
        large ? kFullHalf : tightHalfOf(node.stage == Stage::Untried ? Fate::Sliding : fateOf(node.outcome));
    moving_ = approach(node.half, half, isNew ? 1 : share_, kSettled) || moving_;
    moving_ = approach(node.fold, node.folded ? 1.0F : 0.0F, isNew ? 1 : share_, kSettled) || moving_;
  } else {
    node.id.reset();
  }
  node.parent = parent;
  node.presence = std::min(memory.shown, parent ? nodes_[*parent].presence : 1);
  const std::size_t index = nodes_.size();
  nodes_.push_back(node);

  if (!open && !memory.hadChildren) return;
  const Children ownChildren = childrenIn(request.own, open ? ids.own : std::nullopt);
  const Children otherChildren = childrenIn(request.other, open ? ids.other : std::nullopt);
  for (const Dir dir : request.own.view.options().order) {
    const Ids child{ownChildren.towards(dir), otherChildren.towards(dir)};
    const bool tried = exists(request, request.own, child.own) || exists(request, request.other, child.other);
    visit(request, path.child(dir), child, index, open && (tried || (moreToTry && !request.showsFuture())));
  }
  memory.hadChildren = nodes_.size() > index + 1;
}

}  // namespace curling
