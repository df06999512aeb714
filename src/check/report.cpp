#include "check/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "formats/encoding.h"
#include "formats/text_writer.h"
#include "search/words.h"
#include "solver/solver.h"

namespace curling {
namespace {

// A program's text, safe to put on a terminal.
std::string printable(std::string_view text, std::size_t longest) {
  std::string shown = validUtf8(text.substr(0, longest));
  std::ranges::replace_if(shown, [](char c) { return c >= 0 && c < ' ' && c != '\n'; }, ' ');
  return text.size() > longest ? shown + "..." : shown;
}

std::string indented(const std::string& text) {
  std::string result;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) result += "    " + line + "\n";
  return result;
}

std::string shellWord(const std::string& word) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '/' || c == '.' || c == '-' || c == '_';
  };
  if (std::ranges::all_of(word, plain)) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

std::string headline(const CheckRequest& request, const CheckResult& result, const Trial& trial) {
  const std::string lines =
      fmt::format("{} for {}", counted(std::ssize(trial.given), "line"), counted(std::ssize(trial.boards), "board"));
  switch (trial.failure) {
    case Failure::WrongAnswer:
      return fmt::format("Wrong answer on {} of {} boards, first in {}.", result.wrongAnswers, result.boards,
                         result.failedOn);
    case Failure::TooFewLines:
      return fmt::format(
          "Too few lines: {}. It must read boards from standard input until \"0 0\", and print one line for each.",
          lines);
    case Failure::TooManyLines:
      return fmt::format("Too many lines: {}. Does it answer the final \"0 0\", or print numbers for debugging?",
                         lines);
    case Failure::StrayText:
      return fmt::format("Text in the output that is not an answer: \"{}\". Print debug text to standard error.",
                         printable(trial.strayLine, 80));
    case Failure::Flood:
      return "Too much output: it was stopped after 1 MiB. Does it print in a loop that never ends?";
    case Failure::Crash:
      return fmt::format("Crash on {}: {}.", result.failedOn,
                         trial.process.detail.empty() ? fmt::format("it exited with status {}", trial.process.status)
                                                      : trial.process.detail);
    case Failure::Hang:
      return fmt::format("Time-out on {}: it hangs, or needs more than {} s (--timeout allows more).", result.failedOn,
                         request.timeout.count());
    default:
      return fmt::format("Cannot start {}: {}. Give a program that runs, such as ./a.out or python3 solution.py.",
                         shellWord(request.command[0]), trial.process.detail);
  }
}

std::string caseText(const Shrunk& shrunk) {
  const Trial& trial = shrunk.trial;
  const bool several = trial.boards.size() > 1;
  std::string text =
      fmt::format("\nThe smallest input found that fails{}", shrunk.outOfTime ? " (shrinking ran out of time)" : "");
  text += several ? fmt::format(" has {} boards", trial.boards.size()) : "";
  constexpr std::size_t kMostShown = 5;
  if (trial.boards.size() > kMostShown) return text + ". --out FILE saves it.\n";
  text += ":\n\n" + indented(contestText(trial.boards));
  for (std::size_t i = 0; i < trial.boards.size(); ++i) {
    const std::optional<Route> route = solve(trial.boards[i]);
    text += fmt::format("\nBoard {}:\n{}", i + 1, indented(artText(trial.boards[i])));
    text += fmt::format("  Right answer: {} ({})\n", trial.right[i],
                        route ? "route " + lettersOf(*route) : "no route within 10 throws");
    text += fmt::format("  Your answer:  {}\n", i < trial.given.size() ? std::to_string(trial.given[i]) : "none");
  }
  if (trial.failure != Failure::WrongAnswer && !trial.process.output.empty()) {
    text += "\nIts output:\n" + indented(printable(trial.process.output, 200));
  }
  if (!trial.process.errors.empty())
    text += "\nIts standard error:\n" + indented(printable(trial.process.errors, 1000));
  return text;
}

std::string diagnosis(const CheckResult& result) {
  std::string text = "\n";
  for (const Suspect& suspect : result.suspects) {
    text += fmt::format("Likely mistake: {}. The program {}.\n", suspect.name, suspect.meaning);
  }
  if (!result.suspects.empty())
    return text + fmt::format("That mistake gives exactly your answers on all {} boards.\n", result.boards);
  text += result.wrongAnswers < kWrongAnswersToName ? "Too few boards fail to name a mistake.\n"
                                                    : "Its answers fit none of the known mistakes.\n";
  for (const std::string& pattern : result.patterns) text += fmt::format("It {}.\n", pattern);
  return text;
}

std::string searchFlags(const SearchOptions& search) {
  std::string flags = fmt::format(" --mistake {}", infoOf(search.mistake).name);
  if (search.order != kDirs) flags += " --order " + lettersOf(search.order);
  for (const SwitchInfo& info : allSwitches()) {
    if (search.has(info.value)) flags += fmt::format(" --{}", info.name);
  }
  return flags;
}

std::string openCommand(const CheckResult& result, const Trial& trial, const std::string& labProgram,
                        const std::string& savedAs) {
  std::string command = shellWord(labProgram) + " ";
  if (savedAs.empty()) {
    std::string oneLine = contestText(trial.boards[trial.firstWrong()]);
    oneLine.pop_back();
    std::ranges::replace(oneLine, '\n', ' ');
    command = fmt::format("echo {} | {}-", shellWord(oneLine), command);
  } else {
    command += shellWord(savedAs.starts_with('-') ? "./" + savedAs : savedAs);
    if (trial.firstWrong() > 0) command += fmt::format(" --board {}", trial.firstWrong() + 1);
  }
  if (result.suspects.size() == 1) {
    if (const std::optional<SearchOptions>& search = result.suspects[0].search) command += searchFlags(*search);
  }
  return command;
}

}  // namespace

std::string checkReport(const CheckRequest& request, const CheckResult& result, const std::string& labProgram,
                        const std::string& savedAs) {
  if (!result.smallest) {
    return fmt::format("Passed: {} boards in {} files, with seed {}. The slowest file took {:.2f} s.\n", result.boards,
                       result.files, request.seed, result.slowest.count());
  }
  const Trial& trial = result.smallest->trial;
  std::string text = headline(request, result, trial) + "\n";
  if (trial.failure == Failure::CannotStart) return text;
  text += caseText(*result.smallest);
  if (trial.failure == Failure::WrongAnswer) text += diagnosis(result);
  return text + "\nTo watch the search:\n" + indented(openCommand(result, trial, labProgram, savedAs));
}

}  // namespace curling
