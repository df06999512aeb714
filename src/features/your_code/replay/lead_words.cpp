#include "features/your_code/replay/lead_words.h"

#include "curling/narration/words.h"

namespace curling {
namespace {

std::string sentenceOfLead(const Lead& lead) {
  const auto line = with<"line">(std::to_string(lead.line));
  const auto other = with<"other">(std::to_string(lead.otherLine));
  const auto direction = with<"direction">(wordOf(lead.dir));
  const auto cell = with<"cell">(cellText(lead.cell));
  const auto name = with<"name">(lead.name);
  const auto seen = with<"seen">(lead.seen);
  const auto due = with<"due">(lead.due);
  using enum Lead::Kind;
  switch (lead.kind) {
    case TriesNoThrow:
      return say(Msg::LeadTriesNoThrow, line, cell);
    case LeavesDirections:
      return say(Msg::LeadLeavesDirections, line, direction);
    case SkipsDirection:
      return say(Msg::LeadSkipsDirection, line, direction);
    case WrongDirections:
      return say(Msg::LeadWrongDirections, line);
    case NotSetAgain:
      return say(Msg::LeadNotSetAgain, line, other, name, seen, due);
    case GoesAstray:
      return say(Msg::LeadGoesAstray, line, cell, with<"from">(lead.name));
    case StopsEarly:
      return say(Msg::LeadStopsEarly, line, direction, cell);
    case LacksLoop:
      return say(Msg::LeadLacksLoop, line, direction, cell);
    case GivesUp:
      return say(Msg::LeadGivesUp, line, direction, cell);
    case PassesBlock:
      return say(Msg::LeadPassesBlock, line, direction, cell);
    case PassesGoal:
      return say(Msg::LeadPassesGoal, line, direction, cell);
    case PassesEdge:
      return say(Msg::LeadPassesEdge, line, direction, cell);
    case LacksExit:
      return say(Msg::LeadLacksExit, line, other, direction, cell);
    case NarrowBounds:
      return say(Msg::LeadNarrowBounds, line, seen, due);
    case AllowsAdjacent:
      return say(Msg::LeadAllowsAdjacent, line, direction, cell);
    case UnevenSteps:
      return lead.otherLine > 0 ? say(Msg::LeadUnevenLines, line, other, name, with<"second">(lead.seen))
                                : say(Msg::LeadUnevenSteps, line, name, with<"second">(lead.seen));
    case SearchesFromGoal:
      return say(Msg::LeadSearchesFromGoal, line);
    case KeepsVariable:
      return say(Msg::LeadKeepsVariable, line, name);
    case ReportsWin:
      return say(Msg::LeadReportsWin, line, cell);
    case TestsCount:
      return say(Msg::LeadTestsCount, line);
    case ThrowsOnceMore:
      return say(Msg::LeadThrowsOnceMore, line);
    case MakesCall:
      return lead.otherLine > 0 ? say(Msg::LeadPassesCell, line, other) : say(Msg::LeadMakesCall, line);
    case MisreadsRow:
      return say(Msg::LeadMisreadsRow, line, other, seen, due);
    case MisreadsBoard:
      return say(Msg::LeadMisreadsBoard, line, other, seen, due);
    case SwapsSize:
      return say(Msg::LeadSwapsSize, line, other, seen, due);
    case SwapsSubscripts:
      return say(Msg::LeadSwapsSubscripts, line, other, name);
    case ReadsBoard:
      return say(Msg::LeadReadsBoard, line);
    case ChangesCell:
      return say(Msg::LeadChangesCell, line, cell);
    case ChangesSharedRow:
      return say(Msg::LeadChangesSharedRow, line, cell, name);
    case ChangesOtherCell:
      return say(Msg::LeadChangesOtherCell, line, cell);
    case NotRestored:
      return say(Msg::LeadNotRestored, line, other);
    case RestoresWrongly:
      return say(Msg::LeadRestoresWrongly, line, other);
    case AllowsTooFew:
      return say(Msg::LeadAllowsTooFew, line, other, name, seen);
    case AllowsTooMany:
      return say(Msg::LeadAllowsTooMany, line, other, name);
    case SetsVariable:
      return say(Msg::LeadSetsVariable, line, name);
    case GivesResult:
      return say(Msg::LeadGivesResult, line);
    case Miscounts:
      return say(Msg::LeadMiscounts, line, name, seen, due);
    case PassesLimit:
      return say(Msg::LeadPassesLimit, line);
    case IgnoresWin:
      return say(Msg::LeadIgnoresWin, line, name);
    case MakesPrinted:
      return say(Msg::LeadMakesPrinted, line);
    case ReturnsNone:
      return say(Msg::LeadReturnsNone, line, name);
    case Prints:
      return say(Msg::LeadPrints, line);
    case LeftOver:
      return say(Msg::LeadLeftOver, line, name, seen, due);
    default:
      return "";
  }
}

}  // namespace

std::string leadText(const Run& run) {
  if (!run.lead) return "";
  const Lead& lead = *run.lead;
  std::vector<std::string> values;
  values.reserve(lead.values.size());
  for (const auto& [name, value] : lead.values) values.push_back(std::string(name).append(" = ").append(value));
  const bool areTold = values.empty() || lead.kind == Lead::Kind::LeftOver || lead.kind == Lead::Kind::NotSetAgain;
  const bool wrapsRound =
      lead.kind == Lead::Kind::PassesEdge && std::ranges::any_of(lead.values, [](const NamedValue& each) {
        return each.name.find("[-") != std::string::npos;
      });
  return inTurn({sentenceOfLead(lead), areTold ? "" : say(Msg::LeadValues, with<"values">(listed(values))),
                 wrapsRound ? say(Msg::LeadNegativeIndex) : ""});
}

}  // namespace curling
