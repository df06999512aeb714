// A RawLog holds a program's calls and variables, before anything is known of what they mean.
#pragma once

#include <map>

#include "curling/document/run.h"
#include "features/your_code/conventions/variable_parts.h"

namespace curling {

struct RawEvent {
  bool isCall = false;
  std::string function;
  int line = 0;
  RawNumber returned;
  // In a recording, the event happens at this step. An entry of a queue was made at an earlier step.
  Id step = 0;
  Id made = 0;
};

struct RawFunction {
  std::string name;
  std::string caller;  // This names the function that made the first call to this one.
  std::vector<std::string> arguments;
  bool isQueue = false;  // Each call stands for an entry, and is nested in the entry that added it.
};

struct RawLog {
  std::vector<RawEvent> events;
  std::map<std::string, RawFunction> functions;
  // Each variable's name maps to one value for each event.
  std::map<std::string, std::vector<RawNumber>> numbers;
  std::map<std::string, std::vector<SharedGrid>> grids;

  RunEnd end = RunEnd::Finished;
  int endLine = 0;
  Obstacle obstacle = Obstacle::None;
  std::string detail;
  int outermost = 0;  // This counts the outermost calls, including those that were skipped.
  std::string output;
  SharedRecording recording;
  bool isOutline = false;  // The recording lacks most of its lines.

  void add(RawEvent event, const VariableParts& parts);
  RawNumber numberAt(const std::string& name, std::size_t event) const {
    const auto found = numbers.find(name);
    return found != numbers.end() ? found->second[event] : std::nullopt;
  }
  // This returns the last line of the output, if that is a number.
  RawNumber lastPrinted() const;
};

// This many outermost calls belong to earlier boards. With kSkipAll, the calls are only counted.
inline constexpr int kSkipAll = INT32_MAX;

// These read the calls of the named functions, or the entries of the named queue. A set of cells becomes a grid with
// this side.
struct Excerpt {
  std::vector<std::string> names;
  int side = 0;
  int skip = 0;
};
RawLog callsIn(const SharedRecording& recording, const Excerpt& excerpt);
RawLog entriesIn(const SharedRecording& recording, const Excerpt& excerpt);
// This names the functions that call themselves or each other, or are written to do so.
std::vector<std::string> recursiveNamesIn(const Recording& recording);
// This gives a log without events, which ends as the recording does.
RawLog emptyLogOf(const SharedRecording& recording);

// This reads the `call A B DEPTH` lines of standard error, except the first `skip`. Each call is logged twice: for a
// function whose depth counts up, and for one whose depth counts down. Every line counts as an outermost call.
RawLog readCallLines(std::string_view errors, int skip, int mostCalls, RunEnd end);

}  // namespace curling
