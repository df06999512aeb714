#include "check/patterns.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "text/catalog.h"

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
  const auto consider = [&](const std::string& sentence, const std::function<bool(const Observation&)>& has) {
    const double share = static_cast<double>(std::ranges::count_if(all, has)) / static_cast<double>(all.size());
    if (std::ranges::all_of(wrong, has) && std::pow(share, wrong.size()) < kChanceThatTells) {
      found.emplace_back(share, sentence);
    }
  };
  const auto considerAtLeast = [&](MessageTaking<"least"> sentence,
                                   const std::function<int(const Observation&)>& measure) {
    const int least = measure(std::ranges::min(wrong, {}, measure));
    // The threshold is picked after the fact, so it must rule out many boards to mean anything.
    if (std::ranges::count_if(all, [&](const Observation& o) { return measure(o) < least; }) * 3 < std::ssize(all))
      return;
    consider(say(sentence, with<"least">(least)), [&](const Observation& o) { return measure(o) >= least; });
  };
  consider(say(Msg::OnlyNotSquare), [](const Observation& o) { return o.size.width != o.size.height; });
  consider(say(Msg::OnlyWide), [](const Observation& o) { return o.size.width > o.size.height; });
  consider(say(Msg::OnlyHigh), [](const Observation& o) { return o.size.width < o.size.height; });
  consider(say(Msg::OnlyOneRow), [](const Observation& o) { return o.size.height == 1; });
  consider(say(Msg::OnlyAnswer, with<"answer">(wrong[0].right)),
           [&](const Observation& o) { return o.right == wrong[0].right; });
  considerAtLeast(Msg::OnlyWidthFrom, [](const Observation& o) { return o.size.width; });
  considerAtLeast(Msg::OnlyHeightFrom, [](const Observation& o) { return o.size.height; });
  considerAtLeast(Msg::OnlySideFrom, [](const Observation& o) { return std::max(o.size.width, o.size.height); });
  considerAtLeast(Msg::OnlyThrowsFrom, [](const Observation& o) { return o.right; });
  std::ranges::sort(found);

  std::vector<std::string> patterns;
  for (std::size_t i = 0; i < std::min(found.size(), kPatternsShown); ++i) patterns.push_back(found[i].second);
  const auto tooHigh = [](const Observation& o) { return o.right > 0 && (o.given == -1 || o.given > o.right); };
  const auto tooLow = [](const Observation& o) { return o.given > 0 && (o.right == -1 || o.given < o.right); };
  if (std::pow(0.5, wrong.size()) < kChanceThatTells) {
    if (std::ranges::all_of(wrong, tooHigh)) patterns.push_back(say(Msg::OnlyMisses));
    if (std::ranges::all_of(wrong, tooLow)) patterns.push_back(say(Msg::OnlyCheats));
  }
  return patterns;
}

}  // namespace curling
