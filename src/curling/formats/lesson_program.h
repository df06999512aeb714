// A board of a lesson can hold a learner's program and its recording.
#pragma once

#include "curling/document/document.h"
#include "curling/formats/lesson_json.h"

namespace curling {

// This throws std::invalid_argument, which says what is wrong.
ProgramEntry programFromJson(Json json);
Json jsonOfProgram(const ProgramEntry& program);
Exercise exerciseFromJson(Json json);
Json jsonOfExercise(const Exercise& exercise);

}  // namespace curling
