#include "workspace/recovery.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <sstream>
#include <utility>

#include "formats/forms.h"
#include "formats/lesson.h"
#include "platform/files.h"

namespace curling {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds kWriteInterval{1};
constexpr const char* kRecoveryFolder = "recovery";

}  // namespace

std::optional<RecoveryCopy> RecoveryCopy::claim(const fs::path& lockPath) {
  std::error_code ignored;
  fs::create_directories(lockPath.parent_path(), ignored);
  RecoveryCopy copy;
  copy.lockPath_ = lockPath;
  copy.lock_ = openFile(lockPath, "ab");
  if (!copy.lock_ || !tryLock(copy.lock_.get())) return std::nullopt;
  return copy;
}

void RecoveryCopy::discard() {
  std::error_code ignored;
  fs::remove(lessonPath(), ignored);
  fs::remove(originPath(), ignored);
  lock_.reset();
  fs::remove(lockPath_, ignored);
}

std::optional<LostWork> Recovery::findLostWork() const {
  std::vector<std::pair<fs::file_time_type, fs::path>> lessons;
  std::error_code error;
  for (fs::directory_iterator at(folder_ / kRecoveryFolder, error); !folder_.empty() && !error && at != fs::end(at);
       at.increment(error)) {
    if (at->path().extension() == ".curling") lessons.emplace_back(at->last_write_time(error), at->path());
  }
  std::ranges::sort(lessons, std::greater{});
  for (auto& [time, path] : lessons) {
    std::optional<RecoveryCopy> copy = RecoveryCopy::claim(path.replace_extension(".lock"));
    if (!copy) continue;
    try {
      // As a lesson, a document is several times the size of the contest text that it may have come from.
      Document document = readLesson(readWholeFile(copy->lessonPath(), 16 * kMaxFileBytes));
      const std::string origin = fs::exists(copy->originPath()) ? readWholeFile(copy->originPath(), kMaxFileBytes) : "";
      LostWork lost{{std::move(document), 0, pathFromUtf8(origin.substr(origin.find('\n') + 1))}, std::move(*copy)};
      std::istringstream(origin) >> lost.board >> lost.originHash;
      return lost;
    } catch (const std::runtime_error&) {
      continue;  // Left where it is: a newer version may have written it.
    }
  }
  return std::nullopt;
}

void Recovery::keep(UnsavedWork work) {
  if (!copy_ && !folder_.empty()) {
    std::random_device entropy;
    copy_ = RecoveryCopy::claim(folder_ / kRecoveryFolder / fmt::format("{:08x}{:08x}.lock", entropy(), entropy()));
  }
  if (!copy_) {
    failed_ = true;
    return;
  }
  const std::scoped_lock lock(mutex_);
  unwritten_ = std::move(work);
  if (std::exchange(writing_, true)) return;
  if (writer_.joinable()) writer_.join();
  writer_ = std::thread(&Recovery::writeWhileChanged, this);
}

void Recovery::writeWhileChanged() {
  std::unique_lock lock(mutex_);
  while (const auto work = std::exchange(unwritten_, std::nullopt)) {
    lock.unlock();
    try {
      if (copy_)
        saveAtomically(copy_->originPath(),
                       fmt::format("{} {}\n{}", work->board, work->originHash, utf8Of(work->origin)));
      if (copy_) saveAtomically(copy_->lessonPath(), lessonText(work->document));
      failed_ = false;
    } catch (const FileError&) {
      failed_ = true;
    }
    lock.lock();
    hurry_.wait_for(lock, kWriteInterval, [&] { return flushing_; });
  }
  writing_ = false;
}

bool Recovery::flush() {
  if (!writer_.joinable()) return !failed_;
  {
    const std::scoped_lock lock(mutex_);
    flushing_ = true;
  }
  hurry_.notify_one();
  writer_.join();
  flushing_ = false;
  return !failed_;
}

void Recovery::discard() {
  flush();
  if (copy_) copy_->discard();
  copy_.reset();
}

}  // namespace curling
