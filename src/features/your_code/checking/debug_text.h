// A program that prints debug text among its answers is judged a second time without that text.
#pragma once

#include "features/your_code/runner/runner.h"

namespace curling {

// This runs another program, and keeps only those lines of its output that are one integer.
class AnswersOnly : public Program {
 public:
  explicit AnswersOnly(SharedProgram program) : program_(std::move(program)) { command = program_->command; }

  ProcessResult run(std::string_view input, const ProcessLimits& limits) const override;
  SharedRecording recordSteps(const RecordOrder& order, const Waiter& waiter) const override {
    return program_->recordSteps(order, waiter);
  }

 private:
  SharedProgram program_;
};

}  // namespace curling
