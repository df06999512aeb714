#pragma once

#include "curling/document/run.h"

namespace curling {

// This says what the run's lead has seen, and then gives its values. It is empty if the run has no lead.
std::string leadText(const Run& run);

}  // namespace curling
