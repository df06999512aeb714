// Changes to the document's list of boards.
#pragma once

#include "workspace/workspace.h"

namespace curling {

// After the current board; the first of them becomes current.
void insertPages(Workspace& workspace, const std::vector<std::shared_ptr<const Page>>& pages);
void insertPage(Workspace& workspace, Page page);
// The last board is replaced by a blank one.
void deletePage(Workspace& workspace);
void movePage(Workspace& workspace, std::size_t to);

}  // namespace curling
