#include "curling/formats/lesson_run.h"

#include "general/language/catalog.h"

namespace curling {
namespace {

constexpr std::array kFindingNames{"chosen", "smallest", "none-fails", "none-fails-but-slow", "fails-elsewhere"};
constexpr std::array kEndNames{"finished", "crashed", "stuck", "too-deep", "too-long", "out-of-memory", "flooded"};
constexpr std::array kObstacleNames{"none",        "no-recursion",    "no-calls",       "no-cell",   "no-call-lines",
                                    "no-debugger", "recorder-failed", "acts-otherwise", "unset-cell"};
constexpr std::array kLeadNames{"tries-no-throw",     "leaves-directions",  "skips-direction",
                                "wrong-directions",   "not-set-again",      "goes-astray",
                                "stops-early",        "lacks-loop",         "gives-up",
                                "passes-block",       "passes-goal",        "passes-edge",
                                "lacks-exit",         "narrow-bounds",      "allows-adjacent",
                                "uneven-steps",       "searches-from-goal", "makes-call",
                                "misreads-row",       "misreads-board",     "swaps-size",
                                "swaps-subscripts",   "reads-board",        "changes-cell",
                                "changes-shared-row", "changes-other-cell", "not-restored",
                                "restores-wrongly",   "sets-variable",      "never-runs",
                                "gives-result",       "reports-win",        "miscounts",
                                "allows-too-few",     "allows-too-many",    "passes-limit",
                                "tests-count",        "throws-once-more",   "ignores-win",
                                "makes-printed",      "returns-none",       "prints",
                                "left-over",          "breaks-off"};
static_assert(kLeadNames.size() == static_cast<std::size_t>(Lead::Kind::BreaksOff) + 1);
constexpr std::array kLeadDirections{"left", "up", "right", "down"};
constexpr int kFurthestCell = 1 << 24;

void require(bool holds, const char* key) {
  if (!holds) throw std::invalid_argument(say(Msg::BadRunKey, with<"key">(key)));
}

template <typename Enum, std::size_t kSize>
Enum takeName(Json& json, const char* key, const std::array<const char*, kSize>& names) {
  const auto found = std::ranges::find(names, takeText(json, key, names[0]));
  require(found != names.end(), key);
  return static_cast<Enum>(found - names.begin());
}

Json takeAny(Json& json, const char* key) {
  return takeIf(json, key, [](const Json& /*value*/) { return true; }).value_or(Json());
}

std::optional<std::int64_t> numberOrNull(const Json& value, const char* key) {
  require(value.is_null() || value.is_number_integer(), key);
  return value.is_null() ? std::nullopt : std::optional(value.get<std::int64_t>());
}
std::optional<std::int64_t> takeNumber(Json& json, const char* key) { return numberOrNull(takeAny(json, key), key); }

int smallNumber(const Json& value, const char* key) {
  const std::int64_t number = numberOrNull(value, key).value_or(0);
  require(number >= -kFurthestCell && number <= kFurthestCell, key);
  return static_cast<int>(number);
}
int takeSmallNumber(Json& json, const char* key) { return smallNumber(takeAny(json, key), key); }

// An event lists only the cells that changed since the previous event, with their new values.
std::vector<ChangedCell> readChanges(const Json& cells, const Run& run, std::vector<ChangedCell> changed) {
  for (const Json& each : cells) {
    const Cell cell{smallNumber(each.at(0), "cells"), smallNumber(each.at(1), "cells")};
    require(run.array && run.board().size().contains(cell), "cells");
    std::erase_if(changed, [&](const ChangedCell& old) { return old.cell == cell; });
    const std::optional<std::int64_t> value = numberOrNull(each.at(2), "cells");
    if (value != run.array->valueOf(run.board().at(cell)))
      changed.insert(std::ranges::lower_bound(changed, cell, {}, &ChangedCell::cell), {cell, value});
  }
  return changed;
}

void writeChanges(Json& json, const Run& run, const std::vector<ChangedCell>& before,
                  const std::vector<ChangedCell>& now) {
  for (const ChangedCell& old : before) {
    if (std::ranges::count(now, old.cell, &ChangedCell::cell) == 0)
      json["cells"].push_back({old.cell.row, old.cell.col, run.array->valueOf(run.board().at(old.cell))});
  }
  for (const ChangedCell& each : now) {
    if (std::ranges::count(before, each) == 0)
      json["cells"].push_back({each.cell.row, each.cell.col, each.value ? Json(*each.value) : Json()});
  }
}

Lead readLead(Json json) {
  const Json cell = take(json, "cell", Json::array({0, 0}));
  Lead lead{.kind = takeName<Lead::Kind>(json, "kind", kLeadNames),
            .line = takeSmallNumber(json, "line"),
            .recordedStep = takeSmallNumber(json, "recordedStep"),
            .dir = takeName<Dir>(json, "direction", kLeadDirections),
            .cell = {smallNumber(cell.at(0), "cell"), smallNumber(cell.at(1), "cell")},
            .otherLine = takeSmallNumber(json, "otherLine"),
            .name = takeText(json, "name"),
            .seen = takeText(json, "seen"),
            .due = takeText(json, "due")};
  for (const Json& pair : take(json, "values", Json::array())) lead.values.push_back({pair.at(0), pair.at(1)});
  return lead;
}

Json jsonOfLead(const Lead& lead) {
  Json json{{"kind", entryFor(lead.kind, kLeadNames)},
            {"line", lead.line},
            {"recordedStep", lead.recordedStep},
            {"direction", entryFor(lead.dir, kLeadDirections)},
            {"cell", {lead.cell.row, lead.cell.col}},
            {"otherLine", lead.otherLine},
            {"name", lead.name},
            {"seen", lead.seen},
            {"due", lead.due}};
  for (const auto& [name, value] : lead.values) json["values"].push_back(Json::array({name, value}));
  return json;
}

void readEvents(Json events, Run& run) {
  constexpr std::size_t kMostChangedCells = std::size_t{1} << 24U;
  require(events.size() <= 2 * kMostCalls, "events");
  int depth = 0;
  std::vector<int> entryDepths{0};
  std::size_t changedCells = 0;
  for (Json& json : events) {
    RunEvent event{.line = takeSmallNumber(json, "line"),
                   .arguments = takeText(json, "arguments"),
                   .returned = takeNumber(json, "returned"),
                   .best = takeNumber(json, "best"),
                   .changed = readChanges(take(json, "cells", Json::array()), run,
                                          run.events.empty() ? std::vector<ChangedCell>{} : run.events.back().changed)};
    if (json.contains("call"))
      event.call = Cell{smallNumber(json["call"].at(0), "call"), smallNumber(json["call"].at(1), "call")};
    depth += event.call ? 1 : -1;
    if (run.queue) {
      event.parent = takeSmallNumber(json, "parent");
      require(event.call && event.parent >= 0 && event.parent < std::ssize(entryDepths), "parent");
      depth = entryDepths.emplace_back(entryDepths[event.parent] + 1);
    }
    changedCells += event.changed.size();
    require(depth >= 0 && depth <= kDeepestCall && changedCells <= kMostChangedCells, "events");
    run.events.push_back(std::move(event));
  }
}

}  // namespace

Run runFromJson(const Json& stored) try {
  Json json = stored;
  for (const char* const key : {"name", "events"}) require(json.contains(key), key);
  Run run{.name = takeText(json, "name"),
          .source = takeText(json, "source"),
          .finding = takeName<Finding>(json, "finding", kFindingNames),
          .boardsChecked = takeSmallNumber(json, "boardsChecked"),
          .printed = takeNumber(json, "printed"),
          .function = takeText(json, "function"),
          .caller = takeText(json, "caller"),
          .bestName = takeText(json, "bestName"),
          .firstThrowOutside = take(json, "firstThrowOutside", false),
          .queue = take(json, "queue", false),
          .end = takeName<RunEnd>(json, "end", kEndNames),
          .endLine = takeSmallNumber(json, "endLine"),
          .obstacle = takeName<Obstacle>(json, "obstacle", kObstacleNames),
          .detail = takeText(json, "detail")};
  if (json.contains("blindCallLine")) run.blindCallLine = takeSmallNumber(json, "blindCallLine");
  if (json.contains("lead")) run.lead = readLead(take(json, "lead", Json::object()));
  for (const Json& note : take(json, "notes", Json::array())) run.notes.push_back(note);
  run.debugOutput = takeText(json, "debugOutput");
  for (const Json& rows : take(json, "input", Json::array())) run.input.push_back(boardFromArt(rows));
  require(!run.input.empty(), "input");
  if (json.contains("array")) {
    Json array = take(json, "array", Json::object());
    run.array =
        OwnArray{takeText(array, "name"), {}, take(array, "removesInside", false), take(array, "restoresLate", false)};
    for (std::size_t tile = 0; tile < run.array->values.size(); ++tile)
      run.array->values[tile] = numberOrNull(array.at("values").at(tile), "values").value_or(0);
  }
  readEvents(take(json, "events", Json::array()), run);
  if (jsonOfRun(run) != stored) run.asRead = stored.dump();
  return run;
} catch (const Json::exception& error) {
  throw std::invalid_argument(error.what());
}

Json jsonOfRun(const Run& run) {
  if (!run.asRead.empty()) return startFrom(run.asRead);
  Json json{{"name", run.name},
            {"source", run.source},
            {"finding", entryFor(run.finding, kFindingNames)},
            {"boardsChecked", run.boardsChecked},
            {"function", run.function},
            {"caller", run.caller},
            {"bestName", run.bestName},
            {"firstThrowOutside", run.firstThrowOutside},
            {"end", entryFor(run.end, kEndNames)},
            {"endLine", run.endLine},
            {"obstacle", entryFor(run.obstacle, kObstacleNames)},
            {"detail", run.detail},
            {"events", Json::array()}};
  if (run.printed) json["printed"] = *run.printed;
  if (run.blindCallLine) json["blindCallLine"] = *run.blindCallLine;
  if (run.queue) json["queue"] = true;
  if (run.lead) json["lead"] = jsonOfLead(*run.lead);
  if (!run.notes.empty()) json["notes"] = run.notes;
  if (!run.debugOutput.empty()) json["debugOutput"] = run.debugOutput;
  for (const Board& board : run.input) json["input"].push_back(board.artRows());
  if (const std::optional<OwnArray>& array = run.array)
    json["array"] = {{"name", array->name},
                     {"values", array->values},
                     {"removesInside", array->removesInside},
                     {"restoresLate", array->restoresLate}};
  const RunEvent none;
  for (const RunEvent* before = &none; const RunEvent& event : run.events) {
    Json& written = json["events"].emplace_back(Json{{"line", event.line}});
    if (event.call) written["call"] = {event.call->row, event.call->col};
    if (!event.arguments.empty()) written["arguments"] = event.arguments;
    if (run.queue) written["parent"] = event.parent;
    if (event.returned) written["returned"] = *event.returned;
    if (event.best) written["best"] = *event.best;
    writeChanges(written, run, std::exchange(before, &event)->changed, event.changed);
  }
  return json;
}

}  // namespace curling
