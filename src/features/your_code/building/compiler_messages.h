// These functions read what GCC, Clang and their linkers say, in English. Names come in the order of the messages.
#pragma once

#include <string>
#include <vector>

namespace curling {

// This returns every run of letters, digits and underscores.
std::vector<std::string> namesIn(std::string_view text);

// An error says that these headers cannot be found.
std::vector<std::string> missingFilesIn(const std::string& messages);
// An error says that these names are not declared, or not defined.
std::vector<std::string> unknownNamesIn(const std::string& messages);
// A warning says that C calls these functions without a declaration.
std::vector<std::string> implicitFunctionsIn(const std::string& messages);
// The linker finds no definition of these. Each is a plain name, without its class or its parameters.
std::vector<std::string> unlinkedNamesIn(const std::string& messages);

}  // namespace curling
