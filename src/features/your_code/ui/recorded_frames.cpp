// This draws the call stack of a recording, with the outermost call first, as in the tree.
#include "features/your_code/step_scene/source_lines.h"
#include "features/your_code/step_words/step_words.h"
#include "features/your_code/ui/recording_panels.h"

namespace curling {
namespace {

constexpr float kRecordedFrameHeight = 44;
constexpr std::size_t kLongestLocal = 12;

// The variables panel has the current call's containers, so a frame lists only its single values.
std::vector<std::string> localsOf(const RecordingView& view, Id call) {
  const Recording& recording = view.recording();
  std::vector<std::string> texts;
  for (const RecordedVariable& variable : recording.localsAt(call, view.step)) {
    if (variable.isArgument) continue;
    const Value value = recording.valueAt(variable.slot, view.step);
    if (value.hasItems() || value.kind == Value::Kind::Unset) continue;
    texts.push_back(std::string(variable.name) + " = " + shownValue(value, recording.language(), kLongestLocal));
  }
  return texts;
}

// If there is no room for all, the latest variables are drawn, since they say most about where the call is.
void drawLocals(Scene& scene, Rect row, std::span<const std::string> locals) {
  const TextStyle style{sizes::kTinyText + 1, scene.theme().dim, Font::Mono};
  float width = -sizes::kPadding;
  std::size_t first = locals.size();
  for (; first > 0; --first) {
    width += scene.widthOf(locals[first - 1], style) + sizes::kPadding;
    if (width > row.w) break;
  }
  for (const std::string& local : locals.subspan(first)) row.cutLeft(scene.label(row, local, style), sizes::kPadding);
}

void drawRecordedFrame(Gui& gui, WorkspaceRef workspace, Rect row, const RecordingView& view,
                       const std::vector<Id>& stack, std::size_t index) {
  Scene& scene = gui.scene();
  const Recording& recording = view.recording();
  const bool current = index + 1 == stack.size();
  std::string state = say(view.event().leavesCall() ? Msg::FrameReturns : Msg::FrameRuns);
  if (view.atEnd()) state.clear();
  if (!current) state = say(Msg::FrameWaitsAt, with<"line">(std::to_string(recording.calls()[stack[index + 1]].line)));
  const std::string call = callText(recording, stack[index], ArgumentStyle::WithNames, kLongestLocal);
  const std::vector<std::string> locals = localsOf(view, stack[index]);
  if (isChosen(gui.row(inTurn({call, state, listed(locals)}), row)))
    workspace.seekLater(recording.calls()[stack[index]].begin);
  gui.tip([&] {
    return callText(recording, stack[index], ArgumentStyle::WithNames) + "\n" + inTurn({listed(locals), state});
  });
  row = row.inset(0, sizes::kHair);
  scene.box(row, {faded(gui.theme().line, 0.75F)}, sizes::kSliver);
  scene.box(row.cutLeft(sizes::kSliver, sizes::kGap),
            {current ? colorOfStep(gui.theme(), view.event()) : gui.theme().push}, sizes::kHair);
  row = row.inset(0, sizes::kHair);
  row.cutRight(sizes::kGap);
  const TextStyle style{sizes::kControlText, gui.theme().text, Font::Mono};
  const bool namesFit = scene.widthOf(call, style) <= row.w;
  scene.label(row.cutTop(row.h / 2),
              namesFit ? call : callText(recording, stack[index], ArgumentStyle::ValuesOnly, kLongestLocal), style);
  row.cutRight(scene.label(row, state, gui.dim(sizes::kTinyText).aligned(Align::Right)), sizes::kSliver);
  drawLocals(scene, row, locals);
}

}  // namespace

void drawRecordedFrames(Gui& gui, WorkspaceRef workspace, Rect rect, const RecordingView& view) {
  const std::vector<Id> stack = view.stack();
  gui.list(Msg::CallStack, rect, {stack.size(), kRecordedFrameHeight, stack.size() - 1},
           [&](std::size_t index, Rect row) { drawRecordedFrame(gui, workspace, row, view, stack, index); });
}

}  // namespace curling
