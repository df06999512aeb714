// Offers the user what the program has kept: work that was not saved, and the documents that a page has downloaded.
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
  // It asks about unsaved work before a copy replaces the document.
  using AskToSave = std::function<void(const Then&)>;

  KeptCopies(Workspace& workspace, Dialogs& dialogs, Notices& notices, AskToSave askToSave, Then restored);

  // Restores this copy without asking. It is the window's own, from before a reload.
  bool resume(const std::string& name);
  // Says whether there was any to offer.
  bool offerLostWork();

  // Keeps the document as this tab's last download, and says whether there was room.
  bool keepDownload();
  // Opens this tab's last download. A tab that has made none is offered those of closed tabs.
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
