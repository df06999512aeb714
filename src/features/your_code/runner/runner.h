// Checking and following reach a learner's program only through this interface, so a platform can supply its own.
#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>

#include "features/your_code/replay/watching.h"
#include "general/platform/process.h"

namespace curling {

inline constexpr std::size_t kMostMemory = std::size_t{1} << 30U;
// These warnings point at behaviour that the language leaves undefined.
inline constexpr std::array kTellingWarnings{"-Wreturn-type", "-Wuninitialized", "-Warray-bounds", "-Wsequence-point"};

RunEnd endOf(const ProcessResult& process);

// A Program is ready to run.
class Program {
 public:
  virtual ~Program() = default;
  virtual ProcessResult run(std::string_view input, const ProcessLimits& limits) const = 0;
  // The program must have been built from a source, for the step recorder. This throws RecorderError if the recorder
  // cannot record even one step.
  virtual SharedRecording recordSteps(const RecordOrder& order, const Waiter& waiter) const = 0;

  std::vector<std::string> command;
  // Only a program that was built from a source has the members below.
  std::optional<Source> source;
  std::string copyName;               // The tools know the source by this name.
  std::string messages;               // The compiler printed these.
  std::vector<std::string> warnings;  // These say what the build had to forgive, such as a missing header.
};
using SharedProgram = std::shared_ptr<const Program>;

class BuildError : public std::runtime_error {
 public:
  enum class Cause : std::uint8_t { NoTool, Source };
  BuildError(Cause why, const std::string& text) : std::runtime_error(text), cause(why) {}
  Cause cause;
};

class RecorderError : public std::runtime_error {
 public:
  // Without a cause, the debugger is missing.
  explicit RecorderError(std::optional<std::string> why = {});
  std::optional<std::string> cause;
};

// A build for the step recorder is not optimised, and its output is not buffered.
enum class Build : std::uint8_t { AsJudge, ForStepRecorder, Checked };

class Runner {
 public:
  virtual ~Runner() = default;
  // This throws BuildError.
  virtual SharedProgram build(Source source, Build build, const Waiter& waiter) const = 0;
  // The command runs as the user typed it, in the user's own folder.
  virtual SharedProgram command(std::vector<std::string> words) const = 0;
  // The executable is given by its whole path, and is confined as a source would be.
  virtual SharedProgram executable(const std::filesystem::path& path) const = 0;
};

}  // namespace curling
