// These commands run a learner's program.
#pragma once

#include <filesystem>

#include "programs/arguments/arguments.h"

namespace curling {

// `self` is the path by which curling was called.
ExitStatus runCheck(const CurlingCall& call, const std::filesystem::path& self);
ExitStatus runWatch(const CurlingCall& call, const std::filesystem::path& self);
ExitStatus runRecord(const CurlingCall& call);
ExitStatus runGrade(const CurlingCall& call);

}  // namespace curling
