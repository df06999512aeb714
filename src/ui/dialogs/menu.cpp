#include "ui/commands.h"
#include "ui/dialogs/dialogs.h"

namespace curling {
namespace {

constexpr float kItemHeight = 25;
constexpr float kSectionGap = 9;
constexpr float kCheckWidth = 24;

void drawItem(Ui& ui, Rect row, const Command& command) {
  Scene& scene = ui.scene();
  const Theme& theme = ui.theme();
  const bool enabled = command.available(ui);
  bool hovered = false;
  if (ui.gui.control(command.label, row, hovered, enabled)) {
    ui.close();
    ui.later.push_back(command.run);
  }
  if (hovered) scene.box(row, {theme.line}, sizes::kSliver);
  const Rect check = row.cutLeft(kCheckWidth);
  if (command.checked && command.checked(ui))
    scene.label(check, "✓", {sizes::kSmallText, faded(theme.push, enabled ? 1 : 0.4F), Font::Bold, Align::Centre});
  row.cutRight(sizes::kGap);
  scene.label(row, command.label, {sizes::kText - 1, faded(theme.text, enabled ? 1 : 0.4F)});
  scene.label(row, command.keysText(),
              {sizes::kSmallText, faded(theme.dim, enabled ? 1 : 0.5F), Font::Regular, Align::Right});
}

// Returns the menu's box. A menu too tall for the window goes on in a second column.
Rect drawItems(Ui& ui, Group group, Rect title) {
  Scene& scene = ui.scene();
  const Rect screen = ui.gui.screen().inset(sizes::kGap);
  std::vector<std::pair<const Command*, Cell>> items;  // Each with its offset from the top, and its column.
  Vec column;
  int columns = 1;
  float y = 0;
  for (const Command& command : allCommands()) {
    if (command.group != group) continue;
    if (command.startsSection && y > 0) y += kSectionGap;
    if (title.bottom() + y + kItemHeight + sizes::kPadding > screen.bottom()) {
      ++columns;
      y = 0;
    }
    items.emplace_back(&command, Cell{static_cast<int>(y), columns - 1});
    y += kItemHeight;
    const float width =
        scene.widthOf(command.label, {sizes::kText - 1}) + scene.widthOf(command.keysText(), {sizes::kSmallText});
    column = {std::max(column.x, std::round(width) + kCheckWidth + 32), std::max(column.y, y)};
  }
  Rect box{title.x, title.bottom() + 2, column.x * toFloat(columns) + sizes::kGap, column.y + sizes::kGap};
  box.x = std::max(screen.x, std::min(box.x, screen.right() - box.w));
  scene.box({box.x - 2, box.y + 1, box.w + 4, box.h + 4}, {faded(ui.theme().shadow, 0.25F)}, sizes::kPanelRadius + 2);
  scene.box(box, {ui.theme().panel}, sizes::kPanelRadius);
  scene.box(box, {ui.theme().muted, 1}, sizes::kPanelRadius);
  for (const auto& [command, at] : items) {
    const Rect row{box.x + sizes::kSliver + column.x * toFloat(at.col), box.y + sizes::kSliver + toFloat(at.row),
                   column.x, kItemHeight};
    if (command->startsSection && at.row > 0)
      scene.box({row.x + sizes::kGap, row.y - 5, row.w - 2 * sizes::kGap, 1}, {ui.theme().line});
    drawItem(ui, row, *command);
  }
  return box;
}

}  // namespace

void openMenu(Ui& ui, int menu, const std::vector<Rect>& titles) {
  ui.open([menu, titles](Ui& u) mutable {
    for (int other = 0; other < kMenuCount; ++other) {
      if (titles[other].contains(u.gui.mouse())) menu = other;
    }
    u.scene().box(titles[menu], {faded(u.theme().text, 0.12F)}, sizes::kControlRadius);
    const Rect box = drawItems(u, static_cast<Group>(menu), titles[menu]);
    const bool outside = u.gui.touch("Outside the menu", u.gui.screen()).clicked && !box.contains(u.gui.mouse());
    if (outside || u.gui.pressed(Key::Cancel)) u.close();
  });
}

}  // namespace curling
