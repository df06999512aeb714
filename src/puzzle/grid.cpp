#include "puzzle/grid.h"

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

}  // namespace curling
