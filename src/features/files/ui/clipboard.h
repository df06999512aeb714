// The Clipboard copies text out of the window, and takes in boards and links that are pasted as text.
#pragma once

#include "app/model/settings.h"
#include "app/model/workspace.h"
#include "app/ui/dialogs/dialog.h"
#include "app/ui/notices.h"
#include "curling/formats/link.h"

namespace curling {

class Clipboard {
 public:
  Clipboard(Workspace& workspace, const Settings& settings, Dialogs& dialogs, Notices& notices)
      : workspace_(workspace), settings_(settings), dialogs_(dialogs), notices_(notices) {}

  void copy(const std::string& text, Msg done);
  void copyLink();
  void paste();
  // Where the clipboard cannot be read, the user can still paste into a field.
  void askForText();
  // This adds the boards in the text to the document. If the text is a link, it adds the link's board.
  void take(std::string_view text);

 private:
  void takeLink(std::string_view text);

  Workspace& workspace_;
  const Settings& settings_;
  Dialogs& dialogs_;
  Notices& notices_;
};

}  // namespace curling
