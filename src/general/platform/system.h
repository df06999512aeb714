// The operating system calls that the standard library lacks: system_posix.cpp, system_windows.cpp and, as far as the
// page needs them, system_web.cpp.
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

// As fopen, for any path. Null with errno set on failure. Child processes do not inherit it.
OpenFile openFile(const std::filesystem::path& path, std::string_view mode);
// Returns as soon as there is anything to read; 0 at the end. Throws std::system_error.
std::size_t readSome(std::FILE* file, std::span<char> buffer);
bool waitForInput(std::FILE* file, std::chrono::milliseconds patience);
bool flushToDisk(std::FILE* file);
// Held until the file is closed or the process dies.
bool tryLock(std::FILE* file);
bool isTerminal(std::FILE* file);
// Standard output or standard error, if the path is another name for it.
std::FILE* standardStreamAt(const std::filesystem::path& path);
bool mayWrite(const std::filesystem::path& path);
// Whether a new file in its place would have the same owner.
bool isOwnFile(const std::filesystem::path& path);
// Makes a change to its list of files outlive a power cut, or the page. False if there is no room for it.
bool syncFolder(const std::filesystem::path& folder);

// Returns the text as UTF-8. There is no result if the encoding is unknown, or the bytes are not valid in it.
std::optional<std::string> decodeText(std::string_view bytes, const std::string& encoding);

// Makes a closed pipe or a file size limit a failed write instead of a fatal signal, and the standard streams binary.
void prepareStreams();
// For a window that its caller does not wait for: what is typed in that console is no longer meant for it.
void leaveConsole();
// After a failed write: whether that was because the other end of the pipe is closed.
bool readerHasGone();
// On standard error; or in a message box, where a window's program has none.
void tellUser(const std::string& text);
// The name by which the program was called, and then its arguments, as UTF-8.
std::vector<std::string> commandLineOf(int count, char** arguments);
std::filesystem::path programPath();

// Where Curling Lab keeps settings and recovery files; empty if the user has no home.
std::filesystem::path settingsFolder();
// The user's, the most wanted first, as "ja_JP.UTF-8:en".
std::string systemLanguages();
struct FontFile {
  std::filesystem::path path;
  int index = 0;         // The font has this place in a file that holds several.
  bool trueType = true;  // A PDF can embed no other outlines.

  auto operator<=>(const FontFile&) const = default;
};

// Returns the system's fonts that have Chinese or Japanese. The best one for this script comes first.
std::vector<FontFile> systemCjkFonts(Language script);

}  // namespace curling
