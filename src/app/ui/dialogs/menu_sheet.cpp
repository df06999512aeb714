// This dialog holds all the menus when there is no room for the menu bar.
#include "app/ui/dialogs/dialogs.h"

namespace curling {
namespace {

class MenuSheet final : public Dialog {
 public:
  explicit MenuSheet(const Commands& commands) : Dialog(Msg::MenuSheet, kSize, Fit::Shrinks), commands_(commands) {}

 private:
  static constexpr Vec kSize{440, 560};
  static constexpr float kTitlesWidth = 76;
  static constexpr float kRowHeight = 38;

  void draw(Gui& gui, Rect inside) override {
    gui.list(Msg::OpenMenus, inside.cutLeft(kTitlesWidth, sizes::kGap), {kMenus.size(), kRowHeight, menu_},
             [&](std::size_t index, Rect row) {
               const std::string title = say(kMenus[index]);
               if (isChosen(gui.row(title, row, {.selected = index == menu_, .role = Role::Tab}))) menu_ = index;
               gui.scene().label(row.inset(sizes::kGap, 0), title, gui.plain(sizes::kControlText));
             });
    std::vector<const Command*> items;
    for (const Command& command : commands_.all()) {
      if (command.group == kMenus[menu_]) items.push_back(&command);
    }
    std::ranges::stable_partition(items, [&](const Command* item) { return item->screens.has(commands_.screen()); });
    gui.fill(inside, gui.theme().window, sizes::kControlRadius);
    gui.list(kMenus[menu_], inside, {items.size(), kRowHeight},
             [&](std::size_t index, Rect row) { drawItem(gui, row, *items[index]); });
    const Rect globe = besideButtons(gui, {Msg::Close}).cutLeft(sizes::kControl + sizes::kGap);
    const bool toLanguage = gui.button(Msg::ChooseLanguage, globe, {.icon = Icon::Globe});
    if (buttons(gui, {Msg::Close}) || toLanguage) close();
    if (toLanguage) commands_.runLater(Msg::ChooseLanguage);
  }

  void drawItem(Gui& gui, Rect row, const Command& command) {
    const bool enabled = commands_.available(command);
    const std::string name = say(command.name);
    if (isChosen(
            gui.row(name, row,
                    {.selected = command.checked && command.checked(), .enabled = enabled, .role = Role::MenuItem}))) {
      close();
      commands_.runLater(command.name);
    }
    gui.scene().paragraph(row.inset(sizes::kGap, 0), name,
                          gui.plain(sizes::kControlText).in(faded(gui.theme().text, enabled ? 1 : 0.4F)));
  }

  const Commands& commands_;
  std::size_t menu_ = 0;
};

}  // namespace

std::shared_ptr<Dialog> menuSheet(const Commands& commands) { return std::make_shared<MenuSheet>(commands); }

}  // namespace curling
