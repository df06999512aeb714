#include "formats/lesson_json.h"

#include "formats/encoding.h"
#include "formats/input_error.h"

namespace curling {
namespace {

constexpr int kMaxNesting = 32;

// Calls `bracket(at, name)` outside strings, with the last string before it.
template <typename Visit>
void forEachBracket(std::string_view json, Visit bracket) {
  std::string_view name;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char c = json[at];
    if (c == '"') {
      const std::size_t first = ++at;
      while (at < json.size() && json[at] != '"') at += json[at] == '\\' ? 2 : 1;
      name = json.substr(first, at - first);
    } else if (c == '{' || c == '[' || c == '}' || c == ']') {
      bracket(at, name);
    }
  }
}

bool opens(char bracket) { return bracket == '{' || bracket == '['; }

}  // namespace

std::vector<std::int64_t> scanBoardLines(std::string_view json) {
  std::vector<std::int64_t> lines;
  std::int64_t line = 1;
  int depth = 0;
  std::string_view topKey;
  std::size_t counted = 0;
  forEachBracket(json, [&](std::size_t at, std::string_view name) {
    line += std::ranges::count(json.substr(counted, at - counted), '\n');
    counted = at;
    if (depth == 1) topKey = name;
    depth += opens(json[at]) ? 1 : -1;
    if (depth > kMaxNesting) throw InputError(line, 0, say(Msg::NestedTooDeep));
    if (opens(json[at]) && depth == 3 && topKey == "boards") lines.push_back(line);
  });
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

Json parseFront(std::string_view json) {
  scanBoardLines(json);
  try {
    return Json::parse(json);
  } catch (const Json::parse_error& error) {
    json = json.substr(0, error.byte - 1);
  }
  std::string closers;
  std::size_t end = 0;
  std::string ending;
  forEachBracket(json, [&](std::size_t at, std::string_view /*name*/) {
    if (opens(json[at])) {
      closers.insert(0, json[at] == '{' ? "}" : "]");
    } else {
      if (closers.erase(0, 1).size() > 2) return;  // Within a stop, whose other half would be missing.
      ending = closers;
      end = at + 1;
    }
  });
  return Json::parse(std::string(json.substr(0, end)) + ending, nullptr, false);
}

}  // namespace curling
