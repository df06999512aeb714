// Checking and following reach a learner's program only through this interface, so a platform can supply its own.
#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>

#include "features/your_code/replay/watching.h"
#include "general/platform/process.h"

namespace curling {

inline constexpr std::size_t kMostMemory = std::size_t{1} << 30U;
inline constexpr Seconds kLongestBuild{120};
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
  bool canOutline = false;            // Its recorder is so slow that it also makes outlines.
};
using SharedProgram = std::shared_ptr<const Program>;

// The source has an error.
class CompileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class RecorderError : public ToolError {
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
  // This throws CompileError or ToolError.
  virtual SharedProgram build(Source source, Build build, const Waiter& waiter) const = 0;
  // The command runs as the user typed it, in the user's own folder.
  virtual SharedProgram command(std::vector<std::string> words) const = 0;
  // The executable is given by its whole path, and is confined as a source would be.
  virtual SharedProgram executable(const std::filesystem::path& path) const = 0;
};

}  // namespace curling
