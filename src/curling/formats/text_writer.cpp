#include "curling/formats/text_writer.h"

#include "curling/formats/text_reader.h"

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

std::string artText(const Board& board) {
  std::string text;
  for (const std::string& row : board.artRows()) text += row + "\n";
  return text;
}

bool survivesAsCaption(std::string_view title, const Board& board) {
  constexpr std::size_t kLongest = 10'000;
  if (title.size() > kLongest || title.starts_with('{') || encodingOf(title) != Encoding::Unmarked) return false;
  const std::string text = std::string(title) + "\n" + artText(board);
  try {
    TextReader reader(sourceOf(text));
    const std::optional<TextBoard> read = reader.next();
    return read && read->title == title && read->board == board && read->isArt && !reader.next();
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace curling
