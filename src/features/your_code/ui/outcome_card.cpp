#include "app/ui/screen_context.h"
#include "features/your_code/step_words/outcome.h"
#include "features/your_code/step_words/step_words.h"

namespace curling {
namespace {

constexpr float kLargestOutcomeShare = 0.4F;
constexpr std::size_t kMostUndosShown = 4;

// An exercise's limit holds only for its own input.
std::optional<std::int64_t> callsAllowed(const Exercise* exercise, const Recording& recording) {
  if (exercise == nullptr || !haveSameInput(recording, *exercise->program.recording)) return std::nullopt;
  return exercise->mostCalls;
}

}  // namespace

void OutcomeCard::describe(const Recording& recording, const LearnerRuns& learner) {
  using Result = OutputCheck::Result;
  statements_.clear();
  const OutputCheck output =
      subject_.expected.empty() ? OutputCheck{} : checkOutput(recording, subject_.expected.str());
  const std::string calls = callsSentence(recording, subject_.earlier);
  if (recording.end() != RecordingEnd::Finished) {
    const bool lacksInput =
        recording.end() == RecordingEnd::Crashed && recording.program().input.empty() &&
        (recording.cause().starts_with("EOFError") || recording.cause().find("NoSuchElement") != std::string::npos);
    statements_.push_back(
        {lacksInput ? say(Msg::ProgramLacksInput) : endSentence(recording), &Theme::prune, recording.lastStep()});
  }
  if (output.result != Result::Unknown) {
    const auto color = output.result == Result::Correct ? &Theme::goal : &Theme::prune;
    statements_.push_back({inTurn({output.sentence, calls}), color, output.step});
    const std::optional<std::int64_t> most = callsAllowed(learner.exercise(), recording);
    if (most && output.result == Result::Correct) {
      const bool isFewEnough = busiestFunctionOf(recording).value_or(CallCount{}).calls <= *most;
      statements_.push_back(
          {isFewEnough ? say(Msg::FewEnoughCalls, with<"count">(*most)) : say(Msg::TooManyCalls, with<"count">(*most)),
           isFewEnough ? &Theme::goal : &Theme::hit});
    }
  } else if (recording.end() == RecordingEnd::Finished) {
    statements_.push_back({inTurn({endSentence(recording), calls}), &Theme::muted, recording.lastStep()});
  }
  const std::vector<MissingUndo> undos = missingUndosOf(recording);
  for (const MissingUndo& undo : std::span(undos).first(std::min(undos.size(), kMostUndosShown))) {
    const auto color = output.result == Result::Wrong ? &Theme::hit : &Theme::muted;
    statements_.push_back({undoSentence(recording, undo, output), color, undo.changeStep});
  }
}

void OutcomeCard::draw(ScreenContext& screen, Rect& rect, const RecordingView& view) {
  Gui& gui = screen.gui;
  const LearnerRuns& learner = screen.workspace->learner();
  const Recording& recording = view.recording();
  const ProgramEntry program = learner.program();
  std::vector<Statement> shown;
  if (recording.end() == RecordingEnd::NotYet) {
    shown.push_back({say(Msg::StillRecording, with<"count">(recording.lastStep())), &Theme::push});
  } else if (!program.isRecordedAsItIs()) {
    shown.push_back({say(Msg::RecordingIsOutdated), &Theme::push});
  } else if (!view.hidesAhead) {
    const Subject subject{&recording, program.expected, learner.earlierRecording().get(), language()};
    if (std::exchange(subject_, subject) != subject) describe(recording, learner);
    kept_ = view.shown->shared();
    shown = statements_;
  }
  const TextStyle style = gui.plain(sizes::kControlText);
  const float width = rect.w - 2 * sizes::kGap - Gui::kScrollbar;
  const auto heightOf = [&](const Statement& statement) {
    return std::ceil(gui.scene().heightOf(statement.text, width, style)) + sizes::kGap + sizes::kHair;
  };
  float height = 0;
  for (const Statement& statement : shown) height += heightOf(statement) + sizes::kSliver;
  if (shown.empty()) return;
  // At a presented exercise, the verdict matters more than the tree.
  const float room = screen.projected() ? rect.h : std::round(rect.h * kLargestOutcomeShare);
  const Rect card = rect.cutTop(std::min(height + 1, room), sizes::kHair);
  gui.scrolled(Msg::Verdict, card, {0, height}, [&](Rect content) {
    for (std::size_t index = 0; index < shown.size(); ++index) {
      const Statement& statement = shown[index];
      const Rect row = content.cutTop(heightOf(statement), sizes::kSliver);
      gui.scene().box(row, {mix(gui.theme().panel, gui.theme().*statement.color, 0.18F)}, sizes::kControlRadius);
      gui.scoped(index, [&] {
        if (isChosen(gui.row(statement.text, row)) && statement.step) screen.workspace.seekLater(*statement.step);
        if (statement.step) gui.tip(Msg::OutcomeTip);
      });
      gui.scene().paragraph({row.x + sizes::kGap, row.y, width, row.h}, statement.text, style);
    }
  });
}

}  // namespace curling
