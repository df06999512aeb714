// These functions change the document's list of boards.
#pragma once

#include "app/model/workspace.h"

namespace curling {

// The boards go after the current board, and the first of them becomes current.
void insertBoards(Workspace& workspace, const SharedList<BoardEntry>& entries);
void insertBoard(Workspace& workspace, BoardEntry entry);
// This takes in pasted or generated boards. They replace an untouched blank or sample document, and are otherwise
// inserted. The result is a sentence that says which of the two happened, and how many boards there were.
std::string receiveBoards(Workspace& workspace, const SharedList<BoardEntry>& entries);
// This decodes again the titles that were not UTF-8, using the encoding that the user has stated.
void decodeTitlesAgain(Workspace& workspace);
// If the document has only one board, a blank board replaces it.
void deleteBoard(Workspace& workspace);
void moveBoard(Workspace& workspace, std::size_t to);

}  // namespace curling
