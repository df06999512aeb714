#include "general/drawing/tree_layout.h"

namespace curling {
namespace {

constexpr float kWidestRowGap = 84;
constexpr float kNarrowestRowGap = 33;  // Below this the nodes shrink.
constexpr float kRowGapForLabels = 62;
constexpr float kMargin = 20;
constexpr float kBetweenFamilies = 7;
constexpr float kUsualFamily = 4;

float leftExtent(const ShownNode& node) { return std::lerp(node.half, TreeLayout::kTriangleHalf + 3, node.fold); }

// For each depth, this returns the space to leave beside each node so that the row takes most of the width.
std::vector<float> airToSpare(const std::vector<ShownNode>& nodes, int deepest, float width) {
  std::vector<float> air(deepest + 1);
  std::vector<float> count(deepest + 1);
  for (const ShownNode& node : nodes) {
    air[node.depth] -= (2 * node.half + kBetweenFamilies / kUsualFamily) * node.presence;
    count[node.depth] += node.presence;
  }
  for (std::size_t row = 0; row < air.size(); ++row)
    air[row] = std::max(width * 0.8F + air[row], 0.0F) / (2 * count[row] + 1);
  return air;
}

}  // namespace

bool Camera::returnHome(float share) {
  const bool zooming = approach(zoom, 1.0, share, 1e-4);
  const bool sliding = approach(x, 0.0, share, 0.1);
  return approach(y, 0.0, share, 0.1) || zooming || sliding;
}

void TreeLayout::place(std::vector<ShownNode> nodes, const TreeStyle& style, Rect area, const Camera& camera,
                       float share) {
  if (nodes_.empty()) share = 1;
  nodes_ = std::move(nodes);
  int deepest = 0;
  for (const ShownNode& node : nodes_) deepest = std::max(deepest, node.depth);

  const bool stretching = approach(rows_, toFloat(style.rows), share, 0.005F);
  const float largest = std::clamp(std::min(area.w / 680, area.h / 560), 1.0F, 1.5F);
  const float margins = kMargin * largest + std::min(kMargin * largest, area.h / 12);
  const float fittingGap = std::clamp((area.h - margins) / rows_, 1.0F, kWidestRowGap * largest);
  const float preferred = std::min(largest, fittingGap / kNarrowestRowGap);
  // Once subtrees are opened by hand, rows are long, so the space between nodes goes and labels move under triangles.
  const float usualAir = std::clamp(area.w / preferred / 30 - 8, 2.0F, 18.0F);
  const bool padding =
      approach(padding_, style.air.value_or(style.opened && !style.tight ? 0 : usualAir), share, 0.02F);
  const bool tightening = approach(tightness_, style.tight ? 1.0F : 0.0F, share, 0.005F);
  const auto spare = airToSpare(nodes_, deepest, area.w / preferred);
  const bool labelling =
      approach(labelsBelow_, style.opened && fittingGap >= kRowGapForLabels * preferred ? 1.0F : 0.0F, share, 0.005F);
  moving_ = padding || tightening || labelling || stretching;

  for (std::vector<std::size_t>& row : rowNodes_) row.clear();
  rowNodes_.resize(deepest + 1);
  std::vector<float> rowWidths(rowNodes_.size());
  slots_.resize(nodes_.size());
  rooms_.resize(nodes_.size());
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    const ShownNode& node = nodes_[index];
    const float air = std::lerp(padding_, std::min(padding_, spare[node.depth]), tightness_) * (1 - 0.8F * node.fold);
    rooms_[index] = std::min(node.half + air, kFullHalf);
    slots_[index] = {0,
                     (leftExtent(node) + air + (node.firstChild ? kBetweenFamilies * tightness_ : 0)) * node.presence,
                     (rightExtent(node) + air) * node.presence};
    rowNodes_[node.depth].push_back(index);
    rowWidths[node.depth] += slots_[index].left + slots_[index].right;
  }

  naturalWidth_ = std::ranges::max(rowWidths);
  width_ = std::max(naturalWidth_, std::max(area.w, 1.0F) / preferred);
  for (int pass = 0; pass < 2; ++pass) {
    for (int depth = pass; depth <= deepest; ++depth) spreadChildren(depth);
    for (int depth = deepest - 1; depth >= 0; --depth) centreParents(depth);
  }

  const auto zoom = toFloat(camera.zoom);
  // The route's nodes shrink less than a wide tree does, and one at its edge must still be whole.
  const float side = std::min(kPathRadius * std::max(1 - area.w / (width_ * preferred), 0.0F), area.w / 4);
  squeeze_ = std::max(area.w - 2 * side, 1.0F) / (width_ * preferred);
  const float across = squeeze_ * preferred * zoom;
  const auto down = toFloat(rowZoomAt(camera.zoom));
  scale_ = std::min(across, 2.5F);
  rowGap_ = fittingGap * down;
  top_ = area.y + toFloat(camera.y) + kMargin * largest * down;
  positions_.resize(nodes_.size());
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    positions_[index] = {area.x + side * zoom + toFloat(camera.x) + (slots_[index].x + width_ / 2) * across,
                         rowY(nodes_[index].depth)};
  }
}

