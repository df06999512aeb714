#include "general/platform/keeper_posix.h"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>

#include <charconv>
#include <csignal>
#include <utility>

#ifdef __linux__
#include <sys/prctl.h>
#else
extern char** environ;
#endif

namespace curling {
namespace {

#ifdef __linux__
constexpr std::size_t kPeakUnit = 1024;
#else
constexpr std::size_t kPeakUnit = 1;
#endif

std::vector<char*> pointersTo(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environmentIn(const Surroundings& surroundings) {
  const std::map<std::string, std::string>& changes = surroundings.environment;
  std::vector<std::string> entries;
  for (char** entry = environ; surroundings.inherits && *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (!changes.contains(text.substr(0, text.find('=')))) entries.push_back(text);
  }
  for (const auto& [name, value] : changes) entries.push_back(std::string(name).append("=").append(value));
  return entries;
}

// From here to keep(), the code runs after a fork, where another thread may have held the allocator's lock.

// Pipes of ours that stayed open here would never reach their end.
void closeFilesBut(int lifeline, int report, bool keepsInherited) {
  for (int file = STDERR_FILENO + 1; file < FD_SETSIZE; ++file) {
    if (file == lifeline || file == report) continue;
    if (!keepsInherited || fcntl(file, F_GETFD) == FD_CLOEXEC) close(file);
  }
}

void limit(decltype(RLIMIT_CORE) resource, rlim_t most) {
  const rlimit both{most, most};
  setrlimit(resource, &both);
}

void allowStackOf(rlim_t bytes) {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::min(bytes, stack.rlim_max);
  setrlimit(RLIMIT_STACK, &stack);
}

int spawn(pid_t& child, char* const* command, char* const* environment) {
  sigset_t none;
  sigemptyset(&none);
  sigset_t usual = none;
  sigaddset(&usual, SIGPIPE);
  sigaddset(&usual, SIGXFSZ);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &usual);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
  return posix_spawnp(&child, command[0], nullptr, &attributes, command, environment);
}

// This leaves the child unreaped, so that its process group's number cannot be reused before the group is killed.
void waitForEnd(pid_t child, int lifeline, sigset_t blocked) {
  sigdelset(&blocked, SIGCHLD);
  for (siginfo_t info{}; waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == 0;) {
    fd_set cut;
    FD_ZERO(&cut);
    FD_SET(lifeline, &cut);
    if (pselect(lifeline + 1, &cut, nullptr, nullptr, nullptr, &blocked) > 0) return;
  }
}

void killAdopted() {
  for (pid_t child = 1; child != 0;) {
    std::array<char, 16> list{};
    const int file = open("/proc/thread-self/children", O_RDONLY);
    child = 0;
    if (read(file, list.data(), list.size()) > 0) std::from_chars(list.data(), list.data() + list.size(), child);
    close(file);
    if (child != 0 && (kill(child, SIGKILL) != 0 || waitpid(child, nullptr, 0) < 0)) return;
  }
}

Keeper::Report keep(char* const* command, char* const* environment, int lifeline) {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  std::signal(SIGCHLD, [](int) {});
  setpgid(0, 0);
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // Descendants that leave the process group then become our children.
#endif
  pid_t child = 0;
  Keeper::Report report{spawn(child, command, environment)};
  if (report.spawnError != 0) return report;
  for (int stream = 0; stream <= STDERR_FILENO; ++stream) close(stream);
  waitForEnd(child, lifeline, all);
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  waitpid(child, &report.waitStatus, 0);
  killAdopted();
  rusage theirs{};
  rusage ours{};
  getrusage(RUSAGE_CHILDREN, &theirs);
  getrusage(RUSAGE_SELF, &ours);
  for (const timeval& time : {theirs.ru_utime, theirs.ru_stime})
    report.processorTime += std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
  if (theirs.ru_maxrss > ours.ru_maxrss) report.peakBytes = static_cast<std::size_t>(theirs.ru_maxrss) * kPeakUnit;
  return report;
}

// These files are read a hundred times a second for each running program, and streams would double the cost of that.
std::string textOfProcFile(const std::string& path) {
  std::string text;
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return text;
  std::array<char, 4096> piece{};
  for (ssize_t size = 0; (size = read(file, piece.data(), piece.size())) > 0;) text.append(piece.data(), size);
  close(file);
  return text;
}

std::vector<std::string> wordsOfProcFile(std::string_view text) {
  constexpr std::string_view kBlanks = " \n";
  std::vector<std::string> words;
  for (std::size_t end = 0, start = 0; (start = text.find_first_not_of(kBlanks, end)) != std::string_view::npos;) {
    end = text.find_first_of(kBlanks, start);
    words.emplace_back(text.substr(start, end - start));
  }
  return words;
}

// These are the places of a stat file's fields after the name, which may hold anything. The first is number 3 in
// proc(5).
enum StatField : std::uint8_t {
  State = 0,
  Flags = 6,
  UserTime = 11,
  ChildrensSystemTime = 14,
  Threads = 17,
  Resident = 21
};

std::vector<std::string> fieldsOf(const std::string& folder) {
  const std::string text = textOfProcFile(folder + "/stat");
  std::vector<std::string> fields = wordsOfProcFile(std::string_view(text).substr(text.rfind(')') + 1));
  fields.resize(Resident + 1);
  return fields;
}

void addUsage(Usage& usage, const std::string& folder, const std::vector<std::string>& fields) {
  constexpr std::size_t kHasNotExeced = 0x40;
  constexpr std::string_view kPeak = "\nVmHWM:";
  const auto number = [](const std::string& text) {
    return static_cast<std::size_t>(std::strtoull(text.c_str(), nullptr, 10));
  };
  for (std::size_t field = UserTime; field <= ChildrensSystemTime; ++field)
    usage.processorTime += Seconds(number(fields[field])) / sysconf(_SC_CLK_TCK);
  usage.bytes += number(fields[Resident]) * sysconf(_SC_PAGESIZE);
  if ((number(fields[Flags]) & kHasNotExeced) != 0) return;
  const std::string status = textOfProcFile(folder + "/status");
  if (const std::size_t at = status.find(kPeak); at != std::string::npos)
    usage.peakBytes = std::max(usage.peakBytes, number(status.substr(at + kPeak.size())) * kPeakUnit);
}

// The walk ends once it has counted more than `mostTasks`, because a fork bomb grows faster than it can be counted.
class UsageWalk {
 public:
  explicit UsageWalk(std::size_t mostTasks) : mostTasks_(mostTasks) {}

