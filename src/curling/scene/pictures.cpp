#include "curling/scene/pictures.h"

#include "curling/narration/words.h"
#include "curling/scene/heat_scene.h"
#include "curling/scene/legend.h"
#include "curling/scene/marks.h"
#include "curling/scene/overview_scene.h"
#include "curling/scene/search_tree.h"
#include "curling/scene/timeline_scene.h"

namespace curling {
namespace {

constexpr float kWidestPicture = 4000;
constexpr float kSmallestLegibleScale = 0.75F;
constexpr float kFrameMargin = 20;
constexpr float kPictureLegendHeight = 36;
constexpr float kRoomBesideTree = 160;  // This room is for the tree's depths and counts.
constexpr int kMostNodesDrawn = 4 * kMostNodesLaidOut;

bool hasEnded(const Subject& subject) { return subject.view.atEnd() && subject.progress == 1; }

TreeRequest requestFor(const Subject& subject, int openDepth) {
  TreeRequest request{.own = subject.view,
                      .openDepth = openDepth < subject.view.deepest() ? openDepth : TreeRequest::kAnyDepth};
  if (hasEnded(subject)) showBestRoute(request);
  return request;
}

// This opens as many levels as fit the width legibly.
SearchTreeLayout fittedTree(const Subject& subject, Rect area, float widest) {
  SearchTreeLayout fitted;
  fitted.update(requestFor(subject, 1), area, {}, 1);
  for (int openDepth = 2; openDepth <= subject.view.deepest(); ++openDepth) {
    SearchTreeLayout wider;
    wider.update(requestFor(subject, openDepth), area, {}, 1);
    // A level of labelled triangles can be wider than the bare nodes below it, so a deeper level may still fit.
    if (wider.naturalWidth() > 4 * widest) break;
    if (wider.naturalWidth() <= widest) fitted = std::move(wider);
  }
  return fitted;
}

void drawHeading(Scene& scene, Rect& area, const std::string& title, const std::string& detail) {
  const TextStyle bold{sizes::kTitleText, scene.theme().text, Font::Bold};
  const TextStyle small{sizes::kSmallText, scene.theme().dim};
  // This leaves a margin for viewers that draw the text in a wider font.
  const float width = area.w * 0.85F;
  for (const auto& [text, style] : {std::pair{title, bold}, {detail, small}}) {
    Rect lines = area.cutTop(std::min(scene.heightOf(text, width, style), area.h * 0.6F), 2);
    scene.paragraph(lines.cutLeft(width), text, style);
  }
  area.cutTop(sizes::kSliver);
}

std::string detailOf(const Subject& subject) {
  const TraceView& view = subject.view;
  const std::string search = titleOf(view.options());
  return view.options().mistake == Mistake::None
             ? say(Msg::PictureDetail, with<"search">(search), with<"step">(view.step()),
                   with<"total">(totalText(view, grouped(view.horizon()))))
             : say(Msg::PictureDetailFaulty, with<"search">(search), with<"step">(view.step()),
                   with<"total">(totalText(view, grouped(view.horizon()))));
}

void drawSentence(Scene& scene, Rect line, const Subject& subject, const Moment& moment) {
  if (moment.event && !hasEnded(subject))
    line.cutLeft(drawEventBadge(scene, line, moment.event->action), sizes::kPadding);
  line.cutRight(line.w * 0.12F);
  scene.paragraph(
      line,
      hasEnded(subject) ? verdictOf(subject.view) + "\n" + closingSentence(subject.view) : sentenceAt(subject.view),
      {sizes::kTitleText, scene.theme().text});
}

// With no layout to follow, the tree is fitted whole.
void drawTreePart(Scene& scene, Rect area, const Subject& subject, const Moment& moment, SearchTreeLayout* following,
                  float share) {
  const TraceView& view = subject.view;
  const bool ended = hasEnded(subject);
  // Triangles cannot show a level that is being filled, nor all of a search at its end.
  const bool merged = following != nullptr ? (ended || view.options().breadthFirst()) && !fitsUnfolded(view, area.w)
                                           : view.options().breadthFirst() && view.nodesSoFar() > kMostNodesDrawn;
  Legend legend{ended ? Legend::Tree::Ended : Legend::Tree::Live, view.options()};
  if (merged)
    legend = {ended ? Legend::Tree::EndedOverview : Legend::Tree::Overview, view.options(),
              ended ? Legend::Pale::Nothing : Legend::Pale::Ahead};
  drawLegend(scene, area.cutBottom(std::max(legendHeight(scene, area.w, legend), kPictureLegendHeight)), legend);
  const Rect note = following == nullptr && !merged ? area.cutBottom(sizes::kRow) : Rect{};
  const Rect counts = cutLevelCounts(area);
  const Rect canvas = withoutGutter(area);
  if (merged) {
    const Overview overview(view, StepWindow{}.axis(view.horizon(), canvas));
    overview.draw(scene, area, ended);
    return drawLevelCounts(scene, counts, overview.rows(), view);
  }
  SearchTreeLayout fitted;
  if (following == nullptr) fitted = fittedTree(subject, canvas, canvas.w / kSmallestLegibleScale);
  if (following != nullptr)
    following->update(requestFor(subject, ended || fitsUnfolded(view, canvas.w) ? TreeRequest::kAnyDepth : 0), canvas,
                      {}, share);
  const SearchTreeLayout& tree = following != nullptr ? *following : fitted;
  drawTree(scene, area, tree,
           ended ? TreeHighlights{.answerOf = view.options()}
                 : TreeHighlights{.action = moment.event ? std::optional(moment.event->action) : std::nullopt,
                                  .progress = subject.progress,
                                  .current = moment.path});
  drawLevelCounts(scene, counts, tree.rows(), view);
  if (note.h > 0 && std::ranges::any_of(tree.nodes(), &TreeNode::folded))
    scene.paragraph(note, say(Msg::FoldedToFit, with<"nodes">(view.nodesSoFar())),
                    {sizes::kSmallText, scene.theme().text});
}

void drawSearchPicture(Scene& scene, Rect area, Picture picture, const Subject& subject, SearchTreeLayout* following,
                       float share) {
  const TraceView& view = subject.view;
  BoardOverlays overlays{.heat = subject.heat ? view.heat() : Heat{},
                         .estimate = subject.estimate ? &view.estimate() : nullptr};
  const Motion motion = hasEnded(subject) ? endingOf(view, overlays) : motionOf(view, subject.progress);
  const bool bare = picture == Picture::Board && subject.view.step() == 0 && following == nullptr;
  area = area.inset(kFrameMargin);
  drawHeading(scene, area, subject.title, bare ? "" : detailOf(subject));
  if (picture == Picture::Window) {
    drawTimeline(scene, StepWindow{}.axis(view.horizon(), area.cutBottom(area.h * 0.12F, sizes::kGap)), view);
  }
  if (!bare && (picture != Picture::Tree || following != nullptr))
    drawSentence(scene, area.cutBottom(46, sizes::kSliver), subject, motion.moment);
  if (picture != Picture::Tree) {
    Rect part = picture == Picture::Board ? area : area.cutLeft(area.w * 0.38F, sizes::kPadding);
    const Rect key = part.cutBottom(subject.heat ? kHeatKeyHeight : 0);
    const BoardLayout layout(view.board().size(), part.inset(sizes::kGap));
    drawBoard(scene, layout, view.board(), motion, overlays);
    if (subject.heat) drawHeatKey(scene, key, overlays.heat, layout.cell);
  }
  if (picture != Picture::Board) drawTreePart(scene, area, subject, motion.moment, following, share);
}

}  // namespace

Vec naturalSize(Picture picture, const Subject& subject) {
  if (picture == Picture::Window) return {1100, 620};
  if (picture == Picture::Worksheet || picture == Picture::Key) return subject.sheet.size();
  // This adds room for the extra lines of a long title.
  const auto withTitle = [&](Vec size) {
    const float lines = std::floor(toFloat(subject.title.size()) * sizes::kTitleText * 0.8F / size.x);
    return size + Vec{0, std::min(lines, 20.0F) * sizes::kTitleText * sizes::kLineSpacing};
  };
  if (picture == Picture::Board) {
    const Size size = subject.view.board().size();
    const float cell = std::clamp(900 / toFloat(std::max(size.width, size.height)), 20.0F, 72.0F);
    return withTitle({std::max(cell * toFloat(size.width) + 80, 480.0F),
                      cell * toFloat(size.height) + (subject.view.step() == 0 ? 110.0F : 180.0F)});
  }
  const SearchTreeLayout tree = fittedTree(subject, {0, 0, kWidestPicture, 1000}, kWidestPicture);
  return withTitle({std::max(tree.naturalWidth() + 2 * kFrameMargin + kRoomBesideTree, 760.0F),
                    toFloat(tree.rows().deepest) * 72 + 190});
}

void drawPicture(Scene& scene, Rect area, Picture picture, const Subject& subject) {
  if (picture == Picture::Worksheet || picture == Picture::Key) {
    area = area.inset(2 * kFrameMargin);
    drawHeading(scene, area, subject.title, picture == Picture::Key ? say(Msg::WorksheetKey) : say(Msg::WorksheetName));
    drawWorksheet(scene, area, subject.view, subject.sheet, picture == Picture::Key);
  } else {
    drawSearchPicture(scene, area, picture, subject, nullptr, 1);
  }
}

void drawWholeTree(Scene& scene, Rect area, const Subject& subject) {
  drawTreePart(scene, area, subject, {}, nullptr, 1);
}

void drawFrame(Scene& scene, Rect area, Picture picture, const Subject& subject, SearchTreeLayout& tree, float share) {
  drawSearchPicture(scene, area, picture, subject, &tree, share);
}

}  // namespace curling
