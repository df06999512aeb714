#include "ui/panels/code_panel.h"

namespace curling {
namespace {

constexpr float kGutter = 16;
constexpr float kCodeFrameHeight = 2 * sizes::kGap + sizes::kControl + sizes::kHair;
constexpr float kLowestLine = 14;
constexpr float kHighestLine = 28;
constexpr float kSmallestCode = 10;  // Lines that are too long even so scroll sideways.

void drawCodeLine(Gui& gui, WorkspaceRef workspace, Rect row, const CodeLine& line, bool lit, TextStyle style) {
  constexpr float kBreakpointRadius = 4;
  Scene& scene = gui.scene();
  const Theme& theme = gui.theme();
  const bool breaks = line.action && workspace->explorer().settings().breakpoints.actions.has(*line.action);
  const RowUse use =
      gui.row(line.text, row,
              {.selected = breaks, .enabled = line.action.has_value(), .marked = false, .role = Role::Checkbox});
  if (line.action) gui.tip(Msg::CodeLineTip);
  if (isChosen(use)) {
    workspace.later([action = line.action.value()](Workspace& changing) {
      Breakpoints breakpoints = changing.explorer().settings().breakpoints;
      breakpoints.actions.toggle(action);
      changing.explorer().setBreakpoints(breakpoints);
    });
  }
  if (line.faulty) {
    style.color = theme.prune;
    scene.box(row.inset(0.5F), {theme.prune, 1, 3}, sizes::kSliver);
    scene.label(Rect(row).cutRight(sizes::kPadding), "!", gui.plain().bold().in(theme.prune).aligned(Align::Centre));
  }
  if (lit) {
    style.color = theme.of(line.action.value());
    scene.box(row, {faded(style.color, 0.18F)}, sizes::kSliver);
    scene.box(Rect(row).cutLeft(2.5F).inset(0, sizes::kHair), {style.color}, 1);
  }
  if (breaks || use != RowUse::None)
    scene.disc({row.x + kGutter * 0.6F, row.centre().y}, kBreakpointRadius, {theme.prune, breaks ? 0.0F : 1.0F});
  row.cutLeft(kGutter);
  scene.label(row, line.text, style);
}

float widthOfCode(const Scene& scene, const std::vector<CodeLine>& lines, const TextStyle& style) {
  float width = 0;
  for (const CodeLine& line : lines)
    width = std::max(width, scene.widthOf(line.text, style) + (line.faulty ? sizes::kPadding : 0));
  return kGutter + width + sizes::kHair;
}

}  // namespace

float codePanelHeight(const std::vector<CodeLine>& lines, float rowHeight) {
  return kCodeFrameHeight + rowHeight * toFloat(lines.size());
}

void drawCodePanel(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect,
                   const std::vector<CodeLine>& lines, const SearchView* view) {
  Rect heading;
  rect = gui.panel(rect, say(Msg::CodeTitle), &heading).inset(-sizes::kGap, 0);
  commands.buttonsRight(heading, {{Msg::CopyCode, say(Msg::CopyButton), {.flat = true}},
                                  {Msg::CodeAsCpp, say(Msg::CppButton), {.flat = true}}});
  const bool lights = view != nullptr && view->moment.event && !view->calmDepth;
  const auto isLit = [&](const CodeLine& line) { return lights && line.action == view->moment.event->action; };

  ListLayout layout{lines.size(), std::floor(std::clamp(rect.h / toFloat(lines.size()), kLowestLine, kHighestLine))};
  if (const auto lit = std::ranges::find_if(lines, isLit); lit != lines.end()) layout.current = lit - lines.begin();
  const float room = rect.w - (layout.rowHeight * toFloat(lines.size()) > rect.h ? Gui::kScrollbar : 0);
  TextStyle style{std::min(layout.rowHeight * 0.8F, sizes::kTitleText), gui.theme().text, Font::Mono};
  while ((layout.rowWidth = widthOfCode(gui.scene(), lines, style)) > room && style.size > kSmallestCode)
    style.size -= 0.5F;
  gui.list(Msg::CodeTitle, rect, layout, [&](std::size_t index, Rect row) {
    drawCodeLine(gui, workspace, row, lines[index], isLit(lines[index]), style);
  });
}

}  // namespace curling
