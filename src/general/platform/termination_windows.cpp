#include <windows.h>

#include "general/platform/termination.h"

namespace curling {
namespace {

const std::function<void()>* onAsked = nullptr;

BOOL WINAPI noteRequest(DWORD /*kind*/) {
  (*onAsked)();
  Sleep(4000);  // Windows may end the process as soon as this returns.
  return TRUE;
}

}  // namespace

struct TerminationWatch::State {
  std::function<void()> asked;
};

TerminationWatch::TerminationWatch(std::function<void()> asked)
    : state_(std::make_unique<State>(State{std::move(asked)})) {
  onAsked = &state_->asked;
  SetConsoleCtrlHandler(noteRequest, TRUE);
}

void TerminationWatch::endAsAsked() { ExitProcess(STATUS_CONTROL_C_EXIT); }

TerminationWatch::~TerminationWatch() { SetConsoleCtrlHandler(noteRequest, FALSE); }

}  // namespace curling
