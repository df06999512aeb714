// The window asks for runs through these types, without knowing how the runs are made.
#pragma once

#include <filesystem>
#include <functional>

#include "curling/document/run.h"
#include "general/platform/encodings.h"
#include "general/recording/recording.h"

namespace curling {

// A Waiter stands for whoever waits for work on a learner's program.
struct Waiter {
  std::function<void(const std::string& stage, double share)> show = [](const std::string&, double) {};
  std::function<bool()> cancelled = [] { return false; };
};

struct Source {
  // This throws FileError.
  static Source read(const std::filesystem::path& path);
  // Bytes that the stated encoding cannot decode become U+FFFD.
  std::string text() const { return shownText(bytes); }
  bool operator==(const Source&) const = default;

  std::filesystem::path path;
  SourceLanguage language = SourceLanguage::C;
  std::string bytes;
  bool hasFolder = true;  // If this is false, the program was typed or pasted, and its path is only a name.
};

struct RecordOrder {
  std::string input;
  double seconds = 120;  // This limits the CPU time.
  // This is given the recording so far, from time to time, on the thread that records.
  std::function<void(SharedRecording)> offer;
  // Once this returns true, the recording ends, and keeps what it has.
  std::function<bool()> stopped = [] { return false; };
  Id mostSteps = kMostRecordedSteps;
  // An outline has the calls that can lead to a recursion, with their variables, but few lines. Only gdb makes one.
  bool outline = false;
};

struct WatchOrder {
  std::vector<Board> input;          // The default is the smallest input that the program fails.
  std::optional<std::size_t> board;  // The default is the first board that it gets wrong.
};

// A program that hangs on every board, or crashes on any input, cannot be recognised either way.
enum class SolvesCurling : std::uint8_t { Yes, No, Unknown };

// This machine lacks a tool that the program needs, or the tool does not work. The program is not at fault.
class ToolError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The tools work on one program, which they build the first time. They throw std::runtime_error if they cannot.
struct ProgramTools {
  std::function<SolvesCurling(const Waiter&)> solvesCurling;
  std::function<Run(const WatchOrder&, const Waiter&)> watch;
  std::function<SharedRecording(const RecordOrder&, const Waiter&)> record;
};
using ToolsForSource = std::function<ProgramTools(Source)>;

}  // namespace curling
