// This shows a teacher's own question in a presentation: the caption, the question, the choices and then the answer.
#pragma once

#include "app/ui/workspace_ref.h"
#include "general/controls/gui.h"

namespace curling {

// This says whether the reply is correct, and then gives the answer.
FormattedText answerText(const Stop& stop, const OwnReply& reply);

// This returns the height that the stop needs at this size of type, both before the reply and after it.
float ownQuestionHeight(Gui& gui, float width, const Stop& stop, float size);
// The type is made smaller than `size` if the rectangle is too low for it.
void drawOwnQuestion(Gui& gui, WorkspaceRef workspace, Rect rect, const Stop& stop, float size);

}  // namespace curling
