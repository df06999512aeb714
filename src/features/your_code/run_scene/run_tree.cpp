#include "features/your_code/run_scene/run_tree.h"

#include <utility>
#include "curling/scene/marks.h"
#include "general/language/catalog.h"

namespace curling {
namespace {

constexpr float kNarrowestSlot = 23;
constexpr float kFoldedSlot = 40;
constexpr std::size_t kMostNodesLabelled = 64;
constexpr float kMostAir = 26;

// This returns the shortest route that the program misses, once the fault may be seen.
std::optional<NodePath> missedRoute(const RunView& view) {
  const RunFault* const fault = view.fault();
  return fault != nullptr && fault->kind() == FaultKind::Missed ? std::optional(fault->route) : std::nullopt;
}

std::string nameOfCall(const Replay& replay, const Call& call) {
  return replay.run().queue ? say(Msg::EntryLabel, with<"entry">(call.number))
                            : say(Msg::CallLabel, with<"call">(call.number));
}

void openWayTo(std::set<NodePath>& open, const NodePath& path) {
  for (int length = 0; length <= path.length; ++length) open.insert(path.prefix(length));
}

float widestRowOf(const std::set<NodePath>& open) {
  std::array<int, kMaxDepth + 1> parents{};
  for (const NodePath& path : open) parents.at(path.length) += 1;
  return toFloat(std::ranges::max(parents) * std::ssize(kDirs));
}

class RunTreePainter {
 public:
  RunTreePainter(Scene& scene, Rect area, const SearchTreeLayout& layout, const RunView& view)
      : scene_(scene),
        theme_(scene.theme()),
        area_(area),
        layout_(layout),
        nodes_(layout.nodes()),
        view_(view),
        missed_(missedRoute(view)) {}

  void paint() {
    drawDepthRows(scene_, area_, layout_.rows());
    for (const bool running : {false, true}) {
      for (std::size_t index = 0; index < nodes_.size(); ++index) {
        if (isRunning(callShownAt(view_, nodes_[index].path)) == running) paintEdge(index);
      }
    }
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      if (layout_.boundsOf(index).overlaps(area_)) paintNode(index);
    }
    const Call* stray = view_.call();
    while (stray != nullptr && stray->caller != nullptr && !stray->caller->legal) stray = stray->caller;
    const RunFault* const fault = view_.fault();
    if ((stray == nullptr || stray->legal) && fault != nullptr) stray = fault->call;
    if (stray != nullptr && !stray->legal) paintStray(*stray);
  }

 private:
  // An entry of a queue counts as running while an entry that it led to is taken.
  bool isRunning(const Call* call) const {
    for (const Call* entry = view_.replay.run().queue ? view_.call() : nullptr; entry != nullptr;
         entry = entry->caller) {
      if (entry == call) return true;
    }
    return call != nullptr && call->begin <= view_.step && view_.step <= call->end.value_or(view_.step);
  }
  bool isFaulty(const Call* call) const {
    return call != nullptr && view_.fault() != nullptr && view_.fault()->call == call;
  }
  bool isMissed(const NodePath& path) const {
    return missed_ && path.leadsTo(*missed_) && path.length > view_.fault()->thrown;
  }
  Color toned(const TreeNode& node, Color color, float strength = 1) const {
    return mix(theme_.panel, color, strength * phase(node.presence, 0.1F, 0.9F));
  }

  void paintEdge(std::size_t index) {
    const TreeNode& node = nodes_[index];
    if (!node.parent) return;
    const Vec from = layout_.positionOf(*node.parent);
    const Vec to = layout_.positionOf(index) - Vec{0, TreeLayout::kNodeRadius * layout_.scaleOf(index)};
    const Call* const call = callShownAt(view_, node.path);
    const float thin = std::clamp(layout_.scale() * 1.1F, 0.9F, 2.0F);
    if (isRunning(call)) {
      scene_.edge(from, to, {toned(node, theme_.push), 2.6F * thin});
    } else if (call != nullptr) {
      scene_.edge(from, to, {toned(node, theme_.muted, call->begin > view_.step ? 0.6F : 1), 1.8F * thin});
    } else if (isMissed(node.path)) {
      scene_.edge(from, to, {toned(node, isFirstMissed(node) ? theme_.prune : theme_.goal), 2 * thin, 5});
    } else {
      scene_.edge(from, to, {toned(node, theme_.muted, 0.85F), thin, 3.5F});
    }
  }

  bool isFirstMissed(const TreeNode& node) const {
    return isMissed(node.path) && node.path.length == view_.fault()->thrown + 1;
  }

