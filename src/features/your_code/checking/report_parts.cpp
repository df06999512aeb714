#include "features/your_code/checking/report_parts.h"

#include <fmt/format.h>

#include <sstream>

#include "curling/formats/encoding.h"
#include "curling/solver/solver.h"
#include "features/your_code/replay/run_words.h"
#include "general/language/catalog.h"

namespace curling {

std::string printable(std::string_view text, std::size_t longest) {
  std::string shown(text.substr(0, longest));
  std::ranges::replace_if(shown, [](char c) { return c == '\r' || c == '\t'; }, ' ');
  shown = forTerminal(shown);
  return text.size() > longest ? shown + "..." : shown;
}

std::string indented(const std::string& text) {
  std::string result;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) result += "    " + line + "\n";
  return result;
}

std::string section(const std::string& heading, const std::string& text) {
  return "\n" + heading + "\n" + indented(text);
}

std::string quotedLine(const Run& run, int line) {
  const std::vector<std::string> lines = sourceLines(run);
  if (line < 1 || line > std::ssize(lines)) return "";
  const std::string& text = lines[line - 1];
  const std::size_t first = std::min(text.find_first_not_of(' '), text.size());
  return fmt::format("    {}:{}: {}\n", printable(run.name, kLongestSourceLine), line,
                     printable(text.substr(first), kLongestSourceLine));
}

std::string secondsText(Seconds time) { return fmt::format("{:.2f}", time.count()); }

std::string answersText(const Board& board, std::optional<std::int64_t> given) {
  const std::optional<Route> route = solve(board);
  return fmt::format("  {}\n  {}\n",
                     route
                         ? say(Msg::RightAnswer, with<"answer">(answerNumber(route)), with<"route">(lettersOf(*route)))
                         : say(Msg::RightAnswerNone),
                     given ? say(Msg::YourAnswer, with<"answer">(std::to_string(*given))) : say(Msg::YourAnswerNone));
}

}  // namespace curling
