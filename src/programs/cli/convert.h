#pragma once

#include "programs/arguments/arguments.h"

namespace curling {

void runConvert(const CurlingCall& call);

}  // namespace curling
