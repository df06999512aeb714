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
#include <map>

#include "platform/encodings.h"
#include "platform/system.h"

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

std::vector<fs::path> systemCjkFonts(Language script) {
  using Names = std::vector<std::string_view>;
  const Names chinese{"NotoSansCJKsc-Regular",
                      "NotoSansSC-Regular",
                      "SourceHanSansCN-Regular",
                      "SourceHanSansSC-Regular",
                      "Hiragino Sans GB",
                      "wqy-microhei",
                      "wqy-zenhei",
                      "DroidSansFallback"};
  const Names japanese{
      "NotoSansCJKjp-Regular", "NotoSansJP-Regular", "SourceHanSansJP-Regular", "ipaexg", "ipag", "VL-Gothic"};
  const Names both{"NotoSansCJK-Regular", "SourceHanSans-Regular"};
  Names bestFirst;
  const bool isChinese = script == Language::Chinese;
  for (const Names& names :
       {both, isChinese ? chinese : japanese, isChinese ? japanese : chinese, {"NotoSansCJK-VF", "Arial Unicode"}})
    bestFirst.insert(bestFirst.end(), names.begin(), names.end());
  const fs::path data = folderIn("XDG_DATA_HOME");
  std::multimap<std::ptrdiff_t, fs::path> found;
  for (const fs::path& folder :
       {(data.is_absolute() ? data : folderIn("HOME") / ".local/share") / "fonts", folderIn("HOME") / ".fonts",
        fs::path("/usr/local/share/fonts"), fs::path("/usr/share/fonts"), fs::path("/System/Library/Fonts")}) {
    std::error_code error;
    for (fs::recursive_directory_iterator at(folder, error); !error && at != fs::end(at); at.increment(error)) {
      const std::string name = at->path().filename().string();
      const auto known =
          std::ranges::find_if(bestFirst, [&](std::string_view start) { return name.starts_with(start); });
      if (known != bestFirst.end()) found.emplace(known - bestFirst.begin(), at->path());
    }
  }
  std::vector<fs::path> paths;
  paths.reserve(found.size());
  for (const auto& each : found) paths.push_back(each.second);
  return paths;
}

}  // namespace curling
