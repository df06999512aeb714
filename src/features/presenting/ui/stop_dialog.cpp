// This dialog edits a stop: its text, its question, and how it is presented.
#include "app/model/pace.h"
#include "app/ui/dialogs/dialogs.h"
#include "curling/document/stop_texts.h"
#include "curling/narration/listing.h"
#include "curling/narration/words.h"

namespace curling {
namespace {

class StopDialog final : public Dialog {
 public:
  StopDialog(Workspace& workspace, std::size_t index)
      : Dialog({Msg::StopTitle, say(Msg::StopTitle, with<"number">(static_cast<std::int64_t>(index) + 1))}, kSize),
        workspace_(workspace),
        index_(index),
        stop_(workspace.entry().translations.shown(workspace.entry().stops[index])),
        question_(stop_.ask.value_or(OwnQuestion{})),
        title_(stop_.slide.value_or("")),
        moving_(!stop_.fault.empty()) {
    std::ranges::copy(question_.choices, choices_.begin());
    if (!stop_.ask) {
      asking_ = stop_.question ? Predicting : Nothing;
    } else if (question_.cell) {
      asking_ = ForCell;
    } else {
      asking_ = question_.choices.empty() ? Freely : ForChoice;
    }
  }

  std::optional<BoardEntry> draft() const override {
    BoardEntry entry = workspace_.entry();
    if (stop_ == entry.translations.shown(entry.stops[index_])) return std::nullopt;
    putInto(entry);
    return entry;
  }

 private:
  enum Tab : std::uint8_t { WordsTab, QuestionTab, ShowingTab };
  enum Asking : std::uint8_t { Nothing, Freely, ForChoice, ForCell, Predicting };
  static constexpr Vec kSize{600, 504};
  static constexpr float kShortText = 56;
  static constexpr float kStepperWidth = 96;
  static constexpr float kPaceWidth = 220;
  static constexpr float kLetterWidth = 40;
  static constexpr float kAdviceHeight = 34;

  void draw(Gui& gui, Rect inside) override {
    Rect row = inside.cutTop(sizes::kControl, sizes::kGap + sizes::kHair);
    gui.tabs(row, std::to_array<Label>({Msg::WordsTab, Msg::QuestionTab, Msg::ShowingTab}), tab_);
    if (tab_ == WordsTab) drawWords(gui, inside);
    if (tab_ == QuestionTab) drawQuestion(gui, inside);
    if (tab_ == ShowingTab) drawShowing(gui, inside);
    const std::optional<Msg> pressed = buttons(gui, {Msg::Ok, Msg::Cancel});
    if (pressed == Msg::Ok && lacksRightChoice()) {
      refused_ = true;
      tab_ = QuestionTab;
      return gui.requestFrame();
    }
    if (pressed) close();
    if (pressed == Msg::Ok) workspace_.editEntry([&](BoardEntry& entry) { putInto(entry); });
  }

  // A file may hold a question without a correct choice. That is accepted for as long as the question is not changed.
  bool lacksRightChoice() const {
    const BoardEntry& entry = workspace_.entry();
    if (asking_ != ForChoice || stop_.ask == entry.translations.shown(entry.stops[index_]).ask) return false;
    return !question_.right || isBlankChoice(choices_[*question_.right]);
  }

  void drawWords(Gui& gui, Rect inside) {
    gui.field(Msg::CaptionField, inside.cutTop(inside.h * 0.42F, sizes::kSliver), stop_.caption, FieldKind::Paragraphs,
              appearing());
    stop_.markdown ^= gui.checkbox(Msg::StopIsMarkdown, inside.cutTop(sizes::kControl), stop_.markdown);
    gui.paragraph(Msg::MarkdownAdvice, inside.cutTop(gui.dim().pitch(), sizes::kSliver), gui.dim());
    const bool slide =
        stop_.slide.has_value() !=
        gui.checkbox(Msg::StopIsSlide, inside.cutTop(sizes::kControl, sizes::kSliver), stop_.slide.has_value());
    if (slide) gui.field(Msg::SlideTitleField, inside.cutTop(sizes::kControl, sizes::kGap), title_);
    stop_.slide = slide ? std::optional(title_) : std::nullopt;
    gui.field(Msg::SpeakerNotesField, inside, stop_.speakerNotes, FieldKind::Paragraphs);
  }

