#include "features/files/ui/kept_copies.h"

#include "app/model/migrations.h"
#include "features/files/ui/copies_dialog.h"
#include "general/platform/encodings.h"
#include "general/platform/host.h"

namespace curling {
namespace {

// The kept downloads share the browser's small storage with the copies of unsaved work.
constexpr std::size_t kMostDownloadsOfClosedTabs = 4;

}  // namespace

KeptCopies::KeptCopies(Workspace& workspace, Dialogs& dialogs, Notices& notices, AskToSave askToSave, Then restored)
    : workspace_(workspace),
      dialogs_(dialogs),
      notices_(notices),
      askToSave_(std::move(askToSave)),
      restored_(std::move(restored)),
      downloads_(inBrowser() ? settingsFolder() : std::filesystem::path(), [] {}, Recovery::Kind::Downloaded) {}

bool KeptCopies::resume(const std::string& name) {
  if (name.empty()) return false;
  std::vector<LostWork> found = workspace_.recovery().findLostWork(name);
  if (found.empty() || !found[0].damage.empty()) return false;
  workspace_.restore(std::move(found[0]));
  notices_.show(say(Msg::WorkIsBack));
  return true;
}

bool KeptCopies::offerLostWork() {
  std::vector<LostWork> found = workspace_.recovery().findLostWork();
  if (found.empty()) return false;
  offerCopies(dialogs_, Recovery::Kind::Unsaved, std::move(found), [this](const std::shared_ptr<LostWork>& lost) {
    askToSave_([this, lost] {
      workspace_.restore(std::move(*lost));
      restored_();
    });
  });
  return true;
}

bool KeptCopies::keepDownload() {
  std::vector<LostWork> older = downloads_.findLostWork();
  for (std::size_t index = kMostDownloadsOfClosedTabs; index < older.size(); ++index) older[index].copy.discard();
  lastDownload_ = {workspace_.document(), workspace_.boardIndex(), workspace_.file().path()};
  downloads_.keep(*lastDownload_);
  return downloads_.flush();
}

void KeptCopies::openDownload(const UnsavedWork& work) {
  askToSave_(
      [this, work] { workspace_.open(DocumentFile(work.document, shownName(work.origin.filename())), work.board); });
}

void KeptCopies::reopenDownload() {
  if (lastDownload_) return openDownload(*lastDownload_);
  std::vector<LostWork> found = downloads_.findLostWork();
  if (found.empty()) return notices_.show(say(Msg::NoDownloadKept));
  for (LostWork& each : found) migrateDownload(each);
  if (found.size() == 1 && found[0].damage.empty()) return openDownload(found[0]);
  offerCopies(dialogs_, Recovery::Kind::Downloaded, std::move(found),
              [this](const std::shared_ptr<LostWork>& chosen) { openDownload(*chosen); });
}

}  // namespace curling
