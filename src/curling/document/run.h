// A Run is what was seen of a learner's program on one board. It holds no verdict, because a Replay computes that anew.
#pragma once

#include <memory>

#include "curling/document/lead.h"
#include "curling/puzzle/board.h"

namespace curling {

inline constexpr int kMostCalls = 20'000;
inline constexpr int kDeepestCall = kMaxLimit;

// This cell of the program's own array differs from its value on the untouched board.
struct ChangedCell {
  Cell cell;
  std::optional<std::int64_t> value;  // This is empty if the array has no such cell.
  bool operator==(const ChangedCell&) const = default;
};

// A RunEvent is either a call, which stands for the start or for the end of a throw, or the innermost call's return.
// In a search with a queue, each entry that is taken counts as a call, and there are no returns.
struct RunEvent {
  std::optional<Cell> call;
  int line = 0;           // This line made the call or returned. It is 0 if the line is not known.
  std::string arguments;  // An example is "r = 0, c = 2".
  std::optional<std::int64_t> returned;
  std::optional<std::int64_t> best;  // This is the value of the variable that Run::bestName names.
  std::vector<ChangedCell> changed;
  int parent = 0;  // This is the number of the entry that added this one to the queue, or 0.
  bool operator==(const RunEvent&) const = default;
};

struct OwnArray {
  std::string name;
  std::array<std::int64_t, 4> values{};  // The index is a Tile.
  bool removesInside = false;            // When a call begins, the block that its throw hit is still there.
  // The program restores the board only before the next throw, so a return may leave it changed.
  bool restoresLate = false;

  std::int64_t valueOf(Tile tile) const { return entryFor(tile, values); }
  bool operator==(const OwnArray&) const = default;
};

enum class RunEnd : std::uint8_t { Finished, Crashed, Stuck, TooDeep, TooLong, OutOfMemory, Flooded };
// An Obstacle says why a run has no calls.
enum class Obstacle : std::uint8_t {
  None,
  NoRecursion,
  NoCalls,
  NoCell,
  NoCallLines,
  NoDebugger,
  RecorderFailed,
  ActsOtherwise,
  UnsetCell
};
// A Finding says how the run's board was selected. With FailsElsewhere, no small input shows the program's failure.
enum class Finding : std::uint8_t { Chosen, Smallest, NoneFails, NoneFailsButSlow, FailsElsewhere };

struct Run {
  std::string name;          // This is the name of the source file, or the command.
  std::string source;        // This is empty for a command.
  std::vector<Board> input;  // The last board is traced. The others are there because its answer depends on them.
  Finding finding = Finding::Chosen;
  int boardsChecked = 0;
  std::optional<std::int64_t> printed;

  std::string function;
  std::string caller;    // This function makes the outermost calls.
  std::string bestName;  // This names the variable that holds the best answer so far, or is empty.
  std::optional<OwnArray> array;
  bool firstThrowOutside = false;  // The outermost calls stand for the ends of first throws, and none for the start.
  bool queue = false;              // The search has a queue or a stack of its own, which `function` names.
  std::vector<RunEvent> events;

  RunEnd end = RunEnd::Finished;
  int endLine = 0;
  Obstacle obstacle = Obstacle::None;
  std::string detail;  // This is the system's message for a crash, or the recorder's message for its own failure.
  // This is the line of the first call. It is set only if the program searches in the same way from two different
  // starts, and so has no cell that could be traced.
  std::optional<int> blindCallLine;

  std::optional<Lead> lead;
  std::vector<std::string> notes;  // These sentences give what a check of the program found besides.
  std::string debugOutput;         // The program printed this along with its answers.

  std::string asRead;  // This holds the run's JSON, if that contains more than this version would write.

  const Board& board() const { return input.back(); }
  bool brokeOff() const { return end != RunEnd::Finished && end != RunEnd::TooLong; }
  bool operator==(const Run&) const = default;
};

// Copies share one run, which never changes.
class SharedRun {
 public:
  SharedRun() = default;
  SharedRun(Run run) : run_(std::make_shared<const Run>(std::move(run))) {}

  explicit operator bool() const { return run_ != nullptr; }
  const Run& operator*() const { return *run_; }
  const Run* operator->() const { return run_.get(); }
  bool operator==(const SharedRun& other) const { return run_ == other.run_ || (run_ && other && *run_ == *other); }

 private:
  std::shared_ptr<const Run> run_;
};

}  // namespace curling
