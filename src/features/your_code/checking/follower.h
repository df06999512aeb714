// A Follower traces one program on any input. It works out the program's conventions the first time.
#pragma once

#include "features/your_code/checking/tracer.h"

namespace curling {

class Follower {
 public:
  // A program that has a source must have been built for the step recorder.
  explicit Follower(SharedProgram program) : program_(std::move(program)) {}

  // This traces the search on the last board. `unwatched` is how the program does on this input without a recorder, and
  // `printed` is its answer there. If the recorded run ends differently, its calls are not shown.
  Run follow(const Boards& input, const ProcessResult& unwatched, RawNumber printed, const Waiter& waiter);

 private:
  Run followWith(Tracer::Means means, const Run& blank, const ProcessResult& unwatched, const Waiter& waiter);

  SharedProgram program_;
  std::map<Tracer::Means, Tracer> tracers_;
};

}  // namespace curling
