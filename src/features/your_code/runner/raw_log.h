// A RawLog holds a program's calls and variables as a recorder saw them, before anything is known of what they mean.
#pragma once

#include <map>

#include "curling/document/run.h"

namespace curling {

using RawNumber = std::optional<std::int64_t>;
using RawGrid = std::vector<std::vector<RawNumber>>;  // A flat array is one row.

struct RawEvent {
  bool isCall = false;
  std::string function;  // The recorder tells functions apart by this key.
  int line = 0;
  RawNumber returned;
  bool operator==(const RawEvent&) const = default;
};

struct RawFunction {
  std::string name;
  std::string caller;  // This names the function that made the first call to this one.
  std::vector<std::string> arguments;
};

struct RawLog {
  std::vector<RawEvent> events;
  std::map<std::string, RawFunction> functions;
  // Each variable's name maps to one value for each event.
  std::map<std::string, std::vector<RawNumber>> numbers;
  std::map<std::string, std::vector<std::shared_ptr<const RawGrid>>> grids;

  RunEnd end = RunEnd::Finished;
  int endLine = 0;
  Obstacle obstacle = Obstacle::None;
  std::string detail;
  int outermost = 0;  // This counts the outermost calls, including those that were skipped.
  std::string output;

  RawNumber numberAt(const std::string& name, std::size_t event) const {
    const auto found = numbers.find(name);
    return found != numbers.end() ? found->second[event] : std::nullopt;
  }
  // This returns the last line of the output, if that is a number.
  RawNumber lastPrinted() const;
};

// This reads a log that scripts/recording.py wrote. There is no result unless the log is complete.
std::optional<RawLog> readRecording(std::string_view text);
// This reads the `call A B DEPTH` lines of standard error, except the first `skip`. Each call is logged twice: for a
// function whose depth counts up, and for one whose depth counts down. Every line counts as an outermost call.
RawLog readCallLines(std::string_view errors, std::optional<int> skip, int mostCalls, RunEnd end);

}  // namespace curling
