// An overview merges nodes into bands. A band's colours show their fates, and its thickness grows with their density.
#include "curling/scene/legend.h"
#include "curling/scene/overview_scene.h"

namespace curling {
namespace {

constexpr float kNarrowestBand = 16;
constexpr float kMostBandsInRow = 36;
constexpr float kThinnestBand = 3;
constexpr float kThickestBand = 34;
constexpr float kThinnestGoals = 2;  // One goal among thousands still shows.
constexpr float kBandReach = 5;

void drawFates(Scene& scene, Rect rect, const LevelCount& nodes, const auto& tone) {
  const auto total = toFloat(nodes.nodes());
  const float goals = nodes[Fate::Goal] > 0 ? std::max(rect.h * toFloat(nodes[Fate::Goal]) / total, kThinnestGoals) : 0;
  const float perNode = (rect.h - goals) / std::max(total - toFloat(nodes[Fate::Goal]), 1.0F);
  for (const Fate fate : kFates) {
    const float height = fate == Fate::Goal ? rect.h * (goals > 0 ? 1.0F : 0.0F) : perNode * toFloat(nodes[fate]);
    if (height > 0) scene.box(rect.cutTop(height), {tone(bandColor(scene.theme(), fate))});
  }
}

}  // namespace

// The spans run from one merged subtree to another, and include the nodes in between that are drawn singly.
void Overview::addBands(std::span<const Span> spans) {
  Census all = atHorizon_.census(spans.front().extent.id, spans.back().extent.id);
  // In a depth-first search the nodes begin in this order, so only the part with the current step is counted twice.
  const bool inOrder = !view_.options().breadthFirst();
  const bool behind = view_.step() == view_.horizon() || (inOrder && spans.back().extent.last() <= view_.step());
  const bool ahead = inOrder && spans.front().extent.first >= view_.step();
  Census soFar = behind ? all : Census{};
  if (!behind && !ahead) soFar = view_.census(spans.front().extent.id, spans.back().extent.id);
  std::array<std::optional<std::pair<float, float>>, kMaxDepth + 1> reach;
  for (const Span& span : spans) {
    const Node& node = span.extent.node;
    for (int depth = node.depth; span.merged && depth <= span.extent.subtree.deepest; ++depth)
      reach[depth] = {reach[depth] ? reach[depth]->first : span.left, span.right};
    if (span.merged || node.isRoot()) continue;
    --all[node.depth][fateOf(node.outcome)];
    if (node.begin < view_.step()) --soFar[node.depth][fateOf(node.asOf(view_.step()).outcome)];
  }
  for (int depth = 1; depth <= rows_.deepest; ++depth) {
    if (!reach[depth]) continue;
    const auto [left, right] = *reach[depth];
    bands_.push_back({depth, {left, rows_.yOf(depth), std::max(right - left, 1.5F), 0}, all[depth], soFar[depth]});
  }
}

void Overview::makeBands() {
  const float width = std::max(kNarrowestBand, axis_.area.w / kMostBandsInRow);
  for (auto first = spans_.begin();
       (first = std::ranges::find(first, spans_.end(), true, &Span::merged)) != spans_.end();) {
    auto last = first;
    for (auto next = first; next != spans_.end() && next->left - first->left < width; ++next) {
      if (next->merged) last = next;
    }
    addBands({first, last + 1});
    first = last + 1;
  }
  const auto densityOf = [](const Band& band) { return std::log1p(toFloat(band.nodes.nodes()) / band.rect.w); };
  float densest = 2;
  for (const Band& band : bands_) densest = std::max(densest, densityOf(band));
  const float thickest = std::clamp(rows_.gap * 0.66F, kThinnestBand, kThickestBand);
  for (Band& band : bands_)
    band.rect = band.rect.inset(0, -std::lerp(kThinnestBand, thickest, densityOf(band) / densest) / 2);
}

void Overview::drawBands(Scene& scene) const {
  const Theme& theme = scene.theme();
  for (const Band& band : bands_) {
    // A pale rectangle stands for the edges that lead to the band.
    const Color edges = mix(theme.panel, theme.muted, band.soFar.nodes() > 0 ? 0.2F : 0.09F);
    scene.box({band.rect.x, rows_.yOf(band.depth - 1), band.rect.w, rows_.gap}, {edges});
  }
  for (const Band& band : bands_) {
    Rect rect = band.rect.inset(band.rect.w > kNarrowestBand / 2 ? 0.5F : 0, 0);
    const Rect reached = rect.cutLeft(rect.w * toFloat(band.soFar.nodes()) / toFloat(band.nodes.nodes()));
    if (band.soFar.nodes() > 0) drawFates(scene, reached, band.soFar, [](Color color) { return color; });
    if (band.soFar.nodes() < band.nodes.nodes())
      drawFates(scene, rect, band.nodes, [&](Color color) { return toned(theme, color, false); });
  }
}

const Overview::Band* Overview::bandAt(Vec point) const {
  const auto found =
      std::ranges::find_if(bands_, [&](const Band& band) { return band.rect.inset(0, -kBandReach).contains(point); });
  return found == bands_.end() ? nullptr : &*found;
}

}  // namespace curling
