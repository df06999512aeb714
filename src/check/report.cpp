#include "check/report.h"

#include <fmt/format.h>

#include "check/report_parts.h"
#include "formats/text_writer.h"
#include "platform/shell.h"
#include "text/catalog.h"

namespace curling {
namespace {

std::string headline(const Solution& solution, const CheckRequest& request, const CheckResult& result,
                     const Trial& trial) {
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
    case Failure::OutOfMemory:
      return say(Msg::TooMuchMemory, with<"input">(result.failedOn));
    default:
      return cannotStartText(solution, trial);
  }
}

std::string caseHeading(const Shrunk& shrunk) {
  const auto boards = std::ssize(shrunk.trial.boards);
  if (boards > kMostBoardsShown) {
    return shrunk.outOfTime ? say(Msg::LongCaseUnshrunk, with<"boards">(boards))
                            : say(Msg::LongCase, with<"boards">(boards));
  }
  return shrunk.outOfTime ? say(Msg::CaseUnshrunk, with<"count">(boards)) : say(Msg::Case, with<"count">(boards));
}

std::string caseText(const Shrunk& shrunk) {
  const Trial& trial = shrunk.trial;
  std::string text = "\n" + caseHeading(shrunk) + "\n";
  if (trial.boards.size() > kMostBoardsShown) return text;
  text += "\n" + indented(contestText(trial.boards));
  for (int index = 0; index < std::ssize(trial.boards); ++index) {
    text += section(say(Msg::CaseBoard, with<"number">(index + 1)), artText(trial.boards[index]));
    text += answersText(trial.boards[index],
                        index < std::ssize(trial.given) ? std::optional(trial.given[index]) : std::nullopt);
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

}  // namespace

std::string cannotStartText(const Solution& solution, const Trial& trial) {
  const std::string& program = solution.command()[0];
  return say(Msg::CannotStart, with<"program">(shellWord(program).value_or(program)),
             with<"cause">(trial.process.detail));
}

std::string checkReport(const Solution& solution, const CheckRequest& request, const CheckResult& result,
                        const NextSteps& next) {
  if (!result.smallest) {
    return say(Msg::Passed, with<"boards">(result.boards), with<"files">(result.files),
               with<"seed">(std::to_string(request.seed)),
               with<"seconds">(fmt::format("{:.2f}", result.slowest.count()))) +
           "\n";
  }
  const Trial& trial = result.smallest->trial;
  std::string text = headline(solution, request, result, trial) + "\n";
  if (trial.failure == Failure::CannotStart) return text;
  text += caseText(*result.smallest);
  if (trial.failure == Failure::WrongAnswer) text += diagnosis(result);
  return text + section(say(Msg::ToWatch), next.openCase(result));
}

}  // namespace curling
