// A learner's program, ready to run: a command as it was given, or a source file built in a scratch folder.
#pragma once

#include <stdexcept>

#include "calls/watching.h"
#include "platform/process.h"
#include "platform/scratch.h"

namespace curling {

inline constexpr std::size_t kMostMemory = std::size_t{1} << 30U;

// Those that point at behaviour which the language leaves undefined.
inline constexpr std::array kTellingWarnings{"-Wreturn-type", "-Wuninitialized", "-Warray-bounds", "-Wsequence-point"};

class BuildError : public std::runtime_error {
 public:
  enum class Cause : std::uint8_t { NoTool, Source };
  BuildError(Cause why, const std::string& text) : std::runtime_error(text), cause(why) {}
  Cause cause;
};

struct Source {
  // Throws FileError.
  static Source read(const std::filesystem::path& path);
  // For the eye, whatever its encoding.
  std::string text() const;

  std::filesystem::path path;
  SourceLanguage language = SourceLanguage::C;
  std::string bytes;
};

class Solution {
 public:
  enum class Build : std::uint8_t { AsJudge, ForDebugger, Checked };

  Solution(std::vector<std::string> command) : command_(std::move(command)) {}
  static Solution inScratch(std::vector<std::string> command);
  // Throws BuildError.
  Solution(Source source, Build build, const Waiter& waiter);

  const std::optional<Source>& source() const { return source_; }
  const std::vector<std::string>& command() const { return command_; }
  // Only a source has these: its folder, and the name of its copy there.
  const Scratch& scratch() const { return *scratch_; }
  const std::string& copyName() const { return copyName_; }
  // The compiler's own, from a checked build.
  const std::string& messages() const { return messages_; }
  // The standard that it needed in place of the compiler's usual one, or empty.
  const std::string& standard() const { return standard_; }

  ProcessResult run(std::string_view input, const ProcessLimits& limits) const {
    return runBeside(command_, input, limits);
  }
  // Another command, in the same folder and under the same caps.
  ProcessResult runBeside(const std::vector<std::string>& command, std::string_view input, ProcessLimits limits) const;

 private:
  void compile(Build build, const Waiter& waiter);
  void preparePython(const Waiter& waiter);
  void compileJava(const Waiter& waiter);
  ProcessResult runTool(const std::vector<std::string>& command, const Waiter& waiter) const;
  [[noreturn]] void refuse(const ProcessResult& tool) const;

  std::vector<std::string> command_;
  std::optional<Source> source_;
  std::shared_ptr<const Scratch> scratch_;
  std::string copyName_;
  std::string standard_;
  std::string messages_;
};

}  // namespace curling
