// This dialog asks for a class, and then shows its tables while they fill.
#include <fmt/ranges.h>

#include "features/marking/ui/class_actions.h"
#include "features/marking/ui/class_tables.h"
#include "general/platform/host.h"

namespace curling {
namespace {

class ClassDialog final : public Dialog {
 public:
  explicit ClassDialog(ClassActions& actions)
      : Dialog(Msg::MarkClassTitle, {}, Fit::Shrinks),
        actions_(actions),
        marks_(actions.marks()),
        view_(actions.view()),
        hasPage_(!inBrowser() && !carriedFile("curling-lab.html").empty()) {}

 private:
  using Stage = ClassMarks::Stage;
  static constexpr Vec kLargestTable{1000, 900};
  static constexpr float kQuestionWidth = 600;

  // This text is all that the dialog shows until a class is open.
  std::string message() const {
    if (marks_.stage() == Stage::Reading) return say(Msg::ReadingClass, with<"file">(marks_.name()));
    if (marks_.stage() == Stage::Unsafe)
      return inTurn({marks_.problem(), say(Msg::MarkingIsUnsafe), say(Msg::PageMarksSafely)});
    const std::string advice = say(Msg::ChooseClassAdvice);
    return marks_.problem().empty() ? advice : marks_.problem() + "\n\n" + advice;
  }

  Vec size(Gui& gui) const override {
    marks_.update();
    const Rect room = gui.screen().inset(sizes::kGap);
    if (marks_.stage() == Stage::Open) return {std::min(kLargestTable.x, room.w), std::min(kLargestTable.y, room.h)};
    const float width = std::min(kQuestionWidth, room.w);
    return {width, gui.scene().heightOf(message(), width - kFrameWidth, gui.plain()) + kFrameHeight + sizes::kGap};
  }

  void draw(Gui& gui, Rect inside) override {
    actions_.forgetWaitingFiles();  // Only the top dialog is drawn, so no question is open.
    if (marks_.stage() == Stage::Open) {
      drawClass(gui, inside);
    } else {
      gui.paragraph({Msg::MessageText, message()}, inside, gui.plain());
    }
    if (const std::optional<Msg> pressed = buttons(gui, buttonNames())) press(*pressed);
  }

  // Enter presses the first button, so that one never runs a program without a sandbox. Close stays in its place when
  // the marking ends, so a late click cannot discard the marks.
  std::vector<Msg> buttonNames() const {
    switch (marks_.stage()) {
      case Stage::Empty:
        return {Msg::ChooseClassFiles, Msg::ChooseClassFolder, Msg::Close};
      case Stage::Reading:
        return {Msg::Close};
      case Stage::Unsafe:
        return hasPage_ ? std::vector{Msg::OpenInPage, Msg::MarkUnconfined, Msg::Cancel}
                        : std::vector{Msg::Cancel, Msg::MarkUnconfined};
      default:
        if (marks_.marking().isRunning()) return {Msg::Close};
        return {Msg::SaveGradebook, Msg::AnotherClass, Msg::Close};
    }
  }

  void press(Msg button) {
    if (button == Msg::ChooseClassFiles || button == Msg::ChooseClassFolder)
      actions_.browse(button == Msg::ChooseClassFolder);
    if (button == Msg::OpenInPage) actions_.openWebVersion();
    if (button == Msg::MarkUnconfined) marks_.markUnconfined();
    if (button == Msg::SaveGradebook) actions_.saveGradebook();
    if (button == Msg::AnotherClass || button == Msg::Cancel) actions_.closeClass();
    if (button == Msg::Close) close();
  }

  void drawClass(Gui& gui, Rect inside) {
    const HandIns& handIns = marks_.handIns();
    drawStatus(gui, inside);
    if (handIns.programs.empty() || handIns.answers.empty()) {
      view_.showsAnswers = handIns.programs.empty();
    } else {
      std::size_t chosen = view_.showsAnswers ? 1 : 0;
      gui.choice(inside.cutTop(sizes::kControl, sizes::kSliver), std::array{Msg::ProgramsTab, Msg::AnswersTab}, chosen);
      view_.showsAnswers = chosen == 1;
    }
    if (view_.showsAnswers) return drawAnswerTables(gui, inside, handIns.answers, view_.order);
    Rect options = inside.cutTop(sizes::kControl, sizes::kSliver);
    const Rect box = options.cutLeft(gui.buttonWidth(say(Msg::GroupByMistake)) + sizes::kControl);
    if (gui.checkbox(Msg::GroupByMistake, box, view_.order.isGrouped)) view_.order.isGrouped = !view_.order.isGrouped;
    const SharedMark chosen = drawMarkTable(gui, inside, marks_.marking().marks(), view_.order, view_.current);
    if (chosen && actions_.show(chosen)) close();
  }

  // The status lies at the bottom. It has the progress, and then says what was left out.
  void drawStatus(Gui& gui, Rect& inside) const {
    const HandIns& handIns = marks_.handIns();
    const Marking& marking = marks_.marking();
    const auto done = with<"done">(marking.done());
    const auto total = with<"total">(handIns.programs.size());
    std::vector<std::string> sentences;
    if (marking.isRunning()) {
      const double share = static_cast<double>(marking.done()) / static_cast<double>(handIns.programs.size());
      Rect row = besideButtons(gui, {Msg::Close});
      if (gui.button(Msg::StopButton, row.cutLeft(gui.buttonWidth(say(Msg::StopButton)), sizes::kGap))) marks_.stop();
      gui.progressBar(Msg::MarkClassTitle, row.inset(0, (row.h - sizes::kGap) / 2), share);
      sentences.push_back(say(Msg::MarkingProgress, done, total));
    } else if (!marking.isWhole()) {
      sentences.push_back(say(Msg::MarkingStopped, done, total));
    }
    if (marking.done() > 0 && !view_.showsAnswers) sentences.push_back(say(Msg::ChooseStudentAdvice));
    sentences.insert(sentences.end(), handIns.notes.begin(), handIns.notes.end());
    if (handIns.unpacker.hasMetUndecodedName()) sentences.push_back(say(Msg::NamesNotDecoded));
    const std::string text = fmt::to_string(fmt::join(sentences, " "));
    const float height = std::min(std::ceil(gui.scene().heightOf(text, inside.w, gui.dim())) + 1, inside.h / 4);
    if (!text.empty()) gui.paragraph({Msg::MessageText, text}, inside.cutBottom(height, sizes::kGap), gui.dim());
  }

  ClassActions& actions_;
  ClassMarks& marks_;
  ClassView& view_;
  bool hasPage_;
};

}  // namespace

std::shared_ptr<Dialog> classDialog(ClassActions& actions) { return std::make_shared<ClassDialog>(actions); }

}  // namespace curling
