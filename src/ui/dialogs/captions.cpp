// Editing a board's title and notes, and a stop.
#include <utility>

#include "ui/dialogs/dialogs.h"
#include "workspace/stops.h"

namespace curling {

void openTitleAndNotes(Ui& ui) {
  ui.open([title = ui.workspace.page().title, notes = ui.workspace.page().notes, focus = true](Ui& u) mutable {
    Rect inside = dialogFrame(u, "Title and notes", {520, 280});
    const std::optional<std::size_t> pressed = dialogButtons(u, inside, {"OK", "Cancel"});
    u.gui.field(inside.cutTop(sizes::kControl, sizes::kGap), "Title", title, Field::Line, std::exchange(focus, false));
    u.gui.field(inside, "Notes", notes, Field::Lines);
    u.draftOpen = !pressed && !u.gui.pressed(Key::Cancel) &&
                  (title != u.workspace.page().title || notes != u.workspace.page().notes);
    if (pressed) u.close();
    if (pressed != 0U) return;
    u.workspace.editPage([&](Page& page) {
      page.title = title;
      page.notes = notes;
    });
  });
}

void openStop(Ui& ui, std::size_t index) {
  ui.open([index, stop = ui.workspace.page().stops[index], focus = true, moving = false](Ui& u) mutable {
    Rect inside = dialogFrame(u, "Stop " + std::to_string(index + 1), {560, 310});
    const std::optional<std::size_t> pressed = dialogButtons(u, inside, {"OK", "Cancel"});
    u.gui.field(inside.cutTop(100, sizes::kGap), "Caption", stop.caption, Field::Lines, std::exchange(focus, false));
    const bool single = !(moving ? u.workspace.view() : stop.view).compare;
    stop.question ^= u.gui.checkbox(inside.cutTop(sizes::kControl), "Ask the class what happens next", stop.question,
                                    {.enabled = single});
    stop.view.code ^= u.gui.checkbox(inside.cutTop(sizes::kControl), "Show the code while presenting", stop.view.code,
                                     {.enabled = single});
    moving ^= u.gui.checkbox(inside.cutTop(sizes::kControl), "Move it to the current step, with the current view",
                             moving, {.enabled = !u.workspace.explorer.recording()});
    u.draftOpen = !pressed && !u.gui.pressed(Key::Cancel) && stop != u.workspace.page().stops[index];
    if (pressed) u.close();
    if (pressed != 0U) return;
    if (moving) {
      Stop here = stopHere(u.workspace, stop.caption);
      here.view.code = stop.view.code;
      here.question = stop.question;
      here.unknown = stop.unknown;
      stop = here;
    }
    u.workspace.editPage([&](Page& page) { page.stops[index] = stop; });
  });
}

}  // namespace curling
