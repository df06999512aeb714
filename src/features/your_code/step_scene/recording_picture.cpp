#include "features/your_code/step_scene/recording_picture.h"

#include "features/your_code/step_scene/recording_timeline.h"
#include "features/your_code/step_scene/source_lines.h"
#include "features/your_code/step_words/step_words.h"

namespace curling {
namespace {

// If the source is too long, this draws the part around the current line.
void drawSourceExcerpt(Scene& scene, Rect area, const RecordingView& view) {
  const Theme& theme = scene.theme();
  const SourceText& source = view.recording().source();
  const TextStyle style{sizes::kTinyText + 1, theme.text, Font::Mono};
  const float pitch = std::round(style.size * 1.55F);
  const std::size_t count = std::min(static_cast<std::size_t>(area.h / pitch), source.lineCount());
  const std::size_t current = view.event().line;
  const std::size_t first = std::min(current > count / 2 ? current - count / 2 : 1, source.lineCount() - count + 1);
  const std::vector<LitLine> lit = litLinesOf(theme, view);
  for (std::size_t line = first; line < first + count; ++line) {
    Rect row = area.cutTop(pitch);
    const auto found = std::ranges::find(lit, line, &LitLine::line);
    if (found != lit.end()) drawLineHighlight(scene, row, found->color);
    const TextStyle margin = style.in(theme.dim).aligned(Align::Right);
    scene.label(row.cutLeft(2.5F * style.size, sizes::kGap), std::to_string(line), margin);
    scene.label(row.cutRight(4 * style.size), runCountText(view, line), margin);
    if (scene.widthOf(source.line(line), style) > row.w) {
      scene.label(row, source.line(line), style);
    } else {
      drawSourceLine(scene, {row.x, row.centre().y}, row.right(), source, line, style);
    }
  }
}

}  // namespace

Vec RecordingPicture::naturalSize(Picture picture) { return {picture == Picture::Window ? 1400.0F : 760.0F, 720}; }

void RecordingPicture::drawVariables(Scene& scene, Rect area, const RecordingView& view) {
  variables_.update(scene, view, settings_, area.w, sizes::kControlText);
  for (const VariablesPicture::Item& item : variables_.items()) {
    if (item.rect.bottom() > area.h - sizes::kRow) {
      scene.label(area.cutBottom(sizes::kRow), say(Msg::MoreVariablesHaveNoRoom),
                  {sizes::kSmallText, scene.theme().dim});
      return;
    }
    variables_.draw(scene, item, area.corner());
  }
}

void RecordingPicture::draw(Scene& scene, Rect area, Picture picture, Step step, float share) {
  constexpr float kPictureMargin = 20;
  const Theme& theme = scene.theme();
  const RecordingView view{shown_, static_cast<Id>(step)};
  area = area.inset(kPictureMargin);
  scene.label(area.cutTop(sizes::kRow, sizes::kGap),
              say(Msg::RunPictureTitle, with<"file">(view.recording().program().name), with<"step">(step),
                  with<"total">(steps())),
              {sizes::kTitleText, theme.text, Font::Bold});
  if (picture == Picture::Window)
    drawRecordingTimeline(scene, StepWindow{}.axis(steps(), area.cutBottom(area.h * 0.08F, sizes::kGap)), view);
  Rect words = area.cutBottom(2 * sizes::kRow, sizes::kSliver);
  words.cutLeft(drawLineBadge(scene, words, view), sizes::kPadding);
  words.cutRight(words.w * 0.12F);  // This leaves room for viewers that draw the text in a wider font.
  scene.paragraph(words, stepSentence(view.recording(), view.step), {sizes::kTitleText, theme.text});

  if (picture == Picture::Board) return drawVariables(scene, area, view);
  if (picture == Picture::Window) {
    const float width = area.w;
    drawSourceExcerpt(scene, area.cutLeft(width * 0.4F, sizes::kPadding), view);
    drawVariables(scene, area.cutRight(width * 0.2F, sizes::kPadding), view);
  }
  scene.paragraph(area.cutBottom(1.5F * sizes::kRow), callTreeLegend(view), {sizes::kSmallText, theme.dim});
  tree_.update(scene, area, view, settings_, {}, share);
  tree_.draw(scene, area, view);
}

}  // namespace curling
