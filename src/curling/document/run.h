// What was seen of a learner's program on one board. It holds no judgement: a Replay works that out anew.
#pragma once

#include <memory>

#include "curling/puzzle/board.h"

namespace curling {

inline constexpr int kMostCalls = 20'000;
inline constexpr int kDeepestCall = kMaxLimit;

// A cell of the program's own array that does not hold what it does on the untouched board.
struct ChangedCell {
  Cell cell;
  std::optional<std::int64_t> value;  // Nothing if the array has no such cell.
  bool operator==(const ChangedCell&) const = default;
};

// A call that stands for the start or for a throw's end, or the return of the innermost.
struct RunEvent {
  std::optional<Cell> call;
  int line = 0;           // That made the call, or that returns; 0 if it is not known.
  std::string arguments;  // "r = 0, c = 2"
  std::optional<std::int64_t> returned;
  std::optional<std::int64_t> best;  // The value of Run::bestName.
  std::vector<ChangedCell> changed;
  bool operator==(const RunEvent&) const = default;
};

struct OwnArray {
  std::string name;
  std::array<std::int64_t, 4> values{};  // By Tile.
  bool removesInside = false;            // A call begins with the block that its throw hit still there.
  bool restoresLate = false;             // It mends the board before the next throw, so a return may leave it changed.

  std::int64_t valueOf(Tile tile) const { return entryFor(tile, values); }
  bool operator==(const OwnArray&) const = default;
};

enum class RunEnd : std::uint8_t { Finished, Crashed, Stuck, TooDeep, TooLong, OutOfMemory, Flooded };
// Why it has no calls.
enum class Obstacle : std::uint8_t {
  None,
  NoRecursion,
  NoCalls,
  NoCell,
  NoCallLines,
  NoDebugger,
  RecorderFailed,
  ActsOtherwise
};
// How the board came to be the one.
enum class Finding : std::uint8_t { Chosen, Smallest, NoneFails, NoneFailsButSlow };

struct Run {
  std::string name;          // Of the source file, or the command.
  std::string source;        // Empty for a command.
  std::vector<Board> input;  // The last is followed. The others are there because its answer depends on them.
  Finding finding = Finding::Chosen;
  int boardsChecked = 0;
  std::optional<std::int64_t> printed;

  std::string function;
  std::string caller;    // Of its outermost calls.
  std::string bestName;  // The variable in which it keeps the best answer so far, or empty.
  std::optional<OwnArray> array;
  bool firstThrowOutside = false;  // Its outermost calls stand for the ends of first throws, and none for the start.
  std::vector<RunEvent> events;

  RunEnd end = RunEnd::Finished;
  int endLine = 0;
  Obstacle obstacle = Obstacle::None;
  std::string detail;  // The system's words for a crash, or the recorder's for its failure.
  // Of its first call, if it searches alike from two different starts, and so has no cell that could be followed.
  std::optional<int> blindCallLine;

  std::string asRead;  // Its JSON, if that has more in it than this version would write.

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
