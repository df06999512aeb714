// The language of a call, and CLI11's own words in it.
#pragma once

#include <CLI/CLI.hpp>

#include "general/language/language.h"

namespace curling {

// Sets the language by --lang or CURLING_LANG, before any word is said. Nothing if neither names one.
std::optional<Language> adoptLanguageOf(const std::vector<std::string>& arguments);
// Gives the program and each of its commands --help, --version, --lang and --encoding.
void addCommonFlags(CLI::App& app, const std::string& version);
std::string causeOf(const CLI::Error& error, const CLI::App& app, const std::string& lastWord);

}  // namespace curling
