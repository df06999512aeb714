#include <algorithm>

#include "general/platform/files.h"
#include "general/platform/shell.h"

namespace curling {

std::optional<std::string> shellWord(const std::string& text) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '/' || c == '.' || c == '-' || c == '_';
  };
  if (std::ranges::all_of(text, plain)) return text;
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

std::string siblingCommand(const std::filesystem::path& self, const std::string& name) {
  return shellWord(utf8Of(self.parent_path() / name)).value();
}

std::optional<std::string> pipeFrom(const std::string& line) { return "echo " + shellWord(line).value() + " | "; }

}  // namespace curling
