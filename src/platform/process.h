// Runs another program, without a shell. Each system has one file for it: process_posix.cpp and process_windows.cpp.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace curling {

using Seconds = std::chrono::duration<double>;

enum class Exit : std::uint8_t { Normal, Crashed, TimedOut, Flooded, OutOfMemory, CannotStart };

struct ProcessResult {
  Exit exit = Exit::Normal;
  int status = 0;      // Exit::Normal: what it returned.
  std::string detail;  // Why it crashed or could not start.
  std::string output;
  std::string errors;  // Only the beginning of what it wrote to standard error.
  Seconds time{};

  bool succeeded() const { return exit == Exit::Normal && status == 0; }
};

struct ProcessLimits {
  Seconds time{10};
  std::size_t outputBytes = std::size_t{1} << 20U;
  std::size_t errorBytes = 2000;
  std::optional<std::size_t> memoryBytes;  // Of it and all that it starts. Not measured on macOS.
  std::optional<std::size_t> fileBytes;    // Of each file that it writes. Not enforced on Windows.
  std::function<bool()> cancelled;         // Asked every few milliseconds.
};

struct Surroundings {
  std::filesystem::path folder;                    // Ours, if empty.
  std::map<std::string, std::string> environment;  // On top of ours.
};

class Cancelled : public std::exception {};

// The program and whatever it started are gone when this returns or throws Cancelled, and however this process ends.
ProcessResult runProcess(const std::vector<std::string>& command, std::string_view input,
                         const ProcessLimits& limits = {}, const Surroundings& surroundings = {});

}  // namespace curling
