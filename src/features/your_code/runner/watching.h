// How the window asks for runs, without knowing how they are made.
#pragma once

#include <filesystem>
#include <functional>

#include "curling/document/run.h"

namespace curling {

// Whoever waits for work on a learner's program.
struct Waiter {
  std::function<void(const std::string& stage, double share)> show = [](const std::string&, double) {};
  std::function<bool()> cancelled = [] { return false; };
};

inline constexpr std::size_t kLargestSource = std::size_t{1} << 20U;

struct WatchOrder {
  std::vector<Board> input;          // If empty, the smallest that the program fails.
  std::optional<std::size_t> board;  // If not given, the first that it gets wrong.
};

// Follows one program, which it builds the first time. Throws std::runtime_error if that cannot be done.
using WatchProgram = std::function<Run(const WatchOrder&, const Waiter&)>;
using WatchSource = std::function<WatchProgram(const std::filesystem::path&)>;

enum class SourceLanguage : std::uint8_t { C, Cpp, Python, Java };

// By a file's extension, in lower case.
inline std::optional<SourceLanguage> languageOf(std::string_view extension) {
  if (extension == ".c") return SourceLanguage::C;
  if (extension == ".cpp" || extension == ".cc" || extension == ".cxx") return SourceLanguage::Cpp;
  if (extension == ".py") return SourceLanguage::Python;
  return extension == ".java" ? std::optional(SourceLanguage::Java) : std::nullopt;
}

}  // namespace curling
