// New, open, save and quit, each asking first when work would be lost.
#pragma once

#include <utility>

#include "ui/dialogs/dialog.h"
#include "ui/notices.h"
#include "workspace/settings.h"
#include "workspace/workspace.h"

namespace curling {

class FileActions {
 public:
  using Then = std::function<void()>;

  FileActions(Workspace& workspace, Settings& settings, Dialogs& dialogs, Notices& notices)
      : workspace_(workspace), settings_(settings), dialogs_(dialogs), notices_(notices) {}

  // Asks about unsaved work, and goes on unless the user cancels.
  void afterAskingToSave(const Then& then);
  void newDocument();
  void browseAndOpen();
  void browseAndRun();
  void openRecent();
  // A page cannot tell whether the user let a download through, so it keeps the last document that it gave.
  static std::optional<std::filesystem::path> lastDownload();
  void reopenDownload();
  // Asks before it runs a source file.
  void openPath(const std::filesystem::path& path);
  void openLink(std::string_view text);
  // Without asking; says what of the file was not read.
  void show(DocumentFile file, std::size_t board = 0);
  void save(const Then& then = {});
  void saveAs(const Then& then = {});
  // Without asking: the work of this recovery copy, which is the window's own from before a reload.
  bool resume(const std::string& copy);
  void offerLostWork();
  void quit();
  // True once, when the user has chosen to quit.
  bool takeQuit() { return std::exchange(quitting_, false); }

 private:
  void openBoards(const std::filesystem::path& path);
  void saveTo(const std::filesystem::path& path, Form form, const Then& then);
  void write(const std::filesystem::path& path, Form form, const Then& then);
  void noteRecent();
  bool keepDownload() const;

  Workspace& workspace_;
  Settings& settings_;
  Dialogs& dialogs_;
  Notices& notices_;
  bool quitting_ = false;
};

}  // namespace curling