  void drawQuestion(Gui& gui, Rect inside) {
    constexpr std::array kKinds{Msg::AskNothing, Msg::AskFreely, Msg::AskForChoice, Msg::AskForCell, Msg::AskToPredict};
    // A run has no board to click, and Predict works only with a single search.
    const bool single = !(moving_ ? workspace_.viewSettings() : stop_.view).compare;
    std::size_t offered = single ? kKinds.size() : std::size_t{Predicting};
    if (stop_.at.runStep) offered = ForCell;
    const auto kinds = std::span(kKinds).first(offered);
    bool changed = gui.choice(inside.cutTop(gui.flowOf(kinds, inside.w).height(), sizes::kGap), kinds, asking_);
    if (asking_ == Predicting)
      gui.paragraph(Msg::PredictMeans, inside.cutTop(kShortText), gui.dim(sizes::kControlText));
    if (asking_ != Nothing && asking_ != Predicting) {
      changed |=
          gui.field(Msg::QuestionField, inside.cutTop(kShortText, sizes::kGap), question_.text, FieldKind::Paragraphs);
      const Rect answer = inside.cutBottom(kShortText, sizes::kGap);
      if (asking_ == ForChoice) changed |= drawChoices(gui, inside);
      if (asking_ == ForCell) changed |= drawCell(gui, inside);
      changed |= gui.field(Msg::AnswerField, answer, question_.answer, FieldKind::Paragraphs);
    }
    if (!changed) return;
    stop_.question = asking_ == Predicting;
    stop_.ask = asking_ == Nothing || asking_ == Predicting ? std::nullopt : std::optional(question_);
    if (stop_.ask) fitToKind(*stop_.ask);
  }

  void fitToKind(OwnQuestion& question) const {
    question.cell = asking_ == ForCell ? std::optional(question.cell.value_or(Cell{})) : std::nullopt;
    if (asking_ == ForChoice) return;
    question.choices.clear();
    question.right.reset();
  }

  bool drawChoices(Gui& gui, Rect inside) {
    const Rect advice = inside.cutBottom(kAdviceHeight);
    const Rect last = inside.cutBottom(sizes::kControl, sizes::kSliver);
    bool typed = false;
    const float height = std::min(inside.h / 3 - sizes::kSliver, sizes::kControl);
    Rect row;
    for (std::size_t index = 0; index < choices_.size(); ++index) {
      if (index % 2 == 0) row = inside.cutTop(height, sizes::kSliver);
      Rect place = row.cutLeft((inside.w - sizes::kGap) / 2, sizes::kGap);
      gui.scene().label(place.cutLeft(sizes::kRow - sizes::kSliver), letterOfChoice(index),
                        gui.dim(sizes::kControlText));
      gui.scoped(index, [&] { typed |= gui.field(Msg::ChoiceField, place, choices_[index]); });
    }
    if (typed)
      question_.choices.assign(
          choices_.begin(),
          std::find_if_not(choices_.rbegin(), choices_.rend(), std::mem_fn(&std::string::empty)).base());
    const bool picked = drawRightChoice(gui, last);
    if (refused_ && lacksRightChoice())
      gui.paragraph(Msg::RightChoiceIsMissing, advice, gui.plain(sizes::kControlText).in(gui.theme().prune));
    return typed || picked;
  }

  bool drawRightChoice(Gui& gui, Rect place) {
    Rect row = labelledRow(gui, place, Msg::RightChoice);
    const float width = std::min(row.w / toFloat(choices_.size()) - sizes::kSliver, kLetterWidth);
    const std::optional<std::size_t> before = question_.right;
    for (std::size_t index = 0; index < choices_.size(); ++index) {
      const bool written = !isBlankChoice(choices_[index]);
      gui.scoped(index, [&] {
        if (gui.button({Msg::RightChoice, letterOfChoice(index)}, row.cutLeft(width, sizes::kSliver),
                       {.on = written && before == index, .enabled = written}))
          question_.right = index;
      });
    }
    return question_.right != before;
  }

