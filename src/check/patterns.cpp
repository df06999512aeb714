#include "check/patterns.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

namespace curling {
namespace {

struct Observation {
  Size size;
  int right = 0;
  int given = 0;
};

constexpr double kChanceThatTells = 1e-3;
constexpr std::size_t kPatternsShown = 3;

}  // namespace

std::vector<std::string> patternsIn(const std::vector<Trial>& trials) {
  std::vector<Observation> all;
  std::vector<Observation> wrong;
  for (const Trial& trial : trials) {
    for (std::size_t i = 0; i < trial.boards.size(); ++i) {
      all.push_back({trial.boards[i].size(), trial.right[i], trial.given[i]});
      if (trial.given[i] != trial.right[i]) wrong.push_back(all.back());
    }
  }
  if (wrong.empty()) return {};

  std::vector<std::pair<double, std::string>> found;
  const auto consider = [&](const std::string& boards, const std::function<bool(const Observation&)>& has) {
    const double share = static_cast<double>(std::ranges::count_if(all, has)) / static_cast<double>(all.size());
    if (std::ranges::all_of(wrong, has) && std::pow(share, wrong.size()) < kChanceThatTells) {
      found.emplace_back(share, "fails only on boards " + boards);
    }
  };
  const auto considerAtLeast = [&](std::string_view boards, const std::function<int(const Observation&)>& measure) {
    const int least = measure(std::ranges::min(wrong, {}, measure));
    // The threshold is picked after the fact, so it must rule out many boards to mean anything.
    if (std::ranges::count_if(all, [&](const Observation& o) { return measure(o) < least; }) * 3 < std::ssize(all))
      return;
    consider(fmt::format(fmt::runtime(boards), least), [&](const Observation& o) { return measure(o) >= least; });
  };
  consider("that are not square", [](const Observation& o) { return o.size.width != o.size.height; });
  consider("that are wider than they are high", [](const Observation& o) { return o.size.width > o.size.height; });
  consider("that are higher than they are wide", [](const Observation& o) { return o.size.width < o.size.height; });
  consider("with a single row", [](const Observation& o) { return o.size.height == 1; });
  consider(fmt::format("whose right answer is {}", wrong[0].right),
           [&](const Observation& o) { return o.right == wrong[0].right; });
  considerAtLeast("at least {} wide", [](const Observation& o) { return o.size.width; });
  considerAtLeast("at least {} high", [](const Observation& o) { return o.size.height; });
  considerAtLeast("with a side of {} or more",
                  [](const Observation& o) { return std::max(o.size.width, o.size.height); });
  considerAtLeast("that need {} throws or more", [](const Observation& o) { return o.right; });
  std::ranges::sort(found);

  std::vector<std::string> patterns;
  for (std::size_t i = 0; i < std::min(found.size(), kPatternsShown); ++i) patterns.push_back(found[i].second);
  const auto tooHigh = [](const Observation& o) { return o.right > 0 && (o.given == -1 || o.given > o.right); };
  const auto tooLow = [](const Observation& o) { return o.given > 0 && (o.right == -1 || o.given < o.right); };
  if (std::pow(0.5, wrong.size()) < kChanceThatTells) {
    if (std::ranges::all_of(wrong, tooHigh))
      patterns.emplace_back("only ever misses routes: its wrong answers are too high, or -1");
    if (std::ranges::all_of(wrong, tooLow)) patterns.emplace_back("only ever finds routes that the rules do not allow");
  }
  return patterns;
}

}  // namespace curling
