#include <poll.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>

#include "platform/system.h"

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

void prepareStreams() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

std::vector<std::string> argumentsOf(int count, char** arguments) { return {arguments + 1, arguments + count}; }

fs::path settingsFolder() {
  if (const fs::path config = folderIn("XDG_CONFIG_HOME"); !config.empty()) return config / "curling-lab";
  const fs::path home = folderIn("HOME");
#ifdef __APPLE__
  return home.empty() ? home : home / "Library/Application Support/Curling Lab";
#else
  return home.empty() ? home : home / ".config/curling-lab";
#endif
}

fs::path systemCjkFont() {
  constexpr std::array<std::string_view, 10> kBestFirst{
      "NotoSansCJK-Regular", "NotoSansCJKsc-Regular", "SourceHanSans-Regular", "NotoSansCJKjp-Regular", "wqy-microhei",
      "wqy-zenhei",          "DroidSansFallback",     "Hiragino Sans GB",      "Arial Unicode",         "ipag"};
  fs::path best;
  auto bestRank = std::ssize(kBestFirst);
  for (const fs::path& folder :
       {fs::path("/usr/share/fonts"), fs::path("/usr/local/share/fonts"), fs::path("/System/Library/Fonts"),
        folderIn("HOME") / ".local/share/fonts", folderIn("HOME") / ".fonts"}) {
    std::error_code error;
    for (fs::recursive_directory_iterator at(folder, error); !error && at != fs::end(at); at.increment(error)) {
      const std::string name = at->path().filename().string();
      const auto rank =
          std::ranges::find_if(kBestFirst, [&](auto known) { return name.starts_with(known); }) - kBestFirst.begin();
      if (rank >= bestRank) continue;
      bestRank = rank;
      best = at->path();
    }
  }
  return best;
}

}  // namespace curling
