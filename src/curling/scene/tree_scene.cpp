#include "curling/scene/tree_scene.h"

#include "curling/scene/marks.h"
#include "general/language/catalog.h"

namespace curling {
namespace {

constexpr float kSmallestAnswer = 0.7F;
constexpr float kPalestDeadEnd = 0.35F;

class TreePainter {
 public:
  TreePainter(Scene& scene, Rect area, const SearchTreeLayout& layout, const TreeHighlights& highlights)
      : scene_(scene),
        theme_(scene.theme()),
        area_(area),
        layout_(layout),
        nodes_(layout.nodes()),
        highlights_(highlights) {}

  TreeSymbols paint() {
    drawDepthRows(scene_, area_, layout_.rows());
    for (const bool path : {false, true}) {
      for (std::size_t index = 0; index < nodes_.size(); ++index) {
        if (isOnPath(nodes_[index]) == path) paintEdge(index);
      }
    }
    paintLink();
    for (const bool path : {false, true}) {
      for (std::size_t index = 0; index < nodes_.size(); ++index) {
        if (isOnPath(nodes_[index]) != path || !layout_.boundsOf(index).overlaps(area_)) continue;
        if (nodes_[index].fold > 0) paintTriangle(index);
        if (isCurrent(nodes_[index])) paintEffect(index);
        paintNode(index);
      }
    }
    return drawn_;
  }

 private:
  using Stage = TreeNode::Stage;

  static bool isOnPath(const TreeNode& node) { return node.stage == Stage::OnPath || node.stage == Stage::Pushed; }
  bool isCurrent(const TreeNode& node) const {
    return highlights_.action && !node.ghost && node.path == highlights_.current;
  }
  Color pathColor() const { return highlights_.answerOf ? routeColor(theme_, *highlights_.answerOf) : theme_.push; }
  Action action() const { return highlights_.action.value_or(Action::Push); }

  // The colour is opaque, so that the overlaps between the pieces of a curve do not show.
  Color toned(const TreeNode& node, Color color, bool ghost) const {
    const float strength = ghost ? 0.4F : (node.stage == Stage::Future ? 0.38F : 1);
    return mix(theme_.panel, color, strength * phase(node.presence, 0.1F, 0.9F));
  }
  Color toned(const TreeNode& node, Color color) const { return toned(node, color, node.ghost); }

  void paintEdge(std::size_t index) {
    const TreeNode& node = nodes_[index];
    if (!node.parent) return;
    const Vec from = layout_.positionOf(*node.parent);
    const Vec to = layout_.positionOf(index) -
                   Vec{0, std::min(TreeLayout::kNodeRadius, layout_.roomOf(index) * 0.8F) * layout_.scaleOf(index)};
    if (!Rect{std::min(from.x, to.x), from.y, std::abs(to.x - from.x) + 1, to.y - from.y}.overlaps(area_)) return;
    const float thin = std::clamp(layout_.scale() * 1.2F, 0.9F, 2.0F);
    if (!isOnPath(node)) {
      const bool dashed = node.stage == Stage::Untried || node.ghost;
      const bool leadsToGoal = node.best && !node.ghost && !highlights_.answerOf;
      const Color color = leadsToGoal ? mix(theme_.muted, theme_.goal, 0.45F) : theme_.muted;
      scene_.edge(from, to, {toned(node, color, false), thin, dashed ? 4.0F : 0});
      return;
    }
    const Color color = isCurrent(node) && action() != Action::Hit ? colorOf(theme_, action()) : pathColor();
    scene_.edge(from, to, {toned(node, color), std::max(layout_.scale() * 2.8F, 1.8F), node.ghost ? 6.0F : 0});
    if (!isCurrent(node) || highlights_.progress >= 1 || (action() != Action::Push && action() != Action::Restore))
      return;
    // A bead runs down the edge with a push, and up it with a restore.
    const float run = easeInOut(highlights_.progress);
    const float t = action() == Action::Push ? run : 1 - run;
    scene_.disc(pointOn(curveOf(scene_.shapes().back()), t), 5.5F * std::max(layout_.scale(), 0.6F), {color});
  }

  // The link leads to the node that was searched first, or to the triangle that holds it.
  void paintLink() {
    if (!highlights_.linked) return;
    std::optional<std::size_t> from;
    std::optional<std::size_t> to;
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      if (nodes_[index].path == highlights_.selected.value_or(highlights_.current)) from = index;
      if (nodes_[index].id && nodes_[index].path.leadsTo(*highlights_.linked)) to = index;
    }
    if (!from || !to) return;
    drawn_.set(TreeSymbol::Link, true);
    const Vec target = layout_.positionOf(*to) + Vec{0, layout_.triangleOf(*to).h * 0.7F};
    scene_.line(layout_.positionOf(*from), target, {theme_.prune, 1.5F, 5});
    scene_.disc(layout_.positionOf(*to), (TreeLayout::kNodeRadius + 3) * layout_.scale(), {theme_.prune, 1.5F});
  }

