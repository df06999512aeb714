#include "check/trial.h"

#include <algorithm>
#include <charconv>
#include <sstream>

#include "formats/text_writer.h"
#include "solver/solver.h"

namespace curling {
namespace {

// False at the first line that is not a number.
bool readAnswers(Trial& trial) {
  constexpr const char* kSpaces = " \t\r\n";
  const std::string& output = trial.process.output;
  std::istringstream lines(output.substr(0, output.find_last_not_of(kSpaces) + 1));
  for (std::string line; std::getline(lines, line);) {
    line.erase(line.find_last_not_of(kSpaces) + 1);
    int answer = 0;
    const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), answer);
    if (error != std::errc{} || end != line.data() + line.size()) {
      trial.strayLine = line;
      return false;
    }
    trial.given.push_back(answer);
  }
  return true;
}

Failure judge(Trial& trial) {
  const bool onlyNumbers = readAnswers(trial);
  switch (trial.process.exit) {
    case Exit::CannotStart:
      return Failure::CannotStart;
    case Exit::TimedOut:
      return Failure::Hang;
    case Exit::Flooded:
      return Failure::Flood;
    case Exit::OutOfMemory:
      return Failure::OutOfMemory;
    case Exit::Crashed:
      return Failure::Crash;
    case Exit::Normal:
      break;
  }
  if (trial.process.status != 0) return Failure::Crash;
  if (!onlyNumbers) return Failure::StrayText;
  if (trial.given.size() < trial.right.size()) return Failure::TooFewLines;
  if (trial.given.size() > trial.right.size()) return Failure::TooManyLines;
  return trial.given == trial.right ? Failure::None : Failure::WrongAnswer;
}

}  // namespace

std::size_t Trial::firstWrong() const {
  return std::min<std::size_t>(std::ranges::mismatch(right, given).in1 - right.begin(), right.size() - 1);
}

Trial runTrial(const Solution& solution, Boards boards, const ProcessLimits& limits) {
  Trial trial{std::move(boards)};
  for (const Board& board : trial.boards) trial.right.push_back(answerNumber(solve(board)));
  trial.process = solution.run(contestText(trial.boards), limits);
  trial.failure = judge(trial);
  return trial;
}

}  // namespace curling
