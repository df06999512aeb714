#include "formats/lesson_json.h"

#include "formats/encoding.h"
#include "formats/forms.h"
#include "formats/input_error.h"

namespace curling {
namespace {

constexpr std::size_t kMaxNesting = 32;
// A value takes far more memory than its text does. No lesson that we write within the limit on size has so many.
constexpr std::size_t kMostValues = 8'000'000;
constexpr std::size_t kMostStops = 500'000;

// Calls `bracket(at, name)` for each bracket and comma outside strings, with the last string before it.
template <typename Visit>
void forEachBracket(std::string_view json, Visit bracket) {
  std::string_view name;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char c = json[at];
    if (c == '"') {
      const std::size_t first = ++at;
      while (at < json.size() && json[at] != '"') at += json[at] == '\\' ? 2 : 1;
      name = json.substr(first, at - first);
    } else if (c == '{' || c == '[' || c == '}' || c == ']' || c == ',') {
      bracket(at, name);
    }
  }
}

bool opens(char bracket) { return bracket == '{' || bracket == '['; }
bool closes(char bracket) { return bracket == '}' || bracket == ']'; }

}  // namespace

std::vector<std::int64_t> scanBoardLines(std::string_view json) {
  // Only a recovery copy can be larger than a file, and it may hold more in proportion.
  const std::size_t files = 1 + (std::max<std::size_t>(json.size(), 1) - 1) / kMaxFileBytes;
  std::vector<std::int64_t> lines;
  std::int64_t line = 1;
  std::vector<std::string_view> keys;  // Each open array or object has the last string that came before it.
  std::size_t counted = 0;
  std::size_t values = 1;
  std::size_t stops = 0;
  forEachBracket(json, [&](std::size_t at, std::string_view name) {
    line += std::ranges::count(json.substr(counted, at - counted), '\n');
    counted = at;
    if (closes(json[at])) {
      if (!keys.empty()) keys.pop_back();
      return;
    }
    if (opens(json[at])) keys.push_back(name);
    if (keys.size() > kMaxNesting) throw InputError(line, 0, say(Msg::NestedTooDeep));
    if (opens(json[at]) && keys.size() == 3 && keys[1] == "boards") lines.push_back(line);
    const std::size_t next = json.find_first_not_of(" \t\r\n", at + 1);
    if (next == std::string_view::npos || closes(json[next])) return;
    if (++values > files * kMostValues) throw InputError(line, 0, say(Msg::TooManyValues, with<"most">(kMostValues)));
    if (keys.size() == 4 && keys[3] == "stops" && ++stops > files * kMostStops)
      throw InputError(line, 0, say(Msg::TooManyStops, with<"most">(kMostStops)));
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
    } else if (closes(json[at])) {
      if (closers.erase(0, 1).size() > 2) return;  // Within a stop, whose other half would be missing.
      ending = closers;
      end = at + 1;
    }
  });
  return Json::parse(std::string(json.substr(0, end)) + ending, nullptr, false);
}

}  // namespace curling
