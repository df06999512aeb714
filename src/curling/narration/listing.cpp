#include "curling/narration/listing.h"

#include <fmt/ranges.h>

#include "curling/narration/words.h"

namespace curling {
namespace {

// This holds one statement in each language. A text may be empty or have several lines. A tab is a level of
// indentation.
struct Wordings {
  std::string pseudo;
  std::string cpp;
  std::string python;
  std::string java = cpp;

  const std::string& in(CodeLanguage language) const {
    return *entryFor(language, std::array{&pseudo, &cpp, &python, &java});
  }
};

struct Condition {
  Action cut;
  Wordings text;
  bool faulty = false;
};

Statement testFor(Action cut) {
  if (cut == Action::Limit) return Statement::TestLimit;
  if (cut == Action::Bound) return Statement::TestBound;
  return cut == Action::Estimate ? Statement::TestEstimate : Statement::TestSeen;
}

class Listing {
 public:
  Listing(const SearchOptions& options, CodeLanguage language) : options_(options), language_(language) {}

  std::vector<CodeLine> write() {
    if (options_.breadthFirst()) {
      breadthFirst();
    } else {
      depthFirst();
    }
    if (options_.has(Switch::Deepening)) rounds();
    return lines_;
  }

 private:
  bool is(Mistake mistake) const { return options_.mistake == mistake; }
  bool in(CodeLanguage language) const { return language_ == language; }
  std::string limit() const { return options_.has(Switch::Deepening) ? "limit" : std::to_string(options_.limit); }

