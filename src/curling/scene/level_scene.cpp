#include "curling/scene/level_scene.h"

#include "curling/search/mistakes.h"
#include "general/language/catalog.h"

namespace curling {
namespace {

constexpr float kColumnHeadingHeight = 12;
constexpr float kNarrowCounts = 82;
constexpr float kWideCounts = 120;
constexpr float kRoomForLevelCounts = 240;
constexpr float kRoomForWideCounts = 620;

void forEachRowInView(Rect area, TreeRows rows, const auto& draw) {
  const int every = rows.gap >= 13 ? 1 : (rows.gap >= 6.5F ? 2 : 5);
  for (int depth = 0; depth <= rows.deepest; depth += every) {
    const float y = std::round(rows.yOf(depth));
    if (y >= area.y + kColumnHeadingHeight + 5 && y <= area.bottom() - 6) draw(depth, y);
  }
}

// This gives the first form that fits: the full number, then the rounded one, and then `last` if there is one.
std::string fitted(const Scene& scene, std::int64_t number, float width, const TextStyle& style,
                   std::string last = "") {
  if (scene.widthOf(grouped(number), style) <= width) return grouped(number);
  return last.empty() || scene.widthOf(abbreviated(number), style) <= width ? abbreviated(number) : std::move(last);
}

}  // namespace

void drawDepthRows(Scene& scene, Rect area, TreeRows rows) {
  const Theme& theme = scene.theme();
  const TextStyle style{sizes::kTinyText, theme.dim};
  scene.text({area.x, area.y + kColumnHeadingHeight / 2}, say(Msg::ThrowColumn), style);
  forEachRowInView(area, rows, [&](int depth, float y) {
    scene.text({area.x + kDepthGutter - 10, y}, std::to_string(depth), style.aligned(Align::Right));
    scene.box({area.x + kDepthGutter, y, area.w - kDepthGutter, 1}, {mix(theme.panel, theme.line, 0.4F)});
  });
}

Rect cutLevelCounts(Rect& area) {
  if (area.w >= kRoomForWideCounts) return area.cutRight(kWideCounts);
  return area.cutRight(area.w >= kRoomForLevelCounts ? kNarrowCounts : 0);
}

void drawLevelCounts(Scene& scene, Rect columns, TreeRows rows, const TraceView& view, const TraceView* other) {
  if (columns.w == 0) return;
  const Theme& theme = scene.theme();
  const Census own = view.census();
  const Census theirs = other != nullptr ? other->census() : Census{};
  std::int64_t largestSaving = 0;
  std::int64_t totalSaving = 0;
  for (std::size_t depth = 1; depth < own.size(); ++depth) {
    largestSaving = std::max(largestSaving, theirs[depth].nodes() - own[depth].nodes());
    totalSaving += theirs[depth].nodes() - own[depth].nodes();
  }
  if (totalSaving <= 0) largestSaving = 0;

  const Rect second = Rect(columns).cutRight(std::max(columns.w / 2, 44.0F));
  const float firstWidth = columns.w - second.w - sizes::kHair - sizes::kSliver;
  const TextStyle dim{sizes::kTinyText, theme.dim, Font::Regular, Align::Right};
  const TextStyle strong = dim.bold().in(theme.text);
  const float heading = columns.y + kColumnHeadingHeight / 2;
  scene.text({second.x - sizes::kHair, heading}, say(Msg::TriedColumn), dim);
  scene.text({second.right(), heading}, say(largestSaving > 0 ? Msg::SavedColumn : Msg::AtMostColumn),
             largestSaving > 0 ? dim.in(theme.goal) : dim);

  const int rounds = view.moment().path.round;
  rows.deepest = std::min(rows.deepest, limitUnder(view.options().mistake, view.options().limit));
  forEachRowInView(columns, rows, [&](int depth, float y) {
    if (depth == 0) return;
    const std::int64_t tried = own[depth].nodes();
    const std::string triedText = fitted(scene, tried, firstWidth, strong);
    scene.text({second.x - sizes::kHair, y}, triedText, tried > 0 ? strong : dim);
    const float room = second.w - sizes::kSliver;
    const std::int64_t saved = theirs[depth].nodes() - tried;
    if (largestSaving == 0) {
      const std::string power = (rounds > depth ? grouped(rounds - depth + 1) + "×" : "") + "4^" + grouped(depth);
      // The two numbers are meant to be compared, so they are rounded alike.
      const std::int64_t most = mostNodesAt(depth, rounds);
      const float width = triedText == grouped(tried) ? room : std::min(room, scene.widthOf(abbreviated(most), dim));
      scene.text({second.right(), y}, fitted(scene, most, width, dim, power), dim);
    } else if (saved > 0) {
      const float bar = std::max(room * toFloat(saved) / toFloat(largestSaving), 1.0F);
      scene.box({second.right() - bar, y - 6.5F, bar, 13}, {faded(theme.goal, 0.22F)}, 2);
      scene.text({second.right() - 1, y}, fitted(scene, saved, room, strong), strong.in(theme.goal));
    } else if (saved < 0) {
      scene.text({second.right() - 1, y}, "−" + fitted(scene, -saved, room - sizes::kGap, dim), dim);
    }
  });
}

}  // namespace curling
