#include "features/your_code/ui/source_panel.h"

#include "app/ui/screen_context.h"
#include "features/your_code/model/compile_errors.h"
#include "features/your_code/replay/run_words.h"
#include "features/your_code/ui/recording_panels.h"

namespace curling {
namespace {

constexpr float kListingPitch = 1.45F;
constexpr float kLargestSourceText = 14.5F;
constexpr float kSmallestSourceText = 11.5F;
constexpr float kUsualColumns = 56;           // Longer lines scroll sideways.
constexpr float kMarginColumns = 12;          // The line numbers and the run counts need this much room.
constexpr float kProjectedMarginColumns = 8;  // A presentation leaves out the run counts.
constexpr std::size_t kLongestListedLine = 2000;

// This returns the next step whose event is on this line. It wraps around at the end.
std::optional<Step> nextStepOn(const RunView& view, int line) {
  const Step steps = view.hidesAhead ? view.step : view.replay.steps();
  for (Step later = 0; later < steps; ++later) {
    const Step step = (view.step + later) % steps + 1;
    if (view.replay.eventAt(step).line == line) return step;
  }
  return std::nullopt;
}

std::vector<LitLine> litLinesOf(const Theme& theme, const RunView& view) {
  const Replay& replay = view.replay;
  std::vector<LitLine> lit;
  const auto light = [&](int line, Color color) {
    if (line > 0) lit.push_back({static_cast<Id>(line), color});
  };
  if (view.step == replay.steps() && replay.run().brokeOff()) light(replay.run().endLine, theme.prune);
  if (view.atFault()) light(replay.faultLine(), theme.prune);
  if (view.step > 0) {
    const RunEvent& event = replay.eventAt(view.step);
    light(event.line, event.call ? theme.push : theme.restore);
    light(replay.eventAt(view.call()->begin).line, theme.push);
  }
  if (view.atFault() && replay.run().lead) light(replay.run().lead->otherLine, theme.hit);
  return lit;
}

}  // namespace

void drawPlainListing(Gui& gui, Msg id, Rect rect, std::string_view text, bool followsEnd) {
  const TextStyle style{sizes::kControlText, gui.theme().text, Font::Mono};
  std::vector<std::string_view> lines;
  std::size_t longest = 0;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find('\n', start), text.size());
    lines.push_back(text.substr(start, std::min(end - start, kLongestListedLine)));
    longest = std::max(longest, lines.back().size());
  }
  ListLayout layout{lines.size(), std::round(style.size * kListingPitch)};
  layout.rowWidth = gui.scene().widthOf("0", style) * toFloat(longest + 1);
  if (followsEnd && !lines.empty()) layout.current = lines.size() - 1;
  gui.list(id, rect, layout, [&](std::size_t index, Rect row) {
    const std::string line = validUtf8(lines[index]);
    gui.row(line, row);
    gui.scene().text({row.x, row.centre().y}, line, style);
  });
}

void drawProgramField(Gui& gui, WorkspaceRef workspace, Msg name, Rect rect, SharedText ProgramEntry::* member,
                      FieldKind kind, float textSize) {
  std::string text = (workspace->learner().program().*member).str();
  if (gui.field(name, rect, text, kind, false, textSize)) {
    workspace.later([member, text](Workspace& changing) {
      if (member == &ProgramEntry::source) return changing.learner().editSource(text);
      if (member == &ProgramEntry::input) return changing.learner().editInput(text);
      changing.learner().edit([&](ProgramEntry& program) { program.*member = text; });
    });
  }
  if (!Gui::fieldLeft()) return;
  workspace.later([](Workspace& changing) {
    if (!changing.painting()) changing.finishGesture();
  });
}

// The marks of a run belong to the text that was run, so they go once that is edited.
SourcePanel::Marks SourcePanel::marksFor(const ProgramEntry& program, const RunView* run,
                                         const RecordingView* recording) const {
  Marks marks;
  const LiveProgram& live = workspace_->learner().live();
  if (recording != nullptr && recording->recording().program().source == program.source.str()) {
    marks = {.lit = litLinesOf(gui_.theme(), *recording), .recording = recording};
  } else if (run != nullptr && withPlainLineEnds(run->replay.run().source) == program.source.str()) {
    marks = {.lit = litLinesOf(gui_.theme(), *run), .run = run};
  } else if (!live.problem().empty() && live.wasStartedWith(program.source.str())) {
    marks.errors = compileErrorsIn(live.problem(), live.name());
    for (const auto& [line, text] : marks.errors) marks.lit.push_back({line, gui_.theme().prune});
  }
  return marks;
}

