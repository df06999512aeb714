#include "features/your_code/runner/runner.h"

#include "curling/formats/encoding.h"
#include "general/language/catalog.h"
#include "general/platform/files.h"

namespace curling {

Source Source::read(const std::filesystem::path& path) {
  return {path, languageOf(extensionOf(path)).value(), decodedText(readWholeFile(path, kLargestSource))};
}

RecorderError::RecorderError(std::optional<std::string> why)
    : ToolError(why ? say(Msg::RecorderFails, with<"cause">(*why))
                    : inTurn({say(Msg::NoDebugger), say(Msg::PageNeedsNothing)})),
      cause(std::move(why)) {}

RunEnd endOf(const ProcessResult& process) {
  if (process.succeeded()) return RunEnd::Finished;
  if (process.exit == Exit::TimedOut) return RunEnd::Stuck;
  if (process.exit == Exit::Flooded) return RunEnd::Flooded;
  return process.exit == Exit::OutOfMemory ? RunEnd::OutOfMemory : RunEnd::Crashed;
}

}  // namespace curling
