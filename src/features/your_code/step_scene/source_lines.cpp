#include "features/your_code/step_scene/source_lines.h"

namespace curling {

Color colorOfStep(const Theme& theme, const RecordedStep& step) {
  if (step.entersCall()) return theme.push;
  if (step.leavesCall()) return theme.restore;
  return step.kind == RecordedStep::Kind::BreakOff ? theme.prune : theme.hit;
}

std::vector<LitLine> litLinesOf(const Theme& theme, const RecordingView& view) {
  if (view.step == 0) return {};
  std::vector<LitLine> lit{{view.event().line, colorOfStep(theme, view.event())}};
  if (const Id waiting = view.recording().callAt(view.step).line; waiting != 0) lit.push_back({waiting, theme.push});
  return lit;
}

std::string runCountText(const RecordingView& view, std::size_t line) {
  constexpr std::int64_t kLongestCount = 99'999;
  const auto runs = static_cast<std::int64_t>(view.recording().runsOfLine(static_cast<Id>(line), view.step));
  if (runs == 0) return "";
  return (runs > kLongestCount ? abbreviated(runs) : grouped(runs)) + "×";
}

void drawLineHighlight(Scene& scene, Rect row, Color color) {
  scene.box(row, {faded(color, 0.22F)}, sizes::kSliver);
  scene.box(row.cutLeft(2.5F).inset(0, sizes::kHair), {color}, 1);
}

float drawSourceLine(Scene& scene, Vec start, float right, const SourceText& source, std::size_t line,
                     const TextStyle& style) {
  const Theme& theme = scene.theme();
  const std::array colors{theme.text, theme.push, theme.restore, theme.hit, theme.goal, theme.dim, theme.text};
  const std::string_view text = source.line(line);
  const std::span<const Token> tokens = source.tokens(line);
  std::size_t drawn = 0;
  // Neighbouring tokens of one colour are drawn as one text.
  for (std::size_t at = 0; at < tokens.size() && start.x < right; ++at) {
    const Color color = entryFor(tokens[at].kind, colors);
    if (at + 1 < tokens.size() && entryFor(tokens[at + 1].kind, colors) == color) continue;
    const std::string_view part = text.substr(drawn, tokens[at].start + tokens[at].length - drawn);
    // A field draws a tab as wide as four spaces.
    std::string spaced;
    for (const char letter : part) spaced += letter == '\t' ? "    " : std::string{letter};
    scene.text(start, spaced, style.in(color));
    start.x += scene.widthOf(spaced, style);
    drawn += part.size();
  }
  return start.x;
}

}  // namespace curling