void SourcePanel::drawHeading(Rect row, const ProgramEntry& program) {
  const LearnerRuns& learner = workspace_->learner();
  const bool running = learner.live().working() && learner.live().opening();
  const float width =
      std::max(gui_.buttonWidth(say(Msg::RunButton)), gui_.buttonWidth(say(Msg::StopButton))) + sizes::kGap;
  commands_.buttonsRight(row, {running ? Tool{Msg::CancelRun, say(Msg::StopButton), {}, width}
                                       : Tool{Msg::RunProgram, say(Msg::RunButton), {.lit = true}, width}});
  if (learner.exercise() != nullptr)
    commands_.buttonsRight(row, {{Msg::ResetExercise, say(Msg::StartAgain), {.flat = true}}});
  if (workspace_->presentation().active()) {
    gui_.scene().label(row.inset(sizes::kGap, 0), say(Msg::ExerciseHeading), gui_.plain().bold().in(gui_.theme().hit));
    return;
  }
  const Tool examples{Msg::OpenExample, say(Msg::ExamplesButton)};
  const float briefest = gui_.dropDownWidth(say(Msg::ProgramMenu));
  if (workspace_->showsProgram() && row.w > commands_.widthOf(examples) + briefest + sizes::kSliver)
    commands_.buttonsRight(row, {examples});

  std::string title = program.shownName() + (learner.hasUnsavedEdits() ? " •" : "");
  if ((program.source.empty() && program.name.empty()) || gui_.dropDownWidth(title) > row.w)
    title = say(Msg::ProgramMenu);
  gui_.dropDown({Msg::ProgramMenu, title}, row.cutLeft(gui_.dropDownWidth(title)), [&] {
    commands_.menuItem(Msg::OpenSource);
    commands_.menuItem(Msg::ReadStatement);
    commands_.menuItems(Msg::ProgramMenu);
    Gui::menuSeparator();
    constexpr std::array kLanguageNames{Msg::LanguageC, Msg::LanguageCpp, Msg::LanguagePython, Msg::LanguageJava};
    for (std::size_t index = 0; index < kLanguageNames.size(); ++index) {
      const auto chosen = static_cast<SourceLanguage>(index);
      if (!gui_.menuItem(kLanguageNames[index], "", chosen == language_, !learner.isFromFile())) continue;
      workspace_.later([chosen](Workspace& changing) {
        changing.learner().edit([&](ProgramEntry& edited) { edited.name = ProgramEntry::nameFor(chosen); });
      });
    }
  });
}

// In a recording, a click on a line's number sets a breakpoint. In a run, it goes to the next call or return there.
void SourcePanel::drawGutter(Rect rect, Id line, const Marks& marks) {
  const bool takesBreakpoints = workspace_->showsProgram();
  const bool breaks = takesBreakpoints && workspace_->explorer().settings().lineBreakpoints.contains(line);
  const RowUse use =
      gui_.row(std::string(source_.line(line)), rect,
               {.selected = breaks, .marked = false, .role = takesBreakpoints ? Role::Checkbox : Role::ListRow});
  if (takesBreakpoints) gui_.tip(Msg::SourceLineTip);
  if (isChosen(use) && takesBreakpoints)
    workspace_.later([line](Workspace& changing) { changing.explorer().toggleLineBreakpoint(line); });
  if (isChosen(use) && marks.run != nullptr) {
    if (const std::optional<Step> step = nextStepOn(*marks.run, static_cast<int>(line))) workspace_.seekLater(*step);
  }
  if (breaks) gui_.scene().disc({rect.x + sizes::kGap, rect.centre().y}, sizes::kSliver, {gui_.theme().prune});
}

void SourcePanel::drawText(Rect row, Id line, const Marks& marks, const TextStyle& style, float rightInView) {
  Scene& scene = gui_.scene();
  const Theme& theme = gui_.theme();
  const float middle = row.centre().y;
  const TextStyle margin{style.size * 0.85F, theme.dim, Font::Mono, Align::Right};
  scene.text({row.x - sizes::kGap, middle}, std::to_string(line), margin);
  const float end = drawSourceLine(scene, {row.x, middle}, rightInView, source_, line, style) + sizes::kGap;
  if (const auto error = marks.errors.find(line); error != marks.errors.end())
    scene.label({end, row.y, std::max(rightInView - end, 0.0F), row.h}, error->second, gui_.dim().in(theme.prune));
  const std::string count = marks.recording != nullptr ? runCountText(*marks.recording, line) : "";
  if (end + scene.widthOf(count, margin) <= rightInView) scene.text({rightInView, middle}, count, margin);
}

