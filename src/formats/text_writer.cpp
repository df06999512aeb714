#include "formats/text_writer.h"

#include "formats/text_line.h"

namespace curling {

std::string contestText(const Board& board) {
  const Size size = board.size();
  std::string text = std::to_string(size.width) + " " + std::to_string(size.height) + "\n";
  for (int index = 0; index < size.area(); ++index) {
    text += static_cast<char>('0' + static_cast<int>(board.at(size.cellAt(index))));
    text += (index + 1) % size.width == 0 ? '\n' : ' ';
  }
  return text;
}

std::string contestText(std::span<const Board> boards) {
  std::string text;
  for (const Board& board : boards) text += contestText(board);
  return text.append(kContestEnd);
}

bool survivesAsCaption(std::string_view title) {
  constexpr std::size_t kLongest = 10'000;
  TextLine line;
  line.parse(title);
  const auto has = [&](std::string_view part) { return title.find(part) != std::string_view::npos; };
  return line.kind == TextLine::Kind::Caption && titleFromCaption(title) == title && title.size() <= kLongest &&
         !title.starts_with('{') && !has("\uFEFF") && !has("\u2028") && !has("\u2029");
}

std::string artText(const Board& board, std::string_view title) {
  std::string text = survivesAsCaption(title) ? std::string(title) + "\n" : "";
  for (const std::string& row : board.artRows()) text += row + "\n";
  return text;
}

}  // namespace curling
