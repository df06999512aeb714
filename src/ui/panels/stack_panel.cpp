#include "search/words.h"
#include "ui/panels/panels.h"

namespace curling {
namespace {

// What the throw did, and what it did to the board.
std::pair<std::string, std::string> describe(const Board& board, const Frame& frame, Action action) {
  const Cell block = neighbour(frame.stop, frame.dir);
  switch (action) {
    case Action::Blocked:
      return {"blocked", ""};
    case Action::Push:
      return {"sliding", ""};
    case Action::Out:
      return {"slid off", ""};
    case Action::Goal:
      return {"goal", ""};
    case Action::Restore:
      return {"undone", board.size().contains(block) ? "restored " + cellText(block) : ""};
    default:
      return {"stops " + cellText(frame.stop),
              board.size().contains(block) ? "removed " + cellText(block) : "at the edge"};
  }
}

}  // namespace

void drawStackPanel(Ui& ui, Rect rect) {
  Scene& scene = ui.scene();
  const Theme& theme = ui.theme();
  const Playback& playback = ui.playback();
  const Moment moment = playback.calmDepth(Side::Main) ? playback.motion(Side::Main).moment
                                                       : momentAt(playback.recording(), playback.step());
  rect = ui.gui.panel(rect, "Call stack");
  if (ui.workspace.quiz.pending(playback) || !moment.event) {
    scene.label(rect.cutTop(sizes::kRow), moment.event ? "Hidden until you answer." : "No throw yet.",
                {sizes::kSmallText, theme.dim});
    return;
  }
  const float rowHeight =
      std::floor(std::clamp(rect.h / toFloat(playback.recording().deepestAt(moment.step)), 17.0F, 26.0F));
  const float size = rect.w < 260 ? sizes::kTinyText : sizes::kSmallText;
  rect.h = std::max(std::floor(rect.h / rowHeight), 1.0F) * rowHeight;
  ui.gui.list(
      rect, "Stack", moment.frames.size(), rowHeight, moment.frames.size() - 1, [&](std::size_t index, Rect row) {
        const Frame& frame = moment.frames[index];
        const Action action = index + 1 == moment.frames.size() ? moment.event->action : Action::Hit;
        const Color color = index + 1 == moment.frames.size() ? theme.of(action) : theme.push;
        const auto [thrown, effect] = describe(playback.recording().board(), frame, action);
        const Touch touch = ui.gui.touch("Frame", row);
        if (touch.hovered) scene.box(row, {faded(theme.line, 0.6F)}, sizes::kSliver);
        if (touch.clicked)
          ui.later.emplace_back([id = frame.id](Ui& u) { u.workspace.explorer.select(Side::Main, id); });
        scene.label(row.cutLeft(18), std::to_string(index + 1), {size, theme.dim});
        scene.label(row.cutLeft(20), arrowOf(frame.dir), {sizes::kText, color, Font::Bold});
        scene.label(row.cutLeft(row.w * 0.46F), thrown, {size, theme.text});
        const TextStyle dim{size, theme.dim};
        scene.label(row, scene.widthOf(effect, dim) <= row.w ? effect : effect.substr(effect.find(' ') + 1), dim);
      });
}

}  // namespace curling
