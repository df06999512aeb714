// These are the languages in which our own search is listed.
#pragma once

#include <array>
#include <cstdint>

namespace curling {

enum class CodeLanguage : std::uint8_t { Pseudo, Cpp, Python, Java };
inline constexpr std::array kCodeLanguages{CodeLanguage::Pseudo, CodeLanguage::Cpp, CodeLanguage::Python,
                                           CodeLanguage::Java};

// Lessons and settings store a language by this name.
constexpr const char* nameOf(CodeLanguage language) {
  return std::array{"pseudo", "c++", "python", "java"}[static_cast<std::size_t>(language)];
}

}  // namespace curling
