#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <set>

#include "general/language/catalog.h"
#include "general/platform/files.h"
#include "general/platform/keeper_posix.h"
#include "general/platform/sandbox.h"
#include "general/platform/scratch.h"

namespace curling {
namespace {

namespace fs = std::filesystem;
using Paths = std::set<fs::path>;

constexpr std::string_view kBubblewrapPrefix = "bwrap: ";

void addEntries(Paths& paths, const fs::path& folder, const std::function<bool(const std::string&)>& isWanted) {
  std::error_code error;
  for (fs::directory_iterator at(folder, error); !error && at != fs::end(at); at.increment(error)) {
    if (isWanted(at->path().filename())) paths.insert(at->path());
  }
}

// The prefix itself stays hidden, because it may be a home folder with a compiler in ~/bin.
void addInstallation(Paths& paths, const fs::path& prefix) {
  static const std::set<std::string> kParts{"bin", "lib", "lib32", "lib64", "libexec", "include", "conf", "pyvenv.cfg"};
  addEntries(paths, prefix,
             [](const std::string& name) { return kParts.contains(name) || name.ends_with("-linux-gnu"); });
  if (std::error_code missing; fs::exists(prefix / "share/gdb", missing)) paths.insert(prefix / "share/gdb");
}

const Paths& systemFiles() {
  static const Paths kFiles = [] {
    Paths paths{"/usr/share"};
    for (const char* const prefix : {"/", "/usr", "/usr/local"}) addInstallation(paths, prefix);
    addEntries(paths, "/etc", [](const std::string& name) {
      return name == "ld.so.cache" || name == "alternatives" || name == "crypto-policies" || name.starts_with("java");
    });
    return paths;
  }();
  return kFiles;
}

// A tool on PATH is often a link into the place where it is installed.
void addTool(Paths& paths, const fs::path& tool) {
  std::error_code missing;
  for (const fs::path& folder : {tool.parent_path(), fs::canonical(tool, missing).parent_path()}) {
    if (folder.empty()) continue;
    paths.insert(folder);
    if (folder.filename() == "bin") addInstallation(paths, folder.parent_path());
  }
}

class BubblewrapCall {
 public:
  explicit BubblewrapCall(const fs::path& bubblewrap)
      : words_{bubblewrap,   "--unshare-all", "--unshare-user",    "--disable-userns",
               "--cap-drop", "ALL",           "--die-with-parent", "--new-session"} {}

  // The set is sorted, so a folder comes before what lies in it, which needs no mount of its own.
  void show(const Paths& paths) {
    fs::path last;
    for (const fs::path& path : paths) {
      if (!last.empty() && std::ranges::mismatch(last, path).in1 == last.end()) continue;
      add({"--ro-bind-try", path, path});
      last = path;
    }
    for (const fs::path& folder : paths) hideOurSolverIn(folder);
    add({"--proc", "/proc", "--dev", "/dev"});
  }

  void workIn(const fs::path& folder, const Sandbox& sandbox) {
    if (sandbox.keepsFolder) {
      add({"--bind", folder, folder});
    } else {
      add({"--size", std::to_string(Sandbox::kFolderBytes), "--tmpfs", folder});
      for (const fs::path& file : fs::directory_iterator(folder)) {
        const bool writable = std::ranges::count(sandbox.writable, file.filename().string()) > 0;
        add({writable ? "--bind" : "--ro-bind", file, file});
      }
    }
    add({"--chdir", folder});
  }

  // The root and /dev lie in memory with no cap on their size, so they are made read-only.
  std::vector<std::string> running(const std::vector<std::string>& command) {
    add({"--remount-ro", "/dev", "--remount-ro", "/", "--"});
    add(command);
    return words_;
  }

 private:
  void add(const std::vector<std::string>& words) { words_.insert(words_.end(), words.begin(), words.end()); }

