// These parts are shared by the reports on a learner's program.
#pragma once

#include "curling/document/run.h"
#include "general/platform/process.h"

namespace curling {

inline constexpr int kMostBoardsShown = 5;
inline constexpr std::size_t kLongestSourceLine = 160;

// This makes a program's text safe to put on a terminal.
std::string printable(std::string_view text, std::size_t longest);
std::string indented(const std::string& text);
std::string section(const std::string& heading, const std::string& text);
// This returns "    file:line: text". It is empty if the source has no such line.
std::string quotedLine(const Run& run, int line);
std::string secondsText(Seconds time);
inline std::int64_t megabytesOf(std::size_t bytes) {
  return static_cast<std::int64_t>((bytes + (1U << 20U) - 1) >> 20U);
}
// This returns two lines: the correct answer with a route, and the program's answer.
std::string answersText(const Board& board, std::optional<std::int64_t> given);

}  // namespace curling
