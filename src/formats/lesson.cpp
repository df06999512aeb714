#include "formats/lesson.h"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "formats/encoding.h"
#include "formats/input_error.h"

namespace curling {
namespace {

constexpr int kVersion = 1;
constexpr const char* kFormat = "curling-lesson";
constexpr int kMaxNesting = 32;

// Keys in the order in which a person would read them. nlohmann::ordered_json would take quadratic time on many keys.
struct KeyOrder {
  static std::pair<std::ptrdiff_t, std::string_view> rank(std::string_view key) {
    constexpr std::array<std::string_view, 11> kFirst{"format", "version", "title", "notes",    "caption", "rows",
                                                      "path",   "event",   "side",  "strategy", "search"};
    return {std::ranges::find(kFirst, key) - kFirst.begin(), key};
  }
  bool operator()(const std::string& a, const std::string& b) const { return rank(a) < rank(b); }
};
template <typename Key, typename Value, typename, typename Allocator>
using KeyMap = std::map<Key, Value, KeyOrder, Allocator>;
using Json = nlohmann::basic_json<KeyMap>;

using Fault = std::invalid_argument;

constexpr std::array<std::pair<const char*, bool ViewSettings::*>, 4> kViewFlags{
    {{"wholeTree", &ViewSettings::wholeTree},
     {"code", &ViewSettings::code},
     {"heat", &ViewSettings::heat},
     {"estimate", &ViewSettings::estimate}}};

// Checks the nesting before anything is allocated, and finds the line on which each board begins.
std::vector<std::int64_t> scanBoardLines(std::string_view json) {
  std::vector<std::int64_t> lines;
  std::int64_t line = 1;
  int depth = 0;
  std::string_view topKey;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char c = json[at];
    line += c == '\n' ? 1 : 0;
    if (c == '"') {
      const std::size_t first = ++at;
      while (at < json.size() && json[at] != '"') at += json[at] == '\\' ? 2 : 1;
      if (depth == 1) topKey = json.substr(first, at - first);
    } else if (c == '{' || c == '[') {
      if (++depth > kMaxNesting) throw InputError(line, 0, say(Msg::NestedTooDeep));
      if (depth == 3 && topKey == "boards") lines.push_back(line);
    } else if (c == '}' || c == ']') {
      --depth;
    }
  }
  return lines;
}

Json parseJson(std::string_view json) {
  const auto causeOf = [](std::string_view what) {
    return say(Msg::NotJson, with<"cause">(validUtf8(what.substr(what.find("] ") + 2, 200))));
  };
  try {
    return Json::parse(json);
  } catch (const Json::parse_error& error) {
    throw InputError(1 + std::ranges::count(json.substr(0, error.byte - 1), '\n'), 0, causeOf(error.what()));
  } catch (const Json::exception& error) {
    throw InputError(1, 0, causeOf(error.what()));
  }
}

// Takes a key out of an object, so that what is left at the end is what this version does not know.
Json take(Json& object, const char* key, Json fallback) {
  if (!object.is_object()) throw Fault(say(Msg::NotAnObject, with<"type">(object.type_name())));
  const auto found = object.find(key);
  if (found == object.end()) return fallback;
  Json value = std::move(*found);
  object.erase(found);
  if (std::string_view(value.type_name()) != fallback.type_name()) {
    throw Fault(
        say(Msg::WrongType, with<"key">(key), with<"wanted">(fallback.type_name()), with<"type">(value.type_name())));
  }
  return value;
}

std::string takeText(Json& object, const char* key, std::string_view fallback = "") {
  return take(object, key, fallback);
}

std::vector<std::string> takeTexts(Json& object, const char* key) {
  const Json list = take(object, key, Json::array());
  if (!std::ranges::all_of(list, &Json::is_string)) throw Fault(say(Msg::OnlyStrings, with<"key">(key)));
  return list;
}

std::string leftOver(const Json& object) { return object.empty() ? "" : object.dump(); }
Json startFrom(const std::string& unknown) { return unknown.empty() ? Json::object() : Json::parse(unknown); }

template <typename Info>
auto valueNamed(std::span<const Info> table, const std::string& name) {
  const Info* const info = findByName(table, name);
  if (info == nullptr) throw Fault(say(Msg::UnknownName, with<"name">(name), with<"names">(namesOf(table))));
  return info->value;
}

std::optional<SearchOptions> takeSearch(Json& owner, const char* key) {
  if (!owner.contains(key)) return std::nullopt;
  Json json = take(owner, key, Json::object());
  SearchOptions options = optionsOf(valueNamed(allStrategies(), takeText(json, "strategy", "exhaustive")));
  const std::optional<Order> order = orderFromLetters(takeText(json, "order", lettersOf(options.order)));
  if (!order) throw Fault(say(Msg::BadOrderKey));
  options.order = *order;
  const Json limit = take(json, "limit", kContestLimit);
  if (!limit.is_number_integer() || limit < 1 || limit > kMaxLimit) throw Fault(say(Msg::BadLimitKey));
  options.limit = limit;
  for (const std::string& name : takeTexts(json, "switches"))
    options.switches.set(valueNamed(allSwitches(), name), true);
  if (json.contains("mistake")) options.mistake = valueNamed(allMistakes(), takeText(json, "mistake"));
  if (options.mistake != Mistake::None && !allowsMistakes(options)) throw Fault(say(Msg::BadMistakeKey));
  if (!json.empty()) owner[key] = json;
  return options;
}

void putSearch(Json& owner, const char* key, const std::optional<SearchOptions>& options) {
  if (!options) {
    owner.erase(key);
    return;
  }
  Json& json = owner[key];
  const std::optional<Strategy> strategy = strategyOf(*options);
  json["strategy"] = infoOf(strategy.value_or(Strategy::Exhaustive)).name;
  json["order"] = lettersOf(options->order);
  json["limit"] = options->limit;
  for (const SwitchInfo& info : allSwitches()) {
    if (!strategy && options->has(info.value)) json["switches"].push_back(info.name);
  }
  if (options->mistake != Mistake::None) json["mistake"] = infoOf(options->mistake).name;
}

// "DLU", or "3:DLU" in round 3.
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
  Stop stop{.caption = takeText(json, "caption"), .place = takePlace(json), .question = take(json, "question", false)};
  stop.view.search = takeSearch(json, "search").value_or(boardSearch.value_or(SearchOptions{}));
  stop.view.compare = takeSearch(json, "compare");
  const std::string side = takeText(json, "side", "search");
  if (side != "search" && (side != "compare" || !stop.view.compare)) throw Fault(say(Msg::BadSideKey));
  stop.side = side == "search" ? Side::Main : Side::Compared;
  for (const std::string& path : takeTexts(json, "unfolded")) stop.view.unfolded.insert(readPath(path));
  for (const auto& [key, flag] : kViewFlags) stop.view.*flag = take(json, key, false);
  stop.unknown = leftOver(json);
  return stop;
}

