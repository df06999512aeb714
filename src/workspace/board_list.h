// Changes to the document's list of boards.
#pragma once

#include "workspace/workspace.h"

namespace curling {

// After the current board; the first of them becomes current.
void insertBoards(Workspace& workspace, const SharedList<BoardEntry>& entries);
void insertBoard(Workspace& workspace, BoardEntry entry);
// The last board is replaced by a blank one.
void deleteBoard(Workspace& workspace);
void moveBoard(Workspace& workspace, std::size_t to);

}  // namespace curling
