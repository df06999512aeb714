#include <algorithm>

#include "general/platform/files.h"
#include "general/platform/shell.h"
#include "general/platform/system.h"

namespace curling {

std::optional<std::string> shellWord(const std::string& text) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("\\.:-_").find(c) != std::string::npos;
  };
  if (std::ranges::all_of(text, plain)) return text;
  // Within double quotes one shell or the other still acts on these. To PowerShell, curly quotes are quotes too.
  for (const char* const special : {"\"", "%", "!", "$", "`", "“", "”", "„"}) {
    if (text.find(special) != std::string::npos) return std::nullopt;
  }
  return '"' + text + '"';
}

std::string siblingCommand(const std::filesystem::path& /*self*/, const std::string& name) {
  const std::filesystem::path folder = programPath().parent_path();
  if (std::error_code missing; std::filesystem::equivalent(folder, ".", missing)) return ".\\" + name;
  // To PowerShell a line that begins with a quote is a string and not a command, so the drive stays outside.
  const std::string whole = utf8Of(folder / name);
  const std::size_t root = whole.starts_with("\\\\") ? 2 : 3;
  const std::optional<std::string> rest = shellWord(whole.substr(root));
  return rest ? whole.substr(0, root) + *rest : name;
}

std::optional<std::string> pipeFrom(const std::string& /*line*/) { return std::nullopt; }

}  // namespace curling
