// This file says how the texts of a stop are shown.
#pragma once

#include "curling/document/document.h"
#include "general/language/formatted_text.h"

namespace curling {

// `text` is the stop's caption, or a text of its question.
FormattedText formattedIn(const Stop& stop, std::string_view text);

bool isBlankChoice(std::string_view choice);
// The correct choice stays correct. If it was blank, the question then has no correct choice.
void dropBlankChoices(OwnQuestion& question);

}  // namespace curling
