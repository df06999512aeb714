// Changes to the document's list of boards.
#pragma once

#include "app/model/workspace.h"

namespace curling {

// After the current board; the first of them becomes current.
void insertBoards(Workspace& workspace, const SharedList<BoardEntry>& entries);
void insertBoard(Workspace& workspace, BoardEntry entry);
// Takes in boards that were pasted or generated. They replace a blank or sample document that is untouched, and are
// otherwise inserted. Returns a sentence that says which it was, and how many came.
std::string receiveBoards(Workspace& workspace, const SharedList<BoardEntry>& entries);
// Reads the titles that were not UTF-8 in the encoding that is stated now.
void decodeTitlesAgain(Workspace& workspace);
// The last board is replaced by a blank one.
void deleteBoard(Workspace& workspace);
void moveBoard(Workspace& workspace, std::size_t to);

}  // namespace curling
