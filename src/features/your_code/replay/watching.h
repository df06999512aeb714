// The window asks for runs through these types, without knowing how the runs are made.
#pragma once

#include <filesystem>
#include <functional>

#include "curling/document/run.h"

namespace curling {

// A Waiter stands for whoever waits for work on a learner's program.
struct Waiter {
  std::function<void(const std::string& stage, double share)> show = [](const std::string&, double) {};
  std::function<bool()> cancelled = [] { return false; };
};

inline constexpr std::size_t kLargestSource = std::size_t{1} << 20U;

struct WatchOrder {
  std::vector<Board> input;          // The default is the smallest input that the program fails.
  std::optional<std::size_t> board;  // The default is the first board that it gets wrong.
};

// A WatchProgram traces one program, which it builds the first time. It throws std::runtime_error if it cannot.
using WatchProgram = std::function<Run(const WatchOrder&, const Waiter&)>;
using WatchSource = std::function<WatchProgram(const std::filesystem::path&)>;

enum class SourceLanguage : std::uint8_t { C, Cpp, Python, Java };

// The extension must be in lower case.
inline std::optional<SourceLanguage> languageOf(std::string_view extension) {
  if (extension == ".c") return SourceLanguage::C;
  if (extension == ".cpp" || extension == ".cc" || extension == ".cxx") return SourceLanguage::Cpp;
  if (extension == ".py") return SourceLanguage::Python;
  return extension == ".java" ? std::optional(SourceLanguage::Java) : std::nullopt;
}

}  // namespace curling
