// Recovery copies keep unsaved work through a crash. Each window locks its own copy, so other windows leave it alone.
#pragma once

#include <atomic>
#include <chrono>
#include <mutex>
#include <vector>

#include "curling/document/document.h"
#include "general/platform/system.h"
#include "general/platform/worker.h"

namespace curling {

// A copy is three files with the same stem: the document as a lesson, the rest of UnsavedWork, and the lock.
class RecoveryCopy {
 public:
  // There is no result if a running window holds the lock, or if the folder cannot be written.
  static std::optional<RecoveryCopy> claim(const std::filesystem::path& lockPath);

  std::filesystem::path lessonPath() const { return std::filesystem::path(lockPath_).replace_extension(".curling"); }
  std::filesystem::path originPath() const { return std::filesystem::path(lockPath_).replace_extension(".origin"); }
  // This renames the lesson file, so that it is kept but not offered again.
  void setAside() const;
  void discard();

 private:
  std::filesystem::path lockPath_;
  OpenFile lock_;
};

struct UnsavedWork {
  Document document;
  std::size_t board = 0;
  std::filesystem::path origin;  // This is empty if the document was never saved.
  std::size_t originHash = 0;
};

struct LostWork : UnsavedWork {
  RecoveryCopy copy;
  std::chrono::system_clock::time_point written;
  std::string damage;  // This says why the copy could not be read in full. The document is then partial or empty.
};

class Recovery {
 public:
  // The web version cannot tell whether the user accepted a download, so it also keeps each tab's last download.
  enum class Kind : std::uint8_t { Unsaved, Downloaded };

  // An empty folder turns recovery off.
  explicit Recovery(
      std::filesystem::path settingsFolder, std::function<void()> onFailure = [] {}, Kind kind = Kind::Unsaved)
      : folder_(std::move(settingsFolder)), onFailure_(std::move(onFailure)), kind_(kind) {}

  // This returns the copies that no running window holds, newest first. Given a name, it returns only that copy.
  std::vector<LostWork> findLostWork(const std::string& name = "") const;
  // This returns the name of this window's copy, or an empty string if there is no copy.
  std::string name() const { return copy_ ? copy_->lessonPath().stem().string() : ""; }
  // This writes the work in the background, either at once or within a second of the last write.
  void keep(UnsavedWork work);
  // This waits until the last document given to keep() is written, and returns whether the write succeeded.
  bool flush();
  void discard();
  bool failed() const { return failed_; }

  Recovery(const Recovery&) = delete;
  Recovery& operator=(const Recovery&) = delete;
  ~Recovery() { flush(); }

 private:
  std::filesystem::path copiesFolder() const { return folder_ / (kind_ == Kind::Unsaved ? "recovery" : "downloaded"); }
  static Document fittingStorage(Document document);
  void writeWhileChanged(Worker& self);

  std::filesystem::path folder_;
  std::function<void()> onFailure_;  // The writer calls this.
  Kind kind_;
  std::optional<RecoveryCopy> copy_;
  std::mutex mutex_;

  std::optional<UnsavedWork> unwritten_;
  bool writing_ = false;

  std::atomic<bool> failed_{false};
  std::optional<Worker> writer_;
};

}  // namespace curling