  void paintTriangle(std::size_t index) {
    const TreeNode& node = nodes_[index];
    const Rect triangle = layout_.triangleOf(index);
    const float scale = layout_.scaleOf(index);
    const auto tone = [&](Color color) { return toned(node, color, node.ghostBelow); };
    Color outline = isOnPath(node) && node.folded ? theme_.push : theme_.muted;
    if (node.best) outline = theme_.goal;
    drawn_.set(TreeSymbol::Triangle, true);
    if (node.ghostBelow) drawn_.set(TreeSymbol::Pale, true);
    scene_.triangle(triangle, {tone(theme_.line)});
    scene_.triangle(triangle, {node.ghostBelow ? toned(node, outline, false) : tone(outline),
                               std::max(1.4F * scale, 0.8F), node.ghostBelow ? 3.0F : 0});

    const float opacity = phase(node.fold, 0.85F, 1) * phase(node.presence, 0.85F, 1) * (node.ghostBelow ? 0.75F : 1);
    std::optional<Rect> label = layout_.labelOf(index);
    TextStyle style{sizes::kTinyText * layout_.scale(), faded(theme_.dim, opacity)};
    if (!label || opacity == 0 || style.size < 6.5F) return;
    if (label->x < triangle.centre().x) style.align = Align::Centre;
    if (!node.best && style.align == Align::Left) *label = label->inset(0, label->h / 4);
    const auto write = [&](const std::string& full, const std::string& brief) {
      const Rect line = label->cutTop(TreeLayout::kLabelHeight / 2 * layout_.scale());
      scene_.label(line, scene_.widthOf(full, style) <= line.w ? full : brief, style);
    };
    write(say(Msg::CountNodes, with<"count">(node.nodesBelow, abbreviated)), abbreviated(node.nodesBelow));
    style = {style.size, faded(theme_.goal, opacity), Font::Bold, style.align};
    if (node.best) write(say(Msg::BestSoFar, with<"best">(*node.best)), std::to_string(*node.best));
  }

  void paintEffect(std::size_t index) {
    const Vec at = layout_.positionOf(index);
    const float radius = TreeLayout::kPathRadius * std::max(layout_.scaleOf(index), 0.5F);
    const float t = highlights_.progress;
    const Color color = colorOf(theme_, action());
    const Pen wave{faded(color, 1 - t), 2};
    scene_.disc(at, radius * 1.55F, {faded(color, 0.24F * easeOut(t))});
    if (kindOf(action()) == EventKind::Hit) {
      for (const Vec ray :
           {Vec{1, 0}, {0.7F, 0.7F}, {0, 1}, {-0.7F, 0.7F}, {-1, 0}, {-0.7F, -0.7F}, {0, -1}, {0.7F, -0.7F}}) {
        if (t < 1)
          scene_.line(at + ray * radius * (1.1F + 1.1F * t), at + ray * radius * (1.3F + 1.2F * easeOut(t)), wave);
      }
    }
    if (kindOf(action()) == EventKind::Goal) scene_.diamond(at, radius * (1.2F + 2 * easeOut(t)), wave);
    if (kindOf(action()) == EventKind::Restore) scene_.disc(at, radius * (2.6F - 1.6F * easeOut(t)), wave);
    if (kindOf(action()) == EventKind::Prune)
      drawMark(scene_, at, radius * (2 - 1.5F * easeOut(t)), action(), faded(color, 0.5F * (1 - t)));
  }

