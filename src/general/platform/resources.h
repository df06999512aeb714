#pragma once

#include <string_view>

namespace curling {

// A shader, level or font that was built into the program, by its file name. Throws std::out_of_range if there is none.
std::string_view resource(std::string_view name);
// The same for the scripts in processes/scripts, apart so that curling carries no fonts.
std::string_view recorderScript(std::string_view name);

}  // namespace curling
