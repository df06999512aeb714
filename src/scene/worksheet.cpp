#include "scene/worksheet.h"

#include "scene/legend.h"
#include "scene/pictures.h"
#include "scene/tree_scene.h"
#include "words/listing.h"
#include "words/words.h"

namespace curling {
namespace {

constexpr int kLongestPrintedSide = 26;

constexpr std::int64_t kMostNodesByHand = 80;
constexpr std::int64_t kMostNodesInARow = 16;  // Of one box.
constexpr float kHighestTask = 130;
constexpr float kBoardAndCodeHeight = 290;

// Every first throw has the same box, which is enough for the largest branch and tells nothing of any.
void drawBranchBoxes(Scene& scene, Rect area, const SearchOptions& options) {
  const Theme& theme = scene.theme();
  drawLegend(scene, area.cutBottom(sizes::kRow), {Legend::Tree::ByHand});
  const int rows = std::min(options.limit + 1, kContestLimit);
  const Vec size{(area.w - sizes::kGap) / 2, (area.h - sizes::kGap) / 2};
  for (int index = 0; const Dir dir : options.order) {
    const Cell place = Size{2, 2}.cellAt(index++);
    const Rect box{area.x + (size.x + sizes::kGap) * toFloat(place.col),
                   area.y + (size.y + sizes::kGap) * toFloat(place.row), size.x, size.y};
    scene.box(box, {theme.muted, 1}, sizes::kControlRadius);
    const float gap = std::min((box.h - 2 * sizes::kRow + sizes::kGap) / toFloat(std::max(rows - 1, 1)), 64.0F);
    const Vec first{box.centre().x, box.y + sizes::kRow - sizes::kSliver};
    for (int depth = 1; depth <= std::min(rows, options.limit); ++depth) {
      const float y = first.y + gap * toFloat(depth - 1);
      scene.text({box.x + sizes::kRow - sizes::kSliver, y}, grouped(depth),
                 {sizes::kTinyText, theme.dim, Font::Regular, Align::Right});
      scene.box({box.x + sizes::kControl, y, box.w - sizes::kControl - sizes::kGap, 1},
                {mix(theme.panel, theme.line, 0.6F)});
    }
    scene.disc(first, TreeLayout::kPathRadius, {theme.panel});
    scene.disc(first, TreeLayout::kPathRadius, {theme.dim, 1.2F});
    scene.text(first, arrowOf(dir), {sizes::kText, theme.text, Font::Bold, Align::Centre});
  }
}

}  // namespace

bool fitsAWorksheet(const Board& board) {
  return std::max(board.size().width, board.size().height) <= kLongestPrintedSide;
}

bool fitsTheBoxes(const TraceView& end) {
  if (end.whole()->ending != Ending::Finished || end.nodesSoFar() - 1 > kMostNodesByHand ||
      end.deepest() > kContestLimit)
    return false;
  return std::ranges::all_of(end.children(end.roots().front()), [&](Children::Child branch) {
    return std::ranges::all_of(end.census(branch.id, branch.id),
                               [](const LevelCount& level) { return level.nodes() <= kMostNodesInARow; });
  });
}

void drawWorksheet(Scene& scene, Rect area, const TraceView& view, const SheetStyle& style, bool key) {
  const Theme& theme = scene.theme();
  const SearchOptions& options = view.options();
  const TraceView end = view.at(view.horizon());
  const TextStyle body{sizes::kText, theme.text};
  const std::string task = (style.instruction.empty() ? say(Msg::WorksheetTask) : style.instruction) + "\n" +
                           say(Msg::WorksheetSearch, with<"search">(titleOf(options)),
                               with<"order">(arrowsOf(options.order)), with<"count">(options.limit));
  const float width = area.w * 0.92F;  // A margin for viewers that draw the text in a wider font.
  scene.paragraph(area.cutTop(std::min(scene.heightOf(task, width, body), kHighestTask), sizes::kGap).cutLeft(width),
                  task, body);

  Rect top = area.cutTop(kBoardAndCodeHeight, sizes::kGap);
  Rect code = top.cutRight(top.w * 0.42F, sizes::kPadding);
  BoardOverlays overlays{.estimate = options.has(Switch::Estimate) ? &view.estimate() : nullptr};
  const Motion motion = key ? endingOf(end, overlays) : Motion{startOf(view.board())};
  drawBoard(scene, BoardLayout(view.board().size(), top, 64), view.board(), motion, overlays);
  const std::vector<CodeLine> lines = listingOf(options, CodeLanguage::Pseudo);
  const float pitch = std::min(code.h / toFloat(lines.size()), sizes::kRow - sizes::kSliver);
  for (const CodeLine& line : lines)
    scene.label(code.cutTop(pitch), line.text, {std::min(sizes::kSmallText, pitch * 0.8F), theme.text, Font::Mono});

  const Rect answer = area.cutBottom(key ? 2 * sizes::kRow : sizes::kControl, sizes::kSliver);
  if (key) {
    drawWholeTree(scene, area, {.view = end});
    scene.paragraph(answer, verdictOf(view), {sizes::kTitleText, theme.text, Font::Bold});
  } else {
    drawBranchBoxes(scene, area, options);
    scene.label(answer, say(Msg::WorksheetAnswer), body);
  }
}

}  // namespace curling
