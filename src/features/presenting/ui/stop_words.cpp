#include "features/presenting/ui/stop_words.h"

#include "curling/formats/lesson.h"
#include "features/presenting/ui/own_question.h"

namespace curling {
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
    if (const std::optional<OwnReply>& reply = workspace.lesson().ownReply())
      words += "\n" + answerText(*stop->ask, *reply);
  }
  if (!stop->speakerNotes.empty() && notes == Notes::With && workspace.presentation().showsSpeakerNotes())
    words += "\n" + say(Msg::SpeakerNotesAre, with<"notes">(stop->speakerNotes));
  return words;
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
