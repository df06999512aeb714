// Commands for the user to paste: into sh (shell_posix.cpp), or into cmd and PowerShell alike (shell_windows.cpp).
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace curling {

// One argument that arrives as this text. Nothing if no way of writing it is safe.
std::optional<std::string> shellWord(const std::string& text);
// The start of a command that runs a program which lies beside the one that was called as `self`.
std::string siblingCommand(const std::filesystem::path& self, const std::string& name);
// What gives a line to the command after it as its input. Nothing where the shells differ in that.
std::optional<std::string> pipeFrom(const std::string& line);

}  // namespace curling
