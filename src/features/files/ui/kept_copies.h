// KeptCopies offers the user what the program has kept: unsaved work, and documents that the web version downloaded.
#pragma once

#include <optional>
#include <string>

#include "app/model/workspace.h"
#include "app/ui/dialogs/dialog.h"
#include "app/ui/notices.h"

namespace curling {

class KeptCopies {
 public:
  using Then = std::function<void()>;
  // This function asks about unsaved work before a copy replaces the document.
  using AskToSave = std::function<void(const Then&)>;

  KeptCopies(Workspace& workspace, Dialogs& dialogs, Notices& notices, AskToSave askToSave, Then restored);

  // This restores the named copy without asking, because it is this window's own copy from before a reload.
  bool resume(const std::string& name);
  // This returns whether there was any lost work to offer.
  bool offerLostWork();

  // This keeps the document as this tab's last download, and returns whether there was room for it.
  bool keepDownload();
  // This opens this tab's last download. If the tab has made none, it offers the downloads of closed tabs.
  void reopenDownload();

 private:
  void openDownload(const UnsavedWork& work);

  Workspace& workspace_;
  Dialogs& dialogs_;
  Notices& notices_;
  AskToSave askToSave_;
  Then restored_;
  Recovery downloads_;
  std::optional<UnsavedWork> lastDownload_;
};

}  // namespace curling
