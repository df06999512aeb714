#include "formats/encoding.h"
#include "search/words.h"
#include "ui/commands.h"
#include "ui/panels/panels.h"
#include "workspace/stops.h"

namespace curling {

void drawStopList(Ui& ui, Rect rect) {
  Workspace& workspace = ui.workspace;
  Scene& scene = ui.scene();
  const Theme& theme = ui.theme();
  const std::vector<Stop>& stops = workspace.page().stops;
  Rect buttons = rect.cutBottom(sizes::kControl, sizes::kSliver);
  commandButtonLeft(ui, buttons, Id::AddStop, "Add stop");
  commandButtonLeft(ui, buttons, Id::EditStop, "Edit…");
  commandButtonRight(ui, buttons, Id::DeleteStop, "Delete stop", {.icon = Icon::Close});
  commandButtonRight(ui, buttons, Id::StopLater, "Move stop down", {.icon = Icon::Down});
  commandButtonRight(ui, buttons, Id::StopEarlier, "Move stop up", {.icon = Icon::Up});
  if (stops.empty()) {
    scene.paragraph(rect, "A stop is a step with a caption, for presenting. Go to a step and press M.",
                    {sizes::kSmallText, theme.dim});
    return;
  }
  const std::vector<bool>* const reachable = workspace.insights.reachable(workspace.page());
  ui.gui.list(rect, "Stops", stops.size(), sizes::kRow, workspace.stopIndex, [&](std::size_t index, Rect row) {
    const Stop& stop = stops[index];
    const bool lost = reachable != nullptr && !(*reachable)[index];
    const bool ahead = workspace.hidesAhead() && workspace.stopIndex < index;
    const std::string caption = stop.caption.empty() ? titleOf(stop.view.search) : stop.caption.substr(0, 600);
    const std::string shown = ahead ? "Hidden with what's ahead" : validUtf8(caption);
    const Touch touch = ui.gui.touch("Stop " + std::to_string(index + 1), row);
    ui.gui.tip(lost ? "The search no longer reaches this stop. It is kept: undo the edit, or move the stop with Edit."
                    : shown);
    if (touch.clicked) ui.later.emplace_back([index](Ui& u) { goToStop(u.workspace, index, Pace::Jump); });
    if (workspace.stopIndex == index || touch.hovered)
      scene.box(row, {workspace.stopIndex == index ? faded(theme.push, 0.22F) : faded(theme.line, 0.6F)},
                sizes::kSliver);
    row = row.inset(sizes::kSliver, 0);
    scene.label(row.cutLeft(20), std::to_string(index + 1), {sizes::kSmallText, theme.dim});
    if (lost || stop.question) {
      row.cutLeft(
          scene.label(row, lost ? "unreachable" : "?", {sizes::kSmallText, lost ? theme.prune : theme.hit, Font::Bold}),
          sizes::kGap);
    }
    scene.label(row, shown, {sizes::kSmallText, ahead ? theme.dim : theme.text});
  });
}

}  // namespace curling
