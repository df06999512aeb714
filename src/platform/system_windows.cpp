#define NOMINMAX
#include <windows.h>
// After windows.h, which they depend on.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include "platform/files.h"
#include "platform/system.h"

namespace curling {
namespace {

namespace fs = std::filesystem;

HANDLE handleOf(std::FILE* file) { return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))); }

fs::path folderIn(const wchar_t* variable) {
  const wchar_t* const value = _wgetenv(variable);
  return value == nullptr ? L"" : value;
}

}  // namespace

OpenFile openFile(const fs::path& path, std::string_view mode) {
  return OpenFile(_wfopen(path.c_str(), (std::wstring(mode.begin(), mode.end()) + L"N").c_str()));
}

std::size_t readSome(std::FILE* file, std::span<char> buffer) {
  const int count = _read(_fileno(file), buffer.data(), static_cast<unsigned>(buffer.size()));
  if (count < 0) throw std::system_error(errno, std::generic_category());
  return count;
}

bool waitForInput(std::FILE* file, std::chrono::milliseconds patience) {
  if (GetFileType(handleOf(file)) == FILE_TYPE_DISK) return true;
  Sleep(static_cast<DWORD>(patience.count()));
  DWORD waiting = 0;
  return PeekNamedPipe(handleOf(file), nullptr, 0, nullptr, &waiting, nullptr) != 0 && waiting > 0;
}

bool flushToDisk(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }
bool tryLock(std::FILE* file) { return LockFile(handleOf(file), 0, 0, 1, 0) != 0; }
bool isTerminal(std::FILE* file) { return _isatty(_fileno(file)) != 0; }

std::FILE* standardStreamAt(const fs::path& path) {
  if (path == "/dev/stdout") return stdout;
  return path == "/dev/stderr" ? stderr : nullptr;
}

bool mayWrite(const fs::path& path) { return openFile(path, "r+b") != nullptr; }
bool isOwnFile(const fs::path& /*path*/) { return true; }  // A new file inherits the folder's rights.
void syncFolder(const fs::path& /*folder*/) {}             // NTFS journals a rename.

std::optional<std::string> fromLegacy(std::string_view bytes, LegacyEncoding encoding) {
  constexpr UINT kCodePages[]{28591, 936, 932};
  std::wstring wide(bytes.size(), 0);
  const int size = static_cast<int>(bytes.size());
  wide.resize(MultiByteToWideChar(kCodePages[static_cast<int>(encoding)], MB_ERR_INVALID_CHARS, bytes.data(), size,
                                  wide.data(), size));
  return wide.empty() ? std::nullopt : std::optional(utf8Of(wide));
}

void prepareStreams() {
  SetConsoleOutputCP(CP_UTF8);
  for (std::FILE* const stream : {stdin, stdout}) _setmode(_fileno(stream), _O_BINARY);
}

std::vector<std::string> argumentsOf(int count, char** /*inTheLocalCodePage*/) {
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) arguments.push_back(utf8Of(wide[index]));
  LocalFree(wide);
  return arguments;
}

fs::path settingsFolder() {
  const fs::path data = folderIn(L"APPDATA");
  return data.empty() ? data : data / "Curling Lab";
}

fs::path systemCjkFont() {
  for (const char* const name : {"msyh.ttc", "YuGothR.ttc", "msgothic.ttc", "simsun.ttc"}) {
    std::error_code ignored;
    if (fs::path font = folderIn(L"WINDIR") / "Fonts" / name; fs::exists(font, ignored)) return font;
  }
  return {};
}

}  // namespace curling
