#include "search/listing.h"

#include <fmt/ranges.h>

#include "search/words.h"

namespace curling {
namespace {

class Listing {
 public:
  Listing(const SearchOptions& options, Language language) : options_(options), language_(language) {}

  std::vector<CodeLine> write() {
    if (options_.has(Switch::Deepening)) rounds();
    add({}, "search(stone, depth):", "void search(int stone, int depth) {");
    const std::string letters = lettersOf(options_.order);
    add({}, fmt::format(" for dir in {}:", arrowsOf(options_.order)),
        fmt::format(" for (int dir : {{{}}}) {{", fmt::join(letters, ", ")));
    if (options_.has(Switch::Deepening) || is(Mistake::FirstGoal)) {
      add({}, "  if a goal is found: return", "  if (best != NONE) return;", is(Mistake::FirstGoal));
    }
    throwing();
    cutting();
    add({}, "  else search(stop, depth+1)", "  else search(stop, depth + 1);");
    if (is(Mistake::NoRestore)) {
      add({}, "  (nothing is restored)", "  // nothing is restored", true);
    } else {
      add(Action::Restore, "  restore the block",
          is(Mistake::EdgeWall) ? "  if (hit) cell[at] = BLOCK;" : "  cell[at] = BLOCK;");
    }
    add({}, "", " }\n}");
    return lines_;
  }

 private:
  bool is(Mistake mistake) const { return options_.mistake == mistake; }

  // One statement in both languages; either may be empty or have several lines.
  void add(std::optional<Action> action, const std::string& pseudo, const std::string& cpp, bool faulty = false) {
    const std::string& text = language_ == Language::Pseudo ? pseudo : cpp;
    for (std::size_t from = 0; from < text.size();) {
      const std::size_t end = std::min(text.find('\n', from), text.size());
      lines_.push_back({text.substr(from, end - from), action, faulty});
      from = end + 1;
    }
  }

  void rounds() {
    add({}, fmt::format("for limit in 1 to {}:", options_.limit),
        fmt::format("void search(int, int);\nvoid deepen() {{\n for (limit = 1; limit <= {}; ++limit)",
                    options_.limit));
    if (options_.has(Switch::Memo)) {
      add({}, " forget all; search(start, 1)", "  memo.clear(), search(start, 1);\n}");
    } else {
      add({}, " search(start, 1)", "  search(start, 1);\n}");
    }
  }

  void throwing() {
    add({}, "", "  int at = stone + dir;");
    if (is(Mistake::AdjacentThrow)) {
      add({}, "  (no test for blocked)", "  // no test for a block here", true);
    } else {
      add(Action::Blocked, "  if blocked: prune, next", "  if (cell[at] == BLOCK) continue;");
    }
    add(Action::Push, "  push the stone", "  while (cell[at] == ICE) at += dir;");
    if (is(Mistake::EdgeWall)) {
      add(Action::Out, "  if it slid off at once:\n    prune, next", "  if (cell[stone+dir] == OUT) continue;", true);
    } else {
      add(Action::Out, "  if it slid off: prune, next", "  if (cell[at] == OUT) continue;");
    }
    const bool returns = options_.has(Switch::EarlyReturn);
    add(Action::Goal, fmt::format("  if at goal: keep best, {}", returns ? "return" : "next"),
        fmt::format("  if (cell[at] == GOAL) {{\n   best = min(best, depth); {};\n  }}",
                    returns ? "return" : "continue"));
    add(Action::Hit, "  hit: remove the block",
        is(Mistake::EdgeWall) ? "  bool hit = cell[at] == BLOCK;\n  if (hit) cell[at] = ICE;" : "  cell[at] = ICE;");
    add({}, "", "  int stop = at - dir;");
  }

  void cutting() {
    const bool over = is(Mistake::OneTooMany);
    const std::string limit = options_.has(Switch::Deepening) ? "limit" : std::to_string(options_.limit);
    add(Action::Limit, fmt::format("  if depth {} {}: prune", over ? ">" : "=", limit),
        fmt::format("  if (depth {} {}) {{}}", over ? ">" : "==", limit), over);
    if (options_.has(Switch::Bound)) {
      add(Action::Bound, "  elif depth+1 >= best: prune", "  else if (depth + 1 >= best) {}");
    }
    if (options_.has(Switch::Estimate)) {
      add(Action::Estimate, fmt::format("  elif depth + estimate >\n    min({}, best-1): prune", limit),
          fmt::format("  else if (depth + estimate[stop] >\n           min({}, best - 1)) {{}}", limit));
    }
    if (options_.has(Switch::Memo)) {
      add(Action::Seen, "  elif seen before: prune", "  else if (memo[{stop, cell}]++) {}");
    }
    if (is(Mistake::VisitedCell)) {
      add(Action::Seen, "  elif cell visited: prune", "  else if (visited[stop]++) {}", true);
    }
  }

  const SearchOptions& options_;
  Language language_;
  std::vector<CodeLine> lines_;
};

}  // namespace

std::vector<CodeLine> listingOf(const SearchOptions& options, Language language) {
  return Listing(options, language).write();
}

}  // namespace curling
