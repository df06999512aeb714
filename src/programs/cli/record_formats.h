// These functions print a recording in the formats of `curling record`.
#pragma once

#include "features/your_code/step_words/outcome.h"

namespace curling {

// With `withState`, each call also lists all the variables that it can name.
void printRecordingAsJson(const Recording& recording, const OutputCheck& output, bool withState);
void printRecordingAsText(const Recording& recording, const OutputCheck& output);
void printRecordingAsDot(const Recording& recording);

}  // namespace curling