  void drawCodeLanguage(Gui& gui, Rect row) {
    std::optional<CodeLanguage>& chosen = stop_.view.codeLanguage;
    const std::string name = say(chosen ? titleOf(*chosen) : Msg::ReadersLanguage);
    gui.dropDown({Msg::StopCodeLanguage, name}, row.cutLeft(gui.dropDownWidth(name)), [&] {
      if (gui.menuItem(Msg::ReadersLanguage, "", !chosen, true)) chosen.reset();
      for (const CodeLanguage each : kCodeLanguages) {
        if (gui.menuItem(titleOf(each), "", chosen == each, true)) chosen = each;
      }
    });
  }

  bool drawCell(Gui& gui, Rect inside) {
    const Size size = workspace_.board().size();
    Cell cell = question_.cell.value_or(Cell{});
    const bool row = gui.stepper(Msg::RowLabel, labelledRow(gui, inside, Msg::RowLabel).cutLeft(kStepperWidth),
                                 cell.row, {0, size.height - 1});
    const bool col = gui.stepper(Msg::ColumnLabel, labelledRow(gui, inside, Msg::ColumnLabel).cutLeft(kStepperWidth),
                                 cell.col, {0, size.width - 1});
    question_.cell = cell;
    return row || col;
  }

  void drawShowing(Gui& gui, Rect inside) {
    const bool single = !(moving_ ? workspace_.viewSettings() : stop_.view).compare;
    stop_.view.code ^= gui.checkbox(Msg::StopShowsCode, inside.cutTop(sizes::kControl), stop_.view.code, single);
    stop_.view.stack ^=
        gui.checkbox(Msg::ShowStack, inside.cutTop(sizes::kControl), stop_.view.stack, single && !stop_.at.runStep);
    stop_.view.levels ^= gui.checkbox(Msg::ShowLevels, inside.cutTop(sizes::kControl, sizes::kGap), stop_.view.levels,
                                      !stop_.at.runStep);
    if (!stop_.at.runStep) drawCodeLanguage(gui, labelledRow(gui, inside, Msg::CodePane));
    // Two notches come before the speeds: -1 is a jump, and -2 is the automatic speed.
    const auto speeds = std::span(pace::kSpeeds).subspan(1, 10);
    int notch = -2;
    if (stop_.speed)
      notch =
          *stop_.speed == 0 ? -1 : static_cast<int>(std::ranges::lower_bound(speeds, *stop_.speed) - speeds.begin());
    const std::string shown =
        notch < 0 ? say(notch == -1 ? Msg::PaceJump : Msg::PaceAutomatic) : speedText(stop_.speed.value_or(1));
    if (gui.stepper(Msg::PaceLabel, labelledRow(gui, inside, Msg::PaceLabel).cutLeft(kPaceWidth), notch,
                    {-2, static_cast<int>(speeds.size()) - 1}, shown))
      stop_.speed = notch == -2 ? std::nullopt : std::optional(notch == -1 ? 0 : speeds[notch]);
    moving_ ^= gui.checkbox(Msg::StopMovesHere, inside.cutTop(sizes::kControl), moving_,
                            workspace_.explorer().ready() && stop_.fault.empty());
  }

  void putInto(BoardEntry& entry) const {
    // Translations are matched by position, so the blank choices are dropped last.
    Stop stop = entry.translations.edit(entry.stops[index_], edited());
    if (stop.ask) dropBlankChoices(*stop.ask);
    entry.stops.set(index_, std::move(stop));
  }

  Stop edited() const {
    const std::optional<Stop> here = moving_ ? workspace_.lesson().stopHere("") : std::nullopt;
    Stop stop = movedTo(stop_, here.value_or(stop_));
    for (bool ViewSettings::* const flag : {&ViewSettings::code, &ViewSettings::stack, &ViewSettings::levels})
      stop.view.*flag = stop_.view.*flag;
    stop.view.codeLanguage = stop_.view.codeLanguage;
    return stop;
  }

  Workspace& workspace_;
  std::size_t index_;
  Stop stop_;
  OwnQuestion question_;  // This keeps what was typed for every kind of question.
  std::string title_;
  std::array<std::string, OwnQuestion::kMostChoices> choices_;
  std::size_t tab_ = WordsTab;
  std::size_t asking_ = Nothing;
  bool refused_ = false;
  bool moving_;  // This starts as true for a stop that could not be read, which has no place of its own.
};

}  // namespace

std::shared_ptr<Dialog> stopDialog(Workspace& workspace, std::size_t index) {
  return std::make_shared<StopDialog>(workspace, index);
}

}  // namespace curling
