#pragma once

#include <map>
#include <string>

#include "general/recording/groups.h"

namespace curling {

// This finds the first error of each line of the file in the messages of a compiler, or of Python.
std::map<Id, std::string> compileErrorsIn(std::string_view messages, const std::string& file);

}  // namespace curling
