#include "features/presenting/ui/answer_actions.h"

#include "features/files/ui/chooser.h"
#include "features/presenting/model/student_progress.h"
#include "general/language/characters.h"
#include "general/platform/files.h"

namespace curling {
namespace {

// An input method types wide spaces. This makes each run of spaces one plain space, and drops those at the ends.
std::string tidiedName(std::string_view typed) {
  constexpr char32_t kWideSpace = 0x3000;
  std::string name;
  while (!typed.empty()) {
    const char32_t code = takeCharacter(typed);
    if (code > ' ' && code != kWideSpace) {
      appendUtf8(name, code);
    } else if (!name.empty() && !name.ends_with(' ')) {
      name += ' ';
    }
  }
  if (name.ends_with(' ')) name.pop_back();
  return name;
}

// The part is short, and has nothing that any system forbids in the name of a file.
std::string asPartOfFileName(std::string_view text) {
  constexpr int kLongestPart = 28;
  std::string part;
  for (int count = 0; count < kLongestPart && !text.empty(); ++count) appendUtf8(part, takeCharacter(text));
  std::ranges::replace(part, '.', '_');
  return asFileName(part);
}

void writeAnswers(const CommandTargets& ui, const Answers& answers, const std::filesystem::path& path) try {
  saveAtomically(path, answersText(answers));
  const std::string download = handOver(std::array{path});
  ui.notices.show(say(Msg::AnswersSaved, with<"file">(download.empty() ? shownPath(path) : download)));
} catch (const std::runtime_error& error) {
  ui.dialogs.tell(Msg::AnswersNotSaved, sentenceOf(error));
}

void saveAnswersAs(const CommandTargets& ui, const std::string& name) {
  const Answers answers = ui.workspace.answers().handedInAs(name);
  const std::string lesson = withoutExtension(ui.workspace.file().name());
  chooseFile(ui.dialogs,
             {.title = Msg::SaveAnswers,
              .folder = ui.settings.recentFolder(),
              .name = asPartOfFileName(name) + "-" + asPartOfFileName(lesson) + "-answers.json",
              .chosen = [&ui, answers](const std::filesystem::path& path, Form) { writeAnswers(ui, answers, path); },
              .downloadsAtOnce = true});
}

// The name is not remembered, because the next student may use the same browser.
class StudentNameDialog final : public Dialog {
 public:
  explicit StudentNameDialog(const CommandTargets& ui)
      : Dialog(Msg::SaveAnswers, {kWidth, kFrameHeight + sizes::kRow + sizes::kControl + kAdviceHeight}), ui_(ui) {}

 private:
  static constexpr float kWidth = 440;
  static constexpr float kAdviceHeight = 48;

  void draw(Gui& gui, Rect inside) override {
    gui.scene().label(inside.cutTop(sizes::kRow), say(Msg::StudentNameField), gui.plain(sizes::kControlText));
    gui.field(Msg::StudentNameField, inside.cutTop(sizes::kControl, sizes::kSliver), typed_, FieldKind::OneLine,
              std::exchange(refocus_, false) || appearing());
    const std::string name = tidiedName(typed_);
    refused_ = refused_ && name.empty();
    gui.paragraph({Msg::MessageText, say(refused_ ? Msg::NameIsNeeded : Msg::NameAdvice)}, inside,
                  refused_ ? gui.dim().in(gui.theme().prune) : gui.dim());

    const std::optional<Msg> pressed = buttons(gui, {Msg::Ok, Msg::Cancel});
    if (pressed == Msg::Ok && name.empty()) {
      refused_ = refocus_ = true;
      return;
    }
    if (pressed) close();
    if (pressed == Msg::Ok) saveAnswersAs(ui_, name);
  }

  const CommandTargets& ui_;
  std::string typed_;
  bool refused_ = false;
  bool refocus_ = false;
};

void beginNewAttempt(const CommandTargets& ui) {
  forgetPlacesIn(ui.workspace.document(), ui.settings);
  ui.workspace.learner().resetAllExercises();
  ui.workspace.answers().startAgain();
}

}  // namespace

void askToSaveAnswers(const CommandTargets& ui) { ui.dialogs.open(std::make_shared<StudentNameDialog>(ui)); }

void askToStartAgain(const CommandTargets& ui) {
  ui.dialogs.ask(Msg::StartAgain, say(Msg::StartAgainMeans),
                 {{Msg::Cancel}, {Msg::DeleteAnswers, [&ui] { beginNewAttempt(ui); }}});
}

void askWhoseAnswers(const CommandTargets& ui) {
  const StudentAnswers& answers = ui.workspace.answers();
  const auto count = static_cast<std::int64_t>(answers.attempt().answered());
  if (count == 0 || answers.inLearningSystem()) return;
  ui.dialogs.ask(Msg::WhoseAnswers, say(Msg::AnswersFromBefore, with<"count">(count)),
                 {{Msg::ContinueAttempt}, {Msg::StartAgain, [&ui] { askToStartAgain(ui); }}});
}

}  // namespace curling
