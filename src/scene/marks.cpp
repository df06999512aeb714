#include "scene/marks.h"

namespace curling {

void drawMark(Scene& scene, Vec centre, float radius, Action action, Color color) {
  const Pen stroke{color, std::max(radius * 0.42F, 1.0F)};
  switch (action) {
    case Action::Push:
      scene.chevron(centre + Vec{radius * 0.4F, 0}, Dir::Right, radius * 0.8F, stroke);
      break;
    case Action::Hit:
      scene.disc(centre, radius, {color});
      break;
    case Action::Restore:
      scene.disc(centre, radius * 0.82F, stroke);
      break;
    case Action::Goal:
      scene.diamond(centre, radius * 1.25F, {color});
      break;
    case Action::Out:
      scene.cross(centre, radius * 0.72F, stroke);
      break;
    case Action::Blocked:
      scene.box(Rect::around(centre, radius * 2.1F, radius * 0.62F), {color}, radius);
      break;
    default:
      scene.box(Rect::around(centre, radius * 1.7F, radius * 1.7F), {color}, radius * 0.2F);
  }
}

void drawMark(Scene& scene, Vec centre, float radius, EventKind kind) {
  constexpr std::array kTypical{Action::Push, Action::Hit, Action::Restore, Action::Goal, Action::Out};
  drawMark(scene, centre, radius, kTypical[static_cast<int>(kind)], scene.theme().of(kind));
}

float drawEventBadge(Scene& scene, Rect rect, EventKind kind) {
  const TextStyle style{sizes::kText, scene.theme().onAccent, Font::Bold, Align::Centre};
  const float width = scene.widthOf(nameOf(EventKind::Restore), style) + 2 * sizes::kGap;
  const Rect badge = Rect::around(rect.cutLeft(width).centre(), width, sizes::kControl - 2);
  scene.box(badge, {scene.theme().of(kind)}, sizes::kControlRadius);
  scene.label(badge, nameOf(kind), style);
  return width;
}

void drawTreeLegend(Scene& scene, Rect rect) {
  struct Entry {
    Action action;
    std::array<std::string_view, 2> words;  // In full, and in short.
  };
  constexpr std::array<Entry, 5> kEntries{{{Action::Hit, {"hit, then restored", "hit"}},
                                           {Action::Goal, {"goal", "goal"}},
                                           {Action::Out, {"dead end: slid off", "slid off"}},
                                           {Action::Blocked, {"dead end: blocked", "blocked"}},
                                           {Action::Limit, {"cut: not searched on", "cut"}}}};
  const Theme& theme = scene.theme();
  const TextStyle style{sizes::kSmallText, theme.dim};
  constexpr float kMark = 18;
  float needed = 0;
  for (const Entry& entry : kEntries) needed += kMark + scene.widthOf(entry.words[0], style) + sizes::kPadding;
  const bool brief = needed > rect.w;
  for (const Entry& entry : kEntries) {
    const std::string_view words = entry.words[brief ? 1 : 0];
    if (kMark + scene.widthOf(words, style) > rect.w) break;
    const Vec at = rect.cutLeft(kMark).centre() - Vec{3, 0};
    drawMark(scene, at, 5, entry.action, entry.action == Action::Hit ? theme.muted : theme.of(entry.action));
    rect.cutLeft(scene.label(rect, words, style), sizes::kPadding);
  }
}

}  // namespace curling
