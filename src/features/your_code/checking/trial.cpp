#include "features/your_code/checking/trial.h"

#include <algorithm>
#include <sstream>

#include <iterator>
#include "curling/formats/text_writer.h"
#include "curling/solver/solver.h"
#include "general/language/numbers.h"
#include "general/platform/worker.h"

namespace curling {
namespace {

constexpr const char* kSpaces = " \t\r\n";

Failure formOf(const std::string& line) {
  if (line.empty()) return Failure::EmptyLine;
  const std::size_t first = line.find_first_not_of(" \t+");
  if (first != std::string::npos && wholeNumber<int>(line.substr(first))) return Failure::Padding;
  const std::size_t last = line.find_last_not_of("-0123456789");
  const bool labelled =
      last != std::string::npos && last + 1 < line.size() &&
      std::string_view(":>?=").find(line[std::min(line.find_last_not_of(' ', last), last)]) != std::string::npos;
  return labelled ? Failure::Prompt : Failure::StrayText;
}

// This stops at the first line that is not a number in the form that a judge expects.
Failure readAnswers(Trial& trial) {
  const std::string& output = trial.process.output;
  const std::size_t end = output.find_last_not_of(kSpaces) + 1;
  const std::string tail = output.substr(end);
  trial.noFinalNewline = end > 0 && tail.find('\n') == std::string::npos;
  trial.trailingBlanks = !tail.empty() && tail != "\n" && tail != "\r\n";
  std::istringstream lines(output.substr(0, end));
  for (std::string line; std::getline(lines, line);) {
    if (line.ends_with('\r')) line.pop_back();
    const std::size_t length = line.find_last_not_of(kSpaces) + 1;
    trial.trailingBlanks |= length < line.size();
    line.erase(length);
    const std::optional<int> answer = wholeNumber<int>(line);
    if (!answer || std::to_string(*answer) != line) {
      trial.strayLine = line;
      return formOf(line);
    }
    trial.given.push_back(*answer);
  }
  return Failure::None;
}

// This says whether all the answers are on one line, with or without spaces between them.
bool lacksNewlines(const Trial& trial) {
  const std::string& output = trial.process.output;
  const std::string line = output.substr(0, output.find_last_not_of(kSpaces) + 1);
  if (trial.boards.size() < 2 || line.find_first_not_of("-0123456789 \t") != std::string::npos) return false;
  std::istringstream words(line);
  std::string together;
  for (const int answer : trial.right) together += std::to_string(answer);
  return line == together || std::distance(std::istream_iterator<std::string>(words), {}) == std::ssize(trial.boards);
}

// Some languages report a lack of memory as an error in the program.
bool saysOutOfMemory(const std::string& errors) {
  return errors.find("MemoryError") != std::string::npos || errors.find("bad_alloc") != std::string::npos;
}

Failure judge(Trial& trial) {
  const Failure form = readAnswers(trial);
  const ProcessResult& process = trial.process;
  if (process.exit == Exit::CannotStart) return Failure::CannotStart;
  if (process.exit == Exit::TimedOut) return Failure::Hang;
  if (process.exit == Exit::Flooded) return Failure::Flood;
  if (process.exit == Exit::OutOfMemory) return Failure::OutOfMemory;
  if (!process.succeeded()) return Failure::Crash;
  if (form == Failure::None && trial.given == trial.right) return Failure::None;
  if (!process.readInput) return Failure::IgnoresInput;
  if (lacksNewlines(trial)) {
    trial.given.clear();
    return Failure::NoNewline;
  }
  if (form != Failure::None) return form;
  if (trial.given.size() == trial.right.size()) return Failure::WrongAnswer;
  return trial.given.size() < trial.right.size() ? Failure::TooFewLines : Failure::TooManyLines;
}

}  // namespace

bool Trial::lackedMemory() const {
  return failure == Failure::OutOfMemory || (failure == Failure::Crash && saysOutOfMemory(process.errors));
}

int Trial::wrongAnswers() const {
  int count = 0;
  for (std::size_t index = 0; index < std::min(given.size(), right.size()); ++index)
    count += given[index] != right[index] ? 1 : 0;
  return count;
}

std::size_t Trial::firstWrong() const {
  return std::min<std::size_t>(std::ranges::mismatch(right, given).in1 - right.begin(), right.size() - 1);
}

Trial runTrial(const Program& program, Boards boards, ProcessLimits limits) {
  Trial trial{std::move(boards)};
  for (const Board& board : trial.boards) {
    Worker::shareTime();
    trial.right.push_back(answerNumber(solve(board)));
  }
  limits.clock = ProcessLimits::Clock::Processor;
  trial.process = program.run(contestText(trial.boards), limits);
  trial.failure = judge(trial);
  return trial;
}

}  // namespace curling
