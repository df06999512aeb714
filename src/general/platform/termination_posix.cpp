#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <system_error>
#include <thread>

#include "general/platform/termination.h"

namespace curling {
namespace {

constexpr std::array kSignals{SIGTERM, SIGHUP, SIGINT, SIGQUIT};

// A signal handler may do little but write to a pipe.
std::atomic<int> signalPipe{-1};

std::atomic<int> lastSignal{SIGTERM};

void noteSignal(int signal) {
  lastSignal = signal;
  const int before = errno;
  [[maybe_unused]] const ssize_t written = write(signalPipe, "", 1);
  errno = before;
}

}  // namespace

struct TerminationWatch::State {
  std::array<int, 2> pipe{};
  std::array<void (*)(int), kSignals.size()> before{};
  std::thread reader;
};

TerminationWatch::TerminationWatch(std::function<void()> asked) : state_(std::make_unique<State>()) {
  if (pipe(state_->pipe.data()) != 0) throw std::system_error(errno, std::generic_category());
  for (const int end : state_->pipe) fcntl(end, F_SETFD, FD_CLOEXEC);
  signalPipe = state_->pipe[1];
  state_->reader = std::thread([from = state_->pipe[0], asked = std::move(asked)] {
    for (char byte = 0; read(from, &byte, 1) > 0;) asked();
  });
  for (std::size_t index = 0; index < kSignals.size(); ++index) {
    state_->before[index] = std::signal(kSignals[index], noteSignal);
    // A signal that was ignored, as under nohup, stays ignored.
    if (state_->before[index] == SIG_IGN) std::signal(kSignals[index], SIG_IGN);
  }
}

void TerminationWatch::endAsAsked() {
  std::signal(lastSignal, SIG_DFL);
  std::raise(lastSignal);
  std::abort();
}

TerminationWatch::~TerminationWatch() {
  for (std::size_t index = 0; index < kSignals.size(); ++index) std::signal(kSignals[index], state_->before[index]);
  close(signalPipe.exchange(-1));
  state_->reader.join();
  close(state_->pipe[0]);
}

}  // namespace curling
