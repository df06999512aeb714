
#include <windows.h>
// These headers come after windows.h, because they depend on it.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <algorithm>
#include <array>

#include "general/language/catalog.h"
#include "general/platform/encodings.h"
#include "general/platform/files.h"
#include "general/platform/system.h"

namespace curling {
namespace {

namespace fs = std::filesystem;

UINT codePageBefore = 0;

// NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime gives a handle as a number.
HANDLE handleOf(std::FILE* file) { return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))); }

bool isOpen(std::FILE* file) { return _fileno(file) >= 0 && GetFileType(handleOf(file)) != FILE_TYPE_UNKNOWN; }

// This does not use _isatty, which takes NUL for a console too.
bool isConsole(std::FILE* file) {
  DWORD mode = 0;
  return isOpen(file) && GetConsoleMode(handleOf(file), &mode) != 0;
}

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

// A console counts as a terminal once it understands the escape sequence that clears a line.
bool isTerminal(std::FILE* file) {
  DWORD mode = 0;
  return isOpen(file) && GetConsoleMode(handleOf(file), &mode) != 0 &&
         SetConsoleMode(handleOf(file), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::FILE* standardStreamAt(const fs::path& path) {
  if (path == "/dev/stdout") return stdout;
  return path == "/dev/stderr" ? stderr : nullptr;
}

bool mayWrite(const fs::path& path) { return openFile(path, "r+b") != nullptr; }
bool isOwnFile(const fs::path& /*path*/) { return true; }     // A new file inherits the folder's rights.
bool syncFolder(const fs::path& /*folder*/) { return true; }  // NTFS journals a rename.

std::optional<std::string> decodeText(std::string_view bytes, const std::string& encoding) {
  const KnownEncoding* const known = findEncoding(encoding);
  if (known == nullptr) return std::nullopt;
  std::wstring wide(bytes.size(), 0);
  const int size = static_cast<int>(bytes.size());
  const std::string input(bytes);
  wide.resize(MultiByteToWideChar(known->codePage, MB_ERR_INVALID_CHARS, input.data(), size, wide.data(), size));
  return wide.empty() ? std::nullopt : std::optional(utf8Of(wide));
}

void prepareStreams() {
  // A window's program has no console of its own, but answers in that of whoever called it.
  const bool errorsUnheard = !isOpen(stderr);
  const bool outputUnheard = !isOpen(stdout);
  if (errorsUnheard && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
    std::freopen("CONOUT$", "w", stderr);
    if (outputUnheard) std::freopen("CONOUT$", "w", stdout);
  }
  codePageBefore = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit(leaveConsole);
  for (std::FILE* const stream : {stdin, stdout}) {
    if (isOpen(stream) && !isConsole(stream)) _setmode(_fileno(stream), _O_BINARY);
  }
}

void leaveConsole() {
  std::fflush(nullptr);
  SetConsoleOutputCP(codePageBefore);
  FreeConsole();
}

// The C runtime reports a closed pipe as an invalid argument.
bool readerHasGone() { return errno == EPIPE || (errno == EINVAL && GetFileType(handleOf(stdout)) == FILE_TYPE_PIPE); }

void tellUser(const std::string& text) {
  if (isOpen(stderr)) {
    std::fputs(text.c_str(), stderr);
  } else {
    MessageBoxW(nullptr, pathFromUtf8(text).c_str(), pathFromUtf8(say(Msg::ProductName)).c_str(), MB_OK | MB_ICONERROR);
  }
}

fs::path programPath() {
  constexpr DWORD kLongestPath = 32'768;
  std::wstring path(kLongestPath, 0);
  path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
  return path;
}

std::vector<std::string> commandLineOf(int count, char** /*inTheLocalCodePage*/) {
  // CommandLineToArgvW would cut the program's name at a space, unless its quotes begin at its very first letter.
  std::wstring_view rest = GetCommandLineW();
  rest.remove_prefix(std::min(rest.find_first_not_of(L" \t"), rest.size()));
  for (bool quoted = false; !rest.empty() && (quoted || (rest[0] != L' ' && rest[0] != L'\t')); rest.remove_prefix(1))
    quoted ^= rest[0] == L'"';
  wchar_t** const wide = CommandLineToArgvW((L'"' + programPath().wstring() + L'"').append(rest).c_str(), &count);
  std::vector<std::string> arguments(count);
  std::transform(wide, wide + count, arguments.begin(), [](const wchar_t* argument) { return utf8Of(argument); });
  LocalFree(static_cast<void*>(wide));
  return arguments;
}

// The usual folder holds the account's name, and MinGW cannot use a path that is not ASCII. The folder's short name is
// often ASCII. If it is not, the folder that all accounts share will do.
fs::path temporaryFolder(std::error_code& error) {
  fs::path usual = fs::temp_directory_path(error);
  std::array<wchar_t, MAX_PATH> shortName{};
  GetShortPathNameW(usual.c_str(), shortName.data(), MAX_PATH);
  for (const fs::path& folder : {usual, fs::path(shortName.data()), folderIn(L"ProgramData")}) {
    if (!folder.empty() && std::ranges::all_of(folder.native(), [](wchar_t letter) { return letter < 0x80; }))
      return folder;
  }
  return usual;
}

fs::path settingsFolder() {
  const fs::path data = folderIn(L"APPDATA");
  return data.empty() ? data : data / "Curling Lab";
}

std::string systemLanguages() {
  const WORD primary = PRIMARYLANGID(GetUserDefaultUILanguage());
  if (primary == LANG_CHINESE) return "zh";
  return primary == LANG_JAPANESE ? "ja" : "en";
}

std::vector<FontFile> systemCjkFonts(Language script) {
  std::array names{"msyh.ttc", "simsun.ttc", "msgothic.ttc", "meiryo.ttc", "YuGothM.ttc"};
  if (script == Language::Japanese) std::ranges::reverse(names);
  std::vector<FontFile> fonts;
  fonts.reserve(names.size());
  for (const char* const name : names) fonts.push_back({folderIn(L"WINDIR") / "Fonts" / name});
  return fonts;
}

}  // namespace curling
