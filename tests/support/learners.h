// Small programs as learners write them.
#pragma once

#include <stdexcept>

#include "support/fixtures.h"

namespace curling::test {

inline std::string smallProgram(const std::string& name) { return dataPath("programs/small/" + name).string(); }

// A program under tests/data/programs with some of its text replaced.
inline std::string changed(const std::string& name, const std::vector<std::pair<std::string, std::string>>& changes) {
  std::string text = readFile(dataPath("programs/" + name));
  for (const auto& [from, to] : changes) {
    const std::size_t at = text.find(from);
    if (at == std::string::npos) throw std::invalid_argument(from);
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace curling::test
