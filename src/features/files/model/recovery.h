// Copies of unsaved work, which outlive a crash. Each window holds a lock on its own, so others leave it alone.
#pragma once

#include <atomic>
#include <chrono>
#include <mutex>
#include <vector>

#include "curling/document/document.h"
#include "general/platform/system.h"
#include "general/platform/worker.h"

namespace curling {

// Three files of one name: the document as a lesson, the rest of UnsavedWork, and the lock.
class RecoveryCopy {
 public:
  // Nothing if a running window holds it, or if the folder cannot be written.
  static std::optional<RecoveryCopy> claim(const std::filesystem::path& lockPath);

  std::filesystem::path lessonPath() const { return std::filesystem::path(lockPath_).replace_extension(".curling"); }
  std::filesystem::path originPath() const { return std::filesystem::path(lockPath_).replace_extension(".origin"); }
  // Keeps the lesson under a name that is not offered again.
  void setAside() const;
  void discard();

 private:
  std::filesystem::path lockPath_;
  OpenFile lock_;
};

struct UnsavedWork {
  Document document;
  std::size_t board = 0;
  std::filesystem::path origin;  // Empty if it was never saved.
  std::size_t originHash = 0;
};

struct LostWork : UnsavedWork {
  RecoveryCopy copy;
  std::chrono::system_clock::time_point written;
  std::string damage;  // Why the copy could not be read whole. The document is then a part of it, or empty.
};

class Recovery {
 public:
  // A page cannot tell whether the user let a download through, so it keeps each tab's last one in the same way.
  enum class Kind : std::uint8_t { Unsaved, Downloaded };

  // An empty folder turns recovery off.
  explicit Recovery(
      std::filesystem::path settingsFolder, std::function<void()> onFailure = [] {}, Kind kind = Kind::Unsaved)
      : folder_(std::move(settingsFolder)), onFailure_(std::move(onFailure)), kind_(kind) {}

  // Returns the copies that no running window holds, the newest first. With a name, it returns only that one.
  std::vector<LostWork> findLostWork(const std::string& name = "") const;
  // Of this window's copy, or empty.
  std::string name() const { return copy_ ? copy_->lessonPath().stem().string() : ""; }
  // Writes in the background, at once or within a second of the last write.
  void keep(UnsavedWork work);
  // Waits until the last document given is on disk, and says whether it got there.
  bool flush();
  void discard();
  bool failed() const { return failed_; }

  Recovery(const Recovery&) = delete;
  Recovery& operator=(const Recovery&) = delete;
  ~Recovery() { flush(); }

 private:
  std::filesystem::path copiesFolder() const { return folder_ / (kind_ == Kind::Unsaved ? "recovery" : "downloaded"); }
  void writeWhileChanged(Worker& self);

  std::filesystem::path folder_;
  std::function<void()> onFailure_;  // Called by the writer.
  Kind kind_;
  std::optional<RecoveryCopy> copy_;
  std::mutex mutex_;

  std::optional<UnsavedWork> unwritten_;
  bool writing_ = false;

  std::atomic<bool> failed_{false};
  std::optional<Worker> writer_;
};

}  // namespace curling
