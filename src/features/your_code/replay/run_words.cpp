#include "features/your_code/replay/run_words.h"

#include "curling/narration/words.h"
#include "features/your_code/replay/entry_words.h"
#include "features/your_code/replay/lead_words.h"
#include "features/your_code/replay/own_board.h"
#include "general/recording/source_text.h"

namespace curling {
namespace {

using Reason = RunFault::Reason;

// The number is written as a program prints it, with no separators.
std::string printedText(std::optional<std::int64_t> number) { return number ? std::to_string(*number) : "?"; }

std::string boardFaultText(const Replay& replay, const RunFault& fault) {
  const auto call = with<"call">(fault.call->number);
  const auto cell = with<"cell">(cellText(fault.cell.value()));
  const auto array = with<"array">(replay.run().array->name);
  const bool begins = fault.step == fault.call->begin;
  if (fault.reason == Reason::GoalMissing) return say(Msg::FaultGoalMissing, call, cell, array);
  if (fault.reason == Reason::BlockMissing)
    return begins ? say(Msg::FaultMissingAtCall, call, cell, array) : say(Msg::FaultMissingAtReturn, call, cell, array);
  if (begins && fault.cell == fault.call->broke) return say(Msg::FaultNotRemoved, call, cell, array);
  return begins ? say(Msg::FaultExtraAtCall, call, cell, array) : say(Msg::FaultExtraAtReturn, call, cell, array);
}

Cell thrownFrom(const Replay& replay, const Call& call) {
  return call.caller != nullptr ? call.caller->cell : replay.board().start();
}

std::string missedText(const Replay& replay, const RunFault& fault) {
  const auto direction = with<"direction">(wordOf(fault.route.at(fault.thrown)));
  const auto from = with<"from">(cellText(replay.byRules(fault.route.prefix(fault.thrown)).stone));
  // If several calls are at one cell, no single one is to blame.
  const bool oneCall = fault.call != nullptr && replay.at(fault.call->path).size() == 1;
  if (fault.reason == Reason::ThrowNotMade) {
    const auto cell = with<"cell">(cellText(fault.cell.value()));
    return oneCall ? say(Msg::FaultMissed, direction, from, cell, with<"call">(fault.call->number))
                   : say(Msg::FaultMissedAtStart, direction, from, cell);
  }
  const auto count = with<"count">(replay.answer());
  if (!oneCall || !fault.call->end || !replay.eventAt(fault.step).best)
    return say(Msg::FaultWinUnused, direction, from, count, with<"printed">(printedText(replay.run().printed)));
  return say(Msg::FaultWinUnnoticed, direction, from, count, with<"name">(replay.run().bestName),
             with<"value">(printedText(replay.eventAt(fault.step).best)), with<"call">(fault.call->number));
}

std::string resultFaultText(const Replay& replay, const RunFault& fault) {
  const auto call = with<"call">(fault.call->number);
  const auto value = with<"value">(printedText(replay.eventAt(fault.step).returned));
  const int total = fault.route.length;
  if (total == 0 || total > kContestLimit) return say(Msg::FaultResultWithoutRoute, call, value);
  if (fault.call->path.length == 0) return say(Msg::FaultResultAtStart, call, value, with<"count">(total));
  return say(Msg::FaultResult, call, value, with<"count">(total), with<"rest">(total - fault.call->path.length));
}

std::string numberFaultText(const Replay& replay, const RunFault& fault) {
  const auto printed = with<"printed">(printedText(replay.run().printed));
  const auto answer = with<"answer">(replay.answer());
  if (replay.steps() == 0) return say(Msg::FaultNumberNoCalls, printed, answer);
  if (fault.reason == Reason::OtherNumber && replay.run().queue) return say(Msg::FaultNumberOfQueue, printed, answer);
  if (fault.reason == Reason::OtherNumber)
    return replay.answer() < 0 ? say(Msg::FaultNumberForNone, printed) : say(Msg::FaultNumber, printed, answer);
  if (fault.reason == Reason::WrongResult) return resultFaultText(replay, fault);
  const auto name = with<"name">(replay.run().bestName);
  const auto value = with<"value">(printedText(replay.eventAt(fault.step).best));
  const auto call = with<"call">(fault.call->number);
  switch (fault.reason) {
    case Reason::RightAnswerLost:
      return say(Msg::FaultAnswerLost, name, answer, call, value);
    case Reason::RightAnswerNotPrinted:
      return say(Msg::FaultAnswerNotPrinted, name, answer, printed);
    case Reason::BestWithoutWin:
      return say(Msg::FaultBestWithoutWin, call, name, value, with<"cell">(cellText(fault.call->cell)));
    case Reason::BestMiscounted:
      return say(Msg::FaultBestMiscounted, call, name, value, with<"count">(fault.route.length));
    default:
      return say(Msg::FaultBestOverLimit, call, name, value);
  }
}

// This says what the throw towards an illegal call's cell does according to the rules.
std::string moveRemark(const Replay& replay, const Call& call) {
  const Cell from = thrownFrom(replay, call);
  if (from == replay.board().goal()) return say(Msg::RemarkAlreadyWon);
  if (call.cell == from) return say(Msg::RemarkSameCell);
  if (call.cell.row != from.row && call.cell.col != from.col) return say(Msg::RemarkNotInLine);
  Dir dir = call.cell.row < from.row ? Dir::Up : Dir::Down;
  if (call.cell.row == from.row) dir = call.cell.col < from.col ? Dir::Left : Dir::Right;
  const Event event = replay.byRules(call.path.child(dir)).event.value();
  const auto direction = with<"direction">(wordOf(dir));
  if (event.action == Action::Hit) return say(Msg::RemarkStops, direction, with<"cell">(cellText(event.to)));
  if (event.action == Action::Goal) return say(Msg::RemarkWins, direction);
  return event.action == Action::Out ? say(Msg::RemarkSlidesOff, direction) : say(Msg::RemarkBlocked, direction);
}

std::string obstacleText(const Run& run) {
  const auto oneLine = [](const std::string& why) { return inTurn({why, say(Msg::OneLineWay)}); };
  switch (run.obstacle) {
    case Obstacle::NoRecursion:
      return say(Msg::NoRecursion);
    case Obstacle::NoCalls:
      return say(Msg::NoCallsOnProbe);
    case Obstacle::NoCell:
      if (run.blindCallLine) return say(Msg::NoCellToShow);
      return run.function.empty() ? oneLine(say(Msg::NoCellInLines))
                                  : oneLine(say(Msg::NoCellFound, with<"function">(run.function)));
    case Obstacle::UnsetCell:
      return say(Msg::UnsetCell);
    case Obstacle::NoCallLines:
      return oneLine(say(Msg::NoCallLines));
    case Obstacle::NoDebugger:
      return oneLine(say(Msg::NoDebugger));
    case Obstacle::RecorderFailed:
      return oneLine(say(Msg::RecorderFailed, with<"cause">(run.detail)));
    default:
      return say(Msg::ActsOtherwise);
  }
}

std::string endText(const Run& run) {
  const auto cause = with<"cause">(run.detail);
  const auto line = with<"line">(std::to_string(run.endLine));
  const bool placed = run.endLine > 0;
  switch (run.end) {
    case RunEnd::Crashed:
      return placed ? say(Msg::RunCrashedAt, line, cause) : say(Msg::RunCrashed, cause);
    case RunEnd::Stuck:
      return placed ? say(Msg::RunStuckAt, line) : say(Msg::RunStuck);
    case RunEnd::TooDeep:
      return placed ? say(Msg::RunTooDeepAt, line) : say(Msg::RunTooDeep);
    case RunEnd::TooLong:
      return say(Msg::RunTooLong, with<"count">(std::ranges::count_if(
                                      run.events, [](const RunEvent& event) { return event.call.has_value(); })));
    case RunEnd::OutOfMemory:
      return say(Msg::RunOutOfMemory);
    case RunEnd::Flooded:
      return say(Msg::Flood);
    default:
      return "";
  }
}

std::string callSentence(const Call& call) {
  const auto number = with<"call">(call.number);
  const auto cell = with<"cell">(cellText(call.cell));
  if (!call.legal) {
    return call.caller != nullptr && !call.caller->legal ? say(Msg::CallOffTree, number, cell)
                                                         : say(Msg::CallIllegal, number, cell);
  }
  if (call.path.length == 0) return say(Msg::CallAtStart, number, cell);
  const auto direction = with<"direction">(wordOf(call.path.at(call.path.length - 1)));
  const auto throwNumber = with<"throw">(call.path.length);
  return call.broke ? say(Msg::CallAfterHit, number, cell, throwNumber, direction, with<"block">(cellText(*call.broke)))
                    : say(Msg::CallAtGoal, number, throwNumber, direction);
}

std::string returnSentence(const Replay& replay, const Call& call, Step step) {
  const auto number = with<"call">(call.number);
  const int line = replay.eventAt(call.begin).line;
  const std::optional<std::int64_t> value = replay.eventAt(step).returned;
  const auto to = with<"line">(std::to_string(line));
  std::string returns;
  if (line == 0) {
    returns = say(Msg::CallReturns, number);
  } else if (value) {
    returns = say(Msg::CallReturnsValue, number, with<"value">(printedText(value)), to);
  } else {
    returns = say(Msg::CallReturnsTo, number, to);
  }
  if (!replay.run().array || !call.legal) return returns;
  for (const Cell cell : differencesAt(replay, step)) {
    if (cell != call.broke && ownsBlock(replay, call.begin, cell) && !ownsBlock(replay, step, cell))
      return inTurn({returns, say(Msg::BeganWithBlock, with<"cell">(cellText(cell)))});
  }
  return returns;
}

std::string textOf(const Replay& replay, const RunFault& fault) {
  if (fault.reason == Reason::ShownByLead) {
    const auto answer = with<"answer">(replay.answer());
    if (!replay.run().printed) return say(Msg::FaultNoNumber, answer);
    return say(Msg::FaultOtherNumber, answer, with<"printed">(printedText(replay.run().printed)));
  }
  if (replay.run().queue && fault.reason <= Reason::ThrowNotMade) return entryFaultText(replay, fault);
  if (fault.kind() == FaultKind::Board) return boardFaultText(replay, fault);
  if (fault.kind() == FaultKind::Missed) return missedText(replay, fault);
  if (fault.kind() == FaultKind::WrongNumber) return numberFaultText(replay, fault);
  if (fault.reason == Reason::StartIgnored) return say(Msg::FaultStartIgnored, with<"function">(replay.run().function));
  const auto call = with<"call">(fault.call->number);
  const auto cell = with<"cell">(cellText(fault.call->cell));
  const auto from = with<"from">(cellText(thrownFrom(replay, *fault.call)));
  return fault.reason == Reason::NotAtStart ? say(Msg::FaultNotAtStart, call, cell, from)
                                            : say(Msg::FaultNoSuchThrow, call, cell, from);
}

std::string boardRemark(const Replay& replay, const RunFault& fault) {
  if (fault.step == 1 && !replay.run().firstThrowOutside) return say(Msg::RemarkMisread);
  const Call* const breaker =
      fault.reason == Reason::BlockMissing ? replay.lastToBreak(fault.cell.value(), fault.step) : nullptr;
  if (breaker == nullptr || replay.run().queue) return "";
  return say(Msg::RemarkNotPutBack, with<"call">(breaker->number),
             with<"line">(std::to_string(replay.eventAt(breaker->begin).line)));
}

// This adds what the rules make of the fault, if there is more to say.
std::string remarkOn(const Replay& replay) {
  const RunFault& fault = replay.fault().value();
  if (replay.likelierFault()) return inTurn({say(Msg::RemarkHarmlessSlide), textOf(replay, *replay.likelierFault())});
  if (fault.reason == Reason::StartIgnored) return say(Msg::RemarkStartIgnored);
  if (fault.reason == Reason::NoSuchThrow) return moveRemark(replay, *fault.call);
  if (fault.kind() == FaultKind::Board && !replay.run().lead) return boardRemark(replay, fault);
  if (fault.kind() != FaultKind::Missed || fault.route.length == 1) return "";
  return say(Msg::RemarkRoute, with<"route">(arrowsOf(fault.route.route())));
}

}  // namespace

std::string faultHeadline(const Replay& replay) { return textOf(replay, replay.fault().value()); }

std::string faultText(const Replay& replay) {
  return inTurn({faultHeadline(replay), remarkOn(replay), leadText(replay.run())});
}

std::string troubleText(const Run& run) {
  const bool hasValues = run.lead && run.lead->kind == Lead::Kind::BreaksOff;
  // If a line has been found all the same, advice on how to trace the program would only distract.
  const bool isExplained = run.lead && !hasValues && run.obstacle == Obstacle::NoCell && !run.blindCallLine;
  const bool hasObstacle = run.obstacle != Obstacle::None && !isExplained;
  return inTurn({endText(run), hasValues ? leadText(run) : "", hasObstacle ? obstacleText(run) : ""});
}

std::string outcomeOf(const Replay& replay) {
  const Run& run = replay.run();
  const auto checked = with<"count">(run.boardsChecked);
  std::string answer = replay.right() ? say(Msg::RightHere) : "";
  if (run.finding == Finding::NoneFails) answer = say(Msg::RightEverywhere, checked);
  if (run.finding == Finding::NoneFailsButSlow) answer = say(Msg::RightButSlow, checked);
  if (run.finding == Finding::FailsElsewhere) answer = say(Msg::RightOnlyHere);
  if (!run.printed && run.end == RunEnd::Finished) answer = say(Msg::NoAnswerRead);
  return inTurn({answer, troubleText(run)});
}

std::string notesText(const Run& run) {
  std::string text;
  for (const std::string& note : run.notes) text += note + "\n";
  if (!run.debugOutput.empty()) text += say(Msg::ItsOutput) + "\n" + withPlainLineEnds(run.debugOutput);
  return text.substr(0, text.find_last_not_of('\n') + 1);
}

std::string headingOf(const Run& run) {
  return say(entryFor(run.finding, std::array{Msg::HeadingChosen, Msg::HeadingSmallest, Msg::HeadingNoneFails,
                                              Msg::HeadingNoneFails, Msg::HeadingChosen}));
}

std::string earlierBoardsText(const Run& run) {
  return run.input.size() > 1 ? say(Msg::NeedsEarlierBoards, with<"count">(std::ssize(run.input) - 1)) : "";
}

std::string sentenceAt(const Replay& replay, Step step) {
  if (step == 0) return say(replay.steps() > 0 ? Msg::BeforeFirstCall : Msg::NoCallsSeen);
  const Call& call = replay.callAt(step);
  if (replay.run().queue) return entrySentence(call);
  const RunEvent& event = replay.eventAt(step);
  const bool improved = step > 1 && event.best && event.best != replay.eventAt(step - 1).best;
  return inTurn({event.call ? callSentence(call) : returnSentence(replay, call, step),
                 improved
                     ? say(Msg::BestIsNow, with<"name">(replay.run().bestName), with<"value">(printedText(event.best)))
                     : ""});
}

std::string frameText(const Replay& replay, const Call& call) {
  return (replay.run().queue ? "" : replay.run().function) + "(" + replay.eventAt(call.begin).arguments + ")";
}

std::vector<std::string> sourceLines(const Run& run) {
  constexpr std::size_t kTab = 4;
  std::vector<std::string> lines(1);
  char last = 0;
  for (const char c : run.source) {
    if (c == '\r' || (c == '\n' && last != '\r')) lines.emplace_back();
    if (c == '\t') lines.back().append(kTab - lines.back().size() % kTab, ' ');
    if (c != '\t' && c != '\r' && c != '\n') lines.back() += c;
    last = c;
  }
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace curling
