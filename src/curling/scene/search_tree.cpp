#include "curling/scene/search_tree.h"

#include "curling/scene/overview_scene.h"

namespace curling {

bool fitsUnfolded(const TraceView& view, float width) {
  constexpr float kSmallestScale = 0.72F;
  constexpr float kUntriedSiblings = 3;
  std::int64_t nodes = 0;
  float widest = 0;
  for (const LevelCount& level : view.census()) {
    float row = kUntriedSiblings * 2 * tightHalfOf(Fate::Sliding);
    for (const Fate fate : kFates) row += 2 * tightHalfOf(fate) * toFloat(level[fate]);
    widest = std::max(widest, row);
    nodes += level.nodes();
  }
  return nodes < kMostNodesLaidOut && widest * kSmallestScale <= width;
}

bool fitsWhole(const TraceView& view, Vec room) {
  constexpr float kToleratedSqueeze = 1.5F;
  constexpr float kLowestRow = 19;
  constexpr float kMargins = 40;
  return fitsUnfolded(view, room.x * kToleratedSqueeze) && room.y >= kMargins + kLowestRow * toFloat(view.deepest());
}

void showBestRoute(TreeRequest& request) {
  const std::optional<Moment> goal = request.own.view.bestGoal();
  request.own.path = goal ? std::optional(goal->path) : std::nullopt;
  if (request.other) request.other->path.reset();
}

}  // namespace curling
