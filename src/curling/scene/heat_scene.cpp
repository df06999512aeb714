#include "curling/scene/heat_scene.h"

#include "general/language/catalog.h"

namespace curling {
namespace {

// Both the size and the opacity of a spot show its heat.
void drawSpot(Scene& scene, Vec centre, float cell, std::int64_t landings, std::int64_t most) {
  const float heat = std::sqrt(toFloat(landings) / toFloat(most));
  const float radius = std::max(cell * (0.14F + 0.34F * heat), 1.5F);
  scene.disc(centre, radius, {faded(scene.theme().hit, 0.2F + 0.2F * heat)});
  scene.disc(centre, radius * 0.66F, {faded(scene.theme().hit, 0.3F + 0.6F * heat)});
}

}  // namespace

void drawHeat(Scene& scene, const BoardLayout& layout, const Heat& heat) {
  const std::int64_t most = std::ranges::max(heat);
  for (int index = 0; index < layout.size.area(); ++index) {
    const Cell cell = layout.size.cellAt(index);
    if (heat[index] > 0 && layout.shows(cell)) drawSpot(scene, layout.centreOf(cell), layout.cell, heat[index], most);
  }
}

void drawHeatKey(Scene& scene, Rect row, const Heat& heat, float cell) {
  const TextStyle style{sizes::kTinyText, scene.theme().dim};
  const std::int64_t most = std::ranges::max(heat);
  std::vector<std::int64_t> samples{1, std::max<std::int64_t>(most / 4, 1), most};
  samples.erase(std::ranges::unique(samples).begin(), samples.end());
  if (most == 0) samples.clear();
  const float spot = std::min(cell, row.h);
  const float room = spot + sizes::kSliver;
  const auto widthWith = [&](Msg title) {
    float width = scene.widthOf(say(title), style);
    for (const std::int64_t sample : samples) width += sizes::kGap + room + scene.widthOf(abbreviated(sample), style);
    return width;
  };
  while (samples.size() > 1 && widthWith(Msg::HeatKeyBriefly) > row.w) samples.erase(samples.end() - 2);
  const Msg title = widthWith(Msg::HeatKey) <= row.w ? Msg::HeatKey : Msg::HeatKeyBriefly;
  row.cutLeft((row.w - widthWith(title)) / 2);
  row.cutLeft(scene.label(row, say(title), style), sizes::kGap);
  for (const std::int64_t sample : samples) {
    drawSpot(scene, row.cutLeft(room).centre(), spot, sample, most);
    scene.text({row.x, row.centre().y}, abbreviated(sample), style);
    row.cutLeft(scene.widthOf(abbreviated(sample), style), sizes::kGap);
  }
}

}  // namespace curling
