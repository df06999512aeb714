#include "features/your_code/checking/second_look.h"

#include <charconv>
#include <sstream>

#include "curling/formats/text_writer.h"

namespace curling {
namespace {

constexpr std::size_t kMostWarnings = 3;
constexpr std::size_t kMostReportBytes = std::size_t{8} << 20U;

bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

// This returns the number after the file's name and a colon, as in "solution.c:12", or 0 if there is none.
int lineIn(std::string_view text, const std::string& file) {
  int line = 0;
  if (const std::size_t at = text.find(file + ':'); at != std::string_view::npos)
    std::from_chars(text.data() + at + file.size() + 1, text.data() + text.size(), line);
  return line;
}

std::string after(const std::string& text, std::string_view mark) { return text.substr(text.find(mark) + mark.size()); }

std::vector<SourceNote> warningsIn(const std::string& messages, const std::string& file) {
  std::vector<SourceNote> notes;
  std::istringstream lines(messages);
  for (std::string line; std::getline(lines, line) && notes.size() < kMostWarnings;) {
    const auto wanted = [&](const char* flag) { return has(line, std::string("[") + flag); };
    if (line.starts_with(file) && has(line, ": ") && std::ranges::any_of(kTellingWarnings, wanted))
      notes.push_back({lineIn(line, file), after(line, ": ")});
  }
  return notes;
}

// UBSan names the line at once; ASan names the kind, and then the stack.
void readSanitizers(SecondLook& look, const std::string& errors, const std::string& file) {
  constexpr std::string_view kUndefined = "runtime error: ";
  constexpr std::string_view kAddress = "ERROR: AddressSanitizer: ";
  std::string what;
  std::istringstream lines(errors);
  for (std::string line; std::getline(lines, line) && !look.caught;) {
    if (has(line, kUndefined) && what.empty()) what = after(line, kUndefined);
    if (has(line, kAddress) && what.empty()) what = after(line, kAddress).substr(0, after(line, kAddress).find(' '));
    if (!what.empty() && lineIn(line, file) > 0) look.caught = {lineIn(line, file), what};
  }
  look.pastEndOfArray = (what.starts_with("index ") && !what.starts_with("index -")) ||
                        (has(what, "buffer-overflow") && (has(errors, "bytes after ") || has(errors, "to the right ")));
}

}  // namespace

SecondLook lookAgain(const Program& checked, const Boards& input, const ProcessLimits& limits) {
  SecondLook look{warningsIn(checked.messages, checked.copyName)};
  ProcessLimits roomy = limits;
  roomy.errorBytes = kMostReportBytes;
  readSanitizers(look, checked.run(contestText(input), roomy).errors, checked.copyName);
  return look;
}

}  // namespace curling
