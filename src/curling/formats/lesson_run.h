// This file reads and writes the run of a learner's program within a lesson.
#pragma once

#include "curling/document/run.h"
#include "curling/formats/lesson_json.h"

namespace curling {

// This throws std::invalid_argument, with the cause, for anything that Curling Lab cannot have written.
Run runFromJson(const Json& json);
Json jsonOfRun(const Run& run);

}  // namespace curling
