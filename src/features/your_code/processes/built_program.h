// A BuiltProgram is a command as it was given, or a source file that was built in a scratch folder.
#pragma once

#include <map>

#include "features/your_code/building/c_compilation.h"
#include "features/your_code/building/refusal.h"
#include "features/your_code/processes/process_runner.h"
#include "general/platform/scratch.h"

namespace curling {

class BuiltProgram : public Program {
 public:
  explicit BuiltProgram(std::vector<std::string> words) { command = std::move(words); }
  BuiltProgram(const std::filesystem::path& executable, Access access);
  BuiltProgram(Source given, Build build, Access access, std::shared_ptr<SharedTools> tools, const Waiter& waiter);

  ProcessResult run(std::string_view input, const ProcessLimits& limits) const override;
  SharedRecording recordSteps(const RecordOrder& order, const Waiter& waiter) const override;

 private:
  struct RecorderCommand {
    std::vector<std::string> words;
    std::vector<std::filesystem::path> readable;  // These folders hold the recorder's own files.
  };

  // A recorder runs in the same folder and under the same caps. It may write only to the logs.
  ProcessResult runRecorder(const RecorderCommand& recorder, const std::vector<std::string>& logs,
                            const ProcessLimits& limits, std::string_view input = "") const;
  // This writes the recorder's files, and returns the command that runs it.
  RecorderCommand prepareStepRecorder(bool outline, const Waiter& waiter) const;
  void compile(Build build, const Waiter& waiter);
  CCompilation compilationWith(const std::string& compiler, Build build, bool sanitizes, const Waiter& waiter);
  void preparePython(const Waiter& waiter);
  ProcessResult runJavacWithNeighbours(const Waiter& waiter);
  void compileJava(const Waiter& waiter);
  void writeCopy(const std::string& name, const Source& original, const std::string& bytes);
  std::vector<Neighbour> neighbours() const;
  ProcessLimits withStack(ProcessLimits limits) const;
  ProcessResult runTool(const std::vector<std::string>& words, const Waiter& waiter) const;
  ProcessResult runInScratch(const std::vector<std::string>& words, std::string_view input, ProcessLimits limits,
                             const Sandbox& sandbox) const;
  [[noreturn]] void refuse(const std::string& tool, const ProcessResult& result, const Waiter& waiter) const;

  std::unique_ptr<const Scratch> scratch_;
  std::shared_ptr<SharedTools> tools_;
  bool confined_ = false;
  // The stack is a little smaller than the memory, so that an infinite recursion always ends in the same way.
  std::size_t stackBytes_ = kMostMemory - kMostMemory / 16;
  Copies copies_;
  Sandbox sandbox_;
  std::map<std::string, std::string> environment_;
};

}  // namespace curling
