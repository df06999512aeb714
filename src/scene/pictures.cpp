#include "scene/pictures.h"

#include "scene/marks.h"
#include "scene/timeline_scene.h"
#include "scene/tree_scene.h"
#include "scene/worksheet.h"
#include "words/words.h"

namespace curling {
namespace {

constexpr float kWidestPicture = 4000;
constexpr float kSmallestLegibleScale = 0.75F;
constexpr float kFrameMargin = 20;

TreeRequest requestFor(const Subject& subject, int openDepth) { return {.own = subject.view, .openDepth = openDepth}; }

// As many levels open as fit the width legibly.
TreeLayout fittedTree(const Subject& subject, Rect area, float widest) {
  TreeLayout fitted;
  fitted.update(requestFor(subject, 1), area, {}, 1);
  for (int openDepth = 2; openDepth <= subject.view.deepest(); ++openDepth) {
    TreeLayout wider;
    wider.update(requestFor(subject, openDepth), area, {}, 1);
    // A level of labelled triangles can be wider than the bare nodes below it, so a miss is not yet the end.
    if (wider.naturalWidth() > 4 * widest) break;
    if (wider.naturalWidth() <= widest) fitted = std::move(wider);
  }
  return fitted;
}

void drawHeading(Scene& scene, Rect& area, const std::string& title, const std::string& detail) {
  const TextStyle bold{sizes::kTitleText, scene.theme().text, Font::Bold};
  const TextStyle small{sizes::kSmallText, scene.theme().dim};
  // A margin for viewers that draw the text in a wider font.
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
             ? say(Msg::PictureDetail, with<"search">(search), with<"step">(view.step()), with<"total">(view.horizon()))
             : say(Msg::PictureDetailFaulty, with<"search">(search), with<"step">(view.step()),
                   with<"total">(view.horizon()));
}

void drawSentence(Scene& scene, Rect line, const Subject& subject, const Moment& moment) {
  if (moment.event) line.cutLeft(drawEventBadge(scene, line, kindOf(moment.event->action)), sizes::kPadding);
  line.cutRight(line.w * 0.12F);
  scene.paragraph(line, inTurn({sentenceAt(subject.view), subject.view.atEnd() ? verdictOf(subject.view) : ""}),
                  {sizes::kTitleText, scene.theme().text});
}

// With no layout to follow, the tree is fitted whole.
void drawTreePart(Scene& scene, Rect area, const Subject& subject, const Moment& moment, TreeLayout* following,
                  float share) {
  drawTreeLegend(scene, area.cutBottom(sizes::kRow));
  const TreeHighlights highlights{.action = moment.event ? std::optional(moment.event->action) : std::nullopt,
                                  .progress = subject.progress,
                                  .current = moment.path};
  if (following != nullptr) {
    following->update(requestFor(subject, 0), withoutGutter(area), {}, share);
    drawTree(scene, area, *following, highlights);
    return;
  }
  const Rect note = area.cutBottom(sizes::kRow);
  const TreeLayout tree = fittedTree(subject, withoutGutter(area), withoutGutter(area).w / kSmallestLegibleScale);
  drawTree(scene, area, tree, highlights);
  if (std::ranges::any_of(tree.nodes(), &TreeNode::folded)) {
    scene.paragraph(note, say(Msg::FoldedToFit, with<"nodes">(subject.view.nodesSoFar())),
                    {sizes::kSmallText, scene.theme().text});
  }
}

void drawSearchPicture(Scene& scene, Rect area, Picture picture, const Subject& subject, TreeLayout* following,
                       float share) {
  const TraceView& view = subject.view;
  const Motion motion = motionOf(view, subject.progress);
  const bool bare = picture == Picture::Board && subject.view.step() == 0 && following == nullptr;
  area = area.inset(kFrameMargin);
  drawHeading(scene, area, subject.title, bare ? "" : detailOf(subject));
  if (picture == Picture::Window) {
    drawTimeline(scene, StepWindow{}.axis(view.horizon(), area.cutBottom(area.h * 0.12F, sizes::kGap)), view);
  }
  if (!bare && (picture != Picture::Tree || following != nullptr))
    drawSentence(scene, area.cutBottom(46, sizes::kSliver), subject, motion.moment);
  if (picture != Picture::Tree) {
    const Rect part = picture == Picture::Board ? area : area.cutLeft(area.w * 0.38F, sizes::kPadding);
    drawBoard(scene, BoardLayout(view.board().size(), part.inset(sizes::kGap)), view.board(), motion);
  }
  if (picture != Picture::Board) drawTreePart(scene, area, subject, motion.moment, following, share);
}

}  // namespace

Vec naturalSize(Picture picture, const Subject& subject) {
  if (picture == Picture::Window) return {1100, 620};
  if (picture == Picture::Worksheet || picture == Picture::Key) return {794, 1123};  // A4.
  // Room for the lines of a long title after its first.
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
  const TreeLayout tree = fittedTree(subject, {0, 0, kWidestPicture, 1000}, kWidestPicture);
  return withTitle(
      {std::max(tree.naturalWidth() + 2 * kFrameMargin + kDepthGutter + 1, 760.0F), toFloat(tree.rows()) * 72 + 180});
}

void drawPicture(Scene& scene, Rect area, Picture picture, const Subject& subject) {
  if (picture == Picture::Worksheet || picture == Picture::Key) {
    area = area.inset(2 * kFrameMargin);
    drawHeading(scene, area, subject.title, picture == Picture::Key ? say(Msg::WorksheetKey) : say(Msg::WorksheetName));
    drawWorksheet(scene, area, subject.view, picture == Picture::Key);
  } else {
    drawSearchPicture(scene, area, picture, subject, nullptr, 1);
  }
}

void drawWholeTree(Scene& scene, Rect area, const Subject& subject) {
  drawTreePart(scene, area, subject, {}, nullptr, 1);
}

void drawFrame(Scene& scene, Rect area, Picture picture, const Subject& subject, TreeLayout& tree, float share) {
  drawSearchPicture(scene, area, picture, subject, &tree, share);
}

}  // namespace curling
