// The desktop builds, runs and records programs as child processes.
#pragma once

#include "features/your_code/processes/shared_tools.h"
#include "features/your_code/runner/runner.h"
#include "general/platform/sandbox.h"

namespace curling {

// Access says which of the user's files a learner's program can reach while it is built and run.
enum class Access : std::uint8_t { OwnFolder, Everything };
// A single program is confined to its folder where the machine has a sandbox.
inline Access usualAccess() { return whyNoSandbox().empty() ? Access::OwnFolder : Access::Everything; }

class ProcessRunner : public Runner {
 public:
  // Without an access, the usual one is found out when the first program is built.
  explicit ProcessRunner(std::optional<Access> access = {}) : access_(access) {}
  // This runner takes more time and disk space for the first programs, and less for each one after them.
  static std::shared_ptr<ProcessRunner> forManyPrograms(std::optional<Access> access = {});

  SharedProgram build(Source source, Build build, const Waiter& waiter) const override;
  SharedProgram command(std::vector<std::string> words) const override;
  SharedProgram executable(const std::filesystem::path& path) const override;

 private:
  Access access() const { return access_ ? *access_ : usualAccess(); }

  std::optional<Access> access_;
  std::shared_ptr<SharedTools> tools_;  // If this is empty, each program makes its own.
};

}  // namespace curling
