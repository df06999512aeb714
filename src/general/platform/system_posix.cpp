#include <fcntl.h>
#include <iconv.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <sstream>

#include "general/platform/encodings.h"
#include "general/platform/process.h"
#include "general/platform/system.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace curling {
namespace {

namespace fs = std::filesystem;

fs::path folderIn(const char* variable) {
  const char* const value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

}  // namespace

OpenFile openFile(const fs::path& path, std::string_view mode) {
  return OpenFile(std::fopen(path.c_str(), (std::string(mode) + "e").c_str()));
}

std::size_t readSome(std::FILE* file, std::span<char> buffer) {
  while (true) {
    const ssize_t count = read(fileno(file), buffer.data(), buffer.size());
    if (count >= 0) return count;
    if (errno != EINTR) throw std::system_error(errno, std::generic_category());
  }
}

bool waitForInput(std::FILE* file, std::chrono::milliseconds patience) {
  pollfd watched{fileno(file), POLLIN, 0};
  return poll(&watched, 1, static_cast<int>(patience.count())) > 0;
}

bool flushToDisk(std::FILE* file) { return std::fflush(file) == 0 && fsync(fileno(file)) == 0; }
bool tryLock(std::FILE* file) { return flock(fileno(file), LOCK_EX | LOCK_NB) == 0; }
bool isTerminal(std::FILE* file) { return isatty(fileno(file)) == 1; }

std::FILE* standardStreamAt(const fs::path& path) {
  struct stat named{};
  if (stat(path.c_str(), &named) != 0) return nullptr;
  for (std::FILE* const stream : {stdout, stderr}) {
    struct stat own{};
    if (fstat(fileno(stream), &own) == 0 && own.st_dev == named.st_dev && own.st_ino == named.st_ino) return stream;
  }
  return nullptr;
}

bool mayWrite(const fs::path& path) { return faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0; }

bool isOwnFile(const fs::path& path) {
  struct stat file{};
  struct stat folder{};
  if (stat(path.c_str(), &file) != 0 || stat(path.parent_path().c_str(), &folder) != 0) return true;
  return file.st_uid == geteuid() && file.st_gid == ((folder.st_mode & S_ISGID) != 0 ? folder.st_gid : getegid());
}

bool syncFolder(const fs::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return true;
  fsync(descriptor);  // Some file systems refuse, and the file itself is safe.
  close(descriptor);
  return true;
}

std::optional<std::string> decodeText(std::string_view bytes, const std::string& encoding) {
  const KnownEncoding* const known = findEncoding(encoding);
  const std::string name = known != nullptr ? "CP" + std::to_string(known->codePage) : encoding;
  iconv_t converter = iconv_open("UTF-8", name.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string input(bytes);
  std::string text(3 * bytes.size(), 0);
  char* from = input.data();
  char* to = text.data();
  std::size_t left = input.size();
  std::size_t room = text.size();
  const bool whole = iconv(converter, &from, &left, &to, &room) == 0;
  iconv_close(converter);
  return whole ? std::optional(text.substr(0, text.size() - room)) : std::nullopt;
}

void prepareStreams() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void leaveConsole() {}  // The shell waits.
bool readerHasGone() { return errno == EPIPE; }
void tellUser(const std::string& text) { std::fputs(text.c_str(), stderr); }
std::vector<std::string> commandLineOf(int count, char** arguments) { return {arguments, arguments + count}; }

fs::path programPath() {
  std::error_code unknown;
#ifdef __APPLE__
  std::array<char, PATH_MAX> path{};
  std::uint32_t size = path.size();
  return _NSGetExecutablePath(path.data(), &size) == 0 ? fs::canonical(path.data(), unknown) : "";
#else
  return fs::read_symlink("/proc/self/exe", unknown);
#endif
}

fs::path temporaryFolder(std::error_code& error) { return fs::temp_directory_path(error); }

fs::path settingsFolder() {
  if (const fs::path config = folderIn("XDG_CONFIG_HOME"); config.is_absolute()) return config / "curling-lab";
  const fs::path home = folderIn("HOME");
#ifdef __APPLE__
  return home.empty() ? home : home / "Library/Application Support/Curling Lab";
#else
  return home.empty() ? home : home / ".config/curling-lab";
#endif
}

std::string systemLanguages() {
  std::string locale;
  for (const char* const name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = folderIn(name).string();
  }
  return folderIn("LANGUAGE").string() + ":" + locale;
}

// Fontconfig's own command is asked, because a copy of its library in our packages would not know the user's settings.
std::vector<FontFile> systemCjkFonts(Language script) {
  const std::string pattern = script == Language::Chinese ? "sans-serif:lang=zh-cn" : "sans-serif:lang=ja";
  const ProcessLimits limits{.time = Seconds(20), .outputBytes = std::size_t{64} << 20U};
  std::istringstream lines(
      runProcess({"fc-match", "--all", "--format=|%{lang}| %{index} %{fontformat|delete( )} %{file}\n", pattern}, "",
                 limits)
          .output);
  std::vector<FontFile> fonts;
  int index = 0;
  for (std::string languages, format, file; std::getline(lines >> languages >> index >> format >> std::ws, file);) {
    constexpr int kPlaceInFile = 0xFFFF;  // The higher bits name a weight of a variable font.
    if (languages.find("|zh-cn|") != std::string::npos || languages.find("|ja|") != std::string::npos)
      fonts.push_back({file, index & kPlaceInFile, format == "TrueType"});
  }
  return fonts;
}

}  // namespace curling
