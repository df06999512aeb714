#include "ui/commands.h"
#include "ui/panels/panels.h"

namespace curling {
namespace {

constexpr float kGutter = 16;
constexpr float kFrameHeight = 2 * sizes::kGap + sizes::kControl + 2;

std::vector<CodeLine> linesOf(const Ui& ui) { return listingOf(ui.workspace.search(), ui.workspace.settings.language); }

void drawLine(Ui& ui, Rect row, const CodeLine& line, bool lit, float textSize) {
  Scene& scene = ui.scene();
  const Theme& theme = ui.theme();
  Color color = theme.text;
  if (line.faulty) {
    scene.box(row.inset(0.5F), {theme.prune, 1, 3}, sizes::kSliver);
    scene.label(Rect(row).cutRight(sizes::kPadding), "!", {sizes::kText, theme.prune, Font::Bold, Align::Centre});
    color = theme.prune;
  }
  if (line.action) {
    EnumSet<Action>& breakpoints = ui.playback().breakpoints.actions;
    const Touch touch = ui.gui.touch("Line " + std::string(nameOf(*line.action)), row);
    ui.gui.tip("Click to set or clear a breakpoint on this line");
    if (touch.clicked) breakpoints.toggle(*line.action);
    if (lit) {
      color = theme.of(*line.action);
      scene.box(row, {faded(color, 0.18F)}, sizes::kSliver);
      scene.box({row.x, row.y + 2, 2.5F, row.h - 4}, {color}, 1);
    }
    if (breakpoints.has(*line.action) || touch.hovered) {
      scene.disc({row.x + kGutter * 0.6F, row.centre().y}, 4,
                 {theme.prune, breakpoints.has(*line.action) ? 0.0F : 1.0F});
    }
  }
  row.cutLeft(kGutter);
  scene.label(row, line.text, {textSize, color, Font::Mono});
}

}  // namespace

float codePanelHeight(Ui& ui, float rowHeight) { return kFrameHeight + rowHeight * toFloat(linesOf(ui).size()); }

void drawCodePanel(Ui& ui, Rect rect) {
  Rect heading;
  rect = ui.gui.panel(rect, "Code", &heading).inset(-sizes::kGap, 0);
  commandButtonRight(ui, heading, Id::Cpp, "C++", {.flat = true});
  const std::vector<CodeLine> lines = linesOf(ui);
  const Playback& playback = ui.playback();
  const std::optional<Event> event =
      playback.calmDepth(Side::Main) ? std::nullopt : momentAt(playback.recording(), playback.step()).event;
  const auto isLit = [&](const CodeLine& line) { return event && line.action == event->action; };
  const auto firstLit = static_cast<std::size_t>(std::ranges::find_if(lines, isLit) - lines.begin());

  const float rowHeight = std::floor(std::clamp(rect.h / toFloat(lines.size()), 14.0F, 28.0F));
  const float room = rect.w - kGutter - (rowHeight * toFloat(lines.size()) > rect.h ? sizes::kPadding : 2);
  TextStyle style{std::min(rowHeight * 0.8F, sizes::kTitleText), {}, Font::Mono};
  for (const CodeLine& line : lines) {
    while (style.size > 7 && ui.scene().widthOf(line.text, style) > room - (line.faulty ? sizes::kGap : 0))
      style.size -= 0.5F;
  }
  ui.gui.list(rect, "Code", lines.size(), rowHeight, firstLit < lines.size() ? std::optional(firstLit) : std::nullopt,
              [&](std::size_t index, Rect row) { drawLine(ui, row, lines[index], isLit(lines[index]), style.size); });
}

}  // namespace curling
