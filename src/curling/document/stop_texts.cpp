#include "curling/document/stop_texts.h"

#include "general/language/characters.h"
#include "general/language/markdown.h"

namespace curling {

FormattedText formattedIn(const Stop& stop, std::string_view text) {
  return stop.markdown ? fromMarkdown(text) : FormattedText{std::string(text)};
}

bool isBlankChoice(std::string_view choice) {
  constexpr std::u32string_view kSpaces = U" \t\r\n\u00A0\u3000";
  while (!choice.empty()) {
    if (kSpaces.find(takeCharacter(choice)) == std::u32string_view::npos) return false;
  }
  return true;
}

void dropBlankChoices(OwnQuestion& question) {
  const std::vector<std::string> all = std::exchange(question.choices, {});
  const std::optional<std::size_t> right = std::exchange(question.right, std::nullopt);
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (isBlankChoice(all[index])) continue;
    if (right == index) question.right = question.choices.size();
    question.choices.push_back(all[index]);
  }
}

}  // namespace curling
