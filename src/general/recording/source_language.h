// These are the languages in which a learner's program can be written.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace curling {

enum class SourceLanguage : std::uint8_t { C, Cpp, Python, Java };
inline constexpr std::array<std::string_view, 4> kSourceExtensions{".c", ".cpp", ".py", ".java"};
inline constexpr std::array<std::string_view, 4> kSourceLanguageNames{"c", "cpp", "python", "java"};
inline constexpr std::size_t kLargestSource = std::size_t{1} << 20U;

// The extension must be in lower case.
inline std::optional<SourceLanguage> languageOf(std::string_view extension) {
  if (extension == ".c") return SourceLanguage::C;
  if (extension == ".cpp" || extension == ".cc" || extension == ".cxx") return SourceLanguage::Cpp;
  if (extension == ".py") return SourceLanguage::Python;
  return extension == ".java" ? std::optional(SourceLanguage::Java) : std::nullopt;
}

}  // namespace curling
