#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>

#include <cstring>
#include <mutex>
#include <sstream>
#include <utility>

#include "general/language/catalog.h"
#include "general/platform/files.h"
#include "general/platform/keeper_posix.h"

namespace curling {
namespace {

// A fork on another thread must not catch a pipe before it is marked as ours.
std::mutex starting;

}  // namespace

std::string causeOfSignal(int signal) {
  if (signal == SIGSEGV) return say(Msg::BadMemoryAccess);
  if (signal == SIGABRT) return say(Msg::Aborted);
  return signal == SIGFPE ? say(Msg::BadArithmetic) : strsignal(signal);
}

std::vector<std::filesystem::path> programsNamed(const std::string& name) {
  if (name.find('/') != std::string::npos) return {name};
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : kSystemPath);
  std::vector<std::filesystem::path> found;
  for (std::string folder; std::getline(folders, folder, ':');) {
    const std::filesystem::path program = std::filesystem::path(folder) / name;
    if (program.is_absolute() && access(program.c_str(), X_OK) == 0) found.push_back(program);
  }
  return found;
}

std::filesystem::path programOnPath(const std::string& name) {
  const std::vector<std::filesystem::path> found = programsNamed(name);
  return found.empty() ? std::filesystem::path() : found[0];
}

std::vector<std::string> linkerFlagsForLargeStack() { return {}; }

ProcessResult runProcess(const std::vector<std::string>& command, std::string_view input, const ProcessLimits& limits,
                         const Surroundings& surroundings) {
  std::unique_lock lock(starting);
  Pipe in(Pipe::Write);
  Pipe out(Pipe::Read);
  Pipe err(Pipe::Read);
  Meter meter(limits);
  Keeper keeper(command, {in[Pipe::Read], out[Pipe::Write], err[Pipe::Write]}, limits, surroundings);

  out.shut(Pipe::Write);
  err.shut(Pipe::Write);
  lock.unlock();

  ProcessResult result;
  std::size_t sent = 0;
  for (bool ended = false; result.exit == Exit::Normal;) {
    if (limits.cancelled && limits.cancelled()) throw Cancelled();
    if (sent < input.size()) sent += std::max<ssize_t>(write(in[Pipe::Write], &input[sent], input.size() - sent), 0);
    if (sent == input.size()) in.shut(Pipe::Write);
    const std::size_t errors = err.drainInto(result.errors, limits.errorBytes);
    const std::size_t drained = errors + out.drainInto(result.output, limits.outputBytes);
    result.errorBytesWritten += errors;
    if (result.output.size() == limits.outputBytes) result.exit = Exit::Flooded;
    if (ended && drained == 0) break;
    if (!ended) meter.look(result, [&] { return keeper.usage(); });
    std::array<pollfd, 4> watched{{{keeper.reportPipe(), POLLIN, 0},
                                   {in[Pipe::Write], POLLOUT, 0},
                                   {out[Pipe::Read], POLLIN, 0},
                                   {err[Pipe::Read], POLLIN, 0}}};
    poll(watched.data(), watched.size(), result.time < Seconds(0.01) ? 1 : 10);
    ended = watched[0].revents != 0;
  }

  const Keeper::Report report = keeper.finish();
  if (report.spawnError != 0) return {.exit = Exit::CannotStart, .detail = causeOf(std::errc{report.spawnError})};
  int unread = 0;  // Our own copy of the program's end of the pipe has been kept open for this.
  result.readInput = ioctl(in[Pipe::Read], FIONREAD, &unread) != 0 || std::cmp_less(unread, sent);
  result.processorTime = std::max(result.processorTime, report.processorTime);
  result.peakBytes = std::max(result.peakBytes, report.peakBytes);
  if (result.exit == Exit::Normal && WIFSIGNALED(report.waitStatus)) {
    result.exit = Exit::Crashed;
    result.detail = causeOfSignal(WTERMSIG(report.waitStatus));
  }
  result.status = WIFEXITED(report.waitStatus) ? WEXITSTATUS(report.waitStatus) : 0;
  return result;
}

}  // namespace curling
