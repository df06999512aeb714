#include "scene/worksheet.h"

#include "scene/legend.h"
#include "scene/marks.h"
#include "scene/pictures.h"
#include "scene/tree_scene.h"
#include "words/listing.h"
#include "words/words.h"

namespace curling {
namespace {

void drawFirstLevel(Scene& scene, Rect area, const TraceView& view) {
  const Theme& theme = scene.theme();
  drawLegend(scene, area.cutBottom(sizes::kRow), {Legend::Tree::ByHand});
  const int rows = std::clamp(view.options().limit, 1, kContestLimit);
  const float gap = std::min((area.h - 50) / toFloat(rows), 84.0F);
  drawDepthRows(scene, area, {rows, area.y + 20, gap});
  area.cutLeft(kDepthGutter);
  const Vec root{area.centre().x, area.y + 20};
  const float column = area.w / 4;
  for (const Dir dir : view.options().order) {
    const Vec at{area.cutLeft(column).centre().x, root.y + gap};
    scene.edge(root, at - Vec{0, TreeLayout::kPathRadius}, {theme.muted, 1.2F});
    scene.disc(at, TreeLayout::kPathRadius, {theme.dim, 1.2F});
    scene.text(at, arrowOf(dir), {sizes::kText, theme.text, Font::Bold, Align::Centre});
  }
  scene.disc(root, TreeLayout::kPathRadius, {theme.push});
  scene.text(root, nodeName({}), {sizes::kText, theme.onAccent, Font::Bold, Align::Centre});
}

}  // namespace

void drawWorksheet(Scene& scene, Rect area, const TraceView& view, bool key) {
  const Theme& theme = scene.theme();
  const SearchOptions& options = view.options();
  const TraceView end = view.at(view.horizon());
  const TextStyle body{sizes::kText, theme.text};
  Rect task = area.cutTop(60, sizes::kGap);
  scene.paragraph(task.cutLeft(task.w * 0.88F),
                  options.has(Switch::Deepening)
                      ? say(Msg::WorksheetTaskInRounds, with<"order">(arrowsOf(options.order)))
                      : say(Msg::WorksheetTask, with<"order">(arrowsOf(options.order))),
                  body);

  Rect top = area.cutTop(area.h * 0.34F, sizes::kGap);
  Rect code = top.cutRight(top.w * 0.42F, sizes::kPadding);
  drawBoard(scene, BoardLayout(view.board().size(), top, 64), view.board(), {startOf(view.board())},
            {.route = key && end.best() ? end.bestGoal()->legs : std::vector<Leg>{}});
  const std::vector<CodeLine> lines = listingOf(options, CodeLanguage::Pseudo);
  const float pitch = std::min(code.h / toFloat(lines.size()), sizes::kRow - sizes::kSliver);
  for (const CodeLine& line : lines)
    scene.label(code.cutTop(pitch), line.text, {std::min(sizes::kSmallText, pitch * 0.8F), theme.text, Font::Mono});

  const Rect answer = area.cutBottom(40, sizes::kGap);
  if (key) {
    drawWholeTree(scene, area, {.view = end});
    scene.paragraph(answer, verdictOf(view), {sizes::kTitleText, theme.text, Font::Bold});
  } else {
    drawFirstLevel(scene, area, view);
    scene.label(answer, say(Msg::WorksheetAnswer), body);
  }
}

}  // namespace curling
