#include "features/searching/ui/code_panel.h"
#include "app/ui/screen_context.h"
#include "curling/scene/marks.h"

namespace curling {
namespace {

constexpr float kGutter = 26;
constexpr float kCodeFrameHeight = 2 * sizes::kGap + sizes::kControl + sizes::kHair;
constexpr float kRoomForLargeCode = 700;
constexpr float kLowestLine = 13;
constexpr float kHighestSimpleLine = 30;
constexpr float kHighestLine = 40;
constexpr float kSmallestCode = 9;  // Lines that are still too long at this size scroll sideways.

void drawCodeLine(Gui& gui, WorkspaceRef workspace, Rect row, const CodeLine& line, std::size_t number, bool lit,
                  TextStyle style) {
  constexpr float kBreakpointRadius = 5;
  Scene& scene = gui.scene();
  const Theme& theme = gui.theme();
  const bool breaks =
      line.statement && workspace->explorer().settings().breakpoints.statements.contains(*line.statement);
  const RowUse use =
      gui.row(line.text, row,
              {.selected = breaks, .enabled = line.statement.has_value(), .marked = false, .role = Role::Checkbox});
  if (line.statement) gui.tip(Msg::CodeLineTip);
  if (isChosen(use)) {
    workspace.later([statement = line.statement.value()](Workspace& changing) {
      Breakpoints breakpoints = changing.explorer().settings().breakpoints;
      if (breakpoints.statements.erase(statement) == 0) breakpoints.statements.insert(statement);
      changing.explorer().setBreakpoints(breakpoints);
    });
  }
  if (line.faulty) {
    style.color = theme.prune;
    scene.box(row.inset(0.5F), {theme.prune, 1, 3}, sizes::kSliver);
    scene.label(Rect(row).cutRight(sizes::kPadding), "!", gui.plain().bold().in(theme.prune).aligned(Align::Centre));
  }
  if (lit) {
    style.color = line.action ? colorOf(theme, *line.action) : theme.push;
    scene.box(row, {faded(style.color, 0.18F)}, sizes::kSliver);
    scene.box(Rect(row).cutLeft(2.5F).inset(0, sizes::kHair), {style.color}, 1);
  }
  const Rect gutter = row.cutLeft(kGutter).inset(sizes::kGap - 1, 0);
  if (breaks || use != RowUse::None) {
    scene.disc(gutter.centre(), kBreakpointRadius, {theme.prune, breaks ? 0.0F : 1.0F});
  } else {
    scene.text({gutter.right(), gutter.centre().y}, std::to_string(number),
               {std::min(style.size, sizes::kTinyText), mix(theme.panel, theme.dim, 0.75F), Font::Mono, Align::Right});
  }
  scene.label(row, line.text, style);
}

void drawCodeChoice(Gui& gui, WorkspaceRef workspace, Rect row, Settings& settings) {
  const CodeLanguage shown = listingLanguage(*workspace, settings);
  const std::string name = say(titleOf(shown));
  gui.dropDown({Msg::CodeChoice, name}, row.cutLeft(gui.dropDownWidth(name)), [&] {
    for (const CodeLanguage each : kCodeLanguages) {
      if (gui.menuItem(titleOf(each), "", each == shown, true))
        workspace.later([&settings, each](Workspace& changing) { chooseListingLanguage(changing, settings, each); });
    }
  });
}

float widthOfCode(const Scene& scene, const std::vector<CodeLine>& lines, const TextStyle& style) {
  float width = 0;
  for (const CodeLine& line : lines)
    width = std::max(width, scene.widthOf(line.text, style) + (line.faulty ? sizes::kPadding : 0));
  return kGutter + width + sizes::kHair;
}

void drawCodePanel(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect,
                   const std::vector<CodeLine>& lines, Settings& settings, const SearchView* view, Look look) {
  Rect heading;
  const bool projected = look == Look::Projector;
  rect = gui.panel(rect, "", projected ? nullptr : &heading).inset(-sizes::kGap, 0);
  const Tool copy{Msg::CopyCode, say(Msg::CopyButton), {.flat = true}};
  const Rect end = look == Look::Desk ? heading.cutRight(commands.widthOf(copy)) : Rect{};
  if (!projected) drawCodeChoice(gui, workspace, heading, settings);
  if (look == Look::Desk) commands.button(copy, end);
  const bool lights = view != nullptr && view->moment.event && !view->calmDepth && !view->ended;
  const auto isLit = [&](const CodeLine& line) {
    if (!lights) return false;
    if (view->stoppedAt.empty()) return line.action == view->moment.event->action;
    return line.statement && view->stoppedAt.has(*line.statement);
  };

  // The type shrinks until every line is in view.
  const float highest = look == Look::Simple && rect.w < kRoomForLargeCode ? kHighestSimpleLine : kHighestLine;
  ListLayout layout{lines.size(), std::floor(std::clamp(rect.h / toFloat(lines.size()), kLowestLine, highest))};
  layout.margin = layout.rowHeight * 2;
  if (const auto lit = std::ranges::find_if(lines, isLit); lit != lines.end()) layout.current = lit - lines.begin();
  const float room = rect.w - (layout.rowHeight * toFloat(lines.size()) > rect.h ? Gui::kScrollbar : 0);
  const float largest = projected || rect.w >= kRoomForLargeCode ? sizes::kCaptionText : sizes::kTitleText;
  TextStyle style{std::min(layout.rowHeight * 0.84F, largest), gui.theme().text, Font::Mono};
  while ((layout.rowWidth = widthOfCode(gui.scene(), lines, style)) > room && style.size > kSmallestCode)
    style.size -= 0.5F;
  gui.list(Msg::CodeTitle, rect, layout, [&](std::size_t index, Rect row) {
    drawCodeLine(gui, workspace, row, lines[index], index + 1, isLit(lines[index]), style);
  });
}

}  // namespace

float codePanelHeight(const std::vector<CodeLine>& lines, float rowHeight) {
  return kCodeFrameHeight + rowHeight * toFloat(lines.size());
}

float lowestPresentedCode(const std::vector<CodeLine>& lines) {
  return 2 * sizes::kGap + kLowestLine * toFloat(lines.size()) + 1;
}

float codePanelWidth(Gui& gui, const std::vector<CodeLine>& lines) {
  return widthOfCode(gui.scene(), lines, {sizes::kSmallText, {}, Font::Mono}) + 2 * (sizes::kPadding - sizes::kGap) +
         Gui::kScrollbar;
}

Panel codePanel(ScreenContext& screen) {
  return {Msg::CodePane, {258, 0}, [&screen](Rect rect) {
            drawCodePanel(screen.gui, screen.workspace, screen.commands, rect, screen.code, screen.settings,
                          screen.view(), screen.look);
          }};
}

}  // namespace curling
