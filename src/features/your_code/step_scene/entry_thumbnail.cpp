#include "features/your_code/step_scene/entry_thumbnail.h"

#include "curling/scene/board_scene.h"

namespace curling {
namespace {

constexpr std::size_t kMostCallsInThumbnail = 64;
constexpr float kThumbnailNodeShare = 0.035F;

struct ThumbnailNode {
  std::size_t parent = 0;
  Id depth = 0;
  float firstLeaf = 0;
  float lastLeaf = 0;
};

// The nodes are the first call that calls its own function, and the recursive calls beneath it, in their order.
std::vector<ThumbnailNode> thumbnailNodesOf(const Recording& recording) {
  const std::vector<RecordedCall>& calls = recording.calls();
  std::vector<ThumbnailNode> nodes;
  std::map<Id, std::size_t> nodeOfCall;
  const std::size_t looked = std::min(calls.size(), 8 * kMostCallsInThumbnail);
  for (Id call = 1; call < looked && nodes.size() < kMostCallsInThumbnail; ++call) {
    const Id caller = calls[call].caller;
    if (caller == kNoId || calls[call].function != calls[caller].function) continue;
    if (nodes.empty()) {
      nodeOfCall[caller] = 0;
      nodes.emplace_back();
    }
    const auto parent = nodeOfCall.find(caller);
    if (parent == nodeOfCall.end()) break;
    nodeOfCall[call] = nodes.size();
    const bool isFirstChild = parent->second + 1 == nodes.size();
    const float leaf = nodes.back().lastLeaf + (isFirstChild ? 0.0F : 1.0F);
    nodes.push_back({parent->second, nodes[parent->second].depth + 1, leaf, leaf});
    for (std::size_t above = nodes.size() - 1; above > 0; above = nodes[above].parent)
      nodes[nodes[above].parent].lastLeaf = leaf;
  }
  return nodes;
}

}  // namespace

void drawEntryThumbnail(Scene& scene, Rect area, const BoardEntry& entry) {
  const bool showsCalls = entry.recording() && !entry.run && entry.board == blankEntry().board;
  const std::vector<ThumbnailNode> nodes =
      showsCalls ? thumbnailNodesOf(*entry.recording()) : std::vector<ThumbnailNode>{};
  if (nodes.size() < 2) return drawThumbnail(scene, area, entry.board);
  const float side = std::min(area.w, area.h) * (1 - 4 * kThumbnailNodeShare);
  const Rect square = Rect::around(area.centre(), side, side);
  const Id deepest = std::ranges::max(nodes, {}, &ThumbnailNode::depth).depth;
  const auto placeOf = [&](const ThumbnailNode& node) {
    return square.corner() + Vec{side * (node.firstLeaf + node.lastLeaf + 1) / (2 * (nodes[0].lastLeaf + 1)),
                                 side * toFloat(node.depth) / toFloat(deepest)};
  };
  for (const ThumbnailNode& node : nodes)
    scene.line(placeOf(nodes[node.parent]), placeOf(node), {scene.theme().muted, 1});
  for (const ThumbnailNode& node : nodes) scene.disc(placeOf(node), side * kThumbnailNodeShare, {scene.theme().push});
}

}  // namespace curling
