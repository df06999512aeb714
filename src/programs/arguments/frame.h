// These functions choose the language of a call, and put CLI11's own messages into that language.
#pragma once

#include <CLI/CLI.hpp>

#include "general/language/language.h"

namespace curling {

// This sets the language by --lang or CURLING_LANG, before any output. It returns nothing if neither names one.
std::optional<Language> adoptLanguageOf(const std::vector<std::string>& arguments);
// This gives the program and each of its commands --help, --version, --lang and --encoding.
void addCommonFlags(CLI::App& app, const std::string& version);
std::string causeOf(const CLI::Error& error, const CLI::App& app, const std::string& lastWord);

}  // namespace curling