  // The keeper has one thread.
  Usage under(const std::string& keeper) {
    addTask("/proc/" + keeper + "/task/" + keeper, fieldsOf("/proc/" + keeper)[State]);
    return usage_;
  }

 private:
  void addProcess(const std::string& process) {
    const std::string folder = "/proc/" + process;
    const std::vector<std::string> fields = fieldsOf(folder);
    addUsage(usage_, folder, fields);
    if (fields[Threads] == "1") return addTask(folder + "/task/" + process, fields[State]);
    std::error_code gone;
    for (std::filesystem::directory_iterator task(folder + "/task", gone);
         !gone && task != std::filesystem::end(task) && usage_.tasks <= mostTasks_; task.increment(gone))
      addTask(task->path(), usage_.wantsProcessor ? "" : fieldsOf(task->path())[State]);
  }

  void addTask(const std::string& folder, const std::string& state) {
    ++usage_.tasks;
    usage_.wantsProcessor |= state == "R" || state == "D";
    for (const std::string& child : wordsOfProcFile(textOfProcFile(folder + "/children"))) {
      if (usage_.tasks > mostTasks_) return;
      addProcess(child);
    }
  }

  std::size_t mostTasks_;
  Usage usage_;
};

}  // namespace

Keeper::Keeper(std::vector<std::string> command, const std::array<int, 3>& streams, const ProcessLimits& limits,
               const Surroundings& surroundings)
    : mostTasks_(limits.tasks.value_or(SIZE_MAX)) {
  std::vector<std::string> environment = environmentIn(surroundings);
  const std::vector<char*> words = pointersTo(command);
  const std::vector<char*> entries = pointersTo(environment);
  pid_ = fork();
  if (pid_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (pid_ == 0) {
    for (int stream = 0; stream <= STDERR_FILENO; ++stream) dup2(streams[stream], stream);
    closeFilesBut(lifeline_[Pipe::Read], report_[Pipe::Write], surroundings.inherits);
    limit(RLIMIT_CORE, 0);  // Shrinking a crash would write hundreds of core files.
    if (limits.fileBytes) limit(RLIMIT_FSIZE, *limits.fileBytes);
    if (limits.stackBytes) allowStackOf(*limits.stackBytes);
    const bool placed = surroundings.folder.empty() || chdir(surroundings.folder.c_str()) == 0;
    const Report report = placed ? keep(words.data(), entries.data(), lifeline_[Pipe::Read]) : Report{errno};
    _exit(write(report_[Pipe::Write], &report, sizeof report) < 0 ? 1 : 0);
  }
  lifeline_.shut(Pipe::Read);
  report_.shut(Pipe::Write);
}

Usage Keeper::usage() const { return UsageWalk(mostTasks_).under(std::to_string(pid_)); }

Keeper::Report Keeper::finish() {
  if (pid_ == 0) return {};
  lifeline_.shut(Pipe::Write);
  for (const pid_t pid = std::exchange(pid_, 0); waitpid(pid, nullptr, 0) < 0 && errno == EINTR;) continue;
  Report report;
  return read(reportPipe(), &report, sizeof report) == sizeof report ? report : Report{.waitStatus = SIGKILL};
}

}  // namespace curling
