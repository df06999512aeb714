#include <poll.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>
#include <mutex>

#include "platform/keeper_posix.h"

namespace curling {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kBetweenLooks{10};

// A fork on another thread must not catch a pipe before it is marked as ours.
std::mutex starting;

}  // namespace

ProcessResult runProcess(const std::vector<std::string>& command, std::string_view input, const ProcessLimits& limits,
                         const Surroundings& surroundings) {
  std::signal(SIGPIPE, SIG_IGN);
  std::unique_lock lock(starting);
  Pipe in(Pipe::Write);
  Pipe out(Pipe::Read);
  Pipe err(Pipe::Read);
  const Clock::time_point started = Clock::now();
  Keeper keeper(command, {in[Pipe::Read], out[Pipe::Write], err[Pipe::Write]}, limits, surroundings);
  in.shut(Pipe::Read);
  out.shut(Pipe::Write);
  err.shut(Pipe::Write);
  lock.unlock();

  ProcessResult result;
  Clock::time_point lastLook = started;
  for (bool ended = false; result.exit == Exit::Normal;) {
    if (limits.cancelled && limits.cancelled()) throw Cancelled();
    const ssize_t written = input.empty() ? 0 : write(in[Pipe::Write], input.data(), input.size());
    if (written >= 0 || errno != EAGAIN) input.remove_prefix(written >= 0 ? written : input.size());
    if (input.empty()) in.shut(Pipe::Write);
    const std::size_t drained =
        out.drainInto(result.output, limits.outputBytes) + err.drainInto(result.errors, limits.errorBytes);
    const Clock::time_point now = Clock::now();
    result.time = now - started;
    if (result.output.size() == limits.outputBytes) result.exit = Exit::Flooded;
    if (ended && drained == 0) break;
    if (result.time > limits.time) result.exit = Exit::TimedOut;
    if (limits.memoryBytes && now - lastLook >= kBetweenLooks) {
      lastLook = now;
      if (keeper.memoryInUse() > *limits.memoryBytes) result.exit = Exit::OutOfMemory;
    }
    std::array<pollfd, 4> watched{{{keeper.reportPipe(), POLLIN, 0},
                                   {in[Pipe::Write], POLLOUT, 0},
                                   {out[Pipe::Read], POLLIN, 0},
                                   {err[Pipe::Read], POLLIN, 0}}};
    poll(watched.data(), watched.size(), kBetweenLooks.count());
    ended = watched[0].revents != 0;
  }

  const Keeper::Report report = keeper.finish();
  if (report.spawnError != 0)
    return {.exit = Exit::CannotStart, .detail = std::generic_category().message(report.spawnError)};
  if (result.exit == Exit::Normal && WIFSIGNALED(report.waitStatus)) {
    result.exit = Exit::Crashed;
    result.detail = strsignal(WTERMSIG(report.waitStatus));
  }
  result.status = WIFEXITED(report.waitStatus) ? WEXITSTATUS(report.waitStatus) : 0;
  return result;
}

}  // namespace curling
