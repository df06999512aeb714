#include "workspace/board_list.h"

#include "workspace/levels.h"

namespace curling {

void insertBoards(Workspace& workspace, const std::vector<std::shared_ptr<const BoardEntry>>& entries) {
  Document document = workspace.document();
  const std::size_t at = workspace.boardIndex() + 1;
  document.boards.insert(document.boards.begin() + static_cast<std::ptrdiff_t>(at), entries.begin(), entries.end());
  workspace.editDocument(std::move(document), at);
}

void insertBoard(Workspace& workspace, BoardEntry entry) {
  insertBoards(workspace, {std::make_shared<const BoardEntry>(std::move(entry))});
}

void deleteBoard(Workspace& workspace) {
  Document document = workspace.document();
  document.boards.erase(document.boards.begin() + static_cast<std::ptrdiff_t>(workspace.boardIndex()));
  if (document.boards.empty()) document.add(blankEntry());
  workspace.editDocument(std::move(document), workspace.boardIndex());
}

void moveBoard(Workspace& workspace, std::size_t to) {
  Document document = workspace.document();
  if (to >= document.boards.size()) return;
  const auto moved = document.boards[workspace.boardIndex()];
  document.boards.erase(document.boards.begin() + static_cast<std::ptrdiff_t>(workspace.boardIndex()));
  document.boards.insert(document.boards.begin() + static_cast<std::ptrdiff_t>(to), moved);
  workspace.editDocument(std::move(document), to);
}

}  // namespace curling
