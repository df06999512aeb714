#include "curling/formats/input_error.h"

namespace curling {
namespace {

std::string_view withoutFullStop(std::string_view text) {
  for (const std::string_view stop : {".", "。"}) text.remove_suffix(text.ends_with(stop) ? stop.size() : 0);
  return text;
}

}  // namespace

std::string InputError::asSentence(std::string_view fileName) const {
  const auto file = with<"file">(fileName);
  const auto line = with<"line">(std::to_string(line_));
  const auto why = with<"cause">(withoutFullStop(what()));
  if (board_ == 0) return say(Msg::ProblemOnLine, file, line, why);
  return say(Msg::ProblemInBoard, file, line, with<"number">(std::to_string(board_)), why);
}

std::string sentenceOf(const std::exception& error) {
  if (const auto* const located = dynamic_cast<const LocatedError*>(&error)) return located->sentence();
  std::string text(withoutFullStop(error.what()));
  // A first word with anything but small letters may be a file's name, which must stay as it is.
  const std::size_t firstOther = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (firstOther > 0 && firstOther < text.size() && text[firstOther] == ' ')
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return say(Msg::AsSentence, with<"text">(text));
}

}  // namespace curling
