#pragma once

#include "general/platform/process.h"
#include "support/fixtures.h"

namespace curling::test {

inline std::string built(const std::string& program) { return CURLING_BIN_DIR "/" + program; }

inline ProcessResult runBuilt(const std::string& program, std::vector<std::string> arguments,
                              const std::string& input = "") {
  arguments.insert(arguments.begin(), built(program));
  return runProcess(arguments, input, {Seconds(120), std::size_t{16} << 20U});
}

inline std::string boardsFile(const std::string& name) { return dataPath("boards/" + name + ".txt").string(); }
inline std::string faultFile(const std::string& name) { return dataPath("faults/" + name).string(); }
inline bool contains(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

}  // namespace curling::test
