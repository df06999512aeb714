#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <fstream>
#include <system_error>

#include "platform/process.h"

#ifdef __linux__
#include <sys/prctl.h>
#else
extern char** environ;
#endif

namespace curling {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP};

std::atomic<int> caughtSignal{0};

class Pipe {
 public:
  enum End : std::uint8_t { Read, Write };

  explicit Pipe(End ours) {
    if (pipe(ends_.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
    fcntl(ends_[ours], F_SETFL, O_NONBLOCK);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    shut(Read);
    shut(Write);
  }

  int operator[](End end) const { return ends_[end]; }
  void shut(End end) {
    if (ends_[end] >= 0) close(ends_[end]);
    ends_[end] = -1;
  }

  // Appends what is waiting, up to `keep` bytes in all. False when there was nothing.
  bool drainInto(std::string& text, std::size_t keep) {
    std::array<char, 1U << 14U> buffer{};
    const ssize_t count = ends_[Read] < 0 ? -1 : read(ends_[Read], buffer.data(), buffer.size());
    if (count == 0) shut(Read);
    if (count > 0) text.append(buffer.data(), std::min<std::size_t>(count, keep - text.size()));
    return count > 0;
  }

 private:
  std::array<int, 2> ends_{-1, -1};
};

// The child has a process group of its own, which Ctrl+C does not reach: the signal waits until the child is gone.
class DeferredSignals {
 public:
  DeferredSignals() {
    for (std::size_t i = 0; i < before_.size(); ++i) {
      before_[i] = std::signal(kEndingSignals[i], [](int signal) { caughtSignal = signal; });
      if (before_[i] == SIG_IGN) std::signal(kEndingSignals[i], SIG_IGN);
    }
  }
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;
  ~DeferredSignals() {
    for (std::size_t i = 0; i < before_.size(); ++i) std::signal(kEndingSignals[i], before_[i]);
    if (const int signal = caughtSignal.exchange(0); signal != 0) std::raise(signal);
  }

 private:
  std::array<void (*)(int), kEndingSignals.size()> before_{};
};

void prepareForChildren() {
  std::signal(SIGPIPE, SIG_IGN);
  const rlimit none{0, 0};
  setrlimit(RLIMIT_CORE, &none);  // Shrinking a crash would write hundreds of core files.
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // Descendants that leave the process group then become our children.
#endif
}

void killAdoptedChildren() {
#ifdef __linux__
  const std::string list = "/proc/self/task/" + std::to_string(getpid()) + "/children";
  for (pid_t child = 0; std::ifstream(list) >> child && kill(child, SIGKILL) == 0;) waitpid(child, nullptr, 0);
#endif
}

// 0, or the reason as an errno.
int spawn(pid_t& child, std::vector<std::string> command, const std::array<int, 3>& streams) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream) posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  sigset_t usual;
  sigemptyset(&usual);
  sigaddset(&usual, SIGPIPE);
  sigaddset(&usual, SIGXFSZ);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &usual);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  const int error = posix_spawnp(&child, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

// Leaves the child unreaped, so that its process group's number cannot be reused before the group is killed.
bool hasEnded(pid_t child) {
  siginfo_t info{};
  return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

}  // namespace

ProcessResult runProcess(const std::vector<std::string>& command, std::string_view input, ProcessLimits limits) {
  prepareForChildren();
  const DeferredSignals deferred;
  Pipe in(Pipe::Write);
  Pipe out(Pipe::Read);
  Pipe err(Pipe::Read);
  pid_t child = 0;
  const Clock::time_point started = Clock::now();
  if (const int error = spawn(child, command, {in[Pipe::Read], out[Pipe::Write], err[Pipe::Write]}); error != 0) {
    return {.exit = Exit::CannotStart, .detail = std::generic_category().message(error)};
  }
  in.shut(Pipe::Read);
  out.shut(Pipe::Write);
  err.shut(Pipe::Write);

  ProcessResult result;
  for (bool ended = false; result.exit == Exit::Normal;) {
    const ssize_t written = input.empty() ? 0 : write(in[Pipe::Write], input.data(), input.size());
    if (written >= 0 || errno != EAGAIN) input.remove_prefix(written >= 0 ? written : input.size());
    if (input.empty()) in.shut(Pipe::Write);
    const bool wrote = out.drainInto(result.output, limits.outputBytes);
    err.drainInto(result.errors, limits.errorBytes);
    result.time = Clock::now() - started;
    if (result.output.size() == limits.outputBytes) result.exit = Exit::Flooded;
    if (ended && !wrote) break;
    if (result.time > limits.time || caughtSignal != 0) result.exit = Exit::TimedOut;
    ended = hasEnded(child);
    std::array<pollfd, 3> watched{
        {{in[Pipe::Write], POLLOUT, 0}, {out[Pipe::Read], POLLIN, 0}, {err[Pipe::Read], POLLIN, 0}}};
    if (!ended) poll(watched.data(), watched.size(), 1);
  }

  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  int status = 0;
  waitpid(child, &status, 0);
  killAdoptedChildren();
  if (result.exit == Exit::Normal && WIFSIGNALED(status)) {
    result.exit = Exit::Crashed;
    result.detail = strsignal(WTERMSIG(status));
  }
  result.status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  return result;
}

}  // namespace curling
