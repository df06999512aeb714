#include "features/editing/model/board_list.h"

#include "features/files/model/levels.h"
#include "general/platform/encodings.h"

namespace curling {

void insertBoards(Workspace& workspace, const SharedList<BoardEntry>& entries) {
  Document document = workspace.document();
  const std::size_t at = workspace.boardIndex() + 1;
  for (std::size_t index = 0; index < entries.size(); ++index) document.boards.insert(at + index, entries[index]);
  workspace.editDocument(std::move(document), at);
}

void insertBoard(Workspace& workspace, BoardEntry entry) { insertBoards(workspace, {std::move(entry)}); }

std::string receiveBoards(Workspace& workspace, const SharedList<BoardEntry>& entries) {
  const auto count = with<"count">(std::ssize(entries));
  const Document& document = workspace.document();
  const bool untouched = workspace.file().path().empty() && !workspace.unsaved() &&
                         (!blankFile().differsFrom(document) || !bundled(Level::Sample).differsFrom(document));
  if (!untouched) {
    insertBoards(workspace, entries);
    return say(Msg::BoardsAdded, count);
  }
  workspace.editDocument({.boards = entries}, 0);
  return say(Msg::BoardsReplaceUntouched, count);
}

void decodeTitlesAgain(Workspace& workspace) {
  Document decoded = workspace.document();
  for (std::size_t index = 0; index < decoded.boards.size(); ++index) {
    BoardEntry entry = decoded.boards[index];
    const std::optional<std::string> title = decodedAsStated(entry.titleBytes.str());
    if (entry.titleBytes.empty() || !title) continue;
    entry.title = *title;
    decoded.boards.set(index, std::move(entry));
  }
  if (decoded != workspace.document()) workspace.editDocument(std::move(decoded), workspace.boardIndex());
}

void deleteBoard(Workspace& workspace) {
  Document document = workspace.document();
  document.boards.erase(workspace.boardIndex());
  if (document.boards.empty()) document.boards.add(blankEntry());
  workspace.editDocument(std::move(document), workspace.boardIndex());
}

void moveBoard(Workspace& workspace, std::size_t to) {
  Document document = workspace.document();
  if (to >= document.boards.size()) return;
  document.boards.move(workspace.boardIndex(), to);
  workspace.editDocument(std::move(document), to);
}

}  // namespace curling
