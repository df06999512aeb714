#include "app/ui/screens.h"

#include "app/ui/panels/top_bar.h"
#include "features/searching/ui/mistake_banner.h"
#include "features/your_code/ui/run_panels.h"

namespace curling {

void drawScreen(ScreenContext screen) {
  Rect room = screen.gui.screen().inset(sizes::kGap);
  screen.notices.keepAbove(room.bottom());
  if (screen.projected()) return drawLayout(screen.gui, presentLayout(screen), room, screen.panels.places);

  const Mode mode = screen.workspace->mode();
  drawTopBar(screen, room);
  screen.notices.drawWarning(screen.gui, room);
  if (mode == Mode::Search || mode == Mode::Compare)
    drawMistakeBanner(screen.gui, screen.workspace, screen.commands, screen.notices, room, screen.view());
  if (mode == Mode::Code) drawChangedSourceBanner(screen.gui, screen.workspace, screen.commands, room);
  ProgramSwitcher& switcher = screen.panels.recording.switcher;
  if (screen.workspace->showsProgram() && switcher.isNeeded(screen.workspace))
    switcher.draw(screen.gui, screen.workspace, room.cutTop(sizes::kControl, sizes::kSliver));
  const auto layoutOfMode = entryFor(mode, std::array{editLayout, tryLayout, searchLayout, compareLayout, runLayout});
  drawLayout(screen.gui, layoutOfMode(screen), room, screen.panels.places);
}

}  // namespace curling
