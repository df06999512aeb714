#include "scene/overview_scene.h"

#include <utility>

#include "scene/marks.h"
#include "scene/tree_scene.h"

namespace curling {
namespace {

constexpr float kNarrowestNode = 5;
constexpr float kOverviewMargin = 20;
constexpr float kWidestOverviewGap = 100;
constexpr float kStraightWithin = 16;  // An edge that leans less than this is not curved.
constexpr float kRowReach = 12;        // How far from a row the pointer still means it.

Color toned(const Theme& theme, Color color, bool reached) { return reached ? color : mix(theme.panel, color, 0.45F); }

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

Overview::Overview(const TraceView& view, const StepAxis& axis)
    : view_(view),
      atHorizon_(view.at(view.horizon())),
      axis_(axis),
      all_{Bands(axis.area), Bands(axis.area)},
      soFar_(all_),
      rows_(std::max(atHorizon_.deepest(), 1)),
      top_(axis.area.y + kOverviewMargin),
      gap_(std::min((axis.area.h - 2 * kOverviewMargin) / toFloat(rows_), kWidestOverviewGap)) {
  forEachBelow({}, [&](const Extent& root) { lay(root, {}); });
}

Overview::Span Overview::spanOf(const Extent& extent) const {
  return {extent, {}, axis_.xOf(extent.first), axis_.xOf(extent.last())};
}

void Overview::lay(const Extent& extent, std::optional<std::size_t> parent) {
  if (static_cast<double>(extent.last()) < axis_.first || static_cast<double>(extent.first) > axis_.first + axis_.count)
    return;
  Span span = spanOf(extent);
  span.parent = parent;
  span.merged = parent && static_cast<double>(extent.subtree.events) < axis_.stepsIn(kNarrowestNode);
  spans_.push_back(span);
  if (!span.merged)
    return forEachBelow(extent, [&, index = spans_.size() - 1](const Extent& child) { lay(child, index); });

  const auto merge = [&](Merged& into, const Subtree& subtree) {
    into.nodes.add(span.left, span.right, depthsFrom(extent.node.depth, subtree.deepest));
    if (subtree.best) into.goals.add(span.left, span.right, depthsFrom(*subtree.best, *subtree.best));
  };
  merge(all_, extent.subtree);
  if (extent.node.begin < view_.step()) merge(soFar_, view_.subtree(extent.id));
}

// Over the middle of what can be seen of its subtree, so that ancestors stay in view at any zoom.
Vec Overview::positionOf(const Span& span) const {
  const auto inside = [&](float x) { return std::max(axis_.area.x, std::min(x, axis_.area.right())); };
  return {(inside(span.left) + inside(span.right)) / 2, rowY(span.extent.node.depth)};
}

float Overview::radiusOf(const Span& span) const {
  return std::min({std::sqrt(std::max(span.right - span.left, 0.0F)) * 0.95F, gap_ * 0.3F, TreeLayout::kNodeRadius});
}

void Overview::draw(Scene& scene, Rect area) const {
  const Theme& theme = scene.theme();
  drawDepthRows(scene, area, rows_, top_, gap_);
  drawBands(scene, all_.nodes, toned(theme, theme.muted, false));
  drawBands(scene, soFar_.nodes, theme.muted);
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
  for (const Span& span : spans_) {
    if (!span.merged) drawNode(scene, span);
  }
  const float height = std::min(gap_ * 0.5F, 9.0F);
  for (const Merged* const merged : {&all_, &soFar_}) {
    for (const Bands::Run& run : merged->goals.runs()) {
      scene.box({run.left, rowY(run.depth) - height / 2, run.right - run.left, height},
                {toned(theme, theme.goal, merged == &soFar_)}, 1);
    }
  }
  drawCurrentPath(scene);
}

// A band on each row that has merged nodes, under a paler curtain for the edges that lead to them.
void Overview::drawBands(Scene& scene, const Bands& bands, Color color) const {
  const float band = std::min(gap_ * 0.4F, 5.0F);
  for (const Bands::Run& run : bands.runs()) {
    const float width = run.right - run.left;
    scene.box({run.left, rowY(run.depth - 1) + band / 2, width, gap_ - band}, {mix(scene.theme().panel, color, 0.3F)});
    scene.box({run.left, rowY(run.depth) - band / 2, width, band}, {color});
  }
}

void Overview::drawNode(Scene& scene, const Span& span) const {
  constexpr float kLargestMark = 6.5F;
  constexpr float kSmallestNamed = 7;
  const Theme& theme = scene.theme();
  const Node& node = span.extent.node;
  const Vec at = positionOf(span);
  const float radius = radiusOf(span);
  if (!node.searched() && node.outcome != Action::Push) {
    drawMark(scene, at, std::min(radius, kLargestMark), node.outcome,
             toned(theme, theme.of(node.outcome), reached(span)));
    return;
  }
  scene.disc(at, radius, {toned(theme, theme.muted, reached(span))});
  if (radius >= kSmallestNamed)
    scene.text(at, nodeName(view_.pathTo(span.extent.id)), {radius * 1.15F, theme.text, Font::Bold, Align::Centre});
}

void Overview::drawCurrentPath(Scene& scene) const {
  const Theme& theme = scene.theme();
  const Moment moment = view_.moment();
  std::optional<Extent> extent;
  std::optional<Vec> above;
  for (int depth = 0; depth <= moment.path.length; ++depth) {
    const std::optional<NodeId> id = depth == 0 ? view_.findNode(moment.path.prefix(0)) : moment.legs[depth - 1].id;
    forEachBelow(std::optional(extent), [&](const Extent& below) {
      if (below.id == id) extent = below;
    });
    const Span span = spanOf(extent.value());
    if (span.right < axis_.area.x || span.left > axis_.area.right()) break;
    const Vec at = positionOf(span);
    const bool last = depth == moment.path.length && moment.event;
    if (above) scene.edge(*above, at, {theme.push, 2.2F});
    scene.disc(at, std::max(radiusOf(span), last ? 5.0F : 3.0F), {last ? theme.of(moment.event->action) : theme.push});
    above = at;
  }
}

std::optional<NodeId> Overview::nodeAt(Vec point) const {
  const int depth = static_cast<int>(std::lround((point.y - top_) / std::max(gap_, 1.0F)));
  if (std::abs(point.y - rowY(depth)) > kRowReach || depth < 0 || view_.horizon() == 0) return std::nullopt;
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
