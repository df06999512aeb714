#include "features/files/model/levels.h"

#include "general/platform/resources.h"

namespace curling {
namespace {

// Each file is read once, when it is first needed.
template <Level kLevel>
const DocumentFile& bundledFile() {
  constexpr const char* kName = entryFor(kLevel, std::array{"course.curling", "sample.curling", "puzzles.curling"});
  static const DocumentFile kFile = DocumentFile::fromText(resource(kName), kName);
  return kFile;
}

}  // namespace

const DocumentFile& bundled(Level level) {
  return entryFor(level,
                  std::array{bundledFile<Level::Course>, bundledFile<Level::Sample>, bundledFile<Level::Puzzles>})();
}

std::optional<std::string> tickOf(const BoardEntry& entry, Level level) {
  if (level == Level::Sample) return std::nullopt;
  const auto isIt = [&](const BoardEntry& ours) { return ours.title == entry.title && ours.board == entry.board; };
  const SharedList<BoardEntry>& boards = bundled(level).saved().boards;
  if (std::none_of(boards.begin(), boards.end(), isIt)) return std::nullopt;
  // The name leaves out the title's number, which changes when another board is inserted before this one.
  const std::string& title = entry.title.str();
  return (level == Level::Course ? "lesson:" : "puzzle:") +
         title.substr(std::min(title.find_first_not_of("0123456789. "), title.size()));
}

DocumentFile blankFile() {
  Document document;
  document.boards.add(blankEntry());
  return DocumentFile(document);
}

}  // namespace curling
