#include "scene/pictures.h"

#include <fmt/format.h>

#include "scene/marks.h"
#include "scene/timeline_scene.h"
#include "scene/tree_scene.h"
#include "scene/worksheet.h"
#include "search/words.h"

namespace curling {
namespace {

constexpr float kWidestPicture = 4000;
constexpr float kSmallestLegibleScale = 0.75F;
constexpr float kFrameMargin = 20;

TreeRequest requestFor(const Subject& subject, int openDepth) {
  return {.own = {subject.recording, subject.step, momentAt(*subject.recording, subject.step).path},
          .openDepth = openDepth};
}

// As many levels open as fit the width legibly.
TreeLayout fittedTree(const Subject& subject, Rect area, float widest) {
  TreeLayout fitted;
  fitted.update(requestFor(subject, 1), area, {}, 1);
  for (int openDepth = 2; openDepth <= subject.recording->deepestAt(subject.step); ++openDepth) {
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
  const Recording& recording = *subject.recording;
  return fmt::format("{}{}, step {} of {}", titleOf(recording.options()),
                     recording.options().mistake == Mistake::None ? "" : " (wrong on purpose)", grouped(subject.step),
                     grouped(recording.steps()));
}

void drawSentence(Scene& scene, Rect line, const Subject& subject, const Moment& moment) {
  if (moment.event) line.cutLeft(drawEventBadge(scene, line, kindOf(moment.event->action)), sizes::kPadding);
  line.cutRight(line.w * 0.12F);
  const bool ended = subject.step == subject.recording->steps();
  scene.paragraph(line, sentenceAt(*subject.recording, moment) + (ended ? " " + verdictOf(*subject.recording) : ""),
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
    scene.paragraph(note,
                    fmt::format("Folded to fit: the tree has {}; each triangle stands for a subtree.",
                                counted(subject.recording->lastBegun(subject.step) + 1, "node")),
                    {sizes::kSmallText, scene.theme().text});
  }
}

void drawSearchPicture(Scene& scene, Rect area, Picture picture, const Subject& subject, TreeLayout* following,
                       float share) {
  const Recording& recording = *subject.recording;
  const Motion motion = motionAt(recording, subject.step, subject.progress);
  const bool bare = picture == Picture::Board && subject.step == 0 && following == nullptr;
  area = area.inset(kFrameMargin);
  drawHeading(scene, area, subject.title, bare ? "" : detailOf(subject));
  if (picture == Picture::Window) {
    drawTimeline(scene, StepWindow{}.axis(recording.steps(), area.cutBottom(area.h * 0.12F, sizes::kGap)), recording,
                 subject.step, recording.steps());
  }
  if (!bare && (picture != Picture::Tree || following != nullptr))
    drawSentence(scene, area.cutBottom(46, sizes::kSliver), subject, motion.moment);
  if (picture != Picture::Tree) {
    const Rect part = picture == Picture::Board ? area : area.cutLeft(area.w * 0.38F, sizes::kPadding);
    drawBoard(scene, BoardLayout(recording.board().size(), part.inset(sizes::kGap)), recording.board(), motion);
  }
  if (picture != Picture::Board) drawTreePart(scene, area, subject, motion.moment, following, share);
}

}  // namespace

Motion motionAt(const Recording& recording, Step step, float progress) {
  Motion motion{momentAt(recording, step), progress};
  if (progress < 1 && step > 0) motion.stoneBefore = momentAt(recording, step - 1).stone;
  return motion;
}

std::string sentenceAt(const Recording& recording, const Moment& moment) {
  if (moment.event) return sentenceOf(recording.board(), recording.options(), *moment.event);
  return fmt::format("The stone is on the start, {}. Nothing has been tried yet.", cellText(moment.stone));
}

std::string verdictOf(const Recording& recording) {
  return verdictOf(recording.options(), recording.ending(), recording.totals(), bestRoute(recording));
}

Vec naturalSize(Picture picture, const Subject& subject) {
  if (picture == Picture::Window) return {1100, 620};
  if (picture == Picture::Worksheet || picture == Picture::Key) return {794, 1123};  // A4.
  // Room for the lines of a long title after its first.
  const auto withTitle = [&](Vec size) {
    const float lines = std::floor(toFloat(subject.title.size()) * sizes::kTitleText * 0.8F / size.x);
    return size + Vec{0, std::min(lines, 20.0F) * sizes::kTitleText * sizes::kLineSpacing};
  };
  if (picture == Picture::Board) {
    const Size size = subject.recording->board().size();
    const float cell = std::clamp(900 / toFloat(std::max(size.width, size.height)), 20.0F, 72.0F);
    return withTitle({std::max(cell * toFloat(size.width) + 80, 480.0F),
                      cell * toFloat(size.height) + (subject.step == 0 ? 110.0F : 180.0F)});
  }
  const TreeLayout tree = fittedTree(subject, {0, 0, kWidestPicture, 1000}, kWidestPicture);
  return withTitle(
      {std::max(tree.naturalWidth() + 2 * kFrameMargin + kDepthGutter + 1, 760.0F), toFloat(tree.rows()) * 72 + 180});
}

void drawPicture(Scene& scene, Rect area, Picture picture, const Subject& subject) {
  if (picture == Picture::Worksheet || picture == Picture::Key) {
    area = area.inset(2 * kFrameMargin);
    drawHeading(scene, area, subject.title, picture == Picture::Key ? "Key" : "Name: ______________________________");
    drawWorksheet(scene, area, *subject.recording, picture == Picture::Key);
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
