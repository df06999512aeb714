// A Follower traces one program on any input. It works out the program's conventions the first time.
#pragma once

#include "features/your_code/conventions/conventions.h"
#include "features/your_code/runner/runner.h"

namespace curling {

class Follower {
 public:
  // The program must have been built for the debugger.
  explicit Follower(SharedProgram program) : program_(std::move(program)) {}

  const Program& program() const { return *program_; }
  // This traces the search on the last board. `unwatched` is how the program does on this input without a recorder, and
  // `printed` is its answer there. If the recorded run ends differently, its calls are not shown.
  Run follow(const std::vector<Board>& input, const ProcessResult& unwatched, RawNumber printed, const Waiter& waiter);

 private:
  bool makesNoCalls() const {
    return unfollowed_.obstacle == Obstacle::NoCalls && probes_[0].log.end == RunEnd::Finished &&
           !answersRightly(probes_);
  }
  void probe(Recorder recorder, Seconds patience, const Waiter& waiter);

  RawLog recordOn(const std::vector<Board>& input, int mostCalls, Seconds patience, const Waiter& waiter) const;

  SharedProgram program_;
  Recorder recorder_ = Recorder::CallLines;
  std::vector<BoardLog> probes_;
  std::optional<Conventions> conventions_;
  Run unfollowed_;  // If no conventions were found, this says why.
};

}  // namespace curling
