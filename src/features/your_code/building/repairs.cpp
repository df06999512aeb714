#include "features/your_code/building/repairs.h"

#include <algorithm>

#include "features/your_code/building/compiler_messages.h"
#include "features/your_code/building/standard_headers.h"
#include "features/your_code/building/visual_studio.h"
#include "general/platform/resources.h"

namespace curling {
namespace {

constexpr std::size_t kMostRepairs = 30;  // Each one costs a run of the compiler.

}  // namespace

std::optional<Repair> Repairs::repairFor(const std::string& name) const {
  if (isVisualStudioHeader(name)) {
    write_(name, "");
    return Repair{.name = name, .flags = {"-idirafter", "."}};
  }
  if (const std::optional<std::string> header = headerThatDeclares(name, language_)) {
    // The flag would also find a learner's file with the header's name, such as a program that is called "queue".
    const std::string file = "curling-includes-" + *header;
    write_(file, "#include <" + *header + ">\n");
    return Repair{name, *header, {"-include", file}};
  }
  const std::optional<std::string> flag = flagThatDefines(name);
  if (!flag) return std::nullopt;
  write_(kVisualStudioNames, recorderScript(kVisualStudioNames));
  return Repair{.name = name, .flags = {*flag, "-include", kVisualStudioNames}};
}

bool Repairs::addFor(const std::string& messages) {
  std::vector<std::string> names = missingFilesIn(messages);
  if (names.empty()) names = unknownNamesIn(messages);
  if (names.empty()) names = unlinkedNamesIn(messages);
  // If the last repair has not removed its error, then the error has another cause, and the build will fail.
  if (!repairs_.empty() && std::ranges::count(names, repairs_.back().name) > 0) {
    repairs_.pop_back();
    return false;
  }
  if (repairs_.size() == kMostRepairs) return false;
  for (const std::string& name : names) {
    const std::optional<Repair> repair = tried_.insert(name).second ? repairFor(name) : std::nullopt;
    if (!repair) continue;
    repairs_.push_back(*repair);
    return true;
  }
  return false;
}

}  // namespace curling
