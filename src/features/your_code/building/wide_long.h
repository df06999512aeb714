// In WebAssembly a `long` has 32 bits, but on a judge that runs Linux it has 64. These functions rewrite a source so
// that it computes as it would there. Each line keeps its number.
#pragma once

#include <string>

namespace curling {

// This replaces the type `long` by `long long`, and does the same for its literals, limits and functions.
std::string withWideLongs(const std::string& bytes);
// This replaces a conversion such as %ld by %lld.
std::string withWideFormats(const std::string& bytes);

}  // namespace curling
