#include "ui/commands.h"
#include "ui/dialogs/dialogs.h"
#include "ui/panels/panels.h"

namespace curling {

void drawTopBar(Ui& ui, Rect rect) {
  constexpr float kModeWidth = 78;
  constexpr std::array<std::pair<Id, const char*>, 4> kModes{
      {{Id::EditMode, "Edit"}, {Id::TryMode, "Try it"}, {Id::SearchMode, "Search"}, {Id::CompareMode, "Compare"}}};
  rect = rect.inset(0, (rect.h - sizes::kControl) / 2);
  const float modesLeft = rect.centre().x - 2 * (kModeWidth + sizes::kSliver);
  commandButtonRight(ui, rect, Id::Present, "Present  F5");
  commandButtonRight(ui, rect, Id::Gallery, "Course", {.flat = true});

  std::vector<Rect> titles(kMenuCount);
  for (int menu = 0; menu < kMenuCount; ++menu) titles[menu] = rect.cutLeft(ui.gui.buttonWidth(kGroupNames[menu]) - 2);
  for (int menu = 0; menu < kMenuCount; ++menu) {
    if (ui.gui.button(titles[menu], kGroupNames[menu], {.flat = true})) openMenu(ui, menu, titles);
  }
  rect.cutLeft(std::round(std::max(modesLeft - rect.x, sizes::kPadding)));
  for (const auto& [id, label] : kModes) commandButton(ui, rect.cutLeft(kModeWidth, sizes::kSliver), id, label);
}

}  // namespace curling
