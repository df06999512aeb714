// The web version builds, runs and records programs in the browser's Workers. The other end is in web/runner/.
#pragma once

#include "features/your_code/runner/runner.h"

namespace curling {

class WorkerRunner : public Runner {
 public:
  SharedProgram build(Source source, Build build, const Waiter& waiter) const override;
  // A browser has neither commands nor executables, so these two throw ToolError.
  SharedProgram command(std::vector<std::string> words) const override;
  SharedProgram executable(const std::filesystem::path& path) const override;
};

}  // namespace curling
