#include "features/your_code/checking/debug_text.h"

#include <sstream>
#include <utility>

#include "general/language/numbers.h"

namespace curling {

ProcessResult AnswersOnly::run(std::string_view input, const ProcessLimits& limits) const {
  constexpr std::size_t kMostDebugBytes = std::size_t{64} << 20U;
  ProcessLimits roomy = limits;
  roomy.outputBytes = kMostDebugBytes;
  ProcessResult result = program_->run(input, roomy);
  std::istringstream lines(std::exchange(result.output, ""));
  for (std::string line; std::getline(lines, line);) {
    if (wholeNumber<int>(line.substr(0, line.find_last_not_of('\r') + 1))) result.output += line + "\n";
  }
  return result;
}

}  // namespace curling
