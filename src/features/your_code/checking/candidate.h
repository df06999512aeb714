// A Candidate is the program that is checked or traced. Each of its builds is made when it is first needed.
#pragma once

#include "features/your_code/checking/follower.h"

namespace curling {

// A Submission is a program as a user names it.
struct Submission {
  // A lone source file is built; anything else is a command. `asCommand` says that the words came after `--`.
  static Submission named(std::vector<std::string> words, bool asCommand = false);

  std::vector<std::string> command;
  std::optional<std::filesystem::path> source;  // This is also set for a command such as `python3 main.py`.
  bool isBuilt = false;
};

// Its functions throw CompileError, ToolError or FileError.
class Candidate {
 public:
  // With `confined`, a command is an executable that runs in the sandbox.
  Candidate(const Runner& runner, Submission submission, bool confined = false)
      : runner_(runner), submission_(std::move(submission)), confined_(confined) {}
  Candidate(const Runner& runner, Source source)
      : runner_(runner), submission_{.isBuilt = true}, source_(std::move(source)) {}

  const Runner& runner() const { return runner_; }
  const std::optional<Source>& source();
  bool isCompiled() { return submission_.isBuilt && source()->language <= SourceLanguage::Cpp; }
  // Every verdict is about this build.
  const SharedProgram& judged(const Waiter& waiter);
  const SharedProgram& recordable(const Waiter& waiter);
  Follower& follower(const Waiter& waiter) { return follower_ ? *follower_ : follower_.emplace(recordable(waiter)); }

 private:
  const Runner& runner_;
  Submission submission_;
  bool confined_ = false;
  std::optional<Source> source_;
  SharedProgram judged_;
  SharedProgram recordable_;
  std::optional<Follower> follower_;
};

}  // namespace curling
