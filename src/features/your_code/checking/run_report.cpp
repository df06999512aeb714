#include "features/your_code/checking/run_report.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "curling/formats/encoding.h"
#include "curling/formats/text_writer.h"
#include "curling/solver/solver.h"
#include "features/your_code/checking/report_parts.h"
#include "features/your_code/replay/run_words.h"
#include "general/language/catalog.h"

namespace curling {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t kMostCallsShown = 14;

// This lists the last few calls up to the step, each indented under its caller.
std::string callsText(const Replay& replay, Step step) {
  const std::vector<Call>& calls = replay.all();
  const std::size_t count = std::ranges::upper_bound(calls, step, {}, &Call::begin) - calls.begin();
  const std::size_t first = count - std::min(count, kMostCallsShown);
  std::string text = first > 0 ? "...\n" : "";
  for (const Call& call : std::span(calls).subspan(first, count - first)) {
    const int line = replay.eventAt(call.begin).line;
    const auto number = with<"call">(call.number);
    const auto cell = with<"cell">(cellText(call.cell));
    const auto frame = with<"frame">(printable(frameText(replay, call), kLongestSourceLine));
    text += std::string(2 * (call.depth - 1), ' ') +
            (line > 0 ? say(Msg::ListedCallFrom, number, cell, frame, with<"line">(std::to_string(line)))
                      : say(Msg::ListedCall, number, cell, frame)) +
            "\n";
  }
  if (count < calls.size()) text += "...\n";
  return count > 0 ? section(say(Msg::ItsCalls, with<"count">(std::ssize(calls))), text) : "";
}

Json jsonOf(Cell cell) { return {cell.row, cell.col}; }
Json lineJson(int line) { return line > 0 ? Json(line) : nullptr; }

}  // namespace

std::string findingsText(const Replay& replay) {
  const Run& run = replay.run();
  std::string text;
  if (replay.fault()) {
    text = forTerminal(inTurn({say(Msg::FirstFaultIs, with<"fault">(faultText(replay))), faultRemark(replay)})) + "\n";
    if (replay.faultLine() > 0) {
      const Step step = replay.fault()->step;
      const auto call = with<"call">(step > 0 ? replay.callAt(step).number : 1);
      text += quotedLine(
          run, replay.faultLine(),
          step == 0 || replay.eventAt(step).call ? say(Msg::MakesCall, call) : say(Msg::CallReturnsHere, call));
    }
    for (const int line : assigningLines(replay))
      text += quotedLine(run, line, say(Msg::SetsVariable, with<"name">(forTerminal(run.bestName))));
  }
  const std::string rest = replay.fault() ? troubleText(run) : outcomeOf(replay);
  if (!rest.empty()) text += forTerminal(rest) + "\n" + quotedLine(run, run.brokeOff() ? run.endLine : 0);
  return text;
}

std::string runReport(const Replay& replay) {
  const Run& run = replay.run();
  std::string text = say(Msg::AsHeading, with<"heading">(headingOf(run))) + "\n" + indented(artText(run.board())) +
                     answersText(run.board(), run.printed);
  if (run.input.size() > 1)
    text += section(earlierBoardsText(run), std::ssize(run.input) > kMostBoardsShown ? "" : contestText(run.input));
  return text + callsText(replay, replay.fault() ? replay.fault()->step : replay.steps()) + "\n" + findingsText(replay);
}

std::string runJson(const Replay& replay) {
  const Run& run = replay.run();
  Json json{{"board", run.board().artRows()},
            {"answer", replay.answer()},
            {"printed", run.printed ? Json(*run.printed) : nullptr},
            {"followed", replay.followed()},
            {"calls", Json::array()},
            {"fault", nullptr}};
  for (const Call& call : replay.all())
    json["calls"].push_back(
        {{"depth", call.depth}, {"cell", jsonOf(call.cell)}, {"line", lineJson(replay.eventAt(call.begin).line)}});
  if (const std::optional<RunFault>& fault = replay.fault()) {
    json["fault"] = {{"kind", nameOf(fault->kind())},
                     {"call", fault->call != nullptr ? Json(fault->call->number) : nullptr},
                     {"cell", fault->cell ? jsonOf(*fault->cell) : nullptr},
                     {"text", faultText(replay)},
                     {"line", lineJson(replay.faultLine())},
                     {"step", fault->step}};
  }
  json["input"] = contestText(run.input);
  json["trouble"] = nullptr;
  if (const std::string trouble = troubleText(run); !trouble.empty())
    json["trouble"] = {{"text", trouble}, {"line", lineJson(run.brokeOff() ? run.endLine : 0)}};
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace curling
