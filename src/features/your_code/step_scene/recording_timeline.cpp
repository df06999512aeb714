#include "features/your_code/step_scene/recording_timeline.h"

#include "curling/scene/marks.h"
#include "curling/scene/timeline_scene.h"
#include "features/your_code/step_scene/source_lines.h"
#include "features/your_code/step_words/step_words.h"

namespace curling {
namespace {

constexpr float kTallestRecordedRow = 18;
constexpr float kLowestRecordedRow = 3;
constexpr float kNarrowestRecordedCall = 3;

// Calls that are too narrow to be told apart merge into one bar, so the cost depends only on the strip's width.
void drawRowOfCalls(Scene& scene, const StepAxis& axis, const RecordingView& view, std::span<const Id> nodes,
                    Rect row) {
  const Theme& theme = scene.theme();
  const CallTree& tree = view.tree();
  const float cursor = axis.xOf(Step{view.step});
  const auto bar = [&](float left, float right, Color color) {
    left = std::max(left, row.x);
    right = std::min(right, row.right());
    if (right > left) scene.box({left, row.y, right - left, row.h}, {color}, std::min(row.h / 4, 3.0F));
  };
  const auto firstFrom = [&](double step) {
    return std::ranges::lower_bound(nodes, step, {}, [&](Id node) { return tree.beginOf(node); });
  };
  float left = row.x;
  float right = row.x;
  const auto flush = [&] {
    bar(left, std::min(right, cursor), theme.muted);
    bar(std::max(left, cursor), right, mix(theme.panel, theme.muted, 0.4F));
  };
  auto node = firstFrom(axis.first);
  if (node != nodes.begin()) --node;
  while (node != nodes.end() && tree.beginOf(*node) <= view.horizon()) {
    const float begin = axis.xOf(Step{tree.beginOf(*node)});
    if (begin > row.right()) break;
    const float end = std::max(axis.xOf(Step{std::min(tree.endOf(*node), view.horizon())}), begin + 1);
    const bool narrow = end - begin < kNarrowestRecordedCall;
    if (!narrow || begin > right + kNarrowestRecordedCall / 2) {
      flush();
      left = begin;
    }
    right = end;
    // Of the calls that begin within one narrow column, only the last can reach beyond it.
    node = std::max(node + 1, narrow ? firstFrom(axis.stepAt(begin + kNarrowestRecordedCall / 2)) - 1 : node);
  }
  flush();
}

}  // namespace

void drawRecordingTimeline(Scene& scene, const StepAxis& axis, const RecordingView& view) {
  const CallTree& tree = view.tree();
  const Groups& levels = tree.nodesByDepth();
  const std::size_t top = tree.nodes()[tree.root()].depth;
  const std::size_t depths = levels.count() - top;
  const std::size_t rows =
      std::clamp<std::size_t>(static_cast<std::size_t>(axis.area.h / kLowestRecordedRow), 1, depths);
  const float pitch = std::min(axis.area.h / toFloat(rows), kTallestRecordedRow);
  const auto rowAt = [&](std::size_t row) {
    return Rect{axis.area.x, axis.area.y + pitch * toFloat(row), axis.area.w, pitch - std::min(pitch / 6, 2.5F)};
  };
  for (std::size_t row = 0; row < rows; ++row)
    drawRowOfCalls(scene, axis, view, levels[top + row * depths / rows], rowAt(row));
  std::size_t litRow = rows;
  for (Id node = tree.nodeOf(view.event().call); node != kNoId && node >= tree.root();
       node = tree.nodes()[node].parent) {
    const std::size_t row = (tree.nodes()[node].depth - top) * rows / depths;
    if (std::exchange(litRow, row) == row) continue;
    Rect bar = rowAt(row);
    const float right = std::min(axis.xOf(Step{std::min(tree.endOf(node), view.horizon())}), bar.right());
    bar.x = std::max(axis.xOf(Step{tree.beginOf(node)}), bar.x);
    bar.w = right - bar.x;
    if (bar.w > 0) scene.box(bar, {scene.theme().push}, std::min(bar.h / 4, 3.0F));
  }
  drawTimelineCursor(scene, axis, view.step);
}

float drawLineBadge(Scene& scene, Rect rect, const RecordingView& view) {
  if (view.step == 0) return 0;
  const auto textOfLine = [](std::size_t line) { return say(Msg::LineLabel, with<"line">(std::to_string(line))); };
  // The second word makes the badge as wide as any line of this source needs.
  const std::array words{textOfLine(lineOfStep(view.recording(), view.step)),
                         textOfLine(view.recording().source().lineCount())};
  return drawBadge(scene, rect, words, 0, colorOfStep(scene.theme(), view.event()));
}

}  // namespace curling
