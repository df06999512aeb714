#include "features/presenting/ui/own_question.h"

#include "curling/formats/lesson.h"

namespace curling {
namespace {

constexpr float kChoiceMargin = sizes::kGap + sizes::kHair;

std::string howToAnswer(const Gui& gui, const OwnQuestion& question) {
  if (gui.onPaper()) return "";
  if (!question.choices.empty()) return say(gui.advice(Msg::HowToChoose, Msg::HowToChooseByTouch));
  if (question.cell) return say(gui.advice(Msg::HowToPickCell, Msg::HowToPickCellByTouch));
  return say(gui.advice(Msg::HowToSeeAnswer, Msg::HowToSeeAnswerByTouch));
}

// This holds the heights of a question's parts at one size of type.
struct QuestionParts {
  QuestionParts(Gui& gui, float width, const Stop& stop, float textSize) : size(textSize) {
    const Scene& scene = gui.scene();
    const OwnQuestion& asked = stop.ask.value();
    const auto heightOf = [&](FormattedView text, const TextStyle& style) {
      return text.text.empty() ? 0 : std::ceil(scene.heightOf(text, width, style)) + 1;
    };
    caption = heightOf(shownCaption(stop), gui.plain(size));
    question = heightOf(formattedIn(stop, asked.text), gui.plain(size).bold());
    advice = heightOf(howToAnswer(gui, asked), adviceStyle(gui));
    // A wrong reply has the longest text.
    FormattedText longest{say(Msg::WrongReply)};
    longest.appendSentence(answerText(stop, {}));
    answer = heightOf(longest, gui.plain(size));
    if (asked.choices.empty()) return;

    // The choices go in as many columns as leave each of them one line.
    float widest = 0;
    for (const std::string& choice : asked.choices)
      widest = std::max(widest, scene.formattedWidthOf(formattedIn(stop, choice), choiceStyle(gui)));
    const auto roomIn = [&](std::size_t count) {
      return (width + sizes::kGap) / toFloat(count) - sizes::kGap - 2 * kChoiceMargin - size - sizes::kSliver;
    };
    for (columns = asked.choices.size(); columns > 1 && roomIn(columns) <= widest;) --columns;
    rows = (asked.choices.size() + columns - 1) / columns;
    columns = (asked.choices.size() + rows - 1) / rows;
    for (const std::string& choice : asked.choices)
      row = std::max(row, scene.heightOf(formattedIn(stop, choice), roomIn(columns), choiceStyle(gui)) + sizes::kGap);
    row = std::ceil(std::max(row, sizes::kControl));
  }

  TextStyle choiceStyle(const Gui& gui) const { return gui.plain(std::max(size - 2, sizes::kTinyText)); }
  TextStyle adviceStyle(const Gui& gui) const { return gui.dim(std::max(size * 0.68F, sizes::kTinyText)); }
  float choices() const { return toFloat(rows) * (row + sizes::kSliver) + sizes::kSliver; }
  // The answer takes the room of the caption and of the advice.
  float height() const { return question + choices() + std::max(caption + advice, answer); }

