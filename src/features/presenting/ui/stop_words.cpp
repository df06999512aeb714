#include "features/presenting/ui/stop_words.h"

#include "curling/formats/lesson.h"
#include "features/presenting/ui/own_question.h"

namespace curling {

FormattedText wordsOfStop(const Workspace& workspace, Notes notes) {
  const Stop* const stop = workspace.lesson().currentStop();
  FormattedText words;
  if (stop == nullptr) return words;
  if (stop->slide && !stop->slide->empty()) words.text = say(Msg::AsHeading, with<"heading">(*stop->slide));
  words.appendSentence(shownCaption(*stop));
  if (stop->ask) {
    words.appendSentence(formattedIn(*stop, stop->ask->text));
    for (std::size_t index = 0; index < stop->ask->choices.size(); ++index) {
      words.appendSentence(say(Msg::ListedChoice, with<"letter">(letterOfChoice(index)), with<"text">(std::string())));
      words.append(formattedIn(*stop, stop->ask->choices[index]));
    }
    if (const std::optional<OwnReply>& reply = workspace.lesson().ownReply()) {
      words.text += "\n";
      words.append(answerText(*stop, *reply));
    }
  }
  if (!stop->speakerNotes.empty() && notes == Notes::With && workspace.presentation().showsSpeakerNotes())
    words.text += "\n" + say(Msg::SpeakerNotesAre, with<"notes">(stop->speakerNotes));
  return words;
}

void drawTextSlide(Gui& gui, Rect rect, const std::string& title, const FormattedText& text) {
  constexpr float kRoomForCodeAndMargins = 500;
  rect = gui.panel(rect);
  const bool codeNeedsWidth = text.hasCodeBlock() && rect.w < kRoomForCodeAndMargins;
  rect = rect.inset(codeNeedsWidth ? 0 : rect.w * 0.08F, rect.h * 0.06F);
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
