#include "features/your_code/building/refusal.h"

#include "features/your_code/building/source_bytes.h"
#include "general/language/catalog.h"
#include "general/language/characters.h"

namespace curling {

std::string messagesForLearner(const std::string& messages, const Copies& copies) {
  const bool isLong = messages.size() > kMostMessageBytes;
  std::string said = validUtf8(messages.substr(0, isLong ? messages.rfind('\n', kMostMessageBytes) : SIZE_MAX));
  std::string hints;
  for (const auto& [copy, original] : copies) {
    if (said.find(copy) == std::string::npos) continue;
    const std::string name = shownName(original.path.filename());
    for (std::size_t at = 0; (at = said.find(copy, at)) != std::string::npos; at += name.size())
      said.replace(at, copy.size(), name);
    for (const std::string& sentence : oddCharactersIn(original)) hints += sentence + "\n";
    for (const std::string& warning : swallowedLinesIn(original))
      hints += say(Msg::Warning, with<"warning">(warning)) + "\n";
  }
  said.erase(said.find_last_not_of("\r\n") + 1);
  return hints + said;
}

CompileError compileError(const Source& source, const std::string& messages) {
  return CompileError(say(Msg::CompileError, with<"file">(shownName(source.path.filename()))) + "\n" + messages);
}

}  // namespace curling