  void addText(std::string_view text, CodeLine like = {}) {
    const std::size_t indent = in(CodeLanguage::Python) ? 4 : 2;
    while (!text.empty()) {
      const std::string_view line = text.substr(0, text.find('\n'));
      const std::size_t tabs = line.find_first_not_of('\t');
      like.text = std::string(indent * (level_ + tabs), ' ').append(line.substr(tabs));
      lines_.push_back(like);
      if (line == "}" || line.starts_with("\tglobal")) lines_.back().statement.reset();
      text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
  }
  void add(const Wordings& text, const CodeLine& like = {}) { addText(text.in(language_), like); }
  // The first line is one statement, and the lines after it are another.
  void addTwoStatements(const Wordings& text, Statement first, const CodeLine& rest) {
    const std::size_t at = lines_.size();
    add(text, rest);
    lines_[at].statement = first;
  }

  void addMissing(Msg what) { add({"(" + say(what) + ")", "// " + say(what), "# " + say(what)}, {.faulty = true}); }

  void block(const Wordings& heading, Statement statement, const auto& addBody) {
    add(heading, {.statement = statement});
    ++level_;
    addBody();
    --level_;
    add({"", "}", ""});
  }

  void forEachDirection(const auto& addBody) {
    const std::string letters = fmt::to_string(fmt::join(lettersOf(options_.order), ", "));
    block({say(Msg::CodeLoop, with<"order">(arrowsOf(options_.order))), "for (int dir : {" + letters + "}) {",
           "for dir in (" + letters + "):", "for (int dir : new int[] {" + letters + "}) {"},
          Statement::Loop, addBody);
  }

  void depthFirst() {
    block(
        {say(Msg::CodeSearch), "void search(int stone, int depth) {",
         options_.has(Switch::Deepening) ? "def search(stone, depth):\n\tglobal best, pruned"
                                         : "def search(stone, depth):\n\tglobal best"},
        Statement::Enter, [&] {
          forEachDirection([&] {
            if (options_.has(Switch::Deepening) || is(Mistake::FirstGoal)) {
              add({say(Msg::CodeUnwind), "if (best != NONE) return;", "if best != NONE: return"},
                  {.faulty = is(Mistake::FirstGoal), .statement = Statement::TestFound});
            }
            sliding();
            const bool returns = options_.has(Switch::EarlyReturn);
            const std::string then = returns ? "return" : "continue";
            addTwoStatements({say(returns ? Msg::CodeGoalReturns : Msg::CodeGoal),
                              "if (cell[at] == GOAL) {\n\tbest = min(best, depth);\n\t" + then + ";\n}",
                              "if cell[at] == GOAL:\n\tbest = min(best, depth)\n\t" + then,
                              "if (cell[at] == GOAL) {\n\tbest = Math.min(best, depth);\n\t" + then + ";\n}"},
                             Statement::TestGoal, {.action = Action::Goal, .statement = Statement::NoteGoal});
            add({"", "int pos = at - dir;", "pos = at - dir"}, {.statement = Statement::FindStop});
            if (is(Mistake::EdgeWall))
              add({"", "bool hit = cell[at] == BLOCK;", "hit = cell[at] == BLOCK", "boolean hit = cell[at] == BLOCK;"},
                  {.statement = Statement::FindStop});
            add(setting(Msg::CodeHit, "ICE"), {.action = Action::Hit, .statement = Statement::Remove});
            unlessCut("cell", {"search(pos, depth + 1)", "search(pos, depth + 1);", "search(pos, depth + 1)"});
            if (is(Mistake::NoRestore)) return addMissing(Msg::CodeNoRestore);
            add(setting(Msg::CodeRestore, "BLOCK"), {.action = Action::Restore, .statement = Statement::Restore});
          });
        });
  }

  void breadthFirst() {
    const auto addBody = [&] {
      add({"", "queue<Entry> q;", "", "Queue<Entry> q = new ArrayDeque<>();"}, {.statement = Statement::Begin});
      addTwoStatements({say(Msg::CodeQueue),
                        "q.push({start, 1, board});\nwhile (!q.empty()) {\n"
                        "\tauto [stone, depth, cell] = q.front();\n\tq.pop();",
                        "q = deque([(start, 1, board)])\nwhile q:\n\tstone, depth, cell = q.popleft()",
                        "q.add(new Entry(start, 1, board));\nwhile (!q.isEmpty()) {\n\tEntry e = q.remove();\n"
                        "\tint stone = e.stone, depth = e.depth;\n\tint[] cell = e.cell;"},
                       Statement::Begin, {.statement = Statement::Enter});
      ++level_;
      forEachDirection([&] {
        sliding();
        add({say(Msg::CodeGoalEnds), "if (cell[at] == GOAL) return depth;", "if cell[at] == GOAL: return depth"},
            {.action = Action::Goal, .statement = Statement::TestGoal});
        add({"", "int pos = at - dir;", "pos = at - dir"}, {.statement = Statement::FindStop});
        add({say(Msg::CodeHitCopy), "Board copy = cell;\ncopy[at] = ICE;", "copy = list(cell)\ncopy[at] = ICE",
             "int[] copy = cell.clone();\ncopy[at] = ICE;"},
            {.action = Action::Hit, .statement = Statement::Remove});
        unlessCut("copy", {say(Msg::CodeEnqueue), "q.push({pos, depth + 1, copy});", "q.append((pos, depth + 1, copy))",
                           "q.add(new Entry(pos, depth + 1, copy));"});
      });
      --level_;
      add({"", "}\nreturn NONE;", "return NONE"}, {.statement = Statement::GiveUp});
    };
    if (in(CodeLanguage::Pseudo)) {
      addBody();
    } else {
      block({"", "int search(Board board) {", "def search(board):", "int search(int[] board) {"}, Statement::Begin,
            addBody);
    }
  }

  void rounds() {
    const std::string last = std::to_string(options_.limit);
    lines_.emplace_back();
    add({"", "void deepen() {", "def deepen():\n\tglobal limit, pruned"}, {.statement = Statement::Begin});
    level_ = in(CodeLanguage::Pseudo) ? 0 : 1;
    block({say(Msg::CodeRounds, with<"limit">(options_.limit)), "for (limit = 1; limit <= " + last + "; ++limit) {",
           "for limit in range(1, " + last + " + 1):"},
          Statement::BeginRound, [&] {
            const CodeLine beginning{.statement = Statement::BeginRound};
            if (options_.has(Switch::Memo)) add({say(Msg::CodeForget), "seen.clear();", "seen.clear()"}, beginning);
            add({"pruned = false", "pruned = false;", "pruned = False"}, beginning);
            add({"search(start, 1)", "search(start, 1);", "search(start, 1)"}, beginning);
            add({say(Msg::CodeEndRounds), "if (best != NONE || !pruned) return;",
                 "if best != NONE or not pruned: return"},
                {.statement = Statement::EndRound});
          });
    level_ = 0;
    add({"", "}", ""});
  }

  void sliding() {
    add({"", "int at = stone + dir;", "at = stone + dir"}, {.statement = Statement::Aim});
    if (is(Mistake::AdjacentThrow)) {
      addMissing(Msg::CodeNoBlockedTest);
    } else {
      add({say(Msg::CodeBlocked), "if (cell[at] == BLOCK) continue;", "if cell[at] == BLOCK: continue"},
          {.action = Action::Blocked, .statement = Statement::TestBlocked});
    }
    add({say(Msg::CodePush), "while (cell[at] == ICE) at += dir;", "while cell[at] == ICE: at += dir"},
        {.action = Action::Push, .statement = Statement::Slide});
    const bool wall = is(Mistake::EdgeWall);
    const std::string off = wall ? "cell[stone + dir] == OUT" : "cell[at] == OUT";
    add({say(wall ? Msg::CodeOutAtOnce : Msg::CodeOut), "if (" + off + ") continue;", "if " + off + ": continue"},
        {.action = Action::Out, .faulty = wall, .statement = Statement::TestOut});
  }

  Wordings setting(Msg pseudo, const std::string& tile) const {
    const bool wall = is(Mistake::EdgeWall);
    return {say(pseudo), (wall ? "if (hit) cell[at] = " : "cell[at] = ") + tile + ";",
            (wall ? "if hit: cell[at] = " : "cell[at] = ") + tile};
  }

  std::vector<Condition> conditions(const std::string& board) const {
    const auto alike = [](const std::string& text) { return Wordings{text, text, text}; };
    const bool over = is(Mistake::OneTooMany);
    std::vector<Condition> all{{Action::Limit, alike((over ? "depth <= " : "depth < ") + limit()), over}};
    if (options_.has(Switch::Bound)) all.push_back({Action::Bound, alike("depth + 1 < best")});
    if (options_.has(Switch::Estimate)) {
      const auto within = [&](const std::string& min) {
        return "depth + estimate[pos]\n\t\t\t<= " + min + "(" + limit() + ", best - 1)";
      };
      all.push_back(
          {Action::Estimate,
           {say(Msg::CodeEstimate, with<"limit">(limit())), within("min"), within("min"), within("Math.min")}});
    }
    if (options_.has(Switch::Memo))
      all.push_back({Action::Seen,
                     {say(Msg::CodeSeen), "!seen.count({pos, " + board + "})", "(pos, *" + board + ") not in seen",
                      "!seen.contains(key(pos, " + board + "))"}});
    if (is(Mistake::VisitedCell))
      all.push_back({Action::Seen, {say(Msg::CodeVisited), "!marked[pos]", "not marked[pos]"}, true});
    return all;
  }

  // Each reason to cut is a line of one condition, so that no branch is empty.
  void unlessCut(const std::string& board, const Wordings& goOn) {
    const std::vector<Condition> all = conditions(board);
    const bool several = all.size() > 1;
    const bool notes = all.back().cut == Action::Seen;
    for (const Condition& each : all) {
      const std::string text = each.text.in(language_);
      const auto pseudo = with<"condition">(text);
      const Wordings line = &each == &all.front()
                                ? Wordings{say(Msg::CodeIf, pseudo), "if (" + text, (several ? "if (" : "if ") + text}
                                : Wordings{"\t " + say(Msg::CodeAnd, pseudo), "\t\t&& " + text, "\t\tand " + text};
      const Wordings end{":", notes ? ") {" : ")", several ? "):" : ":"};
      addText(line.in(language_) + (&each == &all.back() ? end.in(language_) : ""),
              {.action = each.cut, .faulty = each.faulty, .statement = testFor(each.cut)});
    }
    ++level_;
    if (options_.has(Switch::Memo))
      add({say(Msg::CodeRemember), "seen.insert({pos, " + board + "});", "seen.add((pos, *" + board + "))",
           "seen.add(key(pos, " + board + "));"},
          {.statement = Statement::Remember});
    if (is(Mistake::VisitedCell))
      add({say(Msg::CodeMark), "marked[pos] = true;", "marked[pos] = True"},
          {.faulty = true, .statement = Statement::Remember});
    add(goOn, {.statement = Statement::Recurse, .recurses = !options_.breadthFirst()});
    --level_;
    if (notes) add({"", "}", ""});
    if (!options_.has(Switch::Deepening)) return;
    if (options_.has(Switch::Memo)) {
      addTwoStatements({say(Msg::CodeNoteCutIfNew), "else if (!seen.count({pos, cell}))\n\tpruned = true;",
                        "elif (pos, *cell) not in seen:\n\tpruned = True",
                        "else if (!seen.contains(key(pos, cell)))\n\tpruned = true;"},
                       Statement::TestCut, {.statement = Statement::NoteCut});
    } else {
      add({say(Msg::CodeNoteCut), "else pruned = true;", "else: pruned = True"}, {.statement = Statement::TestCut});
    }
  }

  const SearchOptions& options_;
  CodeLanguage language_;
  std::size_t level_ = 0;
  std::vector<CodeLine> lines_;
};

}  // namespace

Msg titleOf(CodeLanguage language) {
  return entryFor(language, std::array{Msg::PseudoTab, Msg::CppTab, Msg::PythonTab, Msg::JavaTab});
}

std::vector<CodeLine> listingOf(const SearchOptions& options, CodeLanguage language) {
  return Listing(options, language).write();
}

}  // namespace curling
