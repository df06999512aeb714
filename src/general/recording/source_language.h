// These are the languages in which a learner's program can be written.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "general/language/characters.h"

namespace curling {

enum class SourceLanguage : std::uint8_t { C, Cpp, Python, Java };
inline constexpr std::array<std::string_view, 4> kSourceExtensions{".c", ".cpp", ".py", ".java"};
inline constexpr std::array<std::string_view, 4> kSourceLanguageNames{"c", "cpp", "python", "java"};
inline constexpr std::size_t kLargestSource = std::size_t{1} << 20U;

// The case of the letters matters only for ".C", which is C++.
inline std::optional<SourceLanguage> languageOf(const std::string& extension) {
  const std::string lower = inLowerCase(extension);
  if (extension == ".c") return SourceLanguage::C;
  if (extension == ".C" || lower == ".cpp" || lower == ".cc" || lower == ".cxx" || lower == ".c++")
    return SourceLanguage::Cpp;
  if (lower == ".py" || lower == ".py3") return SourceLanguage::Python;
  return lower == ".java" ? std::optional(SourceLanguage::Java) : std::nullopt;
}

}  // namespace curling
