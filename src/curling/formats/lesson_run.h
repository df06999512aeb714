// A learner's run within a lesson.
#pragma once

#include "curling/document/run.h"
#include "curling/formats/lesson_json.h"

namespace curling {

// Throws std::invalid_argument, with the cause, for anything that the program cannot have written.
Run runFromJson(const Json& json);
Json jsonOfRun(const Run& run);

}  // namespace curling
