#include "curling/puzzle/grid.h"

#include <cctype>

namespace curling {

std::optional<Dir> dirFromLetter(char letter) {
  for (const Dir dir : kDirs) {
    if (letterOf(dir) == std::toupper(static_cast<unsigned char>(letter))) return dir;
  }
  return std::nullopt;
}

std::string lettersOf(std::span<const Dir> dirs) {
  std::string letters;
  for (const Dir dir : dirs) letters += letterOf(dir);
  return letters;
}

std::string arrowOf(Dir dir) { return entryFor(dir, std::array{"←", "↑", "→", "↓"}); }

std::string arrowsOf(std::span<const Dir> dirs) {
  std::string arrows;
  for (const Dir dir : dirs) arrows.append(arrows.empty() ? "" : " ").append(arrowOf(dir));
  return arrows;
}

std::string cellText(Cell cell) { return "(" + std::to_string(cell.row) + ", " + std::to_string(cell.col) + ")"; }

}  // namespace curling
