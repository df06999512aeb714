#include "features/files/model/levels.h"

#include "general/platform/resources.h"

namespace curling {

DocumentFile bundled(Level level) {
  constexpr std::array kFiles{"course.curling", "sample.curling", "puzzles.curling"};
  const char* const name = entryFor(level, kFiles);
  return DocumentFile::fromText(resource(name), name);
}

std::optional<std::string> tickOf(const BoardEntry& entry, Level level) {
  static const std::array kOurs{bundled(Level::Course).saved(), Document{}, bundled(Level::Puzzles).saved()};
  const auto isIt = [&](const BoardEntry& ours) { return ours.title == entry.title && ours.board == entry.board; };
  const SharedList<BoardEntry>& boards = kOurs[static_cast<std::size_t>(level)].boards;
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
