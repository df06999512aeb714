#include "words/listing.h"

#include <fmt/ranges.h>

#include "words/words.h"

namespace curling {
namespace {

class Listing {
 public:
  Listing(const SearchOptions& options, CodeLanguage language) : options_(options), language_(language) {}

  std::vector<CodeLine> write() {
    if (options_.has(Switch::Deepening)) rounds();
    add({}, say(Msg::CodeSearch), "void search(int stone, int depth) {");
    const std::string letters = lettersOf(options_.order);
    add({}, say(Msg::CodeLoop, with<"order">(arrowsOf(options_.order))),
        fmt::format(" for (int dir : {{{}}}) {{", fmt::join(letters, ", ")));
    if (options_.has(Switch::Deepening) || is(Mistake::FirstGoal)) {
      add({}, say(Msg::CodeUnwind), "  if (best != NONE) return;", is(Mistake::FirstGoal));
    }
    throwing();
    cutting();
    add({}, say(Msg::CodeRecurse), "  else search(stop, depth + 1);");
    if (is(Mistake::NoRestore)) {
      add({}, say(Msg::CodeNoRestore), say(Msg::CommentNoRestore), true);
    } else {
      add(Action::Restore, say(Msg::CodeRestore),
          is(Mistake::EdgeWall) ? "  if (hit) cell[at] = BLOCK;" : "  cell[at] = BLOCK;");
    }
    add({}, "", " }\n}");
    return lines_;
  }

 private:
  bool is(Mistake mistake) const { return options_.mistake == mistake; }

  // One statement in both languages; either may be empty or have several lines.
  void add(std::optional<Action> action, const std::string& pseudo, const std::string& cpp, bool faulty = false) {
    const std::string& text = language_ == CodeLanguage::Pseudo ? pseudo : cpp;
    for (std::size_t from = 0; from < text.size();) {
      const std::size_t end = std::min(text.find('\n', from), text.size());
      lines_.push_back({text.substr(from, end - from), action, faulty});
      from = end + 1;
    }
  }

  void rounds() {
    add({}, say(Msg::CodeRounds, with<"limit">(options_.limit)),
        fmt::format("void search(int, int);\nvoid deepen() {{\n for (limit = 1; limit <= {}; ++limit)",
                    options_.limit));
    if (options_.has(Switch::Memo)) {
      add({}, say(Msg::CodeRoundForgetting), "  memo.clear(), search(start, 1);\n}");
    } else {
      add({}, say(Msg::CodeRound), "  search(start, 1);\n}");
    }
  }

  void throwing() {
    add({}, "", "  int at = stone + dir;");
    if (is(Mistake::AdjacentThrow)) {
      add({}, say(Msg::CodeNoBlockedTest), say(Msg::CommentNoBlockedTest), true);
    } else {
      add(Action::Blocked, say(Msg::CodeBlocked), "  if (cell[at] == BLOCK) continue;");
    }
    add(Action::Push, say(Msg::CodePush), "  while (cell[at] == ICE) at += dir;");
    if (is(Mistake::EdgeWall)) {
      add(Action::Out, say(Msg::CodeOutAtOnce), "  if (cell[stone+dir] == OUT) continue;", true);
    } else {
      add(Action::Out, say(Msg::CodeOut), "  if (cell[at] == OUT) continue;");
    }
    const bool returns = options_.has(Switch::EarlyReturn);
    add(Action::Goal, returns ? say(Msg::CodeGoalReturns) : say(Msg::CodeGoal),
        fmt::format("  if (cell[at] == GOAL) {{\n   best = min(best, depth); {};\n  }}",
                    returns ? "return" : "continue"));
    add(Action::Hit, say(Msg::CodeHit),
        is(Mistake::EdgeWall) ? "  bool hit = cell[at] == BLOCK;\n  if (hit) cell[at] = ICE;" : "  cell[at] = ICE;");
    add({}, "", "  int stop = at - dir;");
  }

  void cutting() {
    const bool over = is(Mistake::OneTooMany);
    const std::string limit = options_.has(Switch::Deepening) ? "limit" : std::to_string(options_.limit);
    add(Action::Limit, say(Msg::CodeLimit, with<"relation">(over ? ">" : "="), with<"limit">(limit)),
        fmt::format("  if (depth {} {}) {{}}", over ? ">" : "==", limit), over);
    if (options_.has(Switch::Bound)) {
      add(Action::Bound, say(Msg::CodeBound), "  else if (depth + 1 >= best) {}");
    }
    if (options_.has(Switch::Estimate)) {
      add(Action::Estimate, say(Msg::CodeEstimate, with<"limit">(limit)),
          fmt::format("  else if (depth + estimate[stop] >\n           min({}, best - 1)) {{}}", limit));
    }
    if (options_.has(Switch::Memo)) {
      add(Action::Seen, say(Msg::CodeSeen), "  else if (memo[{stop, cell}]++) {}");
    }
    if (is(Mistake::VisitedCell)) {
      add(Action::Seen, say(Msg::CodeVisited), "  else if (visited[stop]++) {}", true);
    }
  }

  const SearchOptions& options_;
  CodeLanguage language_;
  std::vector<CodeLine> lines_;
};

}  // namespace

std::vector<CodeLine> listingOf(const SearchOptions& options, CodeLanguage language) {
  return Listing(options, language).write();
}

}  // namespace curling
