// This draws the call stack of a learner's program, with the innermost call first.
#include "features/your_code/replay/run_words.h"
#include "features/your_code/ui/run_panels.h"

namespace curling {
namespace {

constexpr float kLowestFrameRow = 22;
constexpr float kHighestFrameRow = 38;

struct FrameRow {
  std::string text;
  std::string state;
  Color color;
  Step step = 0;
};

std::vector<FrameRow> frameRowsOf(const Theme& theme, const RunView& view) {
  const Replay& replay = view.replay;
  std::vector<FrameRow> rows;
  if (view.step == 0) return rows;
  std::string state = say(view.step == view.call()->begin ? Msg::FrameBegins : Msg::FrameReturns);
  for (const Call* call = view.call(); call != nullptr; call = call->caller) {
    const bool faulty = view.fault() != nullptr && view.fault()->call == call;
    if (replay.run().queue) state = say(Msg::EntryLabel, with<"entry">(call->number));
    rows.push_back({frameText(replay, *call), state, faulty ? theme.prune : theme.push, call->begin});
    const int line = replay.eventAt(call->begin).line;
    state = line > 0 ? say(Msg::FrameWaitsAt, with<"line">(std::to_string(line))) : say(Msg::FrameWaits);
  }
  const std::string& caller = replay.run().caller;
  if (!caller.empty()) rows.push_back({caller + (caller.starts_with('<') ? "" : "()"), state, theme.dim});
  return rows;
}

}  // namespace

void drawRunFrames(Gui& gui, WorkspaceRef workspace, Rect rect, const RunView& view) {
  Scene& scene = gui.scene();
  const std::vector<FrameRow> rows = frameRowsOf(gui.theme(), view);
  if (rows.empty()) return gui.paragraph(Msg::NoCallYet, rect.cutTop(sizes::kRow), gui.dim());
  ListLayout layout{rows.size(), std::floor(std::clamp(rect.h / toFloat(view.replay.deepest() + 1), kLowestFrameRow,
                                                       kHighestFrameRow))};
  const TextStyle dim = gui.dim().aligned(Align::Right);
  TextStyle code{sizes::kControlText + 1, gui.theme().text, Font::Mono};
  do {
    code.size -= 1;
    layout.rowWidth = 0;
    for (const FrameRow& row : rows)
      layout.rowWidth =
          std::max(layout.rowWidth, scene.widthOf(row.text, code) + scene.widthOf(row.state, dim) + 4 * sizes::kGap);
  } while (layout.rowWidth > rect.w - Gui::kScrollbar && code.size > sizes::kTinyText);
  gui.list(Msg::CallStack, rect, layout, [&](std::size_t index, Rect row) {
    const FrameRow& frame = rows[index];
    if (isChosen(gui.row(frame.text + " " + frame.state, row))) workspace.seekLater(frame.step);
    row = row.inset(0, row.h > kLowestFrameRow ? sizes::kHair : 1);
    scene.box(row, {faded(gui.theme().line, 0.75F)}, sizes::kSliver);
    scene.box(row.cutLeft(sizes::kSliver, sizes::kGap), {frame.color}, sizes::kHair);
    row.cutRight(sizes::kGap);
    scene.label(row, frame.state, dim);
    scene.label(row, frame.text, code);
  });
}

}  // namespace curling
