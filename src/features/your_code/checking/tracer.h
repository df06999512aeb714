// A Tracer gets the calls of one program by one means. It learns on the probes what those calls stand for.
#pragma once

#include "features/your_code/checking/inputs.h"
#include "features/your_code/conventions/conventions.h"
#include "features/your_code/runner/runner.h"

namespace curling {

class Tracer {
 public:
  enum class Means : std::uint8_t { Recorder, CallLines };
  // Recording every line is slow, so a log that needs them is cut off sooner.
  enum class Need : std::uint8_t { FirstLines, MoreLines, Calls };

  Tracer(SharedProgram program, Means means, const Waiter& waiter);

  const std::optional<Conventions>& conventions() const { return conventions_; }
  // The program has answered wrongly. So even if it is right on the probes, many of its calls there may be illegal.
  void allowForBug();
  // The log has the calls for the last board.
  RawLog logOn(const Boards& input, Need need, const Waiter& waiter) const;
  // If the program has no conventions, the run says why.
  Run runOf(const BoardLog& seen) const;

 private:
  struct Extent {
    Id steps = 0;
    bool outline = false;
  };

  void probe(const Waiter& waiter);
  void findSearch(const Board& board, Extent& extent, const Waiter& waiter);
  void explainLackOfConventions(Extent extent, const Waiter& waiter);
  SharedRecording record(const Boards& input, Extent extent, const Waiter& waiter) const;
  RawLog excerptOf(const SharedRecording& recording, const Board& board, int skip, Extent extent) const;
  RawLog log(const Boards& input, int skip, Extent extent, const Waiter& waiter) const;
  bool canOutline() const;

  SharedProgram program_;
  Means means_;
  std::vector<std::string> names_;  // These name the recursive functions, or the queue.
  bool hasQueue_ = false;
  std::vector<BoardLog> probes_;
  std::optional<Conventions> conventions_;
  Run unfollowed_;
};

}  // namespace curling
