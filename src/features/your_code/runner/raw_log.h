// A program's calls and variables as a recorder saw them, before anything is known of what they mean.
#pragma once

#include <map>

#include "curling/document/run.h"

namespace curling {

using RawNumber = std::optional<std::int64_t>;
using RawGrid = std::vector<std::vector<RawNumber>>;  // A flat array is one row.

struct RawEvent {
  bool isCall = false;
  std::string function;  // As the recorder tells functions apart.
  int line = 0;
  RawNumber returned;
  bool operator==(const RawEvent&) const = default;
};

struct RawFunction {
  std::string name;
  std::string caller;  // Of its first call.
  std::vector<std::string> arguments;
};

struct RawLog {
  std::vector<RawEvent> events;
  std::map<std::string, RawFunction> functions;
  // By name, and then one for each event.
  std::map<std::string, std::vector<RawNumber>> numbers;
  std::map<std::string, std::vector<std::shared_ptr<const RawGrid>>> grids;

  RunEnd end = RunEnd::Finished;
  int endLine = 0;
  Obstacle obstacle = Obstacle::None;
  std::string detail;
  int outermost = 0;  // How many such calls there were, those that were skipped included.
  std::string output;

  RawNumber numberAt(const std::string& name, std::size_t event) const {
    const auto found = numbers.find(name);
    return found != numbers.end() ? found->second[event] : std::nullopt;
  }
  // The last line of the output, if that is a number.
  RawNumber lastPrinted() const;
};

// As scripts/recording.py writes it. Nothing unless it has its end.
std::optional<RawLog> readRecording(std::string_view text);
// From the `call A B DEPTH` lines of standard error, without the first `skip`. Each call is there twice: for a function
// whose depth counts up, and for one whose depth counts down. Every line counts as outermost.
RawLog readCallLines(std::string_view errors, std::optional<int> skip, int mostCalls, RunEnd end);

}  // namespace curling
