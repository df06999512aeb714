// These functions read and write a stop's keys for a lecture. Version 1.0.0 kept any key that it did not know, so an
// unexpected value under one of these keys is not an error: it stays in the JSON, as an unknown key does.
#pragma once

#include "curling/document/document.h"
#include "curling/formats/lesson_json.h"

namespace curling {

void takeTalk(Json& json, Stop& stop);
void putTalk(Json& json, const Stop& stop);

}  // namespace curling