void TreeLayout::zoomAbout(Camera& camera, Vec point, double factor, double most) const {
  const double zoom = std::clamp(camera.zoom * factor, 0.5, std::max(most, 1.0));
  camera.x = point.x + (camera.x - point.x) * zoom / camera.zoom;
  camera.y = point.y + (camera.y - point.y) * rowZoomAt(zoom) / rowZoomAt(camera.zoom);
  camera.zoom = zoom;
}

// This puts the children of each node side by side under it.
void TreeLayout::spreadChildren(int depth) {
  const std::vector<std::size_t>& row = rowNodes_[depth];
  for (std::size_t first = 0, end = 0; first < row.size(); first = end) {
    const std::optional<std::size_t> parent = nodes_[row[first]].parent;
    float width = 0;
    for (; end < row.size() && nodes_[row[end]].parent == parent; ++end) {
      Slot& slot = slots_[row[end]];
      slot.x = width + slot.left;
      width += slot.left + slot.right;
    }
    for (std::size_t at = first; at < end; ++at) slots_[row[at]].x += (parent ? slots_[*parent].x : 0) - width / 2;
  }
  pack(depth);
}

// This moves each parent over its children, to the extent that they have appeared.
void TreeLayout::centreParents(int depth) {
  const std::vector<std::size_t>& row = rowNodes_[depth + 1];
  for (std::size_t first = 0, end = 0; first < row.size(); first = end) {
    const std::size_t parent = nodes_[row[first]].parent.value_or(0);
    float presence = 0;
    float width = 0;
    float moment = 0;
    for (; end < row.size() && nodes_[row[end]].parent == parent; ++end) {
      const Slot& slot = slots_[row[end]];
      presence = std::max(presence, nodes_[row[end]].presence);
      width += slot.left + slot.right;
      moment += (slot.left + slot.right) * (slot.x + (slot.right - slot.left) / 2);
    }
    if (width > 0) slots_[parent].x = std::lerp(slots_[parent].x, moment / width, presence);
  }
  pack(depth);
}

// This moves the row's nodes as little as possible so that none overlap and all are inside. It uses the pool adjacent
// violators algorithm.
void TreeLayout::pack(int depth) {
  struct Pool {
    float shift = 0;  // This is measured from where its nodes would be if the row were packed tight from 0.
    float weight = 0;
    std::size_t end = 0;
  };
  const std::vector<std::size_t>& row = rowNodes_[depth];
  std::vector<Pool> pools;
  float total = 0;
  for (std::size_t at = 0; at < row.size(); ++at) {
    Slot& slot = slots_[row[at]];
    Pool pool{slot.x - (total + slot.left), nodes_[row[at]].presence + 1e-4F, at + 1};
    slot.x = total + slot.left;
    total += slot.left + slot.right;
    for (; !pools.empty() && pools.back().shift > pool.shift; pools.pop_back()) {
      const Pool& previous = pools.back();
      pool.shift = (previous.shift * previous.weight + pool.shift * pool.weight) / (previous.weight + pool.weight);
      pool.weight += previous.weight;
    }
    pools.push_back(pool);
  }
  std::size_t at = 0;
  for (const Pool& pool : pools) {
    for (; at < pool.end; ++at) slots_[row[at]].x += std::max(-width_ / 2, std::min(pool.shift, width_ / 2 - total));
  }
}

Rect TreeLayout::triangleOf(std::size_t index) const {
  const float grown = nodes_[index].fold * nodes_[index].presence;
  const float height =
      std::min({rowGap_ * 0.5F, 42 * scale_, rowGap_ - (kPathRadius + 1 + kLabelHeight * labelsBelow_) * scale_}) *
      grown;
  const float half = std::min(kTriangleHalf * scale_ * grown, height * 0.85F);
  return {positions_[index].x - half, positions_[index].y, 2 * half, height};
}

float TreeLayout::rightExtent(const ShownNode& node) const {
  return leftExtent(node) + (kLabelWidth - 3) * node.fold * (1 - labelsBelow_);
}

std::optional<Rect> TreeLayout::labelOf(std::size_t index) const {
  const Rect triangle = triangleOf(index);
  const float height = kLabelHeight * scale_;
  const float width = 2 * leftExtent(nodes_[index]) * scale_;
  if (labelsBelow_ == 1) return Rect{positions_[index].x - width / 2, triangle.bottom(), width, height};
  if (labelsBelow_ > 0) return std::nullopt;
  // Where rows are close the label sits on the row, clear of the edges that pass above and below.
  const float top = std::max(triangle.bottom() - height - 4 * scale_, triangle.y - height / 2 + 2 * scale_);
  return Rect{triangle.right() + 2 * scale_, top, (kLabelWidth - 2) * scale_, height};
}

Rect TreeLayout::boundsOf(std::size_t index) const {
  const ShownNode& node = nodes_[index];
  const float scale = scaleOf(index);
  const float radius = kPathRadius * scale;
  return {positions_[index].x - leftExtent(node) * scale, positions_[index].y - radius,
          (leftExtent(node) + rightExtent(node)) * scale,
          radius + std::max(radius, triangleOf(index).h + kLabelHeight * labelsBelow_ * node.fold * scale)};
}

}  // namespace curling