  float size;
  float caption = 0;
  float question = 0;
  float advice = 0;
  float answer = 0;
  float row = 0;
  std::size_t rows = 0;
  std::size_t columns = 1;
};

void drawChoice(Gui& gui, WorkspaceRef workspace, Rect rect, const Stop& stop, std::size_t index, TextStyle style) {
  const OwnQuestion& question = stop.ask.value();
  const Theme& theme = gui.theme();
  const std::optional<OwnReply>& reply = workspace->lesson().ownReply();
  const bool chosen = reply && reply->choice == index;
  const bool right = reply && question.right == index;
  const bool wrong = chosen && !right && question.right;
  const Color color = right ? theme.goal : (wrong ? theme.prune : theme.muted);
  gui.scene().box(rect, {faded(color, right || wrong ? 0.22F : 0.1F)}, sizes::kControlRadius);
  gui.scene().box(rect.inset(1), {color, right ? 2.0F : 1.0F}, sizes::kControlRadius);
  const FormattedText choice = formattedIn(stop, question.choices[index]);
  if (isChosen(
          gui.row(choice.text, rect, {.selected = chosen, .enabled = !reply, .marked = false, .role = Role::Radio}))) {
    Gui::dropFocus();  // Without the focus on a choice, the arrow keys go through the lesson again.
    workspace.later([index](Workspace& changing) { changing.lesson().answerOwnQuestion({.choice = index}); });
  }
  rect = rect.inset(kChoiceMargin, 0);
  if (reply && !right) style.color = theme.dim;
  gui.scene().label(rect.cutLeft(style.size, sizes::kSliver), letterOfChoice(index),
                    style.bold().in(right || wrong ? color : theme.dim));
  gui.scene().paragraph(rect, choice, style);
}

void drawChoices(Gui& gui, WorkspaceRef workspace, Rect rect, const Stop& stop, const QuestionParts& parts) {
  const float width = (rect.w + sizes::kGap) / toFloat(parts.columns) - sizes::kGap;
  rect.cutTop(sizes::kSliver);
  Rect row;
  for (std::size_t index = 0; index < stop.ask.value().choices.size(); ++index) {
    if (index % parts.columns == 0) row = rect.cutTop(parts.row, sizes::kSliver);
    gui.scoped(index, [&] {
      drawChoice(gui, workspace, row.cutLeft(width, sizes::kGap), stop, index, parts.choiceStyle(gui));
    });
  }
}

}  // namespace

FormattedText answerText(const Stop& stop, const OwnReply& reply) {
  const OwnQuestion& question = stop.ask.value();
  std::string verdict;
  if (const std::optional<bool> correct = isCorrect(question, reply))
    verdict = say(*correct ? Msg::RightReply : Msg::WrongReply);
  std::string answer;
  if (question.cell) answer = say(Msg::AnswerIsCell, with<"cell">(cellText(*question.cell)));
  if (question.right) answer = say(Msg::AnswerIsChoice, with<"letter">(letterOfChoice(*question.right)));
  FormattedText text{inTurn({verdict, answer})};
  text.appendSentence(formattedIn(stop, question.answer));
  return text;
}

float ownQuestionHeight(Gui& gui, float width, const Stop& stop, float size) {
  return QuestionParts(gui, width, stop, size).height();
}

void drawOwnQuestion(Gui& gui, WorkspaceRef workspace, Rect rect, const Stop& stop, float size) {
  const OwnQuestion& question = stop.ask.value();
  const std::optional<OwnReply>& reply = workspace->lesson().ownReply();
  QuestionParts parts(gui, rect.w, stop, size);
  while (parts.height() > rect.h && parts.size > sizes::kTinyText) parts = {gui, rect.w, stop, parts.size - 1};
  // If even the smallest type is too large, the texts share what the choices leave, and scroll.
  const float share = std::clamp((rect.h - parts.choices()) / (parts.height() - parts.choices()), 0.0F, 1.0F);
  rect = rect.middle(std::min(parts.height(), rect.h));

  const TextStyle style = gui.plain(parts.size);
  if (!reply) gui.paragraph({Msg::CaptionField, shownCaption(stop)}, rect.cutTop(parts.caption * share), style);
  gui.paragraph({Msg::QuestionField, formattedIn(stop, question.text)}, rect.cutTop(parts.question * share),
                style.bold().in(gui.theme().hit));
  gui.grouped(Msg::ChoicesGroup, [&] {
    gui.scoped(messageOf(Msg::ChoiceField).key,
               [&] { drawChoices(gui, workspace, rect.cutTop(parts.choices()), stop, parts); });
  });
  if (!reply) {
    return gui.paragraph({Msg::HowToAnswer, howToAnswer(gui, question)}, rect.cutTop(parts.advice),
                         parts.adviceStyle(gui));
  }
  const bool wrong = isCorrect(question, *reply) == false;
  gui.paragraph({Msg::AnswerField, answerText(stop, *reply)}, rect.cutTop(parts.answer),
                style.in(wrong ? gui.theme().text : gui.theme().goal));
}

}  // namespace curling
