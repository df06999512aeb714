#include "scene/worksheet.h"

#include <fmt/format.h>

#include "scene/marks.h"
#include "scene/pictures.h"
#include "scene/tree_scene.h"
#include "search/listing.h"
#include "search/words.h"

namespace curling {
namespace {

void drawFirstLevel(Scene& scene, Rect area, const Recording& recording) {
  const Theme& theme = scene.theme();
  drawTreeLegend(scene, area.cutBottom(sizes::kRow));
  const int rows = std::clamp(recording.options().limit, 1, kContestLimit);
  const float gap = std::min((area.h - 50) / toFloat(rows), 84.0F);
  drawDepthRows(scene, area, rows, area.y + 20, gap);
  area.cutLeft(kDepthGutter);
  const Vec root{area.centre().x, area.y + 20};
  const float column = area.w / 4;
  for (const Dir dir : recording.options().order) {
    const Vec at{area.cutLeft(column).centre().x, root.y + gap};
    scene.edge(root, at - Vec{0, TreeLayout::kPathRadius}, {theme.muted, 1.2F});
    scene.disc(at, TreeLayout::kPathRadius, {theme.dim, 1.2F});
    scene.text(at, std::string(arrowOf(dir)), {sizes::kText, theme.text, Font::Bold, Align::Centre});
  }
  scene.disc(root, TreeLayout::kPathRadius, {theme.push});
  scene.text(root, "S", {sizes::kText, theme.onAccent, Font::Bold, Align::Centre});
}

}  // namespace

void drawWorksheet(Scene& scene, Rect area, const Recording& recording, bool key) {
  const Theme& theme = scene.theme();
  const SearchOptions& options = recording.options();
  const TextStyle body{sizes::kText, theme.text};
  Rect task = area.cutTop(60, sizes::kGap);
  scene.paragraph(
      task.cutLeft(task.w * 0.88F),
      fmt::format("Follow the code by hand and finish the tree{}: one node for each direction tried, in the order {}, "
                  "marked as in the legend. What does the search answer, and by which route?",
                  options.has(Switch::Deepening) ? " of each round" : "", arrowsOf(options.order)),
      body);

  Rect top = area.cutTop(area.h * 0.34F, sizes::kGap);
  Rect code = top.cutRight(top.w * 0.42F, sizes::kPadding);
  drawBoard(scene, BoardLayout(recording.board().size(), top, 64), recording.board(), {startOf(recording.board())},
            {.route = key ? bestRoute(recording) : std::nullopt});
  const std::vector<CodeLine> lines = listingOf(options, Language::Pseudo);
  const float pitch = std::min(code.h / toFloat(lines.size()), sizes::kRow);
  for (const CodeLine& line : lines)
    scene.label(code.cutTop(pitch), line.text, {std::min(sizes::kSmallText, pitch * 0.8F), theme.text, Font::Mono});

  const Rect answer = area.cutBottom(40, sizes::kGap);
  if (key) {
    drawWholeTree(scene, area, {.recording = &recording, .step = recording.steps()});
    scene.paragraph(answer, verdictOf(recording), {sizes::kTitleText, theme.text, Font::Bold});
  } else {
    drawFirstLevel(scene, area, recording);
    scene.label(answer, "Answer: ________      Route: ______________________________", body);
  }
}

}  // namespace curling
