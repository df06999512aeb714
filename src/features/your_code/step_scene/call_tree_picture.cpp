#include "features/your_code/step_scene/call_tree_picture.h"

#include <unordered_set>

#include "features/your_code/step_words/step_words.h"

namespace curling {
namespace {

constexpr float kCallText = 12;
constexpr float kCallNoteText = 10.5F;
constexpr float kCallHeight = 22;
constexpr float kCallAir = 3;
constexpr float kHalfOfCallAhead = 6;
constexpr float kLowestCallRow = 50;
constexpr float kSmallestFittedScale = 0.8F;
constexpr float kSmallestReadableScale = 0.6F;
constexpr std::size_t kLongestArgument = 12;
constexpr std::size_t kMostCallsShown = 1200;
constexpr std::size_t kFewestSiblingsShown = 3;
constexpr std::size_t kMostLabelsKept = 20'000;
// A key with this bit names the stand-in for the siblings that begin with its node.
constexpr Id kStandIn = Id{1} << 31U;

std::string moreCallsText(Id count) { return "+" + abbreviated(count); }

// A call that no loop made is told from its siblings by its line.
std::string choiceOf(const CallTree& tree, Id node) {
  const Recording& recording = tree.recording();
  const CallTree::Node& shown = tree.nodes()[node];
  if (node == tree.root()) return "";
  if (std::string choice = choiceText(recording, shown.call); !choice.empty()) return choice;
  const auto lineOf = [&](Id sibling) { return recording.calls()[tree.nodes()[sibling].call].line; };
  const std::span<const Id> siblings = tree.childrenOf(shown.parent);
  if (lineOf(siblings.front()) == lineOf(siblings.back())) return "";
  return say(Msg::LineLabel, with<"line">(std::to_string(lineOf(node))));
}

void drawReturnArrow(Scene& scene, Vec tip, float size, Color color) {
  const Pen pen{color, std::max(size / 8, 1.0F)};
  scene.line(tip, tip + Vec{size, 0}, pen);
  scene.line(tip + Vec{size, 0}, tip + Vec{size, -size / 2}, pen);
  scene.chevron(tip, Dir::Left, size * 0.35F, pen);
}

}  // namespace

// An Opening decides which calls are shown, and presents them to the TreeModel. The calls that are open now are always
// shown. A whole row opens if its children fit the width.
class CallTreePicture::Opening {
 public:
  Opening(CallTreePicture& picture, const Scene& scene, const RecordingView& view, const ViewSettings& settings,
          Rect area)
      : picture_(picture), scene_(scene), view_(view), tree_(view.tree()), root_(tree_.root()) {
    for (Id node = tree_.nodeOf(view.event().call); node != kNoId; node = tree_.nodes()[node].parent)
      path_.insert(node);
    const Id rows =
        settings.wholeTree ? kDeepestRecordedCall : std::max<Id>(static_cast<Id>(area.h / kLowestCallRow), 3);
    Id top = tree_.nodeOf(view.event().call);
    for (Id row = 2; row < rows && top > root_; ++row) top = tree_.nodes()[top].parent;
    root_ = std::max(root_, top);
    width_ = fittedWidth_ = area.w / kSmallestFittedScale;
    if (settings.wholeTree) width_ = std::numeric_limits<float>::max();
    opensRows_ = settings.openWhileItFits || settings.wholeTree;
    std::vector<Id> row{root_};
    for (looks_[root_] = lookOf(root_); rows_ + 1 < rows; ++rows_) {
      row = openRow(row);
      if (row.empty()) break;
    }
  }

  Id rows() const { return rows_; }
  Id levelsAbove() const { return tree_.nodes()[root_].depth - tree_.nodes()[tree_.root()].depth; }

  void forEachRoot(const auto& visit) const { visit(root_, true); }
  void forEachChild(Id key, const CallLook* look, const auto& visit) const {
    const auto children = children_.find(key);
    if (look == nullptr || children == children_.end()) return;
    for (const Id child : children->second) visit(child, true);
  }
  static Id keyOf(Id key) { return key; }
  static void leave(CallLook& /*look*/) {}
  WantedNode<CallLook> describe(Id key) const {
    CallLook look = looks_.at(key);
    const bool open = children_.contains(key);
    const bool countIsKnown = !view_.hidesAhead || tree_.endOf(look.node) <= view_.step;
    if (!open && look.hiddenSiblings == 0 && countIsKnown) look.hiddenBeneath = tree_.nodes()[look.node].descendants;
    return {.look = look, .open = open, .half = halfOf(look)};
  }