void SourcePanel::draw(Rect rect, const RunView* run, const RecordingView* recording, Look look) {
  Scene& scene = gui_.scene();
  const Exercise* const exercise = workspace_->learner().exercise();
  const bool editable = look != Look::Projector || (exercise != nullptr && !gui_.onPaper());
  ProgramEntry program = workspace_->learner().program();
  if (!editable && recording != nullptr) program = programOf(recording->shown->shared());
  if (!editable && run != nullptr) program = {run->replay.run().name, withPlainLineEnds(run->replay.run().source)};
  // A field that is being typed in must not carry its text over to another board or exercise.
  const std::optional<std::size_t> stop = exercise != nullptr ? workspace_->lesson().stopIndex() : std::nullopt;
  const bool atOtherExercise = std::exchange(exerciseStop_, stop) != stop;
  if (boards_.changed(workspace_->boardsShown()) || atOtherExercise) Gui::abandonField();
  if (text_ != program.source || language_ != program.language()) {
    text_ = program.source;
    language_ = program.language();
    source_ = SourceText(text_.str(), language_);
    longestLine_ = source_.longestLine();
  }
  Rect heading;
  const std::string title = exercise != nullptr ? say(Msg::ExerciseHeading) : program.shownName();
  rect = gui_.panel(rect, editable ? "" : title, editable ? &heading : nullptr).inset(-sizes::kGap, 0);
  if (editable) drawHeading(heading, program);
  if (editable) rect.cutTop(sizes::kSliver);
  if (text_.empty() && !workspace_->showsProgram())
    return gui_.paragraph(Msg::NoSourceKept, rect.inset(sizes::kGap, 0), gui_.dim());

  const bool projected = look == Look::Projector;
  const float fillingHeight = rect.h / (toFloat(source_.lineCount()) * kListingPitch);
  TextStyle style{std::clamp(projected ? std::floor(fillingHeight) : 0, kLargestSourceText, sizes::kCaptionText),
                  gui_.theme().text, Font::Mono};
  const float columns = std::min(toFloat(source_.line(longestLine_).size()), kUsualColumns) +
                        (projected ? kProjectedMarginColumns : kMarginColumns);
  // The size does not follow the text during typing, so that nothing moves under the caret.
  if (!Gui::typing() || textSize_ == 0) {
    textSize_ = std::clamp(std::floor(2 * style.size * rect.w / (columns * scene.widthOf("0", style))) / 2,
                           kSmallestSourceText, style.size);
  }
  style.size = textSize_;
  const float digit = scene.widthOf("0", style);
  const float gutter =
      digit * toFloat(std::max<std::size_t>(std::to_string(source_.lineCount()).size(), 2)) + 2.5F * sizes::kGap;
  Marks marks = marksFor(program, run, recording);
  if (projected) marks.recording = nullptr;
  // A mark on the last line of a finished exercise would only scroll the view away from the part to edit.
  const bool hasFinished =
      recording != nullptr && recording->atEnd() && recording->recording().end() == RecordingEnd::Finished;
  if (projected && exercise != nullptr && hasFinished) marks.lit.clear();
  ListLayout layout{source_.lineCount(), gui_.codeLineHeight(style.size)};
  layout.rowWidth =
      gutter + scene.widthOf(source_.line(longestLine_), style) + (marks.recording != nullptr ? 5 : 2) * digit;
  if (projected && exercise != nullptr && program.source == exercise->program.source) layout.current = 0;
  if (!marks.lit.empty() && marks.lit[0].line <= layout.count) layout.current = marks.lit[0].line - 1;
  layout.margin = rect.h * 0.3F;
  if (editable) {
    layout.drawOver = [&](Rect content) {
      content.cutLeft(gutter);
      content.h = std::max(content.h + layout.rowHeight, rect.h);
      drawProgramField(gui_, workspace_, Msg::SourceField, content, &ProgramEntry::source, FieldKind::Code, style.size);
    };
  }
  gui_.list(Msg::SourceListing, rect, layout, [&](std::size_t index, Rect row) {
    const auto line = static_cast<Id>(index + 1);
    if (const auto found = std::ranges::find(marks.lit, line, &LitLine::line); found != marks.lit.end())
      drawLineHighlight(scene, row, found->color);
    drawGutter(editable ? Rect(row).cutLeft(gutter) : row, line, marks);
    row.cutLeft(gutter);
    drawText(row, line, marks, style, std::min(row.right(), rect.right() - Gui::kScrollbar) - sizes::kSliver);
    if (text_.empty() && editable) scene.label(row, say(Msg::PasteProgramHere), gui_.dim(sizes::kText));
  });
}

Panel sourcePanel(ScreenContext& screen) {
  return {Msg::CodePane, {}, [&screen](Rect rect) {
            screen.panels.source.draw(rect, screen.runView(), screen.recordingView(), screen.look);
          }};
}

}  // namespace curling
