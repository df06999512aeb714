#include "general/recording/missing_undos.h"

namespace curling {

std::vector<MissingUndo> missingUndosOf(const Recording& /*recording*/) { return {}; }

}  // namespace curling
