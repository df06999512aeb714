#include "general/language/catalog.h"
#include "general/platform/sandbox.h"

namespace curling {

std::string whyNoSandbox() { return say(Msg::SandboxNeedsBubblewrap); }

ProcessResult runInSandbox(const Sandbox& /*sandbox*/, const std::vector<std::string>& /*command*/,
                           std::string_view /*input*/, const ProcessLimits& /*limits*/,
                           const Surroundings& /*surroundings*/) {
  return {.exit = Exit::CannotStart, .detail = whyNoSandbox()};
}

}  // namespace curling
