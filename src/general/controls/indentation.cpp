#include "general/controls/indentation.h"

namespace curling {

std::string indentationUnitOf(std::string_view text) {
  constexpr std::size_t kUsualUnit = 4;
  for (std::size_t at = 0; (at = text.find('\n', at)) != std::string_view::npos;) {
    const std::string_view line = text.substr(++at);
    if (line.starts_with('\t')) return "\t";
    const std::size_t spaces = line.find_first_not_of(' ');
    if (spaces >= 2 && spaces <= kUsualUnit && line[spaces] != '\n') return std::string(line.substr(0, spaces));
  }
  std::string usual(kUsualUnit, ' ');
  return usual;
}

std::size_t startOfLineAt(std::string_view text, std::size_t position) {
  return text.substr(0, position).rfind('\n') + 1;
}

std::string indentationOfNewLine(std::string_view text, std::size_t lineStart) {
  if (lineStart == 0 || text[lineStart - 1] != '\n') return "";
  const std::size_t start = startOfLineAt(text, lineStart - 1);
  const std::string_view above = text.substr(start, lineStart - 1 - start);
  const std::string same(above.substr(0, above.find_first_not_of(" \t")));
  return above.ends_with(':') || above.ends_with('{') ? same + indentationUnitOf(text) : same;
}

std::size_t spacesBackToLevel(std::string_view text, std::size_t caret) {
  const std::size_t start = startOfLineAt(text, caret);
  if (text.substr(start, caret - start).find_first_not_of(' ') != std::string_view::npos) return 0;
  // The line of the caret is left out, since it has just lost a space.
  return (caret - start) % indentationUnitOf(text.substr(0, start)).size();
}

}  // namespace curling
