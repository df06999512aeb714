// A learner's program, ready to run: a command as it was given, or a source file built in a scratch folder.
#pragma once

#include <stdexcept>

#include "calls/watching.h"
#include "platform/process.h"
#include "platform/sandbox.h"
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

// Which of the user's files a learner's program can reach while it is built and run.
enum class Access : std::uint8_t { OwnFile, OwnFolder, Everything };

// One program is confined to its folder where the machine has a sandbox.
inline Access usualAccess() { return whyNoSandbox().empty() ? Access::OwnFolder : Access::Everything; }

struct Source {
  // Throws FileError.
  static Source read(const std::filesystem::path& path, Access access);
  // What the stated encoding cannot decode is U+FFFD.
  std::string text() const;

  std::filesystem::path path;
  SourceLanguage language = SourceLanguage::C;
  std::string bytes;
  Access access = Access::OwnFile;
};

class Solution {
 public:
  enum class Build : std::uint8_t { AsJudge, ForDebugger, Checked };

  Solution(std::vector<std::string> command) : command_(std::move(command)) {}
  // The program must be given by its whole path.
  static Solution inScratch(const std::filesystem::path& program, Access access);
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

  ProcessResult run(std::string_view input, const ProcessLimits& limits) const;
  // Runs a recorder in the same folder and under the same caps. It may write to the folder's files that are named.
  ProcessResult runRecorder(const std::vector<std::string>& command, const std::vector<std::string>& logs,
                            const ProcessLimits& limits) const;

 private:
  void compile(Build build, const Waiter& waiter);
  void preparePython(const Waiter& waiter);
  void compileJava(const Waiter& waiter);
  ProcessResult runTool(const std::vector<std::string>& command, const Waiter& waiter) const;
  ProcessResult runInScratch(const std::vector<std::string>& command, std::string_view input, ProcessLimits limits,
                             const Sandbox& sandbox) const;
  [[noreturn]] void refuse(const std::string& tool, const ProcessResult& result, const Waiter& waiter) const;

  std::vector<std::string> command_;
  std::optional<Source> source_;
  std::shared_ptr<const Scratch> scratch_;
  bool confined_ = false;
  Sandbox sandbox_;
  std::map<std::string, std::string> environment_;
  std::string copyName_;
  std::string standard_;
  std::string messages_;
};

}  // namespace curling
