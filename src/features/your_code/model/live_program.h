// A LiveProgram is the source file that the user opened. Nothing else is ever run: a lesson holds only what was seen.
#pragma once

#include <mutex>

#include "app/model/task.h"
#include "features/your_code/replay/watching.h"

namespace curling {

class LiveProgram {
 public:
  struct Stage {
    std::string text;
    double share = 0;
  };

  // Without `watchSource`, as in a browser, no program can be opened.
  LiveProgram(Wake wake, WatchSource watchSource) : wake_(std::move(wake)), watchSource_(std::move(watchSource)) {}

  bool possible() const { return watchSource_ != nullptr; }
  bool isOpen() const { return !path_.empty(); }
  const std::filesystem::path& path() const { return path_; }
  std::string name() const;
  bool made(const Run& run) const { return isOpen() && run.name == name() && run.source == source_; }

  // This builds the file as it is. With `thenCheck`, a correct answer on this input starts a search for a wrong one.
  void open(const std::filesystem::path& path, WatchOrder order, bool thenCheck = false);
  // This runs the program as it was last built.
  void runOn(std::vector<Board> input);
  // This also clears problem().
  void cancel();
  void close();

  bool working() const { return task_.running(); }
  // This says whether the run that is in progress, or was just taken, may bring a board of its own.
  bool opening() const { return opening_; }
  Stage stage() const;
  std::optional<Run> take();
  // This says why the last run could not be made. It is empty if there was no problem.
  const std::string& problem() const { return problem_; }
  // This says whether the file has been saved with other content since it was built.
  bool changed() const { return changed_; }

 private:
  void start(std::function<Run(const Waiter&)> work);

  Wake wake_;
  WatchSource watchSource_;
  std::filesystem::path path_;
  std::string source_;
  std::string problem_;
  WatchProgram watch_;
  bool opening_ = false;
  mutable std::mutex stageMutex_;
  Stage stage_;
  std::atomic<bool> changed_ = false;
  std::optional<Worker> lookout_;
  Task<Run> task_;
};

}  // namespace curling
