#include "features/presenting/ui/stop_words.h"

#include "curling/formats/lesson.h"

namespace curling {
namespace {

constexpr float kChoiceHeight = 40;
constexpr float kRoomForChoicesInARow = 560;

std::string letterOfChoice(std::size_t index) { return {static_cast<char>('A' + index)}; }

std::string answerText(const OwnQuestion& question) {
  if (question.right)
    return inTurn({say(Msg::AnswerIsChoice, with<"letter">(letterOfChoice(*question.right))), question.answer});
  return inTurn({question.cell ? say(Msg::AnswerIsCell, with<"cell">(cellText(*question.cell))) : "", question.answer});
}

void drawChoice(Gui& gui, WorkspaceRef workspace, Rect rect, const OwnQuestion& question, std::size_t index,
                float size) {
  const Theme& theme = gui.theme();
  const std::optional<OwnReply>& reply = workspace->lesson().ownReply();
  const std::string& text = question.choices[index];
  if (isChosen(gui.row(text, rect, {.enabled = !reply, .role = Role::Radio})))
    workspace.later([index](Workspace& changing) { changing.lesson().answerOwnQuestion({.choice = index}); });
  const bool right = reply && question.right == index;
  const bool wrong = reply && reply->choice == index && !right && question.right;
  const Color color = right ? theme.goal : (wrong ? theme.prune : theme.muted);
  gui.scene().box(rect, {faded(color, right || wrong ? 0.22F : 0.1F)}, sizes::kControlRadius);
  gui.scene().box(rect.inset(1), {color, right ? 2.0F : 1.0F}, sizes::kControlRadius);
  rect = rect.inset(sizes::kGap + sizes::kHair, 0);
  const TextStyle style = gui.plain(size).in(reply && !right ? theme.dim : theme.text);
  gui.scene().label(rect.cutLeft(size, sizes::kSliver), letterOfChoice(index),
                    style.bold().in(right || wrong ? color : theme.dim));
  gui.scene().paragraph(rect, text, style);
}

}  // namespace

std::string wordsOfStop(const Workspace& workspace, Notes notes) {
  const Stop* const stop = workspace.lesson().currentStop();
  if (stop == nullptr) return "";
  std::string words =
      inTurn({stop->slide && !stop->slide->empty() ? say(Msg::AsHeading, with<"heading">(*stop->slide)) : "",
              shownCaption(*stop)});
  if (stop->ask) {
    words = inTurn({words, stop->ask->text});
    for (std::size_t index = 0; index < stop->ask->choices.size(); ++index)
      words = inTurn({words, say(Msg::ListedChoice, with<"letter">(letterOfChoice(index)),
                                 with<"text">(stop->ask->choices[index]))});
    if (workspace.lesson().ownReply()) words += "\n" + answerText(*stop->ask);
  }
  if (!stop->speakerNotes.empty() && notes == Notes::With && workspace.presentation().showsSpeakerNotes())
    words += "\n" + say(Msg::SpeakerNotesAre, with<"notes">(stop->speakerNotes));
  return words;
}

// The answer takes the caption's place, so that the question and its choices stay where they are.
void drawOwnQuestion(Gui& gui, WorkspaceRef workspace, Rect rect, const Stop& stop, float size) {
  const OwnQuestion& question = stop.ask.value();
  const std::size_t count = question.choices.size();
  const std::size_t columns = rect.w >= kRoomForChoicesInARow ? count : std::min<std::size_t>(count, 2);
  const float height = std::min(kChoiceHeight, size * 2);
  const std::size_t rows = count > 0 ? (count + columns - 1) / columns : 0;
  for (std::size_t line = rows; line > 0; --line) {
    const std::size_t first = (line - 1) * columns;
    const std::size_t end = std::min(first + columns, count);
    Rect row = rect.cutBottom(height, sizes::kSliver);
    const float width = (row.w + sizes::kGap) / toFloat(columns) - sizes::kGap;
    for (std::size_t index = first; index < end; ++index)
      gui.scoped(messageOf(Msg::ChoiceField).key, [&] {
        gui.scoped(index,
                   [&] { drawChoice(gui, workspace, row.cutLeft(width, sizes::kGap), question, index, size - 2); });
      });
  }
  const TextStyle asking = gui.plain(size).bold().in(gui.theme().hit);
  const bool answered = workspace->lesson().ownReply().has_value();
  const Label other{answered ? Msg::AnswerField : Msg::CaptionField, answered ? answerText(question) : stop.caption};
  const float needed = std::min(gui.scene().heightOf(question.text, rect.w, asking), rect.h / 2);
  const Rect asked = other.text.empty() ? rect : rect.cutBottom(needed + (count > 0 ? 0 : sizes::kPadding));
  gui.paragraph(other, rect, gui.plain(size).in(answered ? gui.theme().goal : gui.theme().text));
  gui.paragraph({Msg::QuestionField, question.text}, asked, asking);
}

void drawTextSlide(Gui& gui, Rect rect, const std::string& title, const std::string& text) {
  rect = gui.panel(rect);
  rect = rect.inset(rect.w * 0.08F, rect.h * 0.06F);
  const TextStyle heading = gui.plain(std::clamp(rect.w / 20, sizes::kCaptionText, 42.0F)).bold();
  const TextStyle body = gui.plain(std::max(heading.size * 0.64F, sizes::kTitleText));
  const float above = std::min(gui.scene().heightOf(title, rect.w, heading), rect.h / 2) + sizes::kPadding;
  rect = rect.middle(std::min(above + sizes::kRow + gui.scene().heightOf(text, rect.w, body), rect.h));
  gui.paragraph({Msg::SlideTitleField, title}, rect.cutTop(above), heading);
  gui.scene().box(rect.cutTop(sizes::kSliver, sizes::kRow - sizes::kSliver).cutLeft(2 * heading.size),
                  {gui.theme().push}, sizes::kHair);
  gui.paragraph({Msg::CaptionField, text}, rect, body);
}

}  // namespace curling
