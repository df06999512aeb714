#include "features/your_code/model/compile_errors.h"

#include <charconv>
#include <optional>

namespace curling {
namespace {

std::optional<Id> numberAfter(std::string_view text, const std::string& prefix) {
  const std::size_t at = text.find(prefix);
  if (at == std::string_view::npos) return std::nullopt;
  text.remove_prefix(at + prefix.size());
  Id number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number > 0 ? std::optional(number) : std::nullopt;
}

}  // namespace

// Compilers write "FILE:LINE: error: TEXT", with or without a column. Python names the line first, and the error last.
std::map<Id, std::string> compileErrorsIn(std::string_view messages, const std::string& file) {
  if (const std::optional<Id> line = numberAfter(messages, file + "\", line "))
    return {{*line, std::string(messages.substr(messages.rfind('\n') + 1))}};
  constexpr std::string_view kError = "error: ";
  std::map<Id, std::string> errors;
  for (std::size_t start = 0, end = 0; start < messages.size(); start = end + 1) {
    end = std::min(messages.find('\n', start), messages.size());
    const std::string_view message = messages.substr(start, end - start);
    const std::optional<Id> line = message.starts_with(file) ? numberAfter(message, file + ":") : std::nullopt;
    const std::size_t error = message.find(kError);
    if (line && error != std::string_view::npos) errors.try_emplace(*line, message.substr(error + kError.size()));
  }
  return errors;
}

}  // namespace curling
