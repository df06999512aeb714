#include "curling/formats/file_style.h"

#include <algorithm>

#include "curling/formats/text_line.h"
#include "curling/formats/unwrap/prose.h"
#include "curling/formats/unwrap/wrappers.h"

namespace curling {
namespace {

constexpr std::size_t kLongestSeparator = 8;

// The result includes the line end.
std::string_view takeLine(std::string_view& text) {
  std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
  end += text.substr(end).starts_with("\r\n") ? 2 : 1;
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(line.size());
  return line;
}

std::string_view bodyOf(std::string_view line) { return line.substr(0, line.find_first_of("\r\n")); }

std::string separatorIn(std::string_view line, std::string_view cells) {
  const std::size_t first = line.find_first_not_of(cells, line.find_first_of(cells));
  const std::size_t end = line.find_first_of(cells, first);
  if (end == kNone) return "";
  const std::string_view between = line.substr(first, end - first);
  std::string separator(between);
  std::erase(separator, '"');
  const bool sound =
      separator.size() <= kLongestSeparator && parsedLine("1" + separator + "1").words == Lines{"1", "1"};
  return sound ? separator : " ";
}

std::string squeezed(std::string_view bytes) {
  const std::string whole = decodedText(bytes);
  std::string text;
  for (std::string_view rest = whole; !rest.empty();) {
    const std::string_view line = takeLine(rest);
    const std::string_view body = bodyOf(line);
    if (hasOnly(body, " ")) continue;
    for (const char c : body.substr(0, body.find_last_not_of(' ') + 1).substr(body.find_first_not_of(' '))) {
      if (c != ' ' || text.back() != ' ') text += c;
    }
    text += line.substr(body.size());
  }
  return text;
}

std::string separated(std::string_view cells, std::string_view separator) {
  std::string text;
  for (const char cell : cells) {
    if (cell == ' ') continue;
    if (!text.empty()) text += separator;
    text += cell;
  }
  return text;
}

std::size_t widestIn(std::string_view text) {
  std::size_t widest = 0;
  while (!text.empty()) {
    const std::string_view line = takeLine(text);
    if (hasOnly(line, "0123 \n")) widest = std::max<std::size_t>(widest, std::ranges::count(line, ' ') + 1);
  }
  return widest;
}

}  // namespace

FileStyle styleOf(std::string_view bytes) {
  const std::string whole = decodedText(bytes);
  FileStyle style{.encoding = encodingOf(bytes), .lastLineEnded = whole.ends_with('\n') || whole.ends_with('\r')};
  std::string_view rest = whole;
  if (const std::string_view first = takeLine(rest); first != bodyOf(first))
    style.lineEnd = first.substr(bodyOf(first).size());

  std::vector<std::string_view> cells;
  for (rest = whole; !rest.empty() && cells.size() < 2;) {
    if (const std::string_view line = bodyOf(takeLine(rest)); isCells(line)) cells.push_back(line);
  }
  if (cells.empty() || whole.starts_with('{')) return style;
  const TextLine first = parsedLine(cells.front());
  if (first.kind == TextLine::Kind::Art) {
    style.inArt = separatorIn(cells.front(), kArtCells);
    return style;
  }
  style.sized = first.words.size() == 2 || beginsWithBoard(first.words) || cells.size() == 1;
  style.inDigits = separatorIn(cells.back(), kDigits);
  if (style.sized && !separatorIn(cells.front(), kDigits).empty()) style.inSize = separatorIn(cells.front(), kDigits);
  if (!style.sized && !style.inDigits.empty()) style.inSize = style.inDigits;
  style.padded = style.sized && style.inSize != " " && cells.front().ends_with(style.inSize);
  const std::string_view content = std::string_view(whole).substr(0, whole.find_last_of(kDigits) + 1);
  style.terminated = parsedLine(content.substr(content.find_last_of("\r\n") + 1)).words == Lines{"0", "0"};
  return style;
}

FileStyle styleForExtension(std::string_view extension) {
  FileStyle style;
  if (extension == ".csv" || extension == ".CSV") style.inSize = style.inDigits = style.inArt = ",";
  if (extension == ".tsv" || extension == ".TSV") style.inSize = style.inDigits = style.inArt = "\t";
  return style;
}

std::string withSeparators(std::string_view text, const FileStyle& style) {
  const std::size_t columns = style.padded ? widestIn(text) : 0;
  std::string styled;
  for (int rowsDue = 0; !text.empty();) {
    std::string line(bodyOf(takeLine(text)));
    const bool digits = !line.empty() && hasOnly(line, "0123456789 ");
    const std::size_t fields = std::ranges::count(line, ' ') + 1;
    if (digits && rowsDue == 0) {
      rowsDue = std::stoi(line.substr(line.find(' ')));
      if (!(rowsDue == 0 ? style.terminated : style.sized)) continue;
      line.replace(line.find(' '), 1, style.inSize);
    } else if (digits || hasOnly(line, kArtCells)) {
      rowsDue -= digits ? 1 : 0;
      line = separated(line, digits ? style.inDigits : style.inArt);
    }
    for (std::size_t field = fields; digits && field < columns; ++field) line += style.inSize;
    styled.append(line).append("\n");
  }
  return styled;
}

std::string bytesOf(std::string_view text, const FileStyle& style) {
  std::string styled;
  while (!text.empty()) styled.append(bodyOf(takeLine(text))).append(style.lineEnd);
  if (!style.lastLineEnded) styled.resize(styled.size() - style.lineEnd.size());
  return encoded(styled, style.encoding);
}

bool laidOutAlike(std::string_view a, std::string_view b) {
  return encodingOf(a) == encodingOf(b) && squeezed(a) == squeezed(b);
}

}  // namespace curling
