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
  std::size_t errorBytesWritten = 0;
  Seconds time{};
  Seconds processorTime{};
  std::size_t peakBytes = 0;
  bool readInput = true;  // Any of it.
  bool waited = false;    // Exit::TimedOut: it did so without using the processor.

  bool succeeded() const { return exit == Exit::Normal && status == 0; }
};

struct ProcessLimits {
  // By the processor's clock, it may also sleep or wait for kWaitingFactor times as long. Time in which the machine is
  // busy with others, or this process is suspended, counts for neither.
  enum class Clock : std::uint8_t { Wall, Processor };
  static constexpr int kWaitingFactor = 3;

  Seconds time{10};
  std::size_t outputBytes = std::size_t{1} << 20U;
  std::size_t errorBytes = 2000;
  std::optional<std::size_t> memoryBytes;  // Of it and all that it starts. Not measured on macOS.
  std::optional<std::size_t> fileBytes;    // Of each file that it writes. Not enforced on Windows.
  std::function<bool()> cancelled;         // Asked every few milliseconds.
  Clock clock = Clock::Wall;
  std::optional<std::size_t> tasks;  // This counts processes and threads together, and only on Linux.
};

// What a program and all that it has started are using.
struct Usage {
  Seconds processorTime{};
  std::size_t bytes = 0;
  std::size_t peakBytes = 0;
  bool wantsProcessor = false;
  std::size_t tasks = 0;
};

// Holds a running program to its limits, for either system's runProcess.
class Meter {
 public:
  explicit Meter(const ProcessLimits& limits) : limits_(limits) {}

  // Notes the usage, which it asks for every few milliseconds, and sets `result.exit` if that is too much.
  void look(ProcessResult& result, const std::function<Usage()>& usage);

 private:
  const ProcessLimits& limits_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  Seconds lastLook_{};
  Seconds waited_{};
};

struct Surroundings {
  std::filesystem::path folder;                    // Ours, if empty.
  std::map<std::string, std::string> environment;  // On top of ours.
  bool inherits = true;  // If this is false, the program gets neither our environment nor our open files.
};

class Cancelled : public std::exception {};

// The program and whatever it started are gone when this returns or throws Cancelled, and however this process ends.
ProcessResult runProcess(const std::vector<std::string>& command, std::string_view input,
                         const ProcessLimits& limits = {}, const Surroundings& surroundings = {});

}  // namespace curling
