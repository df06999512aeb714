// This draws the call stack of a recording, with the outermost call first, as in the tree.
#include "features/your_code/step_scene/source_lines.h"
#include "features/your_code/step_words/step_words.h"
#include "features/your_code/ui/recording_panels.h"

namespace curling {
namespace {

constexpr float kRecordedFrameHeight = 44;
constexpr std::size_t kLongestLocal = 12;

// The variables panel has the current call's containers, so a frame lists only its single values.
std::string localsText(const RecordingView& view, Id call) {
  const Recording& recording = view.recording();
  std::string text;
  for (const RecordedVariable& variable : recording.localsAt(call, view.step)) {
    if (variable.isArgument) continue;
    const Value value = recording.valueAt(variable.slot, view.step);
    if (value.hasItems() || value.kind == Value::Kind::Unset) continue;
    text += std::string(variable.name) + " = " + shownValue(value, recording.language(), kLongestLocal) + "   ";
  }
  return text;
}

}  // namespace

void drawRecordedFrames(Gui& gui, WorkspaceRef workspace, Rect rect, const RecordingView& view) {
  Scene& scene = gui.scene();
  const Recording& recording = view.recording();
  const std::vector<Id> stack = view.stack();
  gui.list(Msg::CallStack, rect, {stack.size(), kRecordedFrameHeight, stack.size() - 1},
           [&](std::size_t index, Rect row) {
             const bool current = index + 1 == stack.size();
             std::string state = say(view.event().leavesCall() ? Msg::FrameReturns : Msg::FrameRuns);
             if (view.atEnd()) state.clear();
             if (!current)
               state = say(Msg::FrameWaitsAt, with<"line">(std::to_string(recording.calls()[stack[index + 1]].line)));
             const std::string call = callText(recording, stack[index], ArgumentStyle::WithNames, kLongestLocal);
             const std::string locals = localsText(view, stack[index]);
             if (isChosen(gui.row(inTurn({call, state, locals}), row)))
               workspace.seekLater(recording.calls()[stack[index]].begin);
             gui.tip([&] {
               return callText(recording, stack[index], ArgumentStyle::WithNames) + "\n" + inTurn({locals, state});
             });
             row = row.inset(0, sizes::kHair);
             scene.box(row, {faded(gui.theme().line, 0.75F)}, sizes::kSliver);
             scene.box(row.cutLeft(sizes::kSliver, sizes::kGap),
                       {current ? colorOfStep(gui.theme(), view.event()) : gui.theme().push}, sizes::kHair);
             row = row.inset(0, sizes::kHair);
             row.cutRight(sizes::kGap);
             scene.label(row.cutTop(row.h / 2), call, {sizes::kControlText, gui.theme().text, Font::Mono});
             row.cutRight(scene.label(row, state, gui.dim(sizes::kTinyText).aligned(Align::Right)), sizes::kSliver);
             scene.label(row, locals.substr(0, locals.find_last_not_of(' ') + 1),
                         {sizes::kTinyText + 1, gui.theme().dim, Font::Mono});
           });
}

}  // namespace curling
