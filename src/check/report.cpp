#include "check/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "formats/encoding.h"
#include "formats/link.h"
#include "formats/text_writer.h"
#include "platform/shell.h"
#include "solver/solver.h"
#include "text/catalog.h"

namespace curling {
namespace {

// A program's text, safe to put on a terminal.
std::string printable(std::string_view text, std::size_t longest) {
  std::string shown(text.substr(0, longest));
  std::ranges::replace_if(shown, [](char c) { return c == '\r' || c == '\t'; }, ' ');
  shown = forTerminal(shown);
  return text.size() > longest ? shown + "..." : shown;
}

std::string indented(const std::string& text) {
  std::string result;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) result += "    " + line + "\n";
  return result;
}

std::string headline(const CheckRequest& request, const CheckResult& result, const Trial& trial) {
  const std::string lines = say(Msg::CountLines, with<"count">(std::ssize(trial.given)));
  const std::string boards = say(Msg::CountBoards, with<"count">(std::ssize(trial.boards)));
  switch (trial.failure) {
    case Failure::WrongAnswer:
      return say(Msg::WrongAnswer, with<"wrong">(result.wrongAnswers), with<"total">(result.boards),
                 with<"input">(result.failedOn));
    case Failure::TooFewLines:
      return say(Msg::TooFewLines, with<"lines">(lines), with<"boards">(boards));
    case Failure::TooManyLines:
      return say(Msg::TooManyLines, with<"lines">(lines), with<"boards">(boards));
    case Failure::StrayText:
      return say(Msg::StrayText, with<"text">(printable(trial.strayLine, 80)));
    case Failure::Flood:
      return say(Msg::Flood);
    case Failure::Crash:
      if (!trial.process.detail.empty())
        return say(Msg::Crash, with<"input">(result.failedOn), with<"cause">(trial.process.detail));
      return say(Msg::BadExit, with<"input">(result.failedOn), with<"status">(std::to_string(trial.process.status)));
    case Failure::Hang:
      return say(Msg::TimeOut, with<"input">(result.failedOn),
                 with<"seconds">(fmt::to_string(request.timeout.count())));
    default:
      return say(Msg::CannotStart, with<"program">(shellWord(request.command[0]).value_or(request.command[0])),
                 with<"cause">(trial.process.detail));
  }
}

constexpr int kMostBoardsShown = 5;

std::string caseHeading(const Shrunk& shrunk) {
  const auto boards = std::ssize(shrunk.trial.boards);
  if (boards > kMostBoardsShown) {
    return shrunk.outOfTime ? say(Msg::LongCaseUnshrunk, with<"boards">(boards))
                            : say(Msg::LongCase, with<"boards">(boards));
  }
  return shrunk.outOfTime ? say(Msg::CaseUnshrunk, with<"count">(boards)) : say(Msg::Case, with<"count">(boards));
}

std::string section(const std::string& heading, const std::string& text) {
  return "\n" + heading + "\n" + indented(text);
}

std::string caseText(const Shrunk& shrunk) {
  const Trial& trial = shrunk.trial;
  std::string text = "\n" + caseHeading(shrunk) + "\n";
  if (trial.boards.size() > kMostBoardsShown) return text;
  text += "\n" + indented(contestText(trial.boards));
  for (int index = 0; index < std::ssize(trial.boards); ++index) {
    const std::optional<Route> route = solve(trial.boards[index]);
    text += section(say(Msg::CaseBoard, with<"number">(index + 1)), artText(trial.boards[index]));
    text += fmt::format(
        "  {}\n  {}\n",
        route ? say(Msg::RightAnswer, with<"answer">(trial.right[index]), with<"route">(lettersOf(*route)))
              : say(Msg::RightAnswerNone),
        index < std::ssize(trial.given) ? say(Msg::YourAnswer, with<"answer">(std::to_string(trial.given[index])))
                                        : say(Msg::YourAnswerNone));
  }
  if (trial.failure != Failure::WrongAnswer && !trial.process.output.empty())
    text += section(say(Msg::ItsOutput), printable(trial.process.output, 200));
  if (!trial.process.errors.empty()) text += section(say(Msg::ItsErrors), printable(trial.process.errors, 1000));
  return text;
}

std::string diagnosis(const CheckResult& result) {
  std::string text = "\n";
  for (const Suspect& suspect : result.suspects)
    text += inTurn({say(Msg::LikelyMistake, with<"name">(suspect.name)), say(suspect.meaning)}) + "\n";
  if (!result.suspects.empty()) return text + say(Msg::MistakeFits, with<"total">(result.boards)) + "\n";
  text += (result.wrongAnswers < kWrongAnswersToName ? say(Msg::TooFewFail) : say(Msg::NoMistakeFits)) + "\n";
  for (const std::string& pattern : result.patterns) text += pattern + "\n";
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

std::string openCommand(const CheckResult& result, const Trial& trial, const std::string& labCommand,
                        const std::string& savedAs) {
  const Board& board = trial.boards[trial.firstWrong()];
  std::string oneLine = contestText(board);
  oneLine.pop_back();
  std::ranges::replace(oneLine, '\n', ' ');
  std::string command = labCommand + " ";
  const std::optional<std::string> file = shellWord(savedAs.starts_with('-') ? "./" + savedAs : savedAs);
  if (file && !savedAs.empty()) {
    command += *file;
    if (trial.firstWrong() > 0) command += fmt::format(" --board {}", trial.firstWrong() + 1);
  } else if (const std::optional<std::string> pipe = pipeFrom(oneLine)) {
    command = *pipe + command + "-";
  } else {
    command += shellWord(linkText({board})).value();
  }
  if (result.suspects.size() == 1) {
    if (const std::optional<SearchOptions>& search = result.suspects[0].search) command += searchFlags(*search);
  }
  return command;
}

}  // namespace

std::string checkReport(const CheckRequest& request, const CheckResult& result, const std::string& labCommand,
                        const std::string& savedAs) {
  if (!result.smallest) {
    return say(Msg::Passed, with<"boards">(result.boards), with<"files">(result.files),
               with<"seed">(std::to_string(request.seed)),
               with<"seconds">(fmt::format("{:.2f}", result.slowest.count()))) +
           "\n";
  }
  const Trial& trial = result.smallest->trial;
  std::string text = headline(request, result, trial) + "\n";
  if (trial.failure == Failure::CannotStart) return text;
  text += caseText(*result.smallest);
  if (trial.failure == Failure::WrongAnswer) text += diagnosis(result);
  return text + section(say(Msg::ToWatch), openCommand(result, trial, labCommand, savedAs));
}

}  // namespace curling
