// Many learners write for Visual Studio. This file knows what their programs need in order to build with GCC or Clang.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace curling {

// This built-in file defines names such as scanf_s.
inline constexpr const char* kVisualStudioNames = "visual_studio.inc";
// This returns the flag that makes that file define the name. There is no result if the file lacks the name.
std::optional<std::string> flagThatDefines(const std::string& name);

// An empty file can replace such a header, because its names are defined one by one.
bool isVisualStudioHeader(const std::string& name);

struct PortableSource {
  std::string bytes;                // Each line has kept its number.
  std::vector<std::string> habits;  // These were rewritten, such as "void main".
};
// This rewrites the habits that no definition can mend, or that compile but then do something else.
PortableSource withoutVisualStudioHabits(const std::string& bytes);

}  // namespace curling
