// The sentence describes the current step. In a quiz, it is the question or the feedback on the reply.
#pragma once

#include "app/ui/commands/commands.h"

namespace curling {

std::string sentenceText(const SearchView& view, Msg howToGoOn = Msg::SpaceGoesOn);
// This draws the event's badge and then the sentence.
void drawSentence(Gui& gui, Rect rect, const SearchView& view, float textSize);
// This returns the buttons that answer an open question. The list is empty if there is no question.
std::vector<Tool> replyTools(const Gui& gui, const QuizView& quiz);
// If there is a score to show, this cuts its space from the right end of `row`, and returns true.
bool drawScore(Gui& gui, Rect& row, const QuizView& quiz);

}  // namespace curling
