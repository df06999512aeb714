// Until a program has a recording, this says what to do, and offers the starter files and the examples.
#include "app/ui/screen_context.h"
#include "features/assignment/materials/starters.h"
#include "features/your_code/ui/run_panels.h"
#include "general/platform/host.h"

namespace curling {
namespace {

constexpr float kWidestProgramWelcome = 400;

void drawAssignmentRow(ScreenContext& screen, Rect row) {
  Gui& gui = screen.gui;
  screen.commands.button({Msg::ReadStatement}, row.cutLeft((row.w - sizes::kSliver) / 2, sizes::kSliver));
  gui.dropDown(Msg::StarterButton, row, [&] {
    for (const Starter& starter : kStarters) {
      if (starter.language == SourceLanguage::Java && inBrowser()) continue;
      if (gui.menuItem(starter.title, "", false, true))
        screen.workspace.later([starter](Workspace& changing) { changing.learner().begin(starter.program()); });
    }
  });
}

}  // namespace

void drawProgramWelcome(ScreenContext& screen, Rect rect) {
  Gui& gui = screen.gui;
  const LiveProgram& live = screen.workspace->learner().live();
  if (live.working() || !live.problem().empty())
    return drawRunStatus(gui, screen.workspace, screen.commands, rect, screen.look);
  rect = gui.panel(rect);
  const bool offers = !screen.projected() && screen.workspace->learner().exercise() == nullptr;
  const SharedText source = screen.workspace->learner().program().source;
  const bool empty = source.empty();
  const Msg invitation = inBrowser() ? Msg::WhatYourCodeIsInPage : Msg::WhatYourCodeIs;
  const Msg nextStep = isUntouchedStarter(source.str()) ? Msg::StarterIsUntouched : Msg::PressRunToRecord;
  const Msg words = empty ? invitation : nextStep;
  const TextStyle style = gui.dim(sizes::kText).aligned(Align::Centre);
  const float width = std::min(rect.w - Gui::kScrollbar, kWidestProgramWelcome);
  const float text = std::ceil(gui.scene().heightOf(say(words), width, style)) + sizes::kPadding;
  constexpr float kButtonRow = sizes::kControl + sizes::kSliver;
  const float height = 2 * sizes::kRow + text + (offers && empty ? 4 * kButtonRow : 0);
  gui.scrolled(Msg::YourCodeTitle, rect, {0, std::max(height, rect.h - 1)}, [&](Rect content) {
    Rect box = Rect::around(content.centre(), width, height);
    gui.paragraph(Msg::YourCodeTitle, box.cutTop(2 * sizes::kRow),
                  gui.plain(sizes::kCaptionText).bold().aligned(Align::Centre));
    gui.paragraph({Msg::Verdict, say(words)}, box.cutTop(text), style);
    if (!offers || !empty) return;
    gui.scoped(messageOf(Msg::TryAnExample).key, [&] {
      screen.commands.button({Msg::OpenExample, say(Msg::TryAnExample), {.lit = true}},
                             box.cutTop(sizes::kControl, sizes::kSliver));
    });
    screen.commands.button({Msg::OpenSource}, box.cutTop(sizes::kControl, sizes::kSliver));
    gui.scene().label(box.cutTop(sizes::kControl, sizes::kSliver), say(Msg::OrSolveCurling), style);
    drawAssignmentRow(screen, box.cutTop(sizes::kControl, sizes::kSliver));
  });
}

}  // namespace curling
