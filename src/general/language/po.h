// Reading gettext's catalogs, as far as ours use the format: a context, and one plural form.
#pragma once

#include <string>
#include <vector>

#include "general/language/language.h"

namespace curling {

struct PoEntry {
  std::string key;      // Its context.
  std::string english;  // Of a plural, the form for several.
  std::string text;
  bool fuzzy = false;
};

std::vector<PoEntry> readPo(std::string_view po);
// The file in po/, built into the program.
std::string_view poFile(std::string_view name);

}  // namespace curling
