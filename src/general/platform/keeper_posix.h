// A Keeper is a process of ours that stands between us and a program. It adopts whatever the program starts, and kills
// all of that when the program ends or we do. So nothing is left after any signal, and no other child of ours is ever
// touched.
#pragma once

#include <sys/types.h>

#include "general/platform/pipe_posix.h"
#include "general/platform/process.h"

namespace curling {

inline constexpr const char* kSystemPath = "/usr/local/bin:/usr/bin:/bin";

// These two are defined in process_posix.cpp.
std::string causeOfSignal(int signal);
// This returns each executable file of that name on PATH, in order. A name with a slash stands for itself.
std::vector<std::filesystem::path> programsNamed(const std::string& name);

class Keeper {
 public:
  struct Report {
    int spawnError = 0;
    int waitStatus = 0;
    Seconds processorTime{};
    std::size_t peakBytes = 0;  // This is 0 if the peak is hidden by our own, which a child inherits.
  };

  // `streams` become the program's standard input, output and error.
  Keeper(std::vector<std::string> command, const std::array<int, 3>& streams, const ProcessLimits& limits,
         const Surroundings& surroundings);
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  ~Keeper() { finish(); }

  // The pipe becomes readable once the program and all that it started are gone.
  int reportPipe() const { return report_[Pipe::Read]; }
  // The usage is known only on Linux.
  Usage usage() const;
  // This kills whatever still runs.
  Report finish();

 private:
  Pipe lifeline_{Pipe::Write};
  Pipe report_{Pipe::Read};
  pid_t pid_ = 0;
  std::size_t mostTasks_;
};

}  // namespace curling
