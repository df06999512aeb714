// What a stop says: its caption, or the teacher's question and then its answer.
#pragma once

#include "app/ui/workspace_ref.h"
#include "general/controls/gui.h"

namespace curling {

// The current stop's, as plain text. Empty if there is none.
enum class Notes : std::uint8_t { With, Without };
std::string wordsOfStop(const Workspace& workspace, Notes notes = Notes::With);

// For a projector.
void drawOwnQuestion(Gui& gui, WorkspaceRef workspace, Rect rect, const Stop& stop, float size);
void drawTextSlide(Gui& gui, Rect rect, const std::string& title, const std::string& text);

}  // namespace curling
