#include "platform/sandbox.h"
#include "text/catalog.h"

namespace curling {

std::string whyNoSandbox() { return say(Msg::SandboxNeedsBubblewrap); }

ProcessResult runInSandbox(const Sandbox& /*sandbox*/, const std::vector<std::string>& /*command*/,
                           std::string_view /*input*/, const ProcessLimits& /*limits*/,
                           const Surroundings& /*surroundings*/) {
  return {.exit = Exit::CannotStart, .detail = whyNoSandbox()};
}

}  // namespace curling
