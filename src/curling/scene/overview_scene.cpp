#include "curling/scene/overview_scene.h"

#include <utility>

#include "curling/scene/legend.h"
#include "curling/scene/marks.h"
#include "curling/scene/tree_scene.h"

namespace curling {
namespace {

constexpr float kNarrowestNode = 5;
constexpr float kSmallestNamed = 7;
constexpr float kOverviewMargin = 20;
constexpr float kWidestOverviewGap = 100;
constexpr float kStraightWithin = 16;  // An edge that leans less than this is not curved.
constexpr float kRowReach = 12;        // The pointer still selects a row from this far away.

}  // namespace

template <typename Visit>
void Overview::forEachBelow(const std::optional<Extent>& parent, Visit visit) const {
  Step first = parent ? parent->first + parent->node.decided - parent->node.begin : 0;
  const auto visitNext = [&](NodeId id) {
    const Extent extent{id, view_.node(id), atHorizon_.subtree(id), first};
    first = extent.last();
    visit(extent);
  };
  if (parent) {
    for (const Children::Child child : view_.children(parent->id)) visitNext(child.id);
  } else {
    std::ranges::for_each(view_.roots(), visitNext);
  }
}

Overview::Overview(const TraceView& view, const StepAxis& axis, int leastRows)
    : view_(view),
      atHorizon_(view.at(view.horizon())),
      axis_(axis),
      rows_{std::max({atHorizon_.deepest(), leastRows, 1}), axis.area.y + kOverviewMargin} {
  rows_.gap = std::min((axis.area.h - 2 * kOverviewMargin) / toFloat(rows_.deepest), kWidestOverviewGap);
  forEachBelow({}, [&](const Extent& root) { lay(root, {}); });
  makeBands();
}

Overview::Span Overview::spanOf(const Extent& extent) const {
  return {extent, {}, axis_.xOf(extent.first), axis_.xOf(extent.last())};
}

void Overview::lay(const Extent& extent, std::optional<std::size_t> parent) {
  if (static_cast<double>(extent.last()) < axis_.first || static_cast<double>(extent.first) > axis_.first + axis_.count)
    return;
  Span span = spanOf(extent);
  span.parent = parent;
  span.merged =
      parent && (static_cast<double>(extent.subtree.events) < axis_.stepsIn(kNarrowestNode) || !view_.opens(extent.id));
  spans_.push_back(span);
  if (!span.merged) forEachBelow(extent, [&, index = spans_.size() - 1](const Extent& child) { lay(child, index); });
}

// A node is over the middle of the visible part of its subtree, so that ancestors stay in view at any zoom.
Vec Overview::positionOf(const Span& span) const {
  const auto inside = [&](float x) { return std::max(axis_.area.x, std::min(x, axis_.area.right())); };
  return {(inside(span.left) + inside(span.right)) / 2, rows_.yOf(span.extent.node.depth)};
}

float Overview::radiusOf(const Span& span) const {
  return std::min(
      {std::sqrt(std::max(span.right - span.left, 0.0F)) * 0.95F, rows_.gap * 0.3F, TreeLayout::kNodeRadius});
}

TreeSymbols Overview::draw(Scene& scene, Rect area, bool ended) const {
  const Theme& theme = scene.theme();
  drawDepthRows(scene, area, rows_);
  drawBands(scene);
  TreeSymbols drawn;
  for (const Band& band : bands_) {
    if (band.soFar != band.nodes) drawn.set(TreeSymbol::Pale, true);
    for (const Fate fate : kFates) {
      if (const std::optional<TreeSymbol> symbol = bandSymbolOf(fate); symbol && band.nodes[fate] > 0)
        drawn.set(*symbol, true);
    }
  }
  for (const Span& span : spans_) {
    if (!span.parent || (span.merged && span.right - span.left < 0.5F)) continue;
    const Vec from = positionOf(spans_[*span.parent]);
    const Vec to = positionOf(span);
    const Pen pen{toned(theme, theme.muted, reached(span)), 1};
    if (std::abs(to.x - from.x) < kStraightWithin) {
      scene.line(from, to, pen);
    } else {
      scene.edge(from, to, pen);
    }
  }
  const std::optional<Moment> moment = ended ? view_.bestGoal() : view_.moment();
  for (const Span& span : spans_) {
    // Text lies above all shapes, so only drawPath() names the nodes on the path.
    const int depth = span.extent.node.depth;
    const bool onPath =
        moment && (depth == 0 ? view_.findNode(moment->path.prefix(0)) == span.extent.id
                              : depth <= moment->path.length && moment->legs[depth - 1].id == span.extent.id);
    if (span.merged) continue;
    drawNode(scene, span, !onPath);
    if (!onPath) drawn.set(symbolOf(span.extent.node.outcome), true);
    if (!reached(span)) drawn.set(TreeSymbol::Pale, true);
  }
  if (!moment) return drawn;
  drawPath(scene, *moment, ended);
  drawn.set(TreeSymbol::OnRoute, true);
  if (ended) drawn.set(TreeSymbol::Goal, true);
  return drawn;
}

void Overview::drawNode(Scene& scene, const Span& span, bool named) const {
  constexpr float kLargestMark = 6.5F;

  const Theme& theme = scene.theme();
  const Node& node = span.extent.node;
  const Vec at = positionOf(span);
  const float radius = radiusOf(span);
  if (!node.searched() && node.outcome != Action::Push) {
    drawMark(scene, at, std::min(radius, kLargestMark), node.outcome,
             toned(theme, colorOf(theme, node.outcome), reached(span)));
    return;
  }
  scene.disc(at, radius, {toned(theme, theme.muted, reached(span))});
  if (radius >= kSmallestNamed && named)
    scene.text(at, nodeName(view_.pathTo(span.extent.id)), {radius * 1.15F, theme.text, Font::Bold, Align::Centre});
}

void Overview::drawPath(Scene& scene, const Moment& moment, bool won) const {
  const Theme& theme = scene.theme();
  const Color color = won ? routeColor(theme, view_.options()) : theme.push;
  const float least = std::min(won ? TreeLayout::kNodeRadius : 3.5F, rows_.gap * 0.4F);
  std::vector<Vec> points;
  std::vector<float> radii;
  std::optional<Extent> extent;

  for (int depth = 0; depth <= moment.path.length; ++depth) {
    const std::optional<NodeId> id = depth == 0 ? view_.findNode(moment.path.prefix(0)) : moment.legs[depth - 1].id;
    forEachBelow(std::optional(extent), [&](const Extent& below) {
      if (below.id == id) extent = below;
    });
    const Span span = spanOf(extent.value());
    if (span.right < axis_.area.x || span.left > axis_.area.right()) break;
    points.push_back(positionOf(span));
    radii.push_back(std::max(radiusOf(span), least));
    if (depth > 0) scene.edge(points[depth - 1], points[depth], {theme.panel, 5});
    if (depth > 0) scene.edge(points[depth - 1], points[depth], {color, 2.6F});
  }
  for (int depth = 0; depth < std::ssize(points); ++depth) {
    const bool last = depth == moment.path.length;
    const float radius = last && !won ? std::max(radii[depth], least + 2) : radii[depth];
    drawMark(scene, points[depth], radius + 1.5F, last && won ? Action::Goal : Action::Hit, theme.panel);
    drawMark(scene, points[depth], radius, last && won ? Action::Goal : Action::Hit, last && won ? theme.goal : color);
    if (radius >= kSmallestNamed)
      scene.text(points[depth], last && won ? grouped(depth) : nodeName(moment.path.prefix(depth)),
                 {radius * 1.2F, theme.onAccent, Font::Bold, Align::Centre});
  }
}

std::optional<NodeId> Overview::nodeAt(Vec point) const {
  const int depth = static_cast<int>(std::lround((point.y - rows_.top) / std::max(rows_.gap, 1.0F)));
  if (std::abs(point.y - rows_.yOf(depth)) > kRowReach || depth < 0 || view_.horizon() == 0) return std::nullopt;
  const Step position = std::clamp<Step>(static_cast<Step>(axis_.stepAt(point.x)), 0, view_.horizon() - 1);
  std::optional<Extent> found;
  for (int level = 0; level <= depth; ++level) {
    forEachBelow(std::exchange(found, std::nullopt), [&](const Extent& below) {
      if (below.first <= position && position < below.last()) found = below;
    });
    if (!found) return std::nullopt;
  }
  return found->id;
}

}  // namespace curling
