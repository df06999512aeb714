#include "features/your_code/building/compiler_messages.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <sstream>

namespace curling {
namespace {

constexpr std::array<std::string_view, 2> kUnlinkedMarks{"undefined reference to ", "undefined symbol: "};

// This returns the rest of each line that has the mark.
std::vector<std::string> textsAfter(std::string_view mark, const std::string& messages) {
  std::vector<std::string> texts;
  std::istringstream lines(messages);
  for (std::string line; std::getline(lines, line);) {
    if (const std::size_t at = line.find(mark); at != std::string::npos) texts.push_back(line.substr(at + mark.size()));
  }
  return texts;
}

// This returns what the message quotes, without parameters or template arguments. A suggestion is left out.
std::vector<std::string> quotationsIn(std::string message) {
  message.erase(std::min(message.find("did you mean"), message.size()));
  for (const std::string_view quote : {"‘", "’", "`"}) {
    for (std::size_t at = 0; (at = message.find(quote)) != std::string::npos;) message.replace(at, quote.size(), "'");
  }
  std::vector<std::string> quotations;
  std::istringstream parts(message);
  for (std::string before, quoted; std::getline(parts, before, '\'') && std::getline(parts, quoted, '\'');)
    quotations.push_back(quoted.substr(0, quoted.find_first_of("(<[")));
  return quotations;
}

bool saysThatANameIsUnknown(const std::string& error) {
  constexpr auto kPhrases = std::to_array<std::string_view>(
      {"not declared", "not been declared", "undeclared", "not a member", "does not name a", "unknown type name",
       "no member named", "no template named", "no type named", "no matching function", "incomplete type",
       "undefined template"});
  return std::ranges::any_of(kPhrases,
                             [&](std::string_view phrase) { return error.find(phrase) != std::string::npos; });
}

}  // namespace

std::vector<std::string> namesIn(std::string_view text) {
  std::vector<std::string> names(1);
  for (const unsigned char letter : text) {
    if (letter >= 0x80 || std::isalnum(letter) != 0 || letter == '_') {
      names.back() += static_cast<char>(letter);
    } else if (!names.back().empty()) {
      names.emplace_back();
    }
  }
  if (names.back().empty()) names.pop_back();
  return names;
}

// GCC says "pch.h: No such file or directory", and Clang says "'pch.h' file not found".
std::vector<std::string> missingFilesIn(const std::string& messages) {
  std::vector<std::string> files = textsAfter("fatal error: ", messages);
  std::erase_if(files, [](const std::string& error) {
    return error.find("No such file") == std::string::npos && error.find("file not found") == std::string::npos;
  });
  for (std::string& file : files) {
    std::erase(file, '\'');
    file.erase(std::min(file.find_first_of(": "), file.size()));
  }
  return files;
}

std::vector<std::string> unknownNamesIn(const std::string& messages) {
  constexpr std::string_view kTemplatePrefix = "basic_";  // Clang calls a stringstream by its template's name.
  std::vector<std::string> names;
  for (const std::string& error : textsAfter("error: ", messages)) {
    if (!saysThatANameIsUnknown(error)) continue;
    for (const std::string& quotation : quotationsIn(error)) {
      for (const std::string& name : namesIn(quotation))
        names.push_back(name.substr(name.starts_with(kTemplatePrefix) ? kTemplatePrefix.size() : 0));
    }
  }
  return names;
}

std::vector<std::string> implicitFunctionsIn(const std::string& messages) {
  std::vector<std::string> names;
  for (const std::string& warning : textsAfter("warning: ", messages)) {
    const std::vector<std::string> quotations = quotationsIn(warning);
    if (warning.find("[-Wimplicit-function-declaration]") != std::string::npos && !quotations.empty())
      names.push_back(quotations[0]);
  }
  return names;
}

std::vector<std::string> unlinkedNamesIn(const std::string& messages) {
  std::vector<std::string> names;
  for (const std::string_view mark : kUnlinkedMarks) {
    for (const std::string& symbol : textsAfter(mark, messages)) {
      const std::vector<std::string> parts = namesIn(symbol.substr(0, symbol.find_first_of("(<[")));
      if (!parts.empty()) names.push_back(parts.back());
    }
  }
  return names;
}

}  // namespace curling
