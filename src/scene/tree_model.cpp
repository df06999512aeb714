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
  const Recording& recording = *cursor.recording;
  const Node& node = recording.node(*id);
  const Step events = cursor.step - recording.begin(*id);
  const bool onPath = path.leadsTo(cursor.path);
  const bool foreseen = request.showFuture && node.searched();
  if (events <= 0 && !onPath) {
    if (!request.showFuture) return {};
    return {Stage::Future, node.outcome(), foreseen, false, node.span() - 1, node.best()};
  }
  if (events == 1 && node.ownEvents() > 1) return {Stage::Pushed, Action::Push, foreseen};

  Knowledge known{onPath ? Stage::OnPath : Stage::Finished, node.outcome()};
  if (isCut(node.outcome()) && events < node.ownEvents()) known.outcome = Action::Hit;
  const bool finished =
      recording.end(*id) <= cursor.step && cursor.path.length <= (onPath ? path.length : TreeRequest::kAnyDepth);
  known.hasChildren = node.searched() && (!request.hideAhead || node.isRoot() || events > node.ownEvents());
  known.searching = known.hasChildren && onPath && (!finished || node.isRoot());
  known.ended = cursor.step == recording.steps();
  if (finished) {
    known.nodesBelow = node.span() - 1;
    known.best = node.best();
  } else if (path.length > request.calmDepth) {
    known.nodesBelow = recording.lastBegun(cursor.step) - *id;
  }
  return known;
}

std::optional<NodeId> childIn(const std::optional<TreeCursor>& cursor, std::optional<NodeId> id, Dir dir) {
  return cursor && id ? cursor->recording->child(*id, dir) : std::nullopt;
}

bool exists(const TreeRequest& request, const std::optional<TreeCursor>& cursor, std::optional<NodeId> id) {
  return cursor && id && (request.showFuture || *id == 0 || cursor->recording->begin(*id) < cursor->step);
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
    const Ids ids{findNode(*request.own.recording, root),
                  request.other ? findNode(*request.other->recording, root) : std::nullopt};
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
            .fold = node.fold};
    moving_ = approach(node.fold, node.folded ? 1.0F : 0.0F, isNew ? 1 : share_, kSettled) || moving_;
  } else {
    node.id.reset();
  }
  node.parent = parent;
  node.presence = std::min(memory.shown, parent ? nodes_[*parent].presence : 1);
  const std::size_t index = nodes_.size();
  nodes_.push_back(node);

  if (!open && !memory.hadChildren) return;
  for (const Dir dir : request.own.recording->options().order) {
    const Ids child = open ? Ids{childIn(request.own, ids.own, dir), childIn(request.other, ids.other, dir)} : Ids{};
    const bool tried = exists(request, request.own, child.own) || exists(request, request.other, child.other);
    visit(request, path.child(dir), child, index, open && (tried || (moreToTry && !request.showFuture)));
  }
  memory.hadChildren = nodes_.size() > index + 1;
}

}  // namespace curling
