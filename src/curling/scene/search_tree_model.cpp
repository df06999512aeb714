#include "curling/scene/search_tree_model.h"

namespace curling {
namespace {

using Stage = TreeNode::Stage;
constexpr int kFewestRows = 4;

// Knowledge is what one search knows about a node at its step.
struct Knowledge {
  Stage stage = Stage::Untried;
  Action outcome = Action::Hit;
  bool hasChildren = false;
  bool searching = false;  // Its children are being tried.
  std::int64_t nodesBelow = 0;
  Answer best;
  bool ended = false;  // The whole search has ended.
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
  const Stage offPath = queued ? Stage::Queued : Stage::Finished;
  return {onPath ? Stage::OnPath : offPath,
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

class SearchTree {
 public:
  struct Handle {
    NodePath path;
    std::optional<NodeId> own;
    std::optional<NodeId> other;
  };

  explicit SearchTree(const TreeRequest& request) : request_(request) {}
  static const NodePath& keyOf(const Handle& node) { return node.path; }
  static void leave(SearchNodeLook& look) { look.id.reset(); }

  void forEachRoot(const auto& visit) const {
    for (int round = 0; round <= kMaxLimit; ++round) {
      const NodePath path{round};
      const Handle root{path, request_.own.view.findNode(path),
                        request_.other ? request_.other->view.findNode(path) : std::nullopt};
      visit(root, isTried(root));
    }
  }

  void forEachChild(const Handle& node, const SearchNodeLook* open, const auto& visit) const {
    const Children own = childrenIn(request_.own, open != nullptr ? node.own : std::nullopt);
    const Children other = childrenIn(request_.other, open != nullptr ? node.other : std::nullopt);
    const bool showsUntried = open != nullptr && open->moreToTry && !request_.showsFuture();
    for (const Dir dir : request_.own.view.options().order) {
      const Handle child{node.path.child(dir), own.towards(dir), other.towards(dir)};
      visit(child, showsUntried || isTried(child));
    }
  }

  WantedNode<SearchNodeLook> describe(const Handle& node) const {
    const NodePath& path = node.path;
    const Knowledge own = knowledgeOf(request_, request_.own, node.own, path);
    const Knowledge other = request_.other ? knowledgeOf(request_, *request_.other, node.other, path) : Knowledge{};
    const bool ghost = own.stage == Stage::Untried && other.stage != Stage::Untried;
    const Knowledge& shown = ghost ? other : own;
    const Knowledge& below = own.hasChildren || !other.hasChildren ? own : other;
    const bool searching = own.searching || other.searching;
    const bool open = below.hasChildren && (path.length < request_.openDepth || request_.unfolded.contains(path) ||
                                            (searching && path.length <= request_.calmDepth));
    const bool large = !request_.tight() || shown.stage == Stage::OnPath || shown.stage == Stage::Pushed;
    const Fate fate = shown.stage == Stage::Untried ? Fate::Sliding : fateOf(shown.outcome);
    return {.look = {.path = path,
                     .id = node.own,
                     .stage = shown.stage,
                     .outcome = shown.outcome,
                     .ghost = ghost,
                     .ghostBelow = &below == &other,
                     .moreToTry = (own.searching && !own.ended) || (other.searching && !other.ended),
                     .nodesBelow = below.nodesBelow,
                     .best = below.best},
            .open = open,
            .folded = below.hasChildren && !open,
            .half = large ? kFullHalf : tightHalfOf(fate)};
  }

 private:
  bool isTried(const Handle& node) const {
    return exists(request_, request_.own, node.own) || exists(request_, request_.other, node.other);
  }

  const TreeRequest& request_;
};

int rowsWanted(const TreeRequest& request, const std::vector<TreeNode>& nodes) {
  int rows = std::max(kFewestRows, request.leastRows);
  for (const TreeNode& node : nodes) rows = std::max(rows, node.path.length + (node.folded ? 1 : 0));
  if (request.openDepth > 0 || !request.unfolded.empty() || request.own.view.atEnd()) return rows;
  // The rows leave room for the greatest depth so far, so that their spacing does not change with every step.
  for (const std::optional<TreeCursor>& cursor : {std::optional(request.own), request.other}) {
    if (cursor) rows = std::max(rows, std::min(cursor->view.deepest(), request.calmDepth + 2));
  }
  return rows;
}

}  // namespace

void SearchTreeLayout::update(const TreeRequest& request, Rect area, const Camera& camera, float share) {
  model_.update(SearchTree(request), share);
  const TreeStyle style{.rows = rowsWanted(request, nodes()),
                        .opened = request.openDepth > 0 || !request.unfolded.empty(),
                        .tight = request.tight(),
                        .air = request.air};
  place({nodes().begin(), nodes().end()}, style, area, camera, share);
}

}  // namespace curling
