// A stop's keys for giving a lecture. Version 1.0.0 kept any key that it did not know, so one of these that holds
// something else is no fault: it stays in the JSON, as unknown.
#pragma once

#include "curling/document/document.h"
#include "curling/formats/lesson_json.h"

namespace curling {

void takeTalk(Json& json, Stop& stop);
void putTalk(Json& json, const Stop& stop);

}  // namespace curling
