#include "scene/overview_scene.h"

#include "scene/marks.h"
#include "scene/tree_scene.h"
#include "search/words.h"

namespace curling {
namespace {

constexpr float kNarrowestNode = 5;
constexpr float kOverviewMargin = 20;

}  // namespace

Overview::Overview(const Recording& recording, const StepAxis& axis, Step step, Step known)
    : recording_(recording),
      axis_(axis),
      step_(step),
      known_(known),
      outline_(recording, axis, known, kNarrowestNode),
      rows_(std::max(recording.deepestAt(known), 1)),
      top_(axis.area.y + kOverviewMargin),
      gap_(std::min((axis.area.h - 2 * kOverviewMargin) / toFloat(rows_), 100.0F)) {}

// Over the middle of what can be seen of its subtree, so that ancestors stay in view at any zoom.
Vec Overview::positionOf(const Outline::Span& span) const {
  const auto inside = [&](float x) { return std::max(axis_.area.x, std::min(x, axis_.area.right())); };
  return {(inside(span.left) + inside(span.right)) / 2, rowY(recording_.node(span.id).depth())};
}

Color Overview::toned(const Theme& theme, Color color, float x) const {
  return x <= axis_.xOf(step_) ? color : mix(theme.panel, color, 0.45F);
}

void Overview::draw(Scene& scene, Rect area) const {
  const Theme& theme = scene.theme();
  drawDepthRows(scene, area, rows_, top_, gap_);
  drawMerged(scene);
  for (const Outline::Span& span : outline_.spans) {
    if (!span.parent || (span.merged && span.right - span.left < 0.5F)) continue;
    const Vec from = positionOf(outline_.spans[*span.parent]);
    const Vec to = positionOf(span);
    const Pen pen{toned(theme, theme.muted, span.left), 1};
    if (std::abs(to.x - from.x) < 16) {
      scene.line(from, to, pen);
    } else {
      scene.edge(from, to, pen);
    }
  }
  for (const Outline::Span& span : outline_.spans) {
    if (!span.merged) drawNode(scene, span);
  }
  for (const Outline::Run& run : outline_.runsOf(&Outline::Column::goals)) {
    const float height = std::min(gap_ * 0.5F, 9.0F);
    scene.box({run.left, rowY(run.depth) - height / 2, run.right - run.left, height},
              {toned(theme, theme.goal, run.left)}, 1);
  }
  drawCurrentPath(scene);
}

// A band on each row that has merged nodes, under a paler curtain for the edges that lead to them.
void Overview::drawMerged(Scene& scene) const {
  const Theme& theme = scene.theme();
  const float cursor = axis_.xOf(step_);
  const float band = std::min(gap_ * 0.4F, 5.0F);
  for (const Outline::Run& run : outline_.runsOf(&Outline::Column::depths)) {
    const float split = std::clamp(cursor, run.left, run.right);
    for (const auto& [left, right] : {std::pair{run.left, split}, {split, run.right}}) {
      const Color color = toned(theme, theme.muted, (left + right) / 2);
      if (run.depth > 0)
        scene.box({left, rowY(run.depth - 1) + band / 2, right - left, gap_ - band}, {mix(theme.panel, color, 0.3F)});
      scene.box({left, rowY(run.depth) - band / 2, right - left, band}, {color});
    }
  }
}

void Overview::drawNode(Scene& scene, const Outline::Span& span) const {
  const Theme& theme = scene.theme();
  const Node& node = recording_.node(span.id);
  const Vec at = positionOf(span);
  const float radius = std::min({std::sqrt(std::max(span.right - span.left, 0.0F)) * 0.95F, gap_ * 0.3F, 9.5F});
  const bool decided = recording_.begin(span.id) + node.ownEvents() <= known_;
  if (!node.searched() && decided) {
    drawMark(scene, at, std::min(radius, 6.5F), node.outcome(), toned(theme, theme.of(node.outcome()), span.left));
    return;
  }
  scene.disc(at, radius, {toned(theme, theme.muted, span.left)});
  if (radius < 7) return;
  const int round = node.isRoot() ? pathTo(recording_, span.id).round : 0;
  const std::string name = node.isRoot() ? (round > 0 ? std::to_string(round) : "S") : std::string(arrowOf(node.dir()));
  scene.text(at, name, {radius * 1.15F, theme.text, Font::Bold, Align::Centre});
}

void Overview::drawCurrentPath(Scene& scene) const {
  const Theme& theme = scene.theme();
  const Moment moment = momentAt(recording_, step_);
  std::vector<NodeId> path{findNode(recording_, moment.path.prefix(0)).value_or(0)};
  for (const Frame& frame : moment.frames) path.push_back(frame.id);
  std::optional<Vec> above;
  for (const NodeId id : path) {
    const Outline::Span span{id, {}, axis_.xOf(recording_.begin(id)), axis_.xOf(std::min(recording_.end(id), known_))};
    if (span.right < axis_.area.x || span.left > axis_.area.right()) break;
    const Vec at = positionOf(span);
    const bool last = id == path.back() && moment.event;
    if (above) scene.edge(*above, at, {theme.push, 2.2F});
    const float radius =
        std::clamp(std::sqrt(span.right - span.left) * 0.95F, 3.0F, std::max(std::min(gap_ * 0.3F, 9.5F), 3.0F));
    scene.disc(at, last ? std::max(radius, 5.0F) : radius, {last ? theme.of(moment.event->action) : theme.push});
    above = at;
  }
}

std::optional<NodeId> Overview::nodeAt(Vec point) const {
  const int depth = static_cast<int>(std::lround((point.y - top_) / std::max(gap_, 1.0F)));
  if (std::abs(point.y - rowY(depth)) > 12 || depth < 0 || known_ == 0) return std::nullopt;
  const Moment moment = momentAt(recording_, std::clamp<Step>(static_cast<Step>(axis_.stepAt(point.x)) + 1, 1, known_));
  if (depth > moment.path.length) return std::nullopt;
  return findNode(recording_, moment.path.prefix(depth));
}

}  // namespace curling
