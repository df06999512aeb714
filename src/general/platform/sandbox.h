// A sandbox runs a program that is not trusted. The program sees the system's programs and libraries and the files that
// it is given, has no network, and can see no other process. On Linux bubblewrap enforces that; other systems have no
// sandbox.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "general/platform/process.h"

namespace curling {

struct Sandbox {
  // Whatever the program writes in its folder lies in memory, up to this size, and is gone when it ends.
  static constexpr std::size_t kFolderBytes = std::size_t{256} << 20U;

  // A compiler writes to the real folder, so that its results stay. It does not run the learner's code.
  bool keepsFolder = false;
  // The files that the folder already holds are read-only, apart from those with these names.
  std::vector<std::string> writable;
  // These files and folders can be read too.
  std::vector<std::filesystem::path> readable;
  // These compilers and interpreters can be run, wherever they are installed. Each is a path or a name on PATH.
  std::vector<std::string> tools;
};

// This says why the machine has no sandbox. The text is empty if it has one.
std::string whyNoSandbox();
// The machine must have a sandbox. The program's environment holds only PATH and what the surroundings give.
ProcessResult runInSandbox(const Sandbox& sandbox, const std::vector<std::string>& command, std::string_view input,
                           const ProcessLimits& limits, const Surroundings& surroundings);

}  // namespace curling
