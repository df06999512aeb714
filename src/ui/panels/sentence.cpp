#include <fmt/format.h>

#include "scene/marks.h"
#include "search/words.h"
#include "ui/commands.h"
#include "ui/panels/panels.h"

namespace curling {

void drawSentence(Ui& ui, Rect rect, Side side, float textSize) {
  Scene& scene = ui.scene();
  const Theme& theme = ui.theme();
  const Quiz& quiz = ui.workspace.quiz;
  const Playback& playback = ui.playback();
  const Recording& recording = playback.recording(side);
  const Moment moment = momentAt(recording, playback.step(side));
  const auto lead = [&](std::string_view word, Color color) {
    rect.cutLeft(scene.label(rect, word, {textSize, color, Font::Bold}), sizes::kPadding);
  };
  std::string text;
  if (const std::optional<Question> question = quiz.pending(playback)) {
    lead("Predict", theme.hit);
    text = question->text;
  } else if (const Quiz::Feedback* const feedback = quiz.feedback(playback)) {
    if (feedback->right) lead(*feedback->right ? "Right!" : "Not quite.", *feedback->right ? theme.goal : theme.prune);
    text = feedback->reason + (quiz.continuous() ? " Space goes on." : "");
  } else if (const std::optional<int> depth = playback.calmDepth(side)) {
    text = *depth == 0 ? "Too fast to show each throw."
                       : fmt::format("Too fast to show each step: the board has the route's first {}.",
                                     counted(*depth, "throw"));
  } else {
    if (moment.event) rect.cutLeft(drawEventBadge(scene, rect, kindOf(moment.event->action)), sizes::kGap + 2);
    text = (playback.stoppedAtBreakpoint() ? "Breakpoint. " : "") + sentenceAt(recording, moment);
  }
  scene.paragraph(rect, text, {textSize, theme.text});
}

bool drawReplyButtons(Ui& ui, Rect& row) {
  const Quiz& quiz = ui.workspace.quiz;
  const std::optional<Question> question = quiz.pending(ui.playback());
  if (quiz.asked() > 0 && (question || quiz.continuous() || quiz.feedback(ui.playback()) != nullptr)) {
    ui.scene().label(row.cutRight(104, sizes::kGap), fmt::format("Score {} of {}", quiz.score(), quiz.asked()),
                     {sizes::kText - 1, ui.theme().text, Font::Bold, Align::Right});
  }
  if (!question) return false;
  const auto reply = [&](std::string_view label, Question::Reply given) {
    if (!ui.gui.button(row.cutRight(ui.gui.buttonWidth(label), sizes::kSliver), label, {.lit = true})) return;
    ui.later.emplace_back([given](Ui& u) { u.workspace.quiz.answer(u.playback(), given); });
  };
  commandButtonRight(ui, row, Id::ShowAnswer, "Show me");
  if (question->kind == Question::Kind::Stop) reply("It slides off", {});
  if (question->kind == Question::Kind::Cut) {
    reply("It goes on", {.cut = false});
    reply("It is cut", {.cut = true});
  }
  return true;
}

}  // namespace curling