Json stopJson(const Stop& stop) {
  Json json = startFrom(stop.unknown);
  json["caption"] = stop.caption;
  if (stop.place.path.length > 0) {
    json["path"] = pathText(stop.place.path);
    json["event"] = nameOf(stop.place.kind);
  } else {
    json["event"] = stop.place == Place::end() ? "end" : "start";
  }
  putSearch(json, "search", stop.view.search);
  putSearch(json, "compare", stop.view.compare);
  if (stop.side == Side::Compared) json["side"] = "compare";
  if (stop.question) json["question"] = true;
  for (const NodePath& path : stop.view.unfolded) json["unfolded"].push_back(pathText(path));
  for (const auto& [key, flag] : kViewFlags) {
    if (stop.view.*flag) json[key] = true;
  }
  return json;
}

BoardEntry readEntry(Json json) {
  if (!json.contains("rows")) throw Fault(say(Msg::NoRowsKey));
  BoardEntry entry{boardFromArt(takeTexts(json, "rows")), takeText(json, "title"), takeText(json, "notes"),
                   takeSearch(json, "search")};
  for (Json& stop : take(json, "stops", Json::array())) {
    try {
      entry.stops.push_back(readStop(std::move(stop), entry.search));
    } catch (const Fault& fault) {
      throw Fault(
          say(Msg::InStop, with<"number">(std::to_string(entry.stops.size() + 1)), with<"cause">(fault.what())));
    }
  }
  entry.unknown = leftOver(json);
  return entry;
}

Json entryJson(const BoardEntry& entry) {
  Json json = startFrom(entry.unknown);
  json["rows"] = entry.board.artRows();
  if (!entry.title.empty()) json["title"] = entry.title;
  if (!entry.notes.empty()) json["notes"] = entry.notes;
  putSearch(json, "search", entry.search);
  for (const Stop& stop : entry.stops) json["stops"].push_back(stopJson(stop));
  return json;
}

}  // namespace

Document readLesson(std::string_view json) {
  const std::vector<std::int64_t> lines = scanBoardLines(json);
  Json top = parseJson(json);
  Document document;
  std::size_t board = 0;
  try {
    if (takeText(top, "format") != kFormat) throw Fault(say(Msg::NotALesson));
    const Json version = take(top, "version", 0);
    if (version > kVersion) {
      throw Fault(say(Msg::NewerLesson, with<"version">(version.dump()), with<"known">(kVersion)));
    }
    if (version != kVersion) throw Fault(say(Msg::NoVersionKey));
    document.title = takeText(top, "title");
    for (Json& entry : take(top, "boards", Json::array())) {
      ++board;
      document.add(readEntry(std::move(entry)));
    }
    if (document.boards.empty()) throw Fault(say(Msg::NoBoardsKey));
  } catch (const Fault& fault) {
    throw InputError(board > 0 && board <= lines.size() ? lines[board - 1] : 1, static_cast<std::int64_t>(board),
                     fault.what());
  }
  document.unknown = leftOver(top);
  return document;
}

std::string lessonText(const Document& document) {
  Json json = startFrom(document.unknown);
  json["format"] = kFormat;
  json["version"] = kVersion;
  if (!document.title.empty()) json["title"] = document.title;
  for (const auto& entry : document.boards) json["boards"].push_back(entryJson(*entry));
  return json.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace curling
