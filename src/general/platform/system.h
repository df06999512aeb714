// These are the operating system calls that the standard library lacks. They are in system_posix.cpp,
// system_windows.cpp and, as far as the web version needs them, system_web.cpp.
#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <system_error>
#include <vector>
#include "general/language/language.h"

namespace curling {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

// This is fopen for any path. On failure it returns null and sets errno. Child processes do not inherit the file.
OpenFile openFile(const std::filesystem::path& path, std::string_view mode);
// This returns as soon as there is anything to read, and returns 0 at the end. It throws std::system_error.
std::size_t readSome(std::FILE* file, std::span<char> buffer);
bool waitForInput(std::FILE* file, std::chrono::milliseconds patience);
bool flushToDisk(std::FILE* file);
// The lock is held until the file is closed or the process dies.
bool tryLock(std::FILE* file);
bool isTerminal(std::FILE* file);
// This returns standard output or standard error if the path is another name for it, or else null.
std::FILE* standardStreamAt(const std::filesystem::path& path);
bool mayWrite(const std::filesystem::path& path);
// This says whether a new file at that path would have the same owner.
bool isOwnFile(const std::filesystem::path& path);
// This makes a change to the folder's list of files survive a power cut, or the closing of the page. It returns false
// if there is no room for the change.
bool syncFolder(const std::filesystem::path& folder);

// This returns the text as UTF-8. There is no result if the encoding is unknown, or the bytes are not valid in it.
std::optional<std::string> decodeText(std::string_view bytes, const std::string& encoding);

// This makes a closed pipe or a file size limit cause a failed write instead of a fatal signal. It also makes the
// standard streams binary.
void prepareStreams();
// A window calls this because its caller does not wait for it: what is typed in that console is not meant for it.
void leaveConsole();
// After a failed write, this says whether the cause was that the other end of the pipe is closed.
bool readerHasGone();
// The text goes to standard error, or into a message box if the program is a window without that stream.
void tellUser(const std::string& text);
// This returns the name by which the program was called, and then its arguments, as UTF-8.
std::vector<std::string> commandLineOf(int count, char** arguments);
std::filesystem::path programPath();

// This returns a folder for temporary files that compilers can work in. The web version has none.
std::filesystem::path temporaryFolder(std::error_code& error);
// Curling Lab keeps settings and recovery files in this folder. The path is empty if the user has no home.
std::filesystem::path settingsFolder();
// This returns the user's languages in order of preference, such as "ja_JP.UTF-8:en".
std::string systemLanguages();
struct FontFile {
  std::filesystem::path path;
  int index = 0;         // The font has this place in a file that holds several.
  bool trueType = true;  // A PDF can embed no other outlines.

  auto operator<=>(const FontFile&) const = default;
};

// This returns the system's fonts that have Chinese or Japanese. The best one for the script comes first.
std::vector<FontFile> systemCjkFonts(Language script);

}  // namespace curling
