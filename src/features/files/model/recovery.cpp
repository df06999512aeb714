#include "features/files/model/recovery.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <sstream>
#include <utility>

#include "curling/formats/document_writer.h"
#include "curling/formats/forms.h"
#include "curling/formats/lesson.h"
#include "general/platform/files.h"
#include "general/platform/host.h"

namespace curling {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds kWriteInterval{1};

// As a lesson, a document is several times the size of the contest text that it may have come from.
constexpr std::size_t kLargestCopy = 16 * kMaxFileBytes;

void readDocumentOf(LostWork& lost) {
  std::string json;
  try {
    json = readWholeFile(lost.copy.lessonPath(), kLargestCopy);
    const ReadLesson read = readLesson(json);
    if (read.fault) throw InputError(*read.fault);
    lost.document = read.document;
  } catch (const InputError& error) {
    lost.damage = error.asSentence(utf8Of(lost.copy.lessonPath()));
    lost.document = salvageLesson(json);
  } catch (const FileError& error) {
    lost.damage = error.what();
  }
}

void readOriginOf(LostWork& lost) {
  try {
    const std::string origin = readWholeFile(lost.copy.originPath(), kMaxFileBytes);
    lost.origin = pathFromUtf8(origin.substr(origin.find('\n') + 1));
    std::istringstream(origin) >> lost.board >> lost.originHash;
  } catch (const FileError&) {
    lost.origin.clear();
  }
}

}  // namespace

std::optional<RecoveryCopy> RecoveryCopy::claim(const fs::path& lockPath) {
  makePrivateFolder(lockPath.parent_path());
  RecoveryCopy copy;
  copy.lockPath_ = lockPath;
  copy.lock_ = openFile(lockPath, "ab");
  if (!copy.lock_ || !tryLock(copy.lock_.get())) return std::nullopt;
  return copy;
}

void RecoveryCopy::setAside() const {
  std::error_code ignored;
  fs::rename(lessonPath(), lessonPath().replace_extension(".damaged"), ignored);
}

void RecoveryCopy::discard() {
  std::error_code ignored;
  fs::remove(lessonPath(), ignored);
  fs::remove(originPath(), ignored);
  lock_.reset();
  fs::remove(lockPath_, ignored);
  syncFolder(lockPath_.parent_path());
}

std::vector<LostWork> Recovery::findLostWork(const std::string& name) const {
  std::vector<std::pair<fs::file_time_type, fs::path>> lessons;
  std::error_code error;
  for (fs::directory_iterator at(copiesFolder(), error); !folder_.empty() && !error && at != fs::end(at);
       at.increment(error)) {
    if (at->path().extension() == ".curling" && (name.empty() || at->path().stem() == name))
      lessons.emplace_back(at->last_write_time(error), at->path());
  }
  std::ranges::sort(lessons, std::greater{});
  std::vector<LostWork> found;
  for (auto& [time, path] : lessons) {
    std::optional<RecoveryCopy> copy = RecoveryCopy::claim(path.replace_extension(".lock"));
    if (!copy) continue;
    const auto age = std::chrono::duration_cast<std::chrono::seconds>(fs::file_time_type::clock::now() - time);
    LostWork& lost = found.emplace_back(LostWork{{}, std::move(*copy), std::chrono::system_clock::now() - age});
    readDocumentOf(lost);
    // A damaged copy must not be linked to its original file, because a save would then replace that with only a part.
    if (lost.damage.empty()) readOriginOf(lost);
  }
  return found;
}

void Recovery::keep(UnsavedWork work) {
  if (!copy_ && !folder_.empty()) {
    makePrivateFolder(folder_);
    std::random_device entropy;
    copy_ = RecoveryCopy::claim(copiesFolder() / fmt::format("{:08x}{:08x}.lock", entropy(), entropy()));
  }
  if (!copy_) {
    failed_ = true;
    return;
  }
  {
    const std::scoped_lock lock(mutex_);
    unwritten_ = std::move(work);
    if (std::exchange(writing_, true)) return;
  }
  writer_.emplace([this](Worker& self) { writeWhileChanged(self); });
}

// A browser stores only about 5 MB. A long recording can be made again, so it must not crowd out what the user wrote.
Document Recovery::fittingStorage(Document document) {
  constexpr std::size_t kLongestLog = std::size_t{256} << 10U;
  if (!inBrowser()) return document;
  for (std::size_t index = 0; index < document.boards.size(); ++index) {
    BoardEntry entry = document.boards[index];
    if (!entry.stops.empty() || !entry.recording() || entry.recording()->log().size() <= kLongestLog) continue;
    entry.program->recording = {};
    document.boards.set(index, std::move(entry));
  }
  return document;
}

void Recovery::writeWhileChanged(Worker& self) {
  std::unique_lock lock(mutex_);
  while (const auto work = std::exchange(unwritten_, std::nullopt)) {
    lock.unlock();
    try {
      if (copy_)
        saveAtomically(copy_->originPath(),
                       fmt::format("{} {}\n{}", work->board, work->originHash, utf8Of(work->origin)));
      if (copy_) saveAtomically(copy_->lessonPath(), lessonText(fittingStorage(work->document)));
      failed_ = false;
    } catch (const FileError&) {
      failed_ = true;
      onFailure_();
    }
    self.rest(kWriteInterval);
    lock.lock();
  }
  writing_ = false;
}

bool Recovery::flush() {
  writer_.reset();
  return !failed_;
}

void Recovery::discard() {
  flush();
  if (copy_) copy_->discard();
  copy_.reset();
}

}  // namespace curling