 private:
  CallLook lookOf(Id node) const {
    return {.node = node, .onPath = path_.contains(node), .ahead = tree_.beginOf(node) > view_.step};
  }

  float halfOf(const CallLook& look) const {
    if (look.hiddenSiblings > 0) return scene_.widthOf(moreCallsText(look.hiddenSiblings), {kCallText}) / 2 + kCallAir;
    return look.ahead ? kHalfOfCallAhead : roomFor(look.node, look.brief) / 2 - kCallAir;
  }

  // A call is measured as it will be once it has begun, so that rows do not open and close during playing.
  float roomFor(Id node, bool brief = false) const {
    const Labels& labels = picture_.labelsOf(scene_, node);
    return 2 * ((brief ? labels.briefHalf : labels.half) + kCallAir);
  }

  std::span<const Id> childrenInSight(Id node) const {
    const std::span<const Id> all = tree_.childrenOf(node);
    const auto later =
        std::ranges::upper_bound(all, view_.horizon(), {}, [&](Id child) { return tree_.beginOf(child); });
    return {all.begin(), later};
  }

  bool wholeRowFits(const std::vector<Id>& row, bool brief, float room) const {
    std::size_t count = looks_.size();
    for (const Id node : row) count += childrenInSight(node).size();
    if (!opensRows_ || count > kMostCallsShown) return false;
    float width = 0;
    for (const Id node : row) {
      for (const Id child : childrenInSight(node)) {
        width += roomFor(child, brief);
        if (width > room) return false;
      }
    }
    return true;
  }

  // This shows the children around the latest one that has begun, as far as the width allows.
  void showSome(Id node, std::vector<Id>& next) {
    const std::span<const Id> all = childrenInSight(node);
    const auto later = std::ranges::upper_bound(all, view_.step, {}, [&](Id child) { return tree_.beginOf(child); });
    const auto onPath = std::ranges::find_if(path_, [&](Id each) { return tree_.nodes()[each].parent == node; });
    const auto latest = onPath != path_.end() ? std::ranges::lower_bound(all, *onPath) : later - (later != all.begin());
    std::size_t first = latest - all.begin();
    std::size_t end = first + 1;
    const float room = std::min(width_, kMostCallsShown * kCallHeight) - 4 * kCallHeight;
    for (float width = roomFor(all[first]); first > 0 || end < all.size();) {
      const bool leftwards = first > 0 && (end == all.size() || (end - first) % 3 != 0);
      width += roomFor(all[leftwards ? first - 1 : end]);
      if (width > room && end - first >= kFewestSiblingsShown) break;
      if (leftwards) {
        --first;
      } else {
        ++end;
      }
    }
    addStandIn(node, all.first(first), all.front());
    for (const Id child : all.subspan(first, end - first)) add(node, child, next);
    addStandIn(node, all.subspan(end), all.back());
  }

  void addStandIn(Id parent, std::span<const Id> siblings, Id outermost) {
    if (siblings.empty()) return;
    const Id nearest = outermost == siblings.front() ? siblings.back() : siblings.front();
    looks_[outermost | kStandIn] = {.node = nearest,
                                    .hiddenSiblings = static_cast<Id>(siblings.size()),
                                    .ahead = tree_.beginOf(nearest) > view_.step};
    children_[parent].push_back(outermost | kStandIn);
  }

  CallLook& add(Id parent, Id child, std::vector<Id>& next) {
    children_[parent].push_back(child);
    next.push_back(child);
    return looks_[child] = lookOf(child);
  }

  std::vector<Id> openRow(const std::vector<Id>& row) {
    const bool brief = !wholeRowFits(row, false, fittedWidth_);
    const bool whole = !brief || wholeRowFits(row, true, width_);
    opensRows_ = whole;
    std::vector<Id> next;
    for (const Id node : row) {
      if (whole) {
        for (const Id child : childrenInSight(node)) add(node, child, next).brief = brief;
      } else if ((path_.contains(node) || node == root_) && !childrenInSight(node).empty()) {
        showSome(node, next);
      }
    }
    return next;
  }

