#pragma once

#include <optional>
#include <string>

#include "general/recording/source_language.h"

namespace curling {

// This returns the standard header that declares the name in C or in C++, such as "string.h" or "cstring" for memset.
std::optional<std::string> headerThatDeclares(const std::string& name, SourceLanguage language);

}  // namespace curling
