#include <utility>

#include "search/words.h"
#include "ui/dialogs/dialogs.h"

namespace curling {

void openGoToStep(Ui& ui) {
  ui.open([typed = std::string(), focus = true, refused = false](Ui& u) mutable {
    Rect inside = dialogFrame(u, "Go to step", {360, 176});
    const Step steps = u.playback().recording().steps();
    u.gui.field(inside.cutTop(sizes::kControl, sizes::kSliver), "Step", typed, Field::Line,
                std::exchange(focus, false));
    const std::optional<std::size_t> pressed = dialogButtons(u, inside, {"Go", "Cancel"});
    if (refused || !u.workspace.hidesAhead()) {
      u.scene().label(
          inside, u.workspace.hidesAhead() ? "The search has no such step." : "A number from 0 to " + grouped(steps),
          {sizes::kSmallText, refused ? u.theme().prune : u.theme().dim});
    }
    const Step step = typedNumber(typed).value_or(steps + 1);
    if (pressed == 0U && step > steps) {
      refused = focus = true;
      return;
    }
    if (pressed == 0U) u.playback().seek({Side::Main, step});
    if (pressed) u.close();
  });
}

}  // namespace curling
