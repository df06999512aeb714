// Runs another program, without a shell. Each system has one file for it: process_posix.cpp and process_windows.cpp.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace curling {

using Seconds = std::chrono::duration<double>;

enum class Exit : std::uint8_t { Normal, Crashed, TimedOut, Flooded, CannotStart };

struct ProcessResult {
  Exit exit = Exit::Normal;
  int status = 0;      // Exit::Normal: what it returned.
  std::string detail;  // Why it crashed or could not start.
  std::string output;
  std::string errors;  // Only the beginning of what it wrote to standard error.
  Seconds time{};
};

struct ProcessLimits {
  Seconds time{10};
  std::size_t outputBytes = std::size_t{1} << 20U;
  std::size_t errorBytes = 2000;
};

// The program and whatever it started are gone when this returns, or when this process is interrupted meanwhile.
ProcessResult runProcess(const std::vector<std::string>& command, std::string_view input, ProcessLimits limits = {});

}  // namespace curling
