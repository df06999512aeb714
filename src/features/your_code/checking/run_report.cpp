#include "features/your_code/checking/run_report.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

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
constexpr std::size_t kLongestOutputShown = 400;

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
    if (replay.run().queue) {
      text += say(Msg::ListedEntry, with<"entry">(call.number), cell, frame);
    } else {
      text += std::string(2 * (call.depth - 1), ' ');
      text += line > 0 ? say(Msg::ListedCallFrom, number, cell, frame, with<"line">(std::to_string(line)))
                       : say(Msg::ListedCall, number, cell, frame);
    }
    text += "\n";
  }
  if (count < calls.size()) text += "...\n";
  const auto total = with<"count">(std::ssize(calls));
  return count > 0 ? section(replay.run().queue ? say(Msg::ItsEntries, total) : say(Msg::ItsCalls, total), text) : "";
}

Json jsonOf(Cell cell) { return {cell.row, cell.col}; }
Json numberOrNullJson(int number) { return number > 0 ? Json(number) : nullptr; }

}  // namespace

std::string findingsText(const Replay& replay) {
  const Run& run = replay.run();
  std::string text;
  if (replay.fault()) {
    text = forTerminal(say(Msg::FirstFaultIs, with<"fault">(faultText(replay)))) + "\n";
    const std::set<int> lines{replay.faultLine(), run.lead ? run.lead->otherLine : 0};
    for (const int line : lines) text += quotedLine(run, line);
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
  if (!run.debugOutput.empty()) text += section(say(Msg::ItsOutput), printable(run.debugOutput, kLongestOutputShown));
  text += callsText(replay, replay.fault() ? replay.fault()->step : replay.steps()) + "\n" + findingsText(replay);
  std::string notes;
  for (const std::string& note : run.notes) notes += forTerminal(note) + "\n";
  return notes.empty() ? text : text + section(say(Msg::CheckSays), notes);
}

std::string runJson(const Replay& replay) {
  const Run& run = replay.run();
  Json json{{"board", run.board().artRows()},
            {"answer", replay.answer()},
            {"printed", run.printed ? Json(*run.printed) : nullptr},
            {"followed", replay.followed()},
            {"calls", Json::array()},
            {"fault", nullptr}};
  for (const Call& call : replay.all()) {
    const RunEvent& event = replay.eventAt(call.begin);
    json["calls"].push_back(
        {{"depth", call.depth}, {"cell", jsonOf(call.cell)}, {"line", numberOrNullJson(event.line)}});
    if (run.queue) json["calls"].back()["parent"] = numberOrNullJson(event.parent);
  }
  if (const std::optional<RunFault>& fault = replay.fault()) {
    json["fault"] = {{"kind", nameOf(fault->kind())},
                     {"call", fault->call != nullptr ? Json(fault->call->number) : nullptr},
                     {"cell", fault->cell ? jsonOf(*fault->cell) : nullptr},
                     {"text", faultText(replay)},
                     {"line", numberOrNullJson(replay.faultLine())},
                     {"step", fault->step},
                     {"values", Json::array()},
                     {"recordedStep", run.lead ? Json(run.lead->recordedStep) : nullptr}};
    for (const auto& [name, value] : run.lead ? run.lead->values : std::vector<NamedValue>{})
      json["fault"]["values"].push_back({{"name", name}, {"value", value}});
  }
  json["input"] = contestText(run.input);
  json["trouble"] = nullptr;
  if (const std::string trouble = troubleText(run); !trouble.empty())
    json["trouble"] = {{"text", trouble}, {"line", numberOrNullJson(run.brokeOff() ? run.endLine : 0)}};
  json["notes"] = run.notes;
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace curling