  CallTreePicture& picture_;
  const Scene& scene_;
  const RecordingView& view_;
  const CallTree& tree_;
  Id root_;
  Id rows_ = 0;
  float fittedWidth_ = 0;  // A row that is wider than this gets brief labels.
  float width_ = 0;
  bool opensRows_ = true;
  std::unordered_set<Id> path_;
  std::unordered_map<Id, CallLook> looks_;
  std::unordered_map<Id, std::vector<Id>> children_;
};

const CallTreePicture::Labels& CallTreePicture::labelsOf(const Scene& scene, Id node) {
  const auto [entry, isNew] = labels_.try_emplace(node);
  Labels& labels = entry->second;
  if (!isNew) return labels;
  const CallTree& tree = shown_->tree();
  const Recording& recording = tree.recording();
  labels.call = callText(recording, tree.nodes()[node].call, ArgumentStyle::ValuesOnly, kLongestArgument);
  labels.choice = choiceOf(tree, node);
  const RecordedCall& last = recording.calls()[tree.nodes()[node].lastCall];
  const std::optional<Value> result = recording.resultOf(last);
  if (result && result->kind != Value::Kind::Null && recording.step(last.end).kind == RecordedStep::Kind::Return)
    labels.result = shownValue(*result, recording.language(), kLongestArgument);
  const TextStyle note{kCallNoteText, {}, Font::Mono};
  const Id descendants = tree.nodes()[node].descendants;
  float below = labels.result.empty() ? 0 : scene.widthOf(labels.result, note) + sizes::kPadding;
  if (descendants > 0) below += scene.widthOf(abbreviated(descendants), note) + sizes::kPadding;
  const auto halfFor = [&](const std::string& text) {
    const float own = scene.widthOf(text, {kCallText, {}, Font::Mono}) + sizes::kPadding;
    return std::ceil(std::max({own, scene.widthOf(labels.choice, note), below}) / 2);
  };
  const Id parent = tree.nodes()[node].parent;
  const bool recurses = parent != kNoId && recording.calls()[tree.nodes()[parent].call].function == last.function;
  labels.briefCall = labels.call.substr(recurses ? recording.nameOf(last.function).size() : 0);
  labels.half = halfFor(labels.call);
  labels.briefHalf = halfFor(labels.briefCall);
  return labels;
}

void CallTreePicture::update(const Scene& scene, Rect area, const RecordingView& view, const ViewSettings& settings,
                             const Camera& camera, float share) {
  if (shown_ != view.shown || labels_.size() > kMostLabelsKept) {
    *this = {};
    shown_ = view.shown;
  }
  const Opening opening(*this, scene, view, settings, area);
  hiddenAbove_ = opening.levelsAbove();
  model_.update(opening, share);
  area.cutBottom(kCallNoteText);
  layout_.place({model_.nodes().begin(), model_.nodes().end()},
                {.rows = static_cast<int>(std::max<Id>(opening.rows(), 1)), .air = kCallAir}, area, camera, share);
}

Rect CallTreePicture::boxOf(std::size_t index) const {
  constexpr float kSmallestBox = 3;
  const auto& node = model_.nodes()[index];
  const float scale = layout_.scaleOf(index);
  const float height = node.ahead && node.hiddenSiblings == 0 ? 2 * kHalfOfCallAhead : kCallHeight;
  return Rect::around(layout_.positionOf(index), std::max(2 * node.half * scale, kSmallestBox * node.presence),
                      std::max(height * scale, kSmallestBox * node.presence));
}

std::optional<Id> CallTreePicture::nodeAt(Vec point, float reach) const {
  std::optional<Id> nearest;
  for (std::size_t index = 0; index < model_.nodes().size(); ++index) {
    const Rect box = boxOf(index);
    const float distance =
        (point - Vec{std::clamp(point.x, box.x, box.right()), std::clamp(point.y, box.y, box.bottom())}).length();
    if (distance > reach) continue;
    reach = distance;
    nearest = model_.nodes()[index].node;
  }
  return nearest;
}

void CallTreePicture::drawEdge(Scene& scene, std::size_t index) const {
  const Theme& theme = scene.theme();
  const auto& node = model_.nodes()[index];
  if (!node.parent) return;
  Pen pen{mix(theme.panel, theme.muted, node.ahead ? 0.6F : 0.9F), 1.2F, node.ahead ? 3.0F : 0.0F};
  if (node.onPath) pen = {theme.push, 2.5F};
  const Rect box = boxOf(index);
  const Rect parent = boxOf(*node.parent);
  scene.edge({parent.centre().x, parent.bottom()}, {box.centre().x, box.y}, pen);
}

void CallTreePicture::drawNode(Scene& scene, std::size_t index, const RecordingView& view) const {
  const Theme& theme = scene.theme();
  const auto& node = model_.nodes()[index];
  const CallTree::Node& call = view.tree().nodes()[node.node];
  const Rect box = boxOf(index);
  const float scale = layout_.scaleOf(index);
  const bool readable = scale >= kSmallestReadableScale;
  const TextStyle note{kCallNoteText * scale, theme.dim, Font::Mono, Align::Centre};
  if (node.hiddenSiblings > 0) {
    if (readable)
      scene.text(box.centre(), moreCallsText(node.hiddenSiblings),
                 {kCallText * scale, theme.dim, Font::Regular, Align::Centre});
    return;
  }
  if (node.ahead) return scene.box(box, {theme.muted, 1, 2}, box.h / 2);

  const bool printed = call.firstPrinting <= view.step;
  const bool breaksOff =
      view.event().kind == RecordedStep::Kind::BreakOff && view.tree().nodeOf(view.event().call) == node.node;
  const bool repeated = view.shown->repeats() && view.shown->repeats()->repeated[node.node];
  Color color = node.onPath ? theme.push : mix(theme.panel, theme.muted, 0.7F);
  if (printed && node.node != 0) color = theme.goal;
  if (repeated) color = theme.restore;
  if (breaksOff) color = theme.prune;
  const bool accented = node.onPath || repeated || (printed && node.node != 0);
  scene.box(box, {color}, box.h / 2);
  if (node.onPath && color != theme.push) scene.box(box.inset(-2), {theme.push, 2}, box.h / 2 + 2);
  if (!readable) return;

  const Labels& labels = labels_.at(node.node);
  scene.text(box.centre(), node.brief ? labels.briefCall : labels.call,
             {kCallText * scale, accented ? theme.onAccent : theme.text, Font::Mono, Align::Centre});
  const bool roomy = layout_.rows().gap >= kLowestCallRow * scale * kSmallestFittedScale;
  if (roomy && node.parent && !labels.choice.empty()) {
    const Vec above{box.centre().x, box.y - note.size * 0.8F};
    scene.box(Rect::around(above, scene.widthOf(labels.choice, note) + 2, note.size + 1), {theme.panel});
    scene.text(above, labels.choice, note);
  }
  const float below = box.bottom() + note.size * 0.8F;
  if (roomy && !labels.result.empty() && view.tree().endOf(node.node) <= view.step) {
    const Vec start{box.x + 2 * scale, below};
    scene.box({start.x, below - note.size / 2, note.size + scene.widthOf(labels.result, note), note.size},
              {theme.panel});
    drawReturnArrow(scene, start + Vec{0, scale}, note.size * 0.7F, theme.dim);
    scene.text(start + Vec{note.size, 0}, labels.result, note.in(theme.text).aligned(Align::Left));
  }
  if (node.hiddenBeneath == 0) return;
  const Color tint = call.firstPrintingBeneath <= view.step ? theme.goal : theme.dim;
  const std::string count = abbreviated(node.hiddenBeneath);
  const float right =
      labels.result.empty() ? box.centre().x + (scene.widthOf(count, note) + note.size) / 2 : box.right();
  scene.text({right, below}, count, note.in(tint).aligned(Align::Right));
  scene.triangle(
      Rect::around({right - scene.widthOf(count, note) - note.size * 0.6F, below}, note.size * 0.8F, note.size * 0.7F),
      {tint});
}

void CallTreePicture::draw(Scene& scene, Rect area, const RecordingView& view) const {
  for (std::size_t index = 0; index < model_.nodes().size(); ++index) drawEdge(scene, index);
  for (std::size_t index = 0; index < model_.nodes().size(); ++index) {
    if (boxOf(index).inset(-kCallHeight).overlaps(area)) drawNode(scene, index, view);
  }
  if (hiddenAbove_ == 0) return;
  area.w = boxOf(0).x - area.x - sizes::kGap;
  scene.paragraph(area.cutTop(2 * kCallHeight), say(Msg::CallsAbove, with<"count">(hiddenAbove_)),
                  {sizes::kTinyText, scene.theme().dim});
}

std::string callTreeLegend(const RecordingView& view) {
  const std::optional<RepeatedCalls>& repeats = view.shown->repeats();
  if (!repeats) return say(Msg::CallTreeLegend);
  if (view.hidesAhead || !repeats->complete) return say(Msg::RepeatsLegend);
  if (repeats->count == 0) return say(Msg::NoRepeatedCalls);
  return inTurn(
      {say(Msg::RepeatedCalls, with<"count">(repeats->count)),
       repeats->beneath > 0 && repeats->actAlike ? say(Msg::MemoWouldSave, with<"count">(repeats->beneath)) : ""});
}

}  // namespace curling