  void paintNode(std::size_t index) {
    const TreeNode& node = nodes_[index];
    const Vec at = layout_.positionOf(index);
    const float scale = layout_.scaleOf(index);
    const Call* const call = callShownAt(view_, node.path);
    if (node.fold > 0 && call != nullptr) paintFolded(index);
    const float radius =
        (isRunning(call) || isFaulty(call) ? TreeLayout::kPathRadius : TreeLayout::kNodeRadius + 1) * scale;
    const Color accent = isFaulty(call) ? theme_.prune : theme_.push;
    if (call != nullptr && call == view_.call())
      scene_.disc(at, radius * (1.2F + 0.35F * easeOut(view_.progress)), {faded(accent, 0.28F)});
    const auto write = [&](std::string text, Color color) {
      scene_.text(at, std::move(text), {std::min(radius * 1.08F, 14 * scale), color, Font::Bold, Align::Centre});
    };
    const bool made = call != nullptr && call->begin <= view_.step;
    if (node.outcome == Action::Goal) {
      scene_.diamond(at, 12.5F * scale, {toned(node, theme_.goal, made || isMissed(node.path) ? 1 : 0.6F)});
      write(std::to_string(node.path.length), theme_.onAccent);
    } else if (node.outcome != Action::Hit) {
      drawMark(scene_, at, 6 * scale, node.outcome, toned(node, theme_.muted));
    } else if (made) {
      const bool lit = isRunning(call) || isFaulty(call);
      scene_.disc(at, radius, {toned(node, lit ? accent : theme_.muted)});
      write(nodeName(node.path), lit ? theme_.onAccent : toned(node, theme_.text));
    } else {
      Color outline = isFaulty(call) ? theme_.prune : theme_.muted;
      if (isMissed(node.path)) outline = isFirstMissed(node) ? theme_.prune : theme_.goal;
      scene_.disc(at, radius, {theme_.panel});
      scene_.disc(at, radius - scale,
                  {toned(node, outline), (call != nullptr || isMissed(node.path) ? 1.8F : 1.1F) * scale,
                   call != nullptr ? 0 : 2.4F});
      write(nodeName(node.path), toned(node, theme_.dim));
    }
    if (isFirstMissed(node)) {
      label(at, radius, say(Msg::MissedLabel), toned(node, theme_.prune));
    } else if (call != nullptr &&
               (isRunning(call) || isFaulty(call) || view_.replay.byNode().size() <= kMostNodesLabelled / 4)) {
      label(at, radius, nameOfCall(view_.replay, *call), toned(node, isRunning(call) ? theme_.text : theme_.dim));
    }
  }

  // A label goes above the row, where only edges pass, on the first side that is free.
  void label(Vec at, float radius, const std::string& text, Color color) {
    const TextStyle style{sizes::kTinyText + 0.5F, color};
    const float width = scene_.widthOf(text, style) + 2;
    const bool roomAbove =
        layout_.rowY(1) - layout_.rowY(0) >= 2 * radius + style.pitch() && at.y - radius - style.pitch() >= area_.y;
    const float y = at.y - (roomAbove ? radius + style.pitch() * 0.75F : style.pitch() / 2);
    const float gap = radius * (roomAbove ? 1.4F : 1.6F);  // The label keeps clear of the node's halo.
    for (const float x : {at.x - gap - width, at.x + gap}) {
      const Rect rect{x, y, width, style.pitch()};
      const auto covers = [&](Rect other) { return other.overlaps(rect); };
      if (x < area_.x + kDepthGutter || rect.right() > area_.right() || std::ranges::any_of(labels_, covers)) continue;
      bool free = true;
      for (std::size_t index = 0; index < nodes_.size() && free && !roomAbove; ++index)
        free = !covers(Rect::around(layout_.positionOf(index), 2 * radius, 2 * radius));
      if (!free) continue;
      labels_.push_back(rect);
      scene_.box(rect.inset(-1, 1), {faded(theme_.panel, 0.85F)}, sizes::kSliver);
      scene_.label(rect, text, style);
      return;
    }
  }

