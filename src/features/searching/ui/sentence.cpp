#include "features/searching/ui/sentence.h"

#include "curling/narration/words.h"
#include "curling/scene/marks.h"

namespace curling {

std::string sentenceText(const SearchView& view, Msg howToGoOn) {
  const QuizView& quiz = view.quiz;
  if (quiz.prompt) return quiz.prompt->text;
  if (quiz.feedback) {
    const std::optional<bool> correct = quiz.feedback->right;
    const std::string verdict = correct ? say(*correct ? Msg::RightReply : Msg::WrongReply) : "";
    return inTurn({verdict, quiz.feedback->reason, quiz.continuous ? say(howToGoOn) : ""});
  }
  if (view.ended) return closingSentence(view.trace);
  if (view.calmDepth && view.trace.options().breadthFirst())
    return say(Msg::FillingLevel, with<"depth">(view.moment.path.length));
  if (view.calmDepth == 0) return say(Msg::TooFastForThrows);
  if (view.calmDepth) return say(Msg::TooFastForSteps, with<"count">(*view.calmDepth));
  return inTurn({view.atBreakpoint ? say(Msg::AtBreakpoint) : "", sentenceAt(view.trace)});
}

void drawSentence(Gui& gui, Rect rect, const SearchView& view, float textSize) {
  const Theme& theme = gui.theme();
  constexpr float kRoomForBadge = 360;
  const QuizView& quiz = view.quiz;
  TextStyle style = gui.plain(textSize);
  if (quiz.prompt) {
    if (rect.w >= kRoomForBadge)
      rect.cutLeft(gui.scene().label(rect, say(Msg::Predict), style.bold().in(theme.hit)), sizes::kPadding);
  } else if (quiz.feedback) {
    // The question stays in view, above its answer.
    const TextStyle asked = gui.dim(std::max(textSize * 0.72F, sizes::kTinyText));
    const float height = std::min(gui.scene().heightOf(quiz.feedback->question, rect.w, asked), rect.h / 2);
    gui.paragraph({Msg::QuestionField, quiz.feedback->question}, rect.cutTop(std::ceil(height)), asked);
    if (quiz.feedback->right == true) style.color = theme.goal;
  } else if (view.ended && rect.w >= kRoomForBadge) {
    const bool finished = view.trace.whole()->ending == Ending::Finished;
    const bool won = finished && view.moment.best && view.trace.options().mistake == Mistake::None;
    rect.cutLeft(drawBadge(gui.scene(), rect, std::array{say(Msg::BadgeDone), say(Msg::BadgeStopped)}, finished ? 0 : 1,
                           won ? theme.goal : theme.dim),
                 sizes::kGap + sizes::kHair);
  } else if (view.moment.event && !view.calmDepth && rect.w >= kRoomForBadge) {
    rect.cutLeft(drawEventBadge(gui.scene(), rect, view.moment.event->action), sizes::kGap + sizes::kHair);
  }
  gui.paragraph({Msg::Sentence, sentenceText(view, gui.advice(Msg::SpaceGoesOn, Msg::PlayGoesOn))}, rect, style);
}

std::vector<Tool> replyTools(const Gui& gui, const QuizView& quiz) {
  if (!quiz.prompt) return {};
  std::vector<Tool> tools;
  if (quiz.prompt->kind == Prompt::Kind::Cut) {
    tools = {{Msg::ReplyCut}, {Msg::ReplyNotCut}};
  } else if (!gui.byTouch()) {
    tools = {{Msg::PickCell, say(Msg::PickCellButton)}};
  }
  if (quiz.prompt->kind == Prompt::Kind::Landing) tools.push_back({Msg::ReplyOut});
  tools.push_back({Msg::ShowAnswer, say(Msg::ShowAnswerButton)});
  return tools;
}

bool drawScore(Gui& gui, Rect& row, const QuizView& quiz) {
  if (quiz.asked == 0 || (!quiz.prompt && !quiz.continuous && !quiz.feedback)) return false;
  const std::string text = say(Msg::Score, with<"right">(quiz.score), with<"asked">(quiz.asked));
  const TextStyle style = gui.plain(sizes::kControlText).bold().aligned(Align::Right);
  gui.scene().label(row.cutRight(gui.scene().widthOf(text, style) + sizes::kGap, sizes::kGap), text, style);
  return true;
}

}  // namespace curling