  void paintNode(std::size_t index) {
    const TreeNode& node = nodes_[index];
    const Vec at = layout_.positionOf(index);
    // In a crowded row the shapes shrink to fit, but those on the answer's path keep a minimum size.
    const float usual = isOnPath(node) ? TreeLayout::kPathRadius : TreeLayout::kNodeRadius;
    const float wanted =
        isOnPath(node) ? usual : entryFor(fateOf(node.outcome), std::array{10.5F, 10.5F, 8.0F, 9.0F, kFullHalf});
    float scale = layout_.scaleOf(index) * std::min(layout_.roomOf(index) / wanted, 1.0F);
    const float least = std::min(kSmallestAnswer, layout_.rows().gap / (2 * TreeLayout::kNodeRadius));
    if (highlights_.answerOf && isOnPath(node)) scale = std::max(scale, least * node.presence);
    const float full = usual * scale;
    // Over a low triangle the disc shrinks, so as not to hide it.
    const float radius = std::lerp(full, std::clamp(layout_.triangleOf(index).h * 0.42F, full * 0.7F, full), node.fold);
    const auto write = [&](std::string text, float size, Color color) {
      scene_.text(at, std::move(text), {size * scale, color, Font::Bold, Align::Centre});
    };
    const std::string name = nodeName(node.path);
    const bool restored = isCurrent(node) && action() == Action::Restore;
    TreeSymbol symbol = symbolOf(node.outcome);
    if (node.stage == Stage::Untried) {
      symbol = TreeSymbol::Untried;
      scene_.disc(at, radius * 0.92F, {toned(node, theme_.muted), 1.1F, 2.2F});
      write(name, 10, toned(node, theme_.dim));
    } else if (node.stage == Stage::Pushed || restored) {
      symbol = restored ? TreeSymbol::Restore : TreeSymbol::Sliding;
      const Color color = toned(node, restored ? theme_.restore : theme_.push);
      scene_.disc(at, radius, {theme_.panel});
      scene_.disc(at, radius - scale, {color, std::max(2.2F * scale, 1.0F), restored ? 0 : 4 * scale});
      write(name, 14, color);
    } else if (node.stage == Stage::Queued) {
      symbol = TreeSymbol::Queued;
      scene_.disc(at, radius - scale, {toned(node, theme_.hit), std::max(1.8F * scale, 1.0F)});
      write(name, 11, toned(node, theme_.hit));
    } else if (node.outcome == Action::Hit) {
      Color color = theme_.muted;
      if (isOnPath(node)) {
        symbol = isCurrent(node) ? TreeSymbol::Hit : TreeSymbol::OnRoute;
        color = isCurrent(node) ? theme_.hit : pathColor();
      }
      scene_.disc(at, radius, {toned(node, color)});
      write(name, isOnPath(node) ? 14 : 11, isOnPath(node) && !node.ghost ? theme_.onAccent : toned(node, theme_.text));
    } else if (node.outcome == Action::Goal) {
      scene_.diamond(at, 12.5F * scale, {toned(node, theme_.goal)});
      write(std::to_string(node.path.length), 11, theme_.onAccent);
    } else {
      // Dead ends that are too small to be told apart turn pale, so that they do not hide the rest of the tree.
      const float strength = isCut(node.outcome) ? 1 : std::lerp(kPalestDeadEnd, 1.0F, phase(scale, 0.3F, 0.55F));
      drawMark(scene_, at, (isCut(node.outcome) ? 9.0F : 6.5F) * scale, node.outcome,
               toned(node, mix(theme_.panel, theme_.prune, strength)));
      if (isCut(node.outcome)) write(name, 10, theme_.onAccent);
    }
    drawn_.set(symbol, true);
    if (node.ghost || node.stage == Stage::Future) drawn_.set(TreeSymbol::Pale, true);
    if (node.path == highlights_.selected || node.path == highlights_.hovered) {
      scene_.disc(at, (TreeLayout::kPathRadius + 3) * scale + 1,
                  {node.path == highlights_.selected ? theme_.text : theme_.dim, 1.5F});
    }
  }

  Scene& scene_;
  const Theme& theme_;
  Rect area_;
  const SearchTreeLayout& layout_;
  const std::vector<TreeNode>& nodes_;
  const TreeHighlights& highlights_;
  TreeSymbols drawn_;
};

}  // namespace

TreeSymbols drawTree(Scene& scene, Rect area, const SearchTreeLayout& layout, const TreeHighlights& highlights) {
  return TreePainter(scene, area, layout, highlights).paint();
}

std::string nodeName(const NodePath& path) {
  if (path.length > 0) return arrowOf(path.at(path.length - 1));
  return path.round > 0 ? grouped(path.round) : say(Msg::StartLetter);
}

std::optional<TreeHit> treeHitAt(const SearchTreeLayout& layout, Vec point, float reach) {
  std::optional<TreeHit> hit;
  float nearest = std::max(TreeLayout::kPathRadius * layout.scale(), reach);
  for (std::size_t index = 0; index < layout.nodes().size(); ++index) {
    const TreeNode& node = layout.nodes()[index];
    const float distance = (point - layout.positionOf(index)).length();
    const bool offDisc = distance > TreeLayout::kNodeRadius * layout.scale();
    if (node.presence < 0.5F) continue;
    if (node.folded && offDisc && layout.boundsOf(index).contains(point)) return TreeHit{index, true};
    if (distance > nearest) continue;
    nearest = distance;
    hit = TreeHit{index};
  }
  return hit;
}

}  // namespace curling
