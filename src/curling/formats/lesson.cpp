#include "curling/formats/lesson.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "curling/formats/lesson_json.h"
#include "curling/formats/lesson_program.h"
#include "curling/formats/lesson_run.h"
#include "curling/formats/lesson_talk.h"
#include "curling/formats/search_options.h"
#include "curling/formats/titles.h"
#include "general/platform/encodings.h"

namespace curling {
namespace {

// A lesson has the later version only if it holds a recording, so that older programs can open all others.
constexpr int kFirstVersion = 1;
constexpr int kVersion = 2;
constexpr const char* kFormat = "curling-lesson";

using Fault = std::invalid_argument;

constexpr std::array<std::pair<const char*, bool ViewSettings::*>, 7> kViewFlags{
    {{"wholeTree", &ViewSettings::wholeTree},
     {"code", &ViewSettings::code},
     {"heat", &ViewSettings::heat},
     {"estimate", &ViewSettings::estimate},
     {"recorded", &ViewSettings::recorded},
     {"helpers", &ViewSettings::helpers},
     {"repeats", &ViewSettings::repeats}}};

std::optional<SearchOptions> takeSearch(Json& owner, const char* key) try {
  if (!owner.contains(key)) return std::nullopt;
  Json json = take(owner, key, Json::object());
  SearchOverrides search;
  for (const std::string option : kSearchOptionNames) {
    if (!json.contains(option)) continue;
    readSearchOption(search, option,
                     option == "limit" ? take(json, "limit", 0).dump() : takeText(json, option.c_str()));
  }
  for (const std::string& name : takeTexts(json, "switches")) readSearchOption(search, "switches", name);
  if (!json.empty()) owner[key] = json;
  return withoutClash(search.over({}));
} catch (const BadSearchOption& error) {
  throw Fault(say(Msg::BadSearchKey, with<"key">(error.option), with<"cause">(error.what())));
}

void putSearch(Json& owner, const char* key, const std::optional<SearchOptions>& options) {
  if (!options) {
    owner.erase(key);
    return;
  }
  Json& json = owner[key];
  const std::optional<Strategy> strategy = strategyOf(*options);
  json["strategy"] = infoOf(baseStrategyOf(*options)).name;
  json["order"] = lettersOf(options->order);
  json["limit"] = options->limit;
  for (const SwitchInfo& info : allSwitches()) {
    if (!strategy && options->has(info.value)) json["switches"].push_back(info.name);
  }
  if (options->mistake != Mistake::None) json["mistake"] = infoOf(options->mistake).name;
}

// A path is written as "DLU", or as "3:DLU" in round 3.
NodePath readPath(const std::string& text) {
  NodePath path;
  const std::size_t colon = text.find(':');
  const std::size_t first = colon == std::string::npos ? 0 : colon + 1;
  const bool validRound = first == 0 || (std::from_chars(text.data(), &text[colon], path.round).ptr == &text[colon] &&
                                         path.round >= 1 && path.round <= kMaxLimit);
  if (!validRound || text.size() - first > kMaxDepth || text.find_first_not_of("LURD", first) != std::string::npos) {
    throw Fault(say(Msg::BadPath, with<"path">(text)));
  }
  for (const char letter : text.substr(first)) path = path.child(dirFromLetter(letter).value_or(Dir::Left));
  return path;
}

std::string pathText(const NodePath& path) {
  return (path.round > 0 ? std::to_string(path.round) + ":" : "") + lettersOf(path.route());
}

Place takePlace(Json& json) {
  const NodePath path = readPath(takeText(json, "path"));
  const std::string event = takeText(json, "event", path.length == 0 ? "start" : "push");
  if (path.length == 0 && (event == "start" || event == "end")) return event == "end" ? Place::end() : Place::start();
  for (const EventKind kind : kEventKinds) {
    if (path.length > 0 && nameOf(kind) == event) return {path, kind};
  }
  throw Fault(say(Msg::BadEventKey));
}

Stop readStop(Json json, const std::optional<SearchOptions>& boardSearch) {
  Stop stop{.caption = takeText(json, "caption"), .at = {takePlace(json)}, .question = take(json, "question", false)};
  stop.view.search = takeSearch(json, "search").value_or(boardSearch.value_or(SearchOptions{}));
  stop.view.compare = takeSearch(json, "compare");
  const std::string side = takeText(json, "side", "search");
  if (side != "search" && (side != "compare" || !stop.view.compare)) throw Fault(say(Msg::BadSideKey));
  stop.at.side = side == "search" ? Side::Main : Side::Compared;
  for (const std::string& path : takeTexts(json, "unfolded")) stop.view.unfolded.insert(readPath(path));
  for (const auto& [key, flag] : kViewFlags) stop.view.*flag = take(json, key, false);
  for (const std::string& name : takeTexts(json, "boardVariables")) stop.view.boardVariables.insert(name);
  const Step mostSteps = stop.view.recorded ? kMostRecordedSteps : 2 * kMostCalls;
  stop.at.runStep =
      takeIf<Step>(json, "runStep", [&](const Json& step) { return step.is_number_unsigned() && step <= mostSteps; });
  takeTalk(json, stop);
  if (json.contains("exercise")) {
    stop.exercise = exerciseFromJson(take(json, "exercise", Json::object()));
    stop.view = forProgram(stop.view, true);
    stop.at.runStep = kMostRecordedSteps;  // This stands for the end of whichever run is shown.
  }
  stop.unknown = leftOver(json);
  return stop;
}

Stop readOrFlagStop(const Json& json, const std::optional<SearchOptions>& boardSearch) {
  try {
    return readStop(json, boardSearch);
  } catch (const Fault& fault) {
    const bool captioned = json.contains("caption") && json["caption"].is_string();
    return {.caption = captioned ? json["caption"].get<std::string>() : "",
            .at = {Place::start()},
            .view = {boardSearch.value_or(SearchOptions{})},
            .unknown = json.dump(),
            .fault = fault.what()};
  }
}

Json stopJson(const Stop& stop) {
  Json json = startFrom(stop.unknown);
  if (!stop.fault.empty()) return json;
  json["caption"] = stop.caption;
  if (stop.at.place.path.length > 0) {
    json["path"] = pathText(stop.at.place.path);
    json["event"] = nameOf(stop.at.place.kind);
  } else {
    json["event"] = stop.at.place == Place::end() ? "end" : "start";
  }
  putSearch(json, "search", stop.view.search);
  putSearch(json, "compare", stop.view.compare);
  if (stop.at.side == Side::Compared) json["side"] = "compare";
  if (stop.question) json["question"] = true;
  if (stop.at.runStep) json["runStep"] = *stop.at.runStep;
  putTalk(json, stop);
  if (stop.exercise) json["exercise"] = jsonOfExercise(*stop.exercise);
  if (!stop.view.boardVariables.empty()) json["boardVariables"] = stop.view.boardVariables;
  for (const NodePath& path : stop.view.unfolded) json["unfolded"].push_back(pathText(path));
  for (const auto& [key, flag] : kViewFlags) {
    if (stop.view.*flag) json[key] = true;
  }
  return json;
}

std::string takeTitleBytes(Json& json) {
  const auto isHex = [](const Json& value) {
    const std::string* const text = value.get_ptr<const std::string*>();
    return text != nullptr && text->size() % 2 == 0 && text->find_first_not_of("0123456789abcdef") == std::string::npos;
  };
  const std::string hex = takeIf<std::string>(json, "titleBytes", isHex).value_or("");
  std::string bytes;
  for (std::size_t at = 0; at < hex.size(); at += 2)
    bytes += static_cast<char>(std::stoi(hex.substr(at, 2), nullptr, 16));
  return bytes;
}

Translations takeTranslations(Json& json) {
  const auto holdsTexts = [](const Json& texts) {
    return texts.is_object() && std::ranges::all_of(texts, &Json::is_string);
  };
  const auto holdsLanguages = [&](const Json& all) { return all.is_object() && std::ranges::all_of(all, holdsTexts); };
  const std::optional<Json> all = takeIf(json, "translations", holdsLanguages);
  if (!all) return {};
  Translations::Table table;
  for (const auto& [code, texts] : all->items()) table[code] = texts.get<Translations::Table::mapped_type>();
  return Translations(std::move(table));
}

void putTranslations(Json& json, const Translations& translations) {
  if (translations.empty()) return;
  Json& all = json["translations"] = Json::object();
  for (const auto& [code, texts] : *translations.table()) all[code] = texts;
}

// A run or a program that cannot be read stays in the JSON, as an unknown key does.
void takeRunAndProgram(Json& json, BoardEntry& entry, std::string& fault) {
  try {
    if (json.contains("programRun")) entry.run = runFromJson(json["programRun"]);
    json.erase("programRun");
  } catch (const Fault& error) {
    fault = say(Msg::RunUnread, with<"cause">(error.what()));
  }
  try {
    if (json.contains("program")) entry.program = programFromJson(json["program"]);
    json.erase("program");
  } catch (const Fault& error) {
    fault = say(Msg::ProgramUnread, with<"cause">(error.what()));
  }
}

BoardEntry readEntry(Json json, std::string& runFault) {
  if (!json.contains("rows")) throw Fault(say(Msg::NoRowsKey));
  BoardEntry entry{boardFromArt(takeTexts(json, "rows")), takeText(json, "title"), takeText(json, "notes"),
                   takeSearch(json, "search")};
  std::vector<Stop> stops;
  for (const Json& stop : take(json, "stops", Json::array())) stops.push_back(readOrFlagStop(stop, entry.search));
  entry.stops = SharedList(std::move(stops));
  entry.titleBytes = takeTitleBytes(json);
  if (hasUndecodedTitle(entry)) entry.title = decodedAsStated(entry.titleBytes.str()).value_or(entry.title.str());
  takeRunAndProgram(json, entry, runFault);
  entry.unit = takeIf<std::string>(json, "unit", &Json::is_string).value_or("");
  entry.translations = takeTranslations(json);
  entry.unknown = leftOver(json);
  return entry;
}

Json entryJson(const BoardEntry& entry) {
  Json json = startFrom(entry.unknown.str());
  json["rows"] = entry.board.artRows();
  if (!entry.title.empty()) json["title"] = entry.title.str();
  if (!entry.titleBytes.empty()) {
    const std::string& bytes = entry.titleBytes.str();
    json["titleBytes"] = fmt::format("{:02x}", fmt::join(std::vector<unsigned char>(bytes.begin(), bytes.end()), ""));
  }
  if (!entry.notes.empty()) json["notes"] = entry.notes.str();
  if (!entry.unit.empty()) json["unit"] = entry.unit.str();
  putSearch(json, "search", entry.search);
  for (const Stop& stop : entry.stops) json["stops"].push_back(stopJson(stop));
  putTranslations(json, entry.translations);
  if (entry.run) json["programRun"] = jsonOfRun(*entry.run);
  if (entry.program) json["program"] = jsonOfProgram(*entry.program);
  return json;
}

std::string dumped(const Json& json) { return json.dump(1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

ReadLesson readLesson(std::string_view json) {
  ParsedLesson parsed = parseLesson(json);
  const std::vector<std::int64_t>& lines = parsed.boardLines;
  Json& top = parsed.json;
  ReadLesson read;
  std::vector<BoardEntry> entries;
  std::size_t board = 0;
  const auto here = [&](const std::string& cause) {
    return InputError(board > 0 && board <= lines.size() ? lines[board - 1] : 1, static_cast<std::int64_t>(board),
                      cause);
  };
  try {
    if (takeText(top, "format") != kFormat) throw Fault(say(Msg::NotALesson));
    const Json version = take(top, "version", 0);
    if (version > kVersion) {
      throw Fault(say(Msg::NewerLesson, with<"version">(version.dump()), with<"known">(kVersion)));
    }
    if (version != kFirstVersion && version != kVersion) throw Fault(say(Msg::NoVersionKey));
    read.document.title = takeText(top, "title");
    read.document.translations = takeTranslations(top);
    for (Json& entry : take(top, "boards", Json::array())) {
      ++board;
      std::string runFault;
      const SharedList<Stop>& stops = entries.emplace_back(readEntry(std::move(entry), runFault)).stops;
      if (!runFault.empty()) read.badStops.push_back(here(runFault));
      for (std::size_t index = 0; index < stops.size(); ++index) {
        if (stops[index].fault.empty()) continue;
        read.badStops.push_back(
            here(say(Msg::InStop, with<"number">(std::to_string(index + 1)), with<"cause">(stops[index].fault))));
      }
    }
    if (entries.empty()) throw Fault(say(Msg::NoBoardsKey));
  } catch (const Fault& fault) {
    if (board == 0) throw here(fault.what());
    read.fault = here(fault.what());
  }
  read.document.boards = SharedList(std::move(entries));
  read.document.unknown = leftOver(top);
  return read;
}

Document salvageLesson(std::string_view json) {
  constexpr std::string_view kBoardStart = "\n  {\n";
  Document document;
  for (std::size_t at = 0, end = 0; end != std::string_view::npos; at = end) {
    end = json.find(kBoardStart, at + 1);
    try {
      const std::string_view text = json.substr(at, end - at);
      Json part = parseFront(std::string(text) + (at == 0 ? "]" : ""));
      if (at > 0) {
        std::string runFault;
        document.boards.add(readEntry(std::move(part), runFault));
      } else if (take(part, "version", 0) > kVersion) {
        break;  // The file is not damaged, but has a newer version.
      } else {
        document.title = takeText(part, "title");
      }
    } catch (const std::exception&) {
      continue;
    }
  }
  return document;
}

LessonFrame lessonFrame(const Document& document) {
  constexpr std::string_view kNoBoards = "\n \"boards\": []";
  Json json = startFrom(document.unknown.str());
  json["format"] = kFormat;
  const auto hasRecording = [](const BoardEntry& entry) {
    return entry.recording() ||
           std::ranges::any_of(entry.stops, [](const Stop& stop) { return stop.exercise.has_value(); });
  };
  json["version"] = std::ranges::any_of(document.boards, hasRecording) ? kVersion : kFirstVersion;
  if (!document.title.empty()) json["title"] = document.title.str();
  putTranslations(json, document.translations);
  json["boards"] = Json::array();
  const std::string text = dumped(json);
  const std::size_t inside = text.find(kNoBoards) + kNoBoards.size() - 1;
  return {text.substr(0, inside) + "\n", "\n " + text.substr(inside) + "\n"};
}

std::string lessonBoardText(const BoardEntry& entry) {
  const std::string json = dumped(entryJson(entry));
  std::string text;
  for (std::size_t at = 0, end = 0; at < json.size(); at = end) {
    end = std::min(json.find('\n', at), json.size()) + 1;
    text.append("  ").append(json, at, end - at);
  }
  return text;
}

FormattedText shownCaption(const Stop& stop) {
  if (stop.fault.empty()) return formattedIn(stop, stop.caption);
  return {say(Msg::StopUnread, with<"cause">(stop.fault))};
}

}  // namespace curling
