// This panel shows the search's settings in one tab, and the board's stops in another.
#pragma once

#include "app/ui/commands/commands.h"
#include "app/ui/dialogs/dialog.h"
#include "app/ui/workspace_ref.h"

namespace curling {

class StrategyPanel {
 public:
  StrategyPanel(Gui& gui, WorkspaceRef workspace, const Commands& commands, Dialogs& dialogs)
      : gui_(gui), workspace_(workspace), commands_(commands), dialogs_(dialogs) {}

  void draw(Rect rect);
  void showStrategies() { tab_ = StrategyTab; }
  void showStops();
  void openSettings(Side side);

 private:
  enum Tab : std::uint8_t { StrategyTab, StopsTab };

  Gui& gui_;
  WorkspaceRef workspace_;
  const Commands& commands_;
  Dialogs& dialogs_;
  ChangeWatch documents_;
  std::size_t tab_ = StrategyTab;
};

void drawStrategyList(Gui& gui, WorkspaceRef workspace, Rect rect, Side side);
// This draws the controls on one row, or on two if the rectangle has room for them.
void drawOrderAndLimit(Gui& gui, WorkspaceRef workspace, Rect rect, Side side);

// In the simple layout, this drop-down stands for the whole panel.
void drawStrategyChoice(ScreenContext& screen, Rect row);

Panel strategyPanel(ScreenContext& screen);

}  // namespace curling