  void paintFolded(std::size_t index) {
    const TreeNode& node = nodes_[index];
    const std::int64_t below = view_.replay.callsBelow(node.path);
    if (below == 0) return;
    scene_.triangle(layout_.triangleOf(index), {toned(node, theme_.line)});
    scene_.triangle(layout_.triangleOf(index), {toned(node, theme_.muted), 1.2F});
    const std::optional<Rect> room = layout_.labelOf(index);
    TextStyle style{sizes::kTinyText * layout_.scale(), faded(theme_.dim, phase(node.fold * node.presence, 0.85F, 1))};
    if (!room || style.size < 6.5F) return;
    if (room->x < layout_.positionOf(index).x) style.align = Align::Centre;
    const auto count = with<"count">(below, abbreviated);
    const std::string full = view_.replay.run().queue ? say(Msg::CountEntries, count) : say(Msg::CountCalls, count);
    scene_.label(Rect(*room).cutTop(style.pitch()), scene_.widthOf(full, style) <= room->w ? full : abbreviated(below),
                 style);
  }

  // An illegal call belongs to no row, so it hangs between two rows, beside the throws of its caller.
  void paintStray(const Call& call) {
    const auto parent = std::ranges::find(nodes_, call.path, &TreeNode::path);
    if (parent == nodes_.end()) return;
    const std::size_t index = parent - nodes_.begin();
    const Vec from = layout_.positionOf(index);
    const float radius = TreeLayout::kPathRadius * layout_.scaleOf(index);
    const float gap = layout_.rowY(1) - layout_.rowY(0);
    const float side = from.x > withoutGutter(area_).centre().x ? -1 : 1;
    const Vec at = from + Vec{side * std::min(area_.w * 0.3F, 5.5F * radius), gap >= 4.6F * radius ? gap * 0.42F : 0};
    const Color color = toned(*parent, view_.replay.right() ? theme_.hit : theme_.prune);
    const Vec along = (at - from) * (1 / std::max((at - from).length(), 1.0F));
    scene_.line(from + along * radius, at, {color, 2.2F});
    if (isRunning(&call)) scene_.disc(at, radius * 1.5F, {faded(color, 0.28F)});
    scene_.disc(at, radius, {color});
    scene_.text(at, "!", {radius * 1.1F, theme_.onAccent, Font::Bold, Align::Centre});
    scene_.text(at + Vec{side * radius * 1.7F, 0}, nameOfCall(view_.replay, call),
                {sizes::kTinyText + 0.5F, color, Font::Regular, side > 0 ? Align::Left : Align::Right});
  }

  Scene& scene_;
  const Theme& theme_;
  Rect area_;
  const SearchTreeLayout& layout_;
  const std::vector<TreeNode>& nodes_;
  const RunView& view_;
  std::optional<NodePath> missed_;
  std::vector<Rect> labels_;
};

}  // namespace

const Call* callShownAt(const RunView& view, const NodePath& path) {
  const std::span<const Call* const> calls = view.replay.at(path);
  const auto later = std::ranges::upper_bound(calls, view.step, {}, &Call::begin);
  if (later != calls.begin()) return *(later - 1);
  return calls.empty() || view.hidesAhead ? nullptr : calls.front();
}

void layOutRunTree(SearchTreeLayout& layout, Rect area, const RunView& view, const Camera& camera, float share) {
  area = withoutGutter(area);
  TreeRequest request{.own = view.replay.legalTree(), .leastRows = view.hidesAhead ? 0 : view.replay.deepest()};
  request.own.path.reset();
  openWayTo(request.unfolded, view.call() != nullptr ? view.call()->path : NodePath{});
  const std::optional<NodePath> missed = missedRoute(view);
  if (missed && view.atFault()) openWayTo(request.unfolded, missed->prefix(missed->length - 1));
  // The levels are unfolded one by one, for as long as they fit.
  const double room = area.w * std::max(camera.zoom, 1.0);
  for (std::vector<NodePath> level{{}}; !level.empty();) {
    std::set<NodePath> more = request.unfolded;
    more.insert(level.begin(), level.end());
    const bool manyBelow = view.replay.byNode().size() > kMostNodesLabelled;
    if (widestRowOf(more) * (manyBelow ? kFoldedSlot : kNarrowestSlot) > room) break;
    request.unfolded = std::move(more);
    for (const NodePath& path : std::exchange(level, {})) {
      for (const Dir dir : kDirs) {
        const NodePath child = path.child(dir);
        if (callShownAt(view, child) != nullptr || (missed && child.leadsTo(*missed))) level.push_back(child);
      }
    }
  }
  request.air = std::clamp(area.w / widestRowOf(request.unfolded) / 2 * 0.8F - TreeLayout::kPathRadius, 0.0F, kMostAir);
  layout.update(request, area, camera, share);
}

void drawRunTree(Scene& scene, Rect area, const SearchTreeLayout& layout, const RunView& view) {
  RunTreePainter(scene, area, layout, view).paint();
}

}  // namespace curling
