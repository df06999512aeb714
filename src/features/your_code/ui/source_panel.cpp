#include "features/your_code/ui/source_panel.h"

#include "app/ui/screen_context.h"
#include "curling/formats/encoding.h"
#include "features/your_code/replay/run_words.h"
#include "features/your_code/ui/run_panels.h"

namespace curling {
namespace {

constexpr float kSourcePitch = 1.65F;
constexpr float kPresentedSourcePitch = 1.3F;
constexpr float kLargestSourceText = 14;
constexpr float kSmallestSourceText = 11.5F;
constexpr float kUsualColumns = 72;  // Longer lines scroll sideways.
constexpr std::size_t kLongestShownLine = 2000;

float widestLineOf(const Scene& scene, std::span<const std::string> lines, const TextStyle& style) {
  const auto longest = std::ranges::max_element(lines, {}, &std::string::size);
  return longest == lines.end() ? 0 : scene.widthOf("0", style) * toFloat(longest->size() + 2);
}

// This returns the next step whose event is on this line. It wraps around at the end.
std::optional<Step> nextStepOn(const RunView& view, int line) {
  const Step steps = view.hidesAhead ? view.step : view.replay.steps();
  for (Step later = 0; later < steps; ++later) {
    const Step step = (view.step + later) % steps + 1;
    if (view.replay.eventAt(step).line == line) return step;
  }
  return std::nullopt;
}

// The first line in the result is the one to keep in view.
std::vector<std::pair<int, Color>> litLines(const Theme& theme, const RunView& view) {
  const Replay& replay = view.replay;
  std::vector<std::pair<int, Color>> lit;
  if (view.step == replay.steps() && replay.run().brokeOff()) lit.emplace_back(replay.run().endLine, theme.prune);
  if (view.atFault()) lit.emplace_back(replay.faultLine(), theme.prune);
  if (view.step > 0) {
    const RunEvent& event = replay.eventAt(view.step);
    lit.emplace_back(event.line, event.call ? theme.push : theme.restore);
    lit.emplace_back(replay.eventAt(view.call()->begin).line, theme.push);
  }
  if (view.atFault()) {
    for (const int line : assigningLines(replay)) lit.emplace_back(line, theme.hit);
  }
  std::erase_if(lit, [](const auto& each) { return each.first <= 0; });
  return lit;
}

}  // namespace

void drawPlainListing(Gui& gui, Msg id, Rect rect, std::span<const std::string> lines) {
  const TextStyle style{sizes::kControlText, gui.theme().text, Font::Mono};
  gui.list(id, rect, {lines.size(), std::round(style.size * kSourcePitch), {}, widestLineOf(gui.scene(), lines, style)},
           [&](std::size_t index, Rect row) {
             gui.row(lines[index], row);
             gui.scene().label(row, lines[index], style);
           });
}

void SourcePanel::draw(Rect rect, const RunView* view, Look look) {
  Scene& scene = gui_.scene();
  if (std::exchange(run_, workspace_->entry().run) != run_) {
    lines_ = sourceLines(*run_);
    for (std::string& line : lines_) line = validUtf8(std::string_view(line).substr(0, kLongestShownLine));
  }
  rect = gui_.panel(rect, run_->name).inset(-sizes::kGap, 0);
  if (lines_.empty()) return gui_.paragraph(Msg::NoSourceKept, rect.inset(sizes::kGap, 0), gui_.dim());

  const bool projected = look == Look::Projector;
  TextStyle style{projected ? sizes::kCaptionText : kLargestSourceText, gui_.theme().text, Font::Mono};
  const float columns = std::min(widestLineOf(scene, lines_, style) / scene.widthOf("0", style), kUsualColumns) + 4;
  style.size = std::clamp(std::floor(2 * style.size * rect.w / (columns * scene.widthOf("0", style))) / 2,
                          kSmallestSourceText, style.size);
  const float gutter = scene.widthOf(std::to_string(lines_.size()), style) + sizes::kGap;
  const std::vector<std::pair<int, Color>> lit = view != nullptr ? litLines(gui_.theme(), *view) : decltype(lit){};
  ListLayout layout{lines_.size(),
                    std::round(style.size * (projected ? kPresentedSourcePitch : kSourcePitch)),
                    {},
                    gutter + sizes::kGap + widestLineOf(scene, lines_, style)};
  if (!lit.empty() && lit[0].first <= std::ssize(lines_)) layout.current = lit[0].first - 1;
  layout.margin = rect.h * 0.3F;
  gui_.list(Msg::SourceListing, rect, layout, [&](std::size_t index, Rect row) {
    const int line = static_cast<int>(index) + 1;
    if (isChosen(gui_.row(lines_[index], row)) && view != nullptr) {
      if (const std::optional<Step> step = nextStepOn(*view, line)) workspace_.seekLater(*step);
    }
    if (const auto found = std::ranges::find(lit, line, &std::pair<int, Color>::first); found != lit.end()) {
      scene.box(row, {faded(found->second, 0.22F)}, sizes::kSliver);
      scene.box(Rect(row).cutLeft(2.5F).inset(0, sizes::kHair), {found->second}, 1);
    }
    scene.label(row.cutLeft(gutter, sizes::kGap), std::to_string(line),
                style.in(gui_.theme().dim).aligned(Align::Right));
    scene.label(row, lines_[index], style);
  });
}

Panel sourcePanel(ScreenContext& screen) {
  return {Msg::CodePane, {}, [&screen](Rect rect) { screen.panels.source.draw(rect, screen.runView(), screen.look); }};
}

}  // namespace curling
