// The operating system calls that the standard library lacks. Each system has one file for them: system_posix.cpp
// and system_windows.cpp.
#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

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
// Makes a rename in it outlive a power cut.
void syncFolder(const std::filesystem::path& folder);

enum class LegacyEncoding : std::uint8_t { Latin1, Gbk, ShiftJis };
// As UTF-8. Nothing if the bytes are not valid in the encoding.
std::optional<std::string> fromLegacy(std::string_view bytes, LegacyEncoding encoding);

// Makes a closed pipe or a file size limit a failed write instead of a fatal signal, and the standard streams binary.
void prepareStreams();
// The program's arguments as UTF-8.
std::vector<std::string> argumentsOf(int count, char** arguments);

// Where Curling Lab keeps settings and recovery files; empty if the user has no home.
std::filesystem::path settingsFolder();
// A font with Chinese and Japanese, or empty.
std::filesystem::path systemCjkFont();

}  // namespace curling
