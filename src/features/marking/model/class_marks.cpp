#include "features/marking/model/class_marks.h"

namespace curling {

bool holdsAnswers(const std::filesystem::path& path) try {
  constexpr std::size_t kFrontOfAnswers = 4096;
  return extensionOf(path) == ".json" && isAnswersFile(readFront(path, kFrontOfAnswers));
} catch (const FileError&) {
  return false;
}

void ClassMarks::open(const std::filesystem::path& path) {
  const bool isLoose = holdsAnswers(path);
  std::vector<std::filesystem::path> paths = isLoose ? looseAnswers_ : decltype(paths){};
  paths.push_back(path);
  close();
  if (isLoose) looseAnswers_ = paths;
  name_ = shownName(path.has_filename() ? path.filename() : path.parent_path().filename());
  reading_.start(wake_, [paths](Progress&) { return std::make_shared<const HandIns>(paths); });
}

void ClassMarks::close() {
  reading_.cancel();
  marking_.reset();
  handIns_.reset();
  looseAnswers_.clear();
  problem_.clear();
  savedMarks_ = 0;
}

void ClassMarks::update() try {
  const std::optional<SharedHandIns> read = reading_.take();
  if (!read) return;
  handIns_ = *read;
  problem_ = handIns_->programs.empty() ? "" : tools_.whyUnsafe();
  if (problem_.empty()) marking_.emplace(handIns_, tools_.mark, wake_);
} catch (const std::runtime_error& error) {
  problem_ = sentenceOf(error);
}

void ClassMarks::markUnconfined() { marking_.emplace(handIns_, tools_.mark, wake_); }

void ClassMarks::stop() {
  if (marking_) marking_->stop();
}

ClassMarks::Stage ClassMarks::stage() const {
  if (marking_) return Stage::Open;
  if (handIns_) return Stage::Unsafe;
  return reading_.running() ? Stage::Reading : Stage::Empty;
}

}  // namespace curling
