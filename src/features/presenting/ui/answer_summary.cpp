#include "features/presenting/ui/answer_summary.h"

#include "curling/formats/lesson_questions.h"
#include "curling/scene/marks.h"
#include "features/presenting/ui/answer_actions.h"

namespace curling {
namespace {

constexpr float kWidestSummary = 720;
constexpr float kSummaryRow = 42;

std::string scoreTextOf(const Attempt& attempt) {
  return say(Msg::YourScore, with<"correct">(attempt.correct()), with<"questions">(attempt.answers.size()),
             with<"percent">(attempt.percent()));
}

std::string summaryNoteOf(const StudentAnswers& answers) {
  return inTurn({say(Msg::HowAnswersCount), say(answers.whereKept())});
}

// This is the height of all that drawAnswerSummary() draws, with every row in view.
float summaryHeightOf(Gui& gui, float width, const StudentAnswers& answers) {
  const float note = gui.scene().heightOf(summaryNoteOf(answers), width, gui.dim());
  return sizes::kControl + kSummaryRow * toFloat(answers.questions().size()) + note + 3 * sizes::kGap;
}

bool drawAnswerRow(Gui& gui, Rect row, const StudentAnswers& answers, std::size_t index) {
  const LessonQuestion& question = answers.questions()[index];
  const BoardEntry& entry = answers.lesson().boards[question.board - 1];
  const AnswerOutcome outcome = answers.attempt().answers[index].outcome;
  std::string text = questionTextOf(entry.translations.shown(entry.stops[question.stop - 1]));
  if (text.empty()) text = say(Msg::AskToPredict);
  std::ranges::replace(text, '\n', ' ');
  const std::string detail = wordOf(outcome) + " · " + boardTitleOf(entry, question.board - 1);

  const bool chosen = isChosen(gui.row(text + "\n" + detail, row));
  gui.tip([&] { return text; });
  drawOutcomeMark(gui, row.cutLeft(sizes::kControl, sizes::kSliver).centre(), outcome);
  row = row.inset(0, sizes::kHair);
  gui.scene().label(row.cutTop(row.h / 2 + 1), text, gui.plain());
  gui.scene().label(row, detail, gui.dim());
  return chosen;
}

// This returns the question that the student has chosen to go to, if any.
std::optional<std::size_t> drawAnswerSummary(Gui& gui, Rect rect, const StudentAnswers& answers) {
  gui.paragraph({Msg::Verdict, scoreTextOf(answers.attempt())}, rect.cutTop(sizes::kControl, sizes::kGap),
                gui.plain(sizes::kSentenceText).bold());
  const std::string note = summaryNoteOf(answers);
  const float noteHeight = std::ceil(gui.scene().heightOf(note, rect.w, gui.dim())) + 1;
  gui.paragraph({Msg::MessageText, note}, rect.cutBottom(noteHeight, sizes::kGap), gui.dim());
  std::optional<std::size_t> chosen;
  gui.list(Msg::QuestionList, rect, {answers.questions().size(), kSummaryRow}, [&](std::size_t index, Rect row) {
    if (drawAnswerRow(gui, row, answers, index)) chosen = index;
  });
  return chosen;
}

void drawSummarySlide(ScreenContext& screen, Rect rect) {
  const StudentAnswers& answers = screen.workspace->answers();
  std::vector<Tool> tools{{Msg::SaveAnswers, "", {.lit = !answers.inLearningSystem()}}};
  if (!answers.inLearningSystem()) tools.push_back({Msg::StartAgain});

  rect = screen.gui.panel(rect);
  const float width = std::min(rect.w, kWidestSummary);
  const float buttons = screen.commands.flowOf(tools, width).height();
  const float needed = sizes::kControl + summaryHeightOf(screen.gui, width, answers) + buttons + sizes::kGap;
  rect = Rect::around(rect.centre(), width, std::min(needed, rect.h));
  screen.gui.paragraph({Msg::SlideTitleField, say(Msg::EndSlide)}, rect.cutTop(sizes::kControl),
                       screen.gui.dim(sizes::kTitleText));
  Rect bottom = rect.cutBottom(buttons, sizes::kGap);
  screen.notices.keepAbove(bottom.y);
  if (const std::optional<std::size_t> chosen = drawAnswerSummary(screen.gui, rect, answers)) {
    Gui::dropFocus();  // Without the focus on a row, the arrow keys go through the lesson again.
    screen.workspace.later([index = *chosen](Workspace& workspace) { workspace.answers().goToQuestion(index); });
  }
  screen.commands.buttonRows(bottom, tools);
}

class AnswerSummaryDialog final : public Dialog {
 public:
  explicit AnswerSummaryDialog(const CommandTargets& ui) : Dialog(Msg::MyAnswers, {}, Fit::Shrinks), ui_(ui) {}

 private:
  Vec size(Gui& gui) const override {
    const float width = std::min(kWidestSummary, gui.screen().w - 2 * sizes::kGap);
    return {width, kFrameHeight + summaryHeightOf(gui, width - kFrameWidth, ui_.workspace.answers())};
  }

  void draw(Gui& gui, Rect inside) override {
    StudentAnswers& answers = ui_.workspace.answers();
    const std::optional<std::size_t> chosen = drawAnswerSummary(gui, inside, answers);
    std::vector<Msg> names{Msg::SaveAnswers, Msg::StartAgain, Msg::Close};
    if (answers.inLearningSystem()) std::erase(names, Msg::StartAgain);
    const std::optional<Msg> pressed = buttons(gui, names);
    if (chosen || pressed) close();
    if (chosen) {
      answers.goToQuestion(*chosen);
    } else if (pressed == Msg::SaveAnswers) {
      askToSaveAnswers(ui_);
    } else if (pressed == Msg::StartAgain) {
      askToStartAgain(ui_);
    }
  }

  const CommandTargets& ui_;
};

}  // namespace

void drawOutcomeMark(Gui& gui, Vec centre, AnswerOutcome outcome) {
  if (outcome == AnswerOutcome::Correct) {
    drawTick(gui.scene(), centre);
  } else if (outcome == AnswerOutcome::Wrong) {
    drawMark(gui.scene(), centre, sizes::kGap - 1, Action::Out, gui.theme().prune);
  } else {
    gui.scene().disc(centre, sizes::kGap - 1,
                     outcome == AnswerOutcome::Shown ? Pen{gui.theme().dim} : Pen{gui.theme().dim, 1.2F});
  }
}

Panel answerSummaryPanel(ScreenContext& screen) {
  return {Msg::MyAnswers, {}, [&screen](Rect rect) { drawSummarySlide(screen, rect); }};
}

std::shared_ptr<Dialog> answerSummaryDialog(const CommandTargets& ui) {
  return std::make_shared<AnswerSummaryDialog>(ui);
}

}  // namespace curling
