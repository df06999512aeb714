#include "workspace/pages.h"

#include "workspace/levels.h"

namespace curling {

void insertPages(Workspace& workspace, const std::vector<std::shared_ptr<const Page>>& pages) {
  Document document = workspace.document();
  const std::size_t at = workspace.pageIndex() + 1;
  document.pages.insert(document.pages.begin() + static_cast<std::ptrdiff_t>(at), pages.begin(), pages.end());
  workspace.editDocument(std::move(document), at);
}

void insertPage(Workspace& workspace, Page page) {
  insertPages(workspace, {std::make_shared<const Page>(std::move(page))});
}

void deletePage(Workspace& workspace) {
  Document document = workspace.document();
  document.pages.erase(document.pages.begin() + static_cast<std::ptrdiff_t>(workspace.pageIndex()));
  if (document.pages.empty()) document.add(blankPage());
  workspace.editDocument(std::move(document), workspace.pageIndex());
}

void movePage(Workspace& workspace, std::size_t to) {
  Document document = workspace.document();
  if (to >= document.pages.size()) return;
  const auto moved = document.pages[workspace.pageIndex()];
  document.pages.erase(document.pages.begin() + static_cast<std::ptrdiff_t>(workspace.pageIndex()));
  document.pages.insert(document.pages.begin() + static_cast<std::ptrdiff_t>(to), moved);
  workspace.editDocument(std::move(document), to);
}

}  // namespace curling
