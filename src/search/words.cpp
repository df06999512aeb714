#include "search/words.h"

#include <fmt/format.h>

#include "puzzle/estimate.h"

namespace curling {
namespace {

std::string goalSentence(const SearchOptions& options, const Event& event) {
  const std::string reached = fmt::format("Throw {} reaches the goal", event.depth);
  if (options.has(Switch::Deepening)) return reached + ". No earlier round did, so this is the shortest route.";
  if (options.mistake == Mistake::FirstGoal)
    return reached + ", and the search stops without looking for a shorter route.";
  const char* const then = options.has(Switch::EarlyReturn) ? " No other direction from here can do better." : "";
  if (event.best == kNoBest)
    return fmt::format("{}: the first answer, so the best is {}.{}", reached, event.depth, then);
  if (event.depth < event.best) {
    return fmt::format("{}: the best improves from {} to {}.{}", reached, event.best, event.depth, then);
  }
  return fmt::format("{}, but the best stays {}.{}", reached, event.best, then);
}

std::string hitSentence(const Board& board, const Event& event) {
  if (!board.size().contains(event.block())) {
    return fmt::format("Throw {} stops at {} as if the edge were a wall.", event.depth, cellText(event.stop));
  }
  return fmt::format("Throw {} goes {} and breaks the block at {}. The stone {} at {}.", event.depth, wordOf(event.dir),
                     cellText(event.block()), event.stop == event.from ? "stays" : "stops", cellText(event.stop));
}

std::string limitSentence(const SearchOptions& options, const Event& event) {
  const std::string used = counted(event.depth, "throw") + " used";
  if (event.round > 0) return fmt::format("{}, the limit of round {}: this branch is cut for now.", used, event.round);
  if (event.depth > options.limit)
    return fmt::format("{}, one over the limit of {}: only now is it cut.", used, options.limit);
  return fmt::format("{} and the limit is {}: this branch is cut.", used, options.limit);
}

std::string estimateSentence(const SearchOptions& options, const Event& event) {
  if (event.estimate == Estimate::kUnreachable) {
    return fmt::format("Even sliding through blocks, no throws lead from {} to the goal: this branch is cut.",
                       cellText(event.stop));
  }
  const int limit = event.round > 0 ? event.round : options.limit;
  const std::string verdict = event.best - 1 < limit ? fmt::format("cannot beat the best, {}", event.best)
                                                     : fmt::format("is over the limit of {}", limit);
  return fmt::format("{} used and at least {} more needed from {}: {} {}.", counted(event.depth, "throw"),
                     event.estimate, cellText(event.stop), event.depth + event.estimate, verdict);
}

std::string seenSentence(const SearchOptions& options, const Event& event) {
  if (options.mistake == Mistake::VisitedCell) {
    return fmt::format("{} is marked as visited, so this branch is cut, whatever blocks are left.",
                       cellText(event.stop));
  }
  return fmt::format("The stone stood at {} after {} before, with the same blocks gone: nothing new lies below.",
                     cellText(event.stop), counted(event.depth, "throw"));
}

std::string restoreSentence(const Board& board, const Event& event) {
  const std::string block = board.size().contains(event.block())
                                ? fmt::format("the block at {} comes back", cellText(event.block()))
                                : "it broke no block,";
  return fmt::format("Throw {} is taken back: {} and the stone returns to {}.", event.depth, block,
                     cellText(event.from));
}

}  // namespace

std::string grouped(std::int64_t number) {
  std::string digits = std::to_string(number);
  for (auto at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3) digits.insert(at, ",");
  return digits;
}

std::string abbreviated(std::int64_t number) {
  const auto value = static_cast<double>(number);
  if (number < 10'000) return grouped(number);
  if (number < 999'500) return fmt::format("{:.0f}k", value / 1e3);
  return fmt::format("{:.{}f}M", value / 1e6, number < 9'950'000 ? 1 : 0);
}

std::string counted(std::int64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string cellText(Cell cell) { return fmt::format("({}, {})", cell.row, cell.col); }

std::string_view wordOf(Dir dir) {
  constexpr std::array<std::string_view, 4> kWords{"left", "up", "right", "down"};
  return kWords[static_cast<int>(dir)];
}

std::string_view arrowOf(Dir dir) {
  constexpr std::array<std::string_view, 4> kArrows{"←", "↑", "→", "↓"};
  return kArrows[static_cast<int>(dir)];
}

std::string arrowsOf(std::span<const Dir> dirs) {
  std::string arrows;
  for (const Dir dir : dirs) arrows.append(arrows.empty() ? "" : " ").append(arrowOf(dir));
  return arrows;
}

std::string titleOf(const SearchOptions& options) {
  if (options.mistake != Mistake::None) return std::string(infoOf(options.mistake).title);
  if (const std::optional<Strategy> strategy = strategyOf(options)) return std::string(infoOf(*strategy).title);
  std::string title;
  for (const SwitchInfo& info : allSwitches()) {
    if (options.has(info.value)) title.append(title.empty() ? "" : " + ").append(info.title);
  }
  return title;
}

std::string sentenceOf(const Board& board, const SearchOptions& options, const Event& event) {
  switch (event.action) {
    case Action::Blocked:
      return fmt::format("Throw {} cannot go {}: the block at {} is right next to the stone.", event.depth,
                         wordOf(event.dir), cellText(event.block()));
    case Action::Push:
      return fmt::format("Throw {} pushes the stone {} from {}.", event.depth, wordOf(event.dir), cellText(event.from));
    case Action::Out:
      return fmt::format("Nothing stops throw {} going {}: the stone slides off the board, a dead end.", event.depth,
                         wordOf(event.dir));
    case Action::Goal:
      return goalSentence(options, event);
    case Action::Hit:
      return hitSentence(board, event);
    case Action::Limit:
      return limitSentence(options, event);
    case Action::Bound:
      return fmt::format("{} used and the best is {}: one more cannot beat it.", counted(event.depth, "throw"),
                         event.best);
    case Action::Estimate:
      return estimateSentence(options, event);
    case Action::Seen:
      return seenSentence(options, event);
    case Action::Restore:
      return restoreSentence(board, event);
  }
  return {};
}

std::string_view outcomeText(Action outcome) {
  switch (outcome) {
    case Action::Blocked:
      return "dead end: blocked";
    case Action::Out:
      return "dead end: slid off";
    case Action::Goal:
      return "reaches the goal";
    case Action::Limit:
      return "cut at the limit";
    case Action::Bound:
      return "cut by the bound";
    case Action::Estimate:
      return "cut by the estimate";
    case Action::Seen:
      return "cut: seen before";
    default:
      return "hit, then searched on";
  }
}

std::string verdictOf(const SearchOptions& options, Ending ending, const Counts& counts,
                      const std::optional<Route>& best) {
  if (ending != Ending::Finished) {
    return fmt::format("The search stopped after {}, at the {}. {}", counted(counts.events(), "event"),
                       ending == Ending::MemoFull ? "memo's limit of 1 GiB" : "recording limit",
                       best ? fmt::format("The best until then is {}.", best->size()) : "It had found no goal.");
  }
  const char* const subject = options.mistake == Mistake::None ? "The answer is" : "This faulty search answers";
  if (best) return fmt::format("{} {}: {}", subject, best->size(), arrowsOf(*best));
  if (options.mistake != Mistake::None) return fmt::format("{} -1: it never reaches the goal.", subject);
  if (counts[Action::Limit] + counts[Action::Estimate] > 0) {
    return fmt::format("{} -1: no route reaches the goal within {}.", subject, counted(options.limit, "throw"));
  }
  return fmt::format("{} -1: every route is blocked or slides off before it reaches the goal.", subject);
}

std::string_view whatGoesWrong(Mistake mistake) {
  switch (mistake) {
    case Mistake::NoRestore:
      return "The right search puts the block back here. The faulty one leaves it out, so later throws play on another "
             "board.";
    case Mistake::VisitedCell:
      return "The faulty search cuts here because it has been on this cell. But other blocks are gone now, so it is a "
             "new position.";
    case Mistake::FirstGoal:
      return "The right search goes on after a goal, because a shorter route may come later. The faulty one has "
             "stopped looking.";
    case Mistake::AdjacentThrow:
      return "A block is right next to the stone, so this throw is not allowed. The faulty search makes it and breaks "
             "the block.";
    case Mistake::EdgeWall:
      return "Nothing stops this throw, so the stone is lost. The faulty search stops it at the edge and plays on.";
    case Mistake::OneTooMany:
      return "Every allowed throw is used, so the right search cuts here. The faulty one tries one more.";
    case Mistake::None:
      break;
  }
  return "This is the first step at which the two searches differ.";
}

}  // namespace curling
