#include "features/files/model/levels.h"

#include "general/platform/resources.h"

namespace curling {

namespace {

DocumentFile fromResource(const char* name) { return DocumentFile::fromText(resource(name), name); }

}  // namespace

// Each file is read once, when it is first needed.
const DocumentFile& bundled(Level level) {
  if (level == Level::Course) {
    static const DocumentFile kCourse = fromResource("course.curling");
    return kCourse;
  }
  static const DocumentFile kSample = fromResource("sample.curling");
  static const DocumentFile kPuzzles = fromResource("puzzles.curling");
  return level == Level::Sample ? kSample : kPuzzles;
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