  // Our package puts these among the system's programs, and they would solve the exercise.
  void hideOurSolverIn(const fs::path& folder) {
    for (const fs::path& program : {folder / "curling", folder / "curling-lab"}) {
      std::error_code missing;
      if (is_regular_file(fs::symlink_status(program, missing))) add({"--ro-bind", "/dev/null", program});
    }
  }

  std::vector<std::string> words_;
};

// Bubblewrap reports its own failure as status 1 with a message, and a program's death by a signal as a shell does.
ProcessResult asTheProgramEnded(ProcessResult result) {
  constexpr int kSignalled = 128;
  constexpr std::array kFatalSignals{SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGKILL, SIGSEGV, SIGTERM, SIGXFSZ};
  if (result.exit != Exit::Normal) return result;
  if (result.status == 1 && result.errors.starts_with(kBubblewrapPrefix))
    return {.exit = Exit::CannotStart, .detail = result.errors.substr(0, result.errors.find('\n'))};
  if (std::ranges::count(kFatalSignals, result.status - kSignalled) > 0) {
    result.exit = Exit::Crashed;
    result.detail = causeOfSignal(std::exchange(result.status, 0) - kSignalled);
  }
  return result;
}

ProcessResult runUnder(const fs::path& bubblewrap, const Sandbox& sandbox, std::vector<std::string> command,
                       std::string_view input, const ProcessLimits& limits, Surroundings surroundings) {
  const std::vector<fs::path> programs = programsNamed(command[0]);
  if (programs.empty()) return {.exit = Exit::CannotStart, .detail = causeOf(std::errc::no_such_file_or_directory)};
  command[0] = programs[0];
  if (access(command[0].c_str(), X_OK) != 0) return {.exit = Exit::CannotStart, .detail = causeOf(std::errc{errno})};

  Paths visible = systemFiles();
  visible.insert(sandbox.readable.begin(), sandbox.readable.end());
  std::string path;
  for (const std::string& name : sandbox.tools) {
    const std::vector<fs::path> found = programsNamed(name);
    if (found.empty()) continue;
    addTool(visible, found[0]);
    path += found[0].parent_path().string() + ":";
  }
  BubblewrapCall call(bubblewrap);
  call.show(visible);
  call.workIn(surroundings.folder, sandbox);

  // Bubblewrap itself gets no environment either, since the program could read it in /proc.
  surroundings.inherits = false;
  surroundings.environment["PATH"] = path + kSystemPath;
  surroundings.environment["LC_ALL"] = "C.UTF-8";
  return asTheProgramEnded(runProcess(call.running(command), input, limits, surroundings));
}

struct Bubblewrap {
  fs::path program;     // This is empty if none works.
  std::string failure;  // This is what the first one said.
};

// A system may allow namespaces only to its own copy, and its own copy may be too old, so each one on PATH is tried.
const Bubblewrap& workingBubblewrap() {
  static const Bubblewrap kFound = [] {
    Bubblewrap found;
    for (const fs::path& program : programsNamed("bwrap")) {
      const Scratch scratch;
      const ProcessResult tried =
          runUnder(program, {}, {"/bin/sh", "-c", ":"}, "", {.time = Seconds(60)}, {scratch.path()});
      if (tried.succeeded()) return Bubblewrap{program};
      if (found.failure.empty()) found.failure = tried.detail.empty() ? program.string() : tried.detail;
    }
    return found;
  }();
  return kFound;
}

}  // namespace

std::string whyNoSandbox() {
  const Bubblewrap& bubblewrap = workingBubblewrap();
  if (!bubblewrap.program.empty()) return "";
  if (bubblewrap.failure.empty()) return say(Msg::SandboxNeedsBubblewrap);
  return say(Msg::SandboxFailed, with<"cause">(bubblewrap.failure));
}

ProcessResult runInSandbox(const Sandbox& sandbox, const std::vector<std::string>& command, std::string_view input,
                           const ProcessLimits& limits, const Surroundings& surroundings) {
  return runUnder(workingBubblewrap().program, sandbox, command, input, limits, surroundings);
}

}  // namespace curling
