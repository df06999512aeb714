#include "curling/scene/marks.h"

#include "curling/narration/words.h"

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

void drawTick(Scene& scene, Vec centre) {
  const Pen pen{scene.theme().onAccent, 1.8F};
  scene.disc(centre, sizes::kGap, {scene.theme().goal});
  scene.line(centre + Vec{-3.8F, 0}, centre + Vec{-1, 3}, pen);
  scene.line(centre + Vec{-1, 3}, centre + Vec{3.8F, -2.8F}, pen);
}

float drawBadge(Scene& scene, Rect rect, std::span<const std::string> words, std::size_t chosen, Color color) {
  const TextStyle style{sizes::kText, scene.theme().onAccent, Font::Bold, Align::Centre};
  float width = 0;
  for (const std::string& word : words) width = std::max(width, scene.widthOf(word, style) + 2 * sizes::kGap);
  const Rect badge = Rect::around(rect.cutLeft(width).centre(), width, sizes::kControl - 2);
  scene.box(badge, {color}, sizes::kControlRadius);
  scene.label(badge, words[chosen], style);
  return width;
}

float drawEventBadge(Scene& scene, Rect rect, Action action) {
  std::array<std::string, kShownKinds.size()> words;
  std::ranges::transform(kShownKinds, words.begin(), shownKindWordOf);
  const std::size_t chosen = std::ranges::find(kShownKinds, shownKindOf(action)) - kShownKinds.begin();
  return drawBadge(scene, rect, words, chosen, colorOf(scene.theme(), action));
}

}  // namespace curling
