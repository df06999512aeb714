// This file reads string and array literals of C, C++, Java, Python, JavaScript, Rust and similar languages.
#include <algorithm>

#include "curling/formats/text_line.h"
#include "curling/formats/unwrap/prose.h"
#include "curling/formats/unwrap/wrappers.h"

namespace curling {
namespace {

constexpr std::string_view kQuotes = "\"'`";
constexpr std::string_view kPunctuation = " \t\"'`()[]{},;+\\";

void addUnescaped(std::string_view text, Lines& lines) {
  if (text.starts_with('(')) text.remove_prefix(1);  // A raw string is written as R"(...)".
  if (text.ends_with(')')) text.remove_suffix(1);
  std::string line;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\\') {
      line += text[at];
    } else if (text.substr(++at).starts_with('n')) {
      lines.push_back(line);
      line.clear();
    } else if (at < text.size() && text[at] != 'r') {
      line += text[at] == 't' ? "\t" : text.substr(at - 1, 2);
    }
  }
  if (!line.empty()) lines.push_back(line);
}

// This says whether a literal may follow the code. No literal follows a word of prose.
bool leadsToLiteral(std::string_view code) {
  if (hasOnly(code.substr(code.size() - std::min<std::size_t>(code.size(), 1)), "RrbfL@"))
    code = code.substr(0, code.size() - 1);
  code = trimmed(code);
  return code.empty() || hasOnly(code.substr(code.size() - 1), "=([{+<") || code.starts_with("echo") ||
         code == "print" || code == "printf" || code == "return";
}

// A row of digits becomes art, which needs no size line before it.
void addRows(std::string_view group, Lines& rows) {
  for (std::size_t end = 0; end != kNone; group.remove_prefix(end == kNone ? 0 : end + 1)) {
    end = group.find(';');
    std::string row(group.substr(0, end));
    std::erase(row, '\'');
    row = wholeNumbers(row).value_or(row);
    const TextLine parsed = parsedLine(row);
    if (parsed.words.empty()) continue;
    if (!beginsWithBoard(parsed.words) &&
        std::ranges::all_of(parsed.words, [](const std::string& word) { return word.size() == 1; })) {
      row = parsed.joined();
      for (char& cell : row) cell = cell >= '0' && cell <= '3' ? kArtCells[cell - '0'] : cell;
    }
    rows.push_back(row);
  }
}

bool holdsStartAndGoal(const Lines& rows) {
  const auto holds = [&](const char* marks) {
    return std::ranges::any_of(rows, [&](const std::string& row) { return row.find_first_of(marks) != kNone; });
  };
  return holds("Ss2") && holds("Gg3");
}

}  // namespace

std::optional<Lines> readStrings(std::string_view line) {
  const std::string_view before = line.substr(0, line.find_first_of(kQuotes));
  std::string_view rest = line.substr(before.size());
  Lines lines;
  // This line may be the middle or the end of a literal of several lines.
  if (rest.empty() || !leadsToLiteral(before)) {
    if (!hasOnly(rest, kPunctuation) || (rest.empty() && before.find('\\') == kNone)) return std::nullopt;
    addUnescaped(before, lines);
    return lines;
  }
  if (before.find('=') != kNone && before.find("+=") == kNone) lines.emplace_back();
  while (rest.find_first_of(kQuotes) != kNone) {
    rest.remove_prefix(rest.find_first_of(kQuotes));
    const std::size_t end = std::min(rest.find(rest.front(), 1), rest.size());
    addUnescaped(rest.substr(1, end - 1), lines);
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  if (trimmed(before).empty() && !hasOnly(rest.substr(0, rest.find("//")), kPunctuation)) return std::nullopt;
  if (rest.find_first_of("]}") != kNone) lines.emplace_back();
  return lines;
}

std::optional<Lines> readArray(std::string_view line, int& depth) {
  std::string_view code = line.substr(0, line.find("//"));
  const bool assigned = code.find('=') != kNone && depth == 0;
  if (assigned) code.remove_prefix(code.find('=') + 1);
  const std::size_t opener = depth > 0 ? 0 : code.find_first_of("[{");
  if (opener == kNone || code.find_first_of("[]{}()") == kNone) return std::nullopt;
  if (code.substr(0, opener).find_first_of(";)") != kNone) return std::nullopt;  // This is a block of code.
  const bool named = assigned || !hasOnly(code.substr(0, opener), kPunctuation);
  Lines rows;
  int open = depth;
  int deepest = depth;
  bool innermost = false;
  std::size_t begin = opener;
  for (std::size_t at = opener; (at = code.find_first_of("[]{}()", at)) != kNone; begin = ++at) {
    const bool opens = hasOnly(code.substr(at, 1), "[{(");
    const std::string_view text = code.substr(begin, at - begin);
    if (!opens && innermost) addRows(text, rows);
    if (!opens && !innermost && open > 0) {
      if (!hasOnly(text, kPunctuation)) rows.emplace_back(text);
      rows.emplace_back();  // An outer bracket ends the board.
    }
    innermost = opens;
    open = std::max(open + (opens ? 1 : -1), 0);
    deepest = std::max(deepest, open);
  }
  if (innermost && !trimmed(code.substr(begin)).empty()) rows.emplace_back(code.substr(begin));

  // "dx = {0, 1, 0, -1}" and "[1, 2]" are titles.
  const bool oneLine = depth == 0 && open == 0;
  const bool wholeBoard =
      holdsStartAndGoal(rows) && (deepest > 1 || rows.size() > 1 || beginsWithBoard(parsedLine(rows[0]).words));
  if (oneLine && !wholeBoard && (named || parsedLine(line).kind == TextLine::Kind::Caption)) return std::nullopt;
  const bool onlyBrackets = hasOnly(code.substr(opener), kPunctuation) && !oneLine && (assigned || !named);
  if (!onlyBrackets && std::ranges::none_of(rows, isCells) && (deepest < 2 || oneLine)) return std::nullopt;
  depth = open;
  return onlyBrackets && named ? Lines{std::string(line)} : rows;
}

}  // namespace curling
