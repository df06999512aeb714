#include "workspace/levels.h"

#include "platform/resources.h"

namespace curling {

DocumentFile bundled(Level level) {
  constexpr std::array kFiles{"course.curling", "sample.curling", "puzzles.curling"};
  const char* const name = entryFor(level, kFiles);
  return DocumentFile::fromText(resource(name), name);
}

BoardEntry blankEntry() { return {Board({6, 6}, {1, 1}, {4, 4})}; }

DocumentFile blankFile() {
  Document document;
  document.boards.add(blankEntry());
  return DocumentFile(document);
}

}  // namespace curling
