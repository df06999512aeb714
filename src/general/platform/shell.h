// These functions write commands for the user to paste into sh (shell_posix.cpp), or into either cmd or PowerShell
// (shell_windows.cpp).
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace curling {

// This returns one argument that arrives as the given text. There is no result if no way of writing it is safe.
std::optional<std::string> shellWord(const std::string& text);
// This returns the start of a command that runs a program which lies beside the one that was called as `self`.
std::string siblingCommand(const std::filesystem::path& self, const std::string& name);
// This returns a prefix that pipes the line into a command. There is no result where the shells differ in that.
std::optional<std::string> pipeFrom(const std::string& line);

}  // namespace curling
