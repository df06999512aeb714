#include "features/your_code/runner/raw_log.h"

#include <nlohmann/json.hpp>
#include <sstream>

#include "general/language/numbers.h"

namespace curling {
namespace {

using nlohmann::json;

RawNumber numberIn(const json& value) {
  return value.is_number_integer() ? RawNumber(value.get<std::int64_t>()) : std::nullopt;
}

std::shared_ptr<const RawGrid> gridIn(const json& rows) {
  RawGrid grid;
  for (const json& row : rows) std::ranges::transform(row, std::back_inserter(grid.emplace_back()), numberIn);
  return std::make_shared<const RawGrid>(std::move(grid));
}

// A variable keeps its value until the log gives another.
template <typename Value>
void extend(std::map<std::string, std::vector<Value>>& columns, std::size_t events, const json& changes,
            Value (*read)(const json&)) {
  for (auto& [name, column] : columns) column.push_back(Value(column.back()));
  for (const auto& [name, value] : changes.items()) {
    columns[name].resize(events);
    columns[name].back() = read(value);
  }
}

void readEnd(RawLog& log, const json& line) {
  const std::string how = line.at("end");
  for (const auto& [name, end] : {std::pair{"crashed", RunEnd::Crashed},
                                  {"stuck", RunEnd::Stuck},
                                  {"too-deep", RunEnd::TooDeep},
                                  {"too-long", RunEnd::TooLong}}) {
    if (how == name) log.end = end;
  }
  if (line.at("recurses") == false) log.obstacle = Obstacle::NoRecursion;
  log.endLine = line.at("line");
  log.detail = line.at("cause");
  log.outermost = line.at("outermost");
}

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

RawNumber RawLog::lastPrinted() const {
  const std::string text = output.substr(0, output.find_last_not_of(" \t\r\n") + 1);
  return wholeNumber<std::int64_t>(text.substr(text.rfind('\n') + 1));
}

std::optional<RawLog> readRecording(std::string_view text) {
  RawLog log;
  std::vector<std::string> stack;
  try {
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
      const json line = json::parse(text.substr(0, end));
      if (line.contains("end")) {
        readEnd(log, line);
        return log;
      }
      const bool isCall = line.contains("call");
      if (isCall) {
        stack.push_back(line["call"]);
        log.functions.try_emplace(stack.back(), RawFunction{line.at("name"), line.at("caller"), line.at("arguments")});
      }
      if (stack.empty()) break;
      log.events.push_back(
          {isCall, stack.back(), line.at("line"), isCall ? std::nullopt : numberIn(line.at("return"))});
      if (!isCall) stack.pop_back();
      extend(log.numbers, log.events.size(), line.at("numbers"), numberIn);
      extend(log.grids, log.events.size(), line.at("grids"), gridIn);
    }
  } catch (const json::exception&) {
    return std::nullopt;
  }
  return std::nullopt;
}

RawLog readCallLines(std::string_view errors, std::optional<int> skip, int mostCalls, RunEnd end) {
  RawLog log{.end = end};
  std::vector<CallLine> calls;
  std::istringstream lines{std::string(errors.substr(0, errors.rfind('\n') + 1))};
  for (std::string line; std::getline(lines, line);) {
    const std::optional<CallLine> call = callLineIn(line);
    if (!call || ++log.outermost <= skip.value_or(INT32_MAX)) continue;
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
