// This file words what a compiler or an interpreter says against a source.
#pragma once

#include <map>

#include "features/your_code/runner/runner.h"

namespace curling {

inline constexpr std::size_t kMostMessageBytes = 3000;

// The key is the name under which the tools know a source.
using Copies = std::map<std::string, Source>;

// This returns the beginning of a tool's messages, with the learner's own names for the files. Our hints about
// characters that the learner cannot see come first.
std::string messagesForLearner(const std::string& messages, const Copies& copies);
CompileError compileError(const Source& source, const std::string& messages);

}  // namespace curling
