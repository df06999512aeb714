#include "features/your_code/ui/recording_panels.h"

#include "app/ui/screen_context.h"
#include "features/searching/ui/tree_trim.h"
#include "features/your_code/step_scene/recording_timeline.h"
#include "features/your_code/step_words/step_words.h"
#include "features/your_code/ui/run_panels.h"

namespace curling {
namespace {

constexpr float kLowestCallTree = 190;  // Below this height, the legend gives its room to the tree.
constexpr float kLowestTreeBesideCard = 56;
constexpr float kNarrowestStepSentence = 360;
constexpr std::size_t kMostOutputShown = 20'000;

std::string tipOfCall(const RecordingView& view, Id node) {
  constexpr std::size_t kLongestInTip = 60;
  const CallTree& tree = view.tree();
  const CallTree::Node& call = tree.nodes()[node];
  if (node == 0 || tree.beginOf(node) > view.step)
    return callText(view.recording(), call.call, ArgumentStyle::WithNames, kLongestInTip);
  const bool hasEnded = tree.endOf(node) <= view.step;
  return stepSentence(view.recording(), tree.beginOf(node)) +
         (hasEnded ? "\n" + stepSentence(view.recording(), tree.endOf(node)) : "");
}

void drawCallTree(ScreenContext& screen, Rect rect, const RecordingView& view) {
  Gui& gui = screen.gui;
  RecordingPanels& state = screen.panels.recording;
  const Touch touch = state.steering.take(gui, rect);
  state.steering.move(gui, state.tree.layout(), state.camera, touch, rect);
  state.tree.update(gui.scene(), rect, view, screen.workspace->viewSettings(), state.camera, gui.easing());
  if (state.tree.moving()) gui.requestFrame();
  gui.clipped(rect, [&] { state.tree.draw(gui.scene(), rect, view); });
  const std::optional<Id> node = touch.hovered ? state.tree.nodeAt(gui.mouse(), Steering::reach(gui)) : std::nullopt;
  if (!node) return;
  if (touch.clicked) screen.workspace.seekLater(view.tree().beginOf(*node));
  gui.tip([&] { return tipOfCall(view, *node); });
}

void drawCallTreePanel(ScreenContext& screen, Rect rect) {
  if (!screen.recording) return drawProgramWelcome(screen, rect);
  Gui& gui = screen.gui;
  const RecordingView& view = *screen.recording;
  const bool atExercise = screen.projected() && screen.workspace->learner().exercise() != nullptr;
  const bool needsAllRoom = atExercise || (screen.projected() && screen.compact());
  Rect heading;
  rect = gui.panel(rect, "", needsAllRoom ? nullptr : &heading);
  if (!screen.projected()) {
    std::vector<Tool> tools{{Msg::ShowRepeats, say(Msg::RepeatsButton)},
                            {Msg::FitWholeTree, say(Msg::WholeTreeButton)}};
    if (screen.workspace->viewSettings().wholeTree || !screen.panels.recording.steering.fitting())
      tools.back() = {Msg::FollowPath, say(Msg::FollowButton)};
    if (view.tree().hasHelpers()) tools.insert(tools.begin(), {Msg::ShowHelpers, say(Msg::HelpersButton)});
    screen.commands.buttonsRight(heading, tools);
    rect.cutTop(sizes::kSliver);
  }
  if (!screen.projected() || atExercise) screen.panels.recording.outcome.draw(screen, rect, view);
  if (atExercise && rect.h < kLowestTreeBesideCard) return;
  if (!needsAllRoom) gui.scene().label(heading, say(Msg::CallsPane), gui.dim().bold());
  const float stopCard = screen.projected() ? 0 : stopCardHeight(gui, screen.workspace, rect.w);
  const Label legend{Msg::CallTreeLegend, callTreeLegend(view)};
  if (stopCard > 0) {
    drawStopCard(gui, screen.workspace, screen.commands,
                 rect.cutBottom(std::min(std::max(stopCard, sizes::kControl), rect.h)));
    if (rect.h < kLowestTreeBesideCard) return;
  } else if ((rect.h >= kLowestCallTree && !screen.projected()) || view.shown->repeats()) {
    gui.paragraph(legend, rect.cutBottom(gui.scene().heightOf(legend.text, rect.w, gui.dim()) + 1), gui.dim());
  }
  drawCallTree(screen, rect, view);
}

void drawVariable(ScreenContext& screen, const VariablesPicture::Item& item, Vec corner) {
  Gui& gui = screen.gui;
  const RecordingView& view = screen.recording.value();
  const ValueTable& table = item.table;
  const std::string name(table.variable.name);
  const auto moved = [&](Rect rect) { return Rect{rect.x + corner.x, rect.y + corner.y, rect.w, rect.h}; };
  if (item.switchPlace.w > 0 && !screen.projected()) {
    const std::string text = say(table.kind == ValueTable::Kind::Board ? Msg::AsList : Msg::AsBoard);
    if (gui.button({Msg::AsBoard, text}, moved(item.switchPlace).cutRight(gui.buttonWidth(text)), {.flat = true})) {
      screen.workspace.later([name](Workspace& workspace) {
        workspace.changeView([&](ViewSettings& settings) {
          if (settings.boardVariables.erase(name) == 0) settings.boardVariables.insert(name);
        });
      });
    }
  }
  // The switch lies in the first line, so the control for the value begins under that.
  Rect rect = moved(item.rect);
  rect.cutTop(item.switchPlace.h);
  const RowUse use = gui.row(name + " = " + table.text, rect);
  const auto cell = std::ranges::find_if(item.cells, [&](Rect place) { return moved(place).contains(gui.mouse()); });
  const ValuePath path =
      use != RowUse::Entered && cell != item.cells.end() ? table.cells[cell - item.cells.begin()].path : ValuePath{};
  const auto setting = [&] { return view.recording().lastSetting(table.variable, path, view.step); };
  if (isChosen(use)) screen.workspace.seekLater(setting());
  gui.tip([&] {
    if (table.isCutShort && path.empty()) return table.note;
    const Id line = view.recording().step(setting()).line;
    return name + " = " + table.text + "\n" +
           (line == 0 ? say(Msg::SetBeforeStart) : say(Msg::VariableTip, with<"line">(std::to_string(line))));
  });
  if (gui.controls().back().rect.h > 0) screen.panels.recording.variables.draw(gui.scene(), item, corner);
}

void drawVariablesPanel(ScreenContext& screen, Rect rect) {
  Gui& gui = screen.gui;
  rect = gui.panel(rect, screen.projected() && screen.compact() ? "" : say(Msg::VariablesPane));
  if (!screen.recording) return;
  RecordingPanels& state = screen.panels.recording;
  const RecordingView& view = *screen.recording;
  rect.w += Gui::kScrollbar;
  const float textSize = screen.projected() && !screen.compact() ? sizes::kTitleText : sizes::kControlText;
  state.variables.update(gui.scene(), view, screen.workspace->viewSettings(), rect.w - Gui::kScrollbar - sizes::kHair,
                         textSize);
  if (state.variables.items().empty()) return gui.paragraph(Msg::NoVariablesYet, rect.cutTop(sizes::kRow), gui.dim());
  bool reveals = std::exchange(state.revealedStep, view.step) != view.step;
  gui.scrolled(Msg::VariablesPane, rect, {0, state.variables.height() + sizes::kHair}, [&](Rect content) {
    for (const VariablesPicture::Item& item : state.variables.items()) {
      gui.scoped(item.table.variable.name, [&] { drawVariable(screen, item, content.corner()); });
      const bool changed = std::ranges::any_of(item.table.cells, &ValueTable::Cell::changed);
      if (changed && std::exchange(reveals, false)) gui.revealLast();
    }
  });
}

void drawProgramText(ScreenContext& screen, Rect rect, Msg name, SharedText ProgramEntry::* member) {
  if (screen.projected()) {
    rect = screen.gui.panel(rect, say(name == Msg::InputField ? Msg::InputPane : Msg::ExpectedPane));
    return drawPlainListing(screen.gui, name, rect, (screen.workspace->learner().program().*member).str());
  }
  rect = screen.gui.panel(rect).inset(-sizes::kSliver, 0);
  drawProgramField(screen.gui, screen.workspace, name, rect, member, FieldKind::Monospaced, sizes::kControlText);
}

std::string_view lastLinesOf(std::string_view text) {
  if (text.size() <= kMostOutputShown) return text;
  text.remove_prefix(text.size() - kMostOutputShown);
  return text.substr(text.find('\n') + 1 < text.size() ? text.find('\n') + 1 : 0);
}

void drawOutputPanel(ScreenContext& screen, Rect rect) {
  Gui& gui = screen.gui;
  const std::string_view output =
      screen.recording ? screen.recording->recording().printedUpTo(screen.recording->step) : "";
  rect = gui.panel(rect, say(output.size() > kMostOutputShown ? Msg::EndOfOutputSoFar : Msg::OutputSoFar));
  if (!screen.recording) return;
  const std::string_view errors =
      screen.recording->recording().printedUpTo(screen.recording->step, OutputStream::Errors);
  if (!errors.empty()) {
    Rect side = rect.cutRight(rect.w / 2, sizes::kGap);
    gui.scene().label(side.cutTop(sizes::kRow - sizes::kGap), say(Msg::StandardError), gui.dim(sizes::kTinyText));
    drawPlainListing(gui, Msg::StandardError, side, lastLinesOf(errors), true);
  }
  drawPlainListing(gui, Msg::OutputSoFar, rect, lastLinesOf(output), true);
}

}  // namespace

void drawStepSentence(Gui& gui, Rect rect, const RecordingView& view, float textSize) {
  if (rect.w >= kNarrowestStepSentence && view.step > 0)
    rect.cutLeft(drawLineBadge(gui.scene(), rect, view), sizes::kGap + sizes::kHair);
  const bool finishes = view.atEnd() && view.recording().end() == RecordingEnd::Finished;
  const std::string text = inTurn(
      {stepSentence(view.recording(), view.step, !view.hidesAhead), finishes ? endSentence(view.recording()) : ""});
  gui.paragraph({Msg::Sentence, text}, rect, gui.plain(textSize));
}

Panel callTreePanel(ScreenContext& screen) {
  return {Msg::CallsPane, {}, [&screen](Rect rect) { drawCallTreePanel(screen, rect); }};
}

Panel variablesPanel(ScreenContext& screen) {
  return {Msg::VariablesPane, {}, [&screen](Rect rect) { drawVariablesPanel(screen, rect); }};
}

Panel inputPanel(ScreenContext& screen) {
  const auto draw = [&screen](Rect rect) { drawProgramText(screen, rect, Msg::InputField, &ProgramEntry::input); };
  return withoutCorner({Msg::InputPane, {}, draw});
}

Panel expectedPanel(ScreenContext& screen) {
  const auto draw = [&screen](Rect rect) {
    drawProgramText(screen, rect, Msg::ExpectedField, &ProgramEntry::expected);
  };
  return withoutCorner({Msg::ExpectedPane, {}, draw});
}

Panel outputPanel(ScreenContext& screen) {
  return {Msg::OutputPane, {}, [&screen](Rect rect) { drawOutputPanel(screen, rect); }};
}

}  // namespace curling
