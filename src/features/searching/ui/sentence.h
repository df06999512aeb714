// The step in words; or the question, or what came of the answer.
#pragma once

#include "app/ui/commands/commands.h"

namespace curling {

std::string sentenceText(const SearchView& view, Msg howToGoOn = Msg::SpaceGoesOn);
// With the event's badge before it.
void drawSentence(Gui& gui, Rect rect, const SearchView& view, float textSize);
// The buttons that answer an open question; none if there is no question.
std::vector<Tool> replyTools(const Gui& gui, const QuizView& quiz);
// Cut from the right of the row, if there is a score to show.
void drawScore(Gui& gui, Rect& row, const QuizView& quiz);

}  // namespace curling
