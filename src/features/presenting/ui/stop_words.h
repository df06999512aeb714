// These functions show what a stop says: its caption, or the teacher's question and then its answer.
#pragma once

#include "app/ui/workspace_ref.h"
#include "general/controls/gui.h"

namespace curling {

enum class Notes : std::uint8_t { With, Without };
// This returns the current stop's words as one text. The result is empty if there is no current stop.
FormattedText wordsOfStop(const Workspace& workspace, Notes notes = Notes::With);

void drawTextSlide(Gui& gui, Rect rect, const std::string& title, const FormattedText& text);

}  // namespace curling
