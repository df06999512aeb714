// LearnerRuns runs the learner's program, and gives each run its board in the document.
#pragma once

#include "features/your_code/model/live_program.h"

namespace curling {

class Workspace;

class LearnerRuns {
 public:
  LearnerRuns(Workspace& workspace, Wake wake, WatchSource watchSource)
      : workspace_(workspace), program_(std::move(wake), std::move(watchSource)) {}

  const LiveProgram& program() const { return program_; }
  // The run gets a board of its own, or takes over the board of the program's last run.
  void open(const std::filesystem::path& path, WatchOrder order = {});
  void runAgain();
  void runHere();
  void cancel() { program_.cancel(); }
  void close() { program_.close(); }
  // This takes a finished run into the document, and starts a run if an edit needs one. No dialog may be open.
  void update();

 private:
  std::vector<Board> inputHere() const;
  void placeRun(const SharedRun& run);

  Workspace& workspace_;
  LiveProgram program_;
  std::optional<Board> triedOn_;  // A run that failed or was cancelled is not started again until the user asks.
};

}  // namespace curling
