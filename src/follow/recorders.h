// The three ways to see a program's calls: gdb, Python's profile hook, and lines that it prints itself.
#pragma once

#include "follow/raw_log.h"
#include "follow/solution.h"

namespace curling {

enum class Recorder : std::uint8_t { Gdb, PythonHook, CallLines };

struct RecordedInput {
  std::vector<Board> boards;
  std::optional<int> skip = 0;  // The outermost calls that belong to earlier boards. Nothing: only count them all.
  int mostCalls = kMostCalls;
};

struct RecordingPlan {
  std::vector<RecordedInput> inputs;
  std::optional<std::string> function;  // Nothing: every one that can recurse, with all the grids that it sees.
  std::string grid;
  Seconds patience{5};  // For the next call or return.
};

// One log for each input.
std::vector<RawLog> record(Recorder recorder, const Solution& solution, const RecordingPlan& plan,
                           const Waiter& waiter);
RunEnd endOf(const ProcessResult& process);

}  // namespace curling
