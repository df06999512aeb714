// This file reads gettext's catalogs, as far as ours use the format: they have a context and one plural form.
#pragma once

#include <string>
#include <vector>

#include "general/language/language.h"

namespace curling {

struct PoEntry {
  std::string key;      // The key is the entry's context.
  std::string english;  // For a message that has a plural, this is the plural form.
  std::string text;
  bool fuzzy = false;
};

std::vector<PoEntry> readPo(std::string_view po);
// This returns a file of po/, which is built into the program.
std::string_view poFile(std::string_view name);

}  // namespace curling
