#include "ui/commands.h"
#include "ui/dialogs/dialogs.h"

namespace curling {
namespace {

struct HelpRow {
  std::string keys;
  std::string text;  // A heading, if there are no keys.
};

std::vector<HelpRow> helpRows() {
  std::vector<HelpRow> rows{{"", "The five events"},
                            {"push", "A throw begins"},
                            {"hit", "The stone stops and breaks a block"},
                            {"restore", "Backtrack: the block is put back"},
                            {"goal", "The stone reaches the goal"},
                            {"prune", "A dead end, or a branch that is cut"},
                            {"", "Mouse"},
                            {"Board", "Click or drag to edit"},
                            {"Board, right", "A breakpoint on the cell"},
                            {"Node", "Hover to preview, click to go there"},
                            {"Triangle", "Click to unfold"},
                            {"Tree", "Drag to pan, wheel to zoom"},
                            {"Timeline", "Drag to scrub, wheel to zoom"},
                            {"Code", "Click a line for a breakpoint"}};
  for (const Group group : {Group::Search, Group::Walking, Group::View, Group::Lesson, Group::Presenting, Group::File,
                            Group::Boards, Group::Edit, Group::Painting, Group::Playing, Group::Help}) {
    rows.push_back({"", std::string(kGroupNames[static_cast<int>(group)])});
    for (const Command& command : allCommands()) {
      if (command.group == group) rows.push_back({command.keysText(), command.label});
    }
  }
  return rows;
}

}  // namespace

void openHelp(Ui& ui) {
  ui.open([rows = helpRows()](Ui& u) {
    Scene& scene = u.scene();
    const Theme& theme = u.theme();
    Rect inside = dialogFrame(u, "Rules and shortcuts", {1340, 1010});
    if (dialogButtons(u, inside, {"Close"})) u.close();
    for (const std::string_view rule : kRules) scene.label(inside.cutTop(20), rule, {sizes::kText, theme.text});
    inside.cutTop(sizes::kGap);
    const auto columns = std::max<std::size_t>(static_cast<std::size_t>(inside.w / 400), 1);
    const std::size_t height = (rows.size() + columns - 1) / columns;
    u.gui.list(inside, "Help", height, 19, std::nullopt, [&](std::size_t line, Rect row) {
      const float width = row.w / toFloat(columns);
      for (std::size_t index = line; index < rows.size(); index += height) {
        Rect cell = row.cutLeft(width);
        const HelpRow& help = rows[index];
        if (!help.keys.empty())
          scene.label(cell.cutLeft(140, sizes::kGap), help.keys,
                      {sizes::kSmallText, theme.dim, Font::Regular, Align::Right});
        scene.label(cell, help.text,
                    {sizes::kSmallText, help.keys.empty() ? theme.push : theme.text,
                     help.keys.empty() ? Font::Bold : Font::Regular});
      }
    });
  });
}

}  // namespace curling
