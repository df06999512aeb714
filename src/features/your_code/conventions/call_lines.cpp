// This reads the calls that a program reports itself.
#include <sstream>

#include "features/your_code/conventions/raw_log.h"

namespace curling {
namespace {

using CallLine = std::array<std::int64_t, 3>;

std::optional<CallLine> callLineIn(const std::string& line) {
  if (line.find("call") == std::string::npos) return std::nullopt;
  std::istringstream words(line);
  std::string first;
  CallLine numbers{};
  const bool whole = words >> first >> numbers[0] >> numbers[1] >> numbers[2] && first == "call" && !(words >> first);
  return whole && std::abs(numbers[2] / 2) < INT32_MAX ? std::optional(numbers) : std::nullopt;
}

void addCallLines(RawLog& log, const std::vector<CallLine>& lines, const std::string& function, int deeper) {
  const RawFunction& described = log.functions[function] = {"call", "", {"A", "B", "DEPTH"}};
  std::vector<CallLine> stack;
  const auto add = [&](bool isCall) {
    log.events.push_back({isCall, function});
    for (std::size_t index = 0; index < described.arguments.size(); ++index)
      log.numbers[described.arguments[index]].emplace_back(stack.back()[index]);
    if (!isCall) stack.pop_back();
  };
  for (const CallLine& line : lines) {
    while (!stack.empty() && stack.back()[2] + deeper != line[2]) add(false);
    stack.push_back(line);
    add(true);
  }
  while (!stack.empty() && log.end == RunEnd::Finished) add(false);
}

}  // namespace

RawLog readCallLines(std::string_view errors, int skip, int mostCalls, RunEnd end) {
  RawLog log{.end = end};
  std::vector<CallLine> calls;
  std::istringstream lines{std::string(errors.substr(0, errors.rfind('\n') + 1))};
  for (std::string line; std::getline(lines, line);) {
    const std::optional<CallLine> call = callLineIn(line);
    if (!call || ++log.outermost <= skip) continue;
    if (std::ssize(calls) == mostCalls) {
      log.end = RunEnd::TooLong;
      break;
    }
    calls.push_back(*call);
  }
  if (log.outermost == 0) log.obstacle = Obstacle::NoCallLines;
  if (calls.empty()) return log;
  addCallLines(log, calls, "+1", 1);
  addCallLines(log, calls, "-1", -1);
  return log;
}

}  // namespace curling
