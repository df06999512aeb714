
#include <fmt/format.h>
#include <windows.h>

#include <array>
#include <atomic>
#include <memory>
#include <thread>

#include <algorithm>
#include <mutex>
#include "general/language/catalog.h"
#include "general/platform/files.h"
#include "general/platform/process.h"

namespace curling {
namespace {

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

// The system's own warnings and errors count, as does an uncaught C++ exception. A status of -1 (0xFFFFFFFF) does not.
bool isException(DWORD status) {
  constexpr DWORD kUncaughtInMsvc = 0xE06D7363;
  return status >> 28U == 0x8 || status >> 28U == 0xC || status == kUncaughtInMsvc;
}

struct Pipe {
  explicit Pipe(bool childReads) {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (CreatePipe(&reading, &writing, nullptr, 0) == 0)
      throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
    ours.reset(childReads ? writing : reading);
    theirs.reset(childReads ? reading : writing);
    SetHandleInformation(theirs.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  }

  // This reads to the end and keeps `keep` bytes. It returns how many bytes there were.
  std::size_t drainInto(std::string& text, std::size_t keep, std::atomic<bool>& full) const {
    std::size_t total = 0;
    std::array<char, 1U << 14U> buffer{};
    for (DWORD count = 0; ReadFile(ours.get(), buffer.data(), buffer.size(), &count, nullptr) != 0;) {
      full = text.append(buffer.data(), std::min<std::size_t>(count, keep - text.size())).size() == keep;
      total += count;
    }
    return total;
  }

  Handle ours;
  Handle theirs;
};

// The command is quoted so that the child's C runtime splits it back into the same words.
std::wstring quotedCommand(const std::vector<std::string>& command) {
  std::wstring line;
  for (const std::string& word : command) {
    line += L'"';
    std::size_t slashes = 0;
    for (const wchar_t c : pathFromUtf8(word).wstring()) {
      if (c == L'"') line.append(slashes + 1, L'\\');
      slashes = c == L'\\' ? slashes + 1 : 0;
      line += c;
    }
    line.append(slashes, L'\\').append(L"\" ");
  }
  return line;
}

// Each entry ends in a zero, and so does the whole block. Names are not case-sensitive.
std::wstring environmentWith(const std::map<std::string, std::string>& changes) {
  std::wstring block;
  for (const auto& [name, value] : changes)
    block += pathFromUtf8(name).wstring() + L'=' + pathFromUtf8(value).wstring() + L'\0';
  wchar_t* const ours = GetEnvironmentStringsW();
  for (const wchar_t* entry = ours; *entry != 0; entry += std::wcslen(entry) + 1) {
    const auto replaces = [entry](const auto& change) {
      const std::wstring start = pathFromUtf8(change.first).wstring() + L'=';
      return _wcsnicmp(entry, start.c_str(), start.size()) == 0;
    };
    if (std::ranges::none_of(changes, replaces)) block.append(entry).push_back(0);
  }
  FreeEnvironmentStringsW(ours);
  return block + L'\0';
}

Usage usageOf(HANDLE job) {
  using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION memory{};
  QueryInformationJobObject(job, JobObjectExtendedLimitInformation, &memory, sizeof memory, nullptr);
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION times{};
  QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &times, sizeof times, nullptr);
  return {Ticks(times.TotalUserTime.QuadPart + times.TotalKernelTime.QuadPart), memory.PeakJobMemoryUsed,
          memory.PeakJobMemoryUsed};
}

// A child that another thread starts must not inherit this one's pipes.
std::mutex starting;

}  // namespace

std::filesystem::path programOnPath(const std::string& name) {
  std::array<wchar_t, MAX_PATH> found{};
  const DWORD length =
      SearchPathW(_wgetenv(L"PATH"), pathFromUtf8(name).c_str(), L".exe", MAX_PATH, found.data(), nullptr);
  return length > 0 && length < MAX_PATH ? found.data() : L"";
}

// Every thread reserves this much, so a 32-bit program would have no room for more than these 256 MiB.
std::vector<std::string> linkerFlagsForLargeStack() { return {"-Wl,--stack,268435456"}; }

ProcessResult runProcess(const std::vector<std::string>& command, std::string_view input, const ProcessLimits& limits,
                         const Surroundings& surroundings) {
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  // Whatever is in the job ends when its handle closes, which also happens when this process ends.
  const Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION ending{};
  ending.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &ending, sizeof ending);

  std::unique_lock lock(starting);
  Pipe in(true);
  Pipe out(false);
  Pipe err(false);
  STARTUPINFOW startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = in.theirs.get(),
                       .hStdOutput = out.theirs.get(),
                       .hStdError = err.theirs.get()};
  PROCESS_INFORMATION created{};
  std::wstring line = quotedCommand(command);
  std::wstring environment = environmentWith(surroundings.environment);
  // Started from the window, each run would flash up a console of its own.
  const DWORD flags =
      CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | (GetConsoleWindow() == nullptr ? CREATE_NO_WINDOW : 0);
  Meter meter(limits);
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, flags, environment.data(),
                     surroundings.folder.empty() ? nullptr : surroundings.folder.c_str(), &startup, &created) == 0) {
    return {.exit = Exit::CannotStart, .detail = std::system_category().message(static_cast<int>(GetLastError()))};
  }
  const Handle child(created.hProcess);
  AssignProcessToJobObject(job.get(), child.get());
  ResumeThread(Handle(created.hThread).get());
  // This end is kept open, to see whether the program reads from it.
  SetHandleInformation(in.theirs.get(), HANDLE_FLAG_INHERIT, 0);
  for (Pipe* const pipe : {&out, &err}) pipe->theirs.reset();
  lock.unlock();

  ProcessResult result;
  std::atomic<bool> flooded = false;
  std::atomic<bool> ignored = false;
  std::array pumps{std::thread([&] {
                     DWORD written = 0;
                     WriteFile(in.ours.get(), input.data(), static_cast<DWORD>(input.size()), &written, nullptr);
                     in.ours.reset();
                   }),
                   std::thread([&] { out.drainInto(result.output, limits.outputBytes, flooded); }), std::thread([&] {
                     result.errorBytesWritten = err.drainInto(result.errors, limits.errorBytes, ignored);
                   })};
  bool cancelled = false;
  while (WaitForSingleObject(child.get(), 1) == WAIT_TIMEOUT && !flooded && !cancelled && result.exit == Exit::Normal) {
    cancelled = limits.cancelled && limits.cancelled();
    meter.look(result, [&] { return usageOf(job.get()); });
  }
  const Usage used = usageOf(job.get());
  result.processorTime = used.processorTime;
  result.peakBytes = used.peakBytes;
  DWORD status = 0;
  GetExitCodeProcess(child.get(), &status);
  TerminateJobObject(job.get(), 1);
  DWORD unread = 0;
  result.readInput =
      PeekNamedPipe(in.theirs.get(), nullptr, 0, nullptr, &unread, nullptr) == 0 || unread < input.size();
  in.theirs.reset();
  for (std::thread& pump : pumps) pump.join();
  if (cancelled) throw Cancelled();
  if (flooded) result.exit = Exit::Flooded;
  if (result.exit == Exit::Normal && isException(status)) {
    result.exit = Exit::Crashed;
    result.detail = say(Msg::WindowsException, with<"code">(fmt::format("{:#x}", status)));
  }
  if (result.exit == Exit::Normal) result.status = static_cast<int>(status);
  return result;
}

}  // namespace curling
