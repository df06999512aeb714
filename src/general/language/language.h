// This file holds the language of all messages.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace curling {

enum class Language : std::uint8_t { English, Chinese, Japanese };
inline constexpr std::array kLanguages{Language::English, Language::Chinese, Language::Japanese};

// Flags, files and the catalogs name a language by this code.
constexpr std::string_view codeOf(Language value) {
  return std::array<std::string_view, kLanguages.size()>{"en", "zh", "ja"}[static_cast<std::size_t>(value)];
}
constexpr std::optional<Language> languageWithCode(std::string_view code) {
  for (const Language each : kLanguages) {
    if (codeOf(each) == code) return each;
  }
  return std::nullopt;
}
// This returns the first supported language in a list such as "de_DE.UTF-8:ja-JP", or else English.
constexpr Language bestLanguageOf(std::string_view tags) {
  for (; !tags.empty(); tags.remove_prefix(std::min(tags.find(':'), tags.size() - 1) + 1)) {
    if (const auto known = languageWithCode(tags.substr(0, tags.find_first_of("_-.@:")))) return *known;
  }
  return Language::English;
}

// The language holds for the whole process, and any thread may use it. It is English until it is set.
Language language();
void setLanguage(Language value);

}  // namespace curling
