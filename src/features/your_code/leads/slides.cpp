#include "features/your_code/leads/slides.h"

#include <set>
#include <utility>

#include "features/your_code/leads/counts.h"
#include "features/your_code/leads/directions.h"

namespace curling {

Slide::Slide(const Evidence& evidence, const Tries& tries, const NodePath& path, const Try& tried)
    : evidence_(evidence), tries_(tries), tried_(tried) {
  if (!tried.dir) return;
  const Replay& replay = evidence.replay;
  const Throw thrown = Rink(remainingBoard(replay.board(), replay.byRules(path))).slide(tried.from, *tried.dir);
  landing_ = thrown.landing;
  length_ = tried.distanceTo(thrown.to).value_or(0) + (landing_ == Landing::Goal ? 0 : 1);
}

Cell Slide::cellAt(int distance) const {
  const Cell step = neighbour({}, tried_.dir.value_or(Dir::Left));
  return {tried_.from.row + distance * step.row, tried_.from.col + distance * step.col};
}

Lead Slide::lead(Lead::Kind kind, Id step, int distance) const {
  Lead found = evidence_.leadAt(kind, step);
  found.dir = tried_.dir.value_or(Dir::Left);
  found.cell = cellAt(distance);
  return found;
}

Steps Slide::testsAt(int distance) const {
  Steps tests = tried_.stepsAt(distance);
  std::erase_if(tests, [&](Id step) { return !evidence_.isTest(step) || evidence_.isInHelper(step); });
  return tests;
}

bool Slide::testsBounds(Id step) const {
  const bool isLook = std::ranges::count(tried_.looks, step, &Look::step) > 0;
  return !evidence_.callsMadeBy(step).empty() || (isLook && hasOrdering(evidence_.wordsAt(step)));
}

// The tile may be written as a number, as a letter, or as a constant.
bool Slide::testsTile(Id step, Tile tile) const {
  const OwnArray& array = evidence_.conventions.layout.value().array;
  const std::int64_t value = array.valueOf(tile);
  if (value == array.valueOf(Tile::Ice)) return false;
  const WordSpan words = evidence_.wordsAt(step);
  const Evaluator evaluator = evidence_.before(step);
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (words[at - 1] != "==" && words[at - 1] != "!=") continue;
    const bool isLetter = words[at].size() == 3 && (words[at][0] == '\'' || words[at][0] == '"');
    const bool isConstant = isLiteralWord(words[at]) || std::isupper(static_cast<unsigned char>(words[at][0])) != 0;
    if (isLetter ? words[at][1] == value : isConstant && evaluator.integerOf(words.subspan(at, 1)) == value)
      return true;
  }
  return false;
}

std::optional<Id> Slide::nextLineAfter(const Steps& steps, Id step) const {
  const std::optional<Id> next = firstOf(steps, [&](Id each) { return each > step && !evidence_.isInHelper(each); });
  return next ? std::optional(evidence_.lineOf(*next)) : std::nullopt;
}

// Wherever the program has let the stone slide through a cell, each test was followed by certain lines. This finds the
// first test that is followed by another.
std::optional<Id> Slide::unusualTestAmong(const Steps& tests) const {
  std::map<Id, std::set<std::optional<Id>>> usual;
  for (const Call& call : evidence_.replay.all()) {
    if (!call.legal) continue;
    for (const Try& other : tries_.of(&call)) {
      const Slide slide(evidence_, tries_, call.path, other);
      for (int distance = 1; distance < std::min(other.furthest(), slide.length_); ++distance) {
        for (const Id test : slide.testsAt(distance))
          usual[evidence_.lineOf(test)].insert(nextLineAfter(other.steps, test));
      }
    }
  }
  return firstOf(tests, [&](Id test) {
    const auto known = usual.find(evidence_.lineOf(test));
    return known != usual.end() && !known->second.contains(nextLineAfter(tried_.steps, test));
  });
}

// A helper that compares with bounds should give one result for every cell of the board, and the other outside. The
// words that join its comparisons tell which. If it fails to, its own line is to blame.
Id Slide::intoHelper(Id test, Cell cell) const {
  const Recording& recording = evidence_.recording;
  const bool isInside = evidence_.replay.board().size().contains(cell);
  for (const RecordedCall* const helper : evidence_.callsMadeBy(test)) {
    Steps lines;
    for (Id step = helper->begin + 1; step < helper->end; ++step) {
      if (recording.step(step).kind == RecordedStep::Kind::Line) lines.push_back(step);
    }
    const auto compares = [&](Id step) { return hasOrdering(evidence_.wordsAt(step)); };
    const std::optional<Id> bounds = lastOf(lines, compares);
    const std::optional<Value> result = recording.resultOf(*helper);
    if (!bounds || !result) continue;
    const WordSpan words = evidence_.wordsAt(*bounds);
    const auto ors = std::ranges::count(words, "||") + std::ranges::count(words, "or");
    const bool asksIfInside = ors <= std::ranges::count(words, "&&") + std::ranges::count(words, "and");
    const bool readsBoard =
        lastOf(lines, [&](Id step) { return tries_.namesBoard(evidence_.wordsAt(step)); }).has_value();
    if (evidence_.isTest(*bounds)) {
      if (readsBoard != isInside) return *bounds;
    } else if ((rawNumberOf(*result) != 0) != (isInside == asksIfInside)) {
      return *bounds;
    }
  }
  return test;
}

// Without a loop between the direction's head and the recursive call, the stone moves on only once.
bool Slide::lacksLoop() const {
  const auto isEarlyCall = [&](Id step) {
    return evidence_.recording.step(step).entersCall() && step < tried_.looks.back().step;
  };
  if (tried_.header == 0 || firstOf(tried_.steps, isEarlyCall)) return false;
  const auto loops = [&](Id step) { return step != tried_.header && evidence_.isLoop(step); };
  if (firstOf(tried_.steps, loops)) return false;
  for (Id line = evidence_.lineOf(tried_.header) + 1; line <= evidence_.recording.source().lineCount(); ++line) {
    const WordSpan words = evidence_.uses.wordsOn(line);
    if (hasWord(words, "for") || hasWord(words, "while") || hasWord(words, "do")) return false;
    if (hasWord(words, evidence_.replay.run().function)) return true;
  }
  return false;
}

std::optional<Lead> Slide::wrongLook() const {
  int reached = 0;
  for (const Look& look : tried_.looks) {
    const std::optional<int> distance = tried_.distanceTo(look.cell);
    if (!distance || *distance > reached + 1) return leadForStrayLook(evidence_, tried_, look);
    if (*distance > length_) return missedEnd();
    reached = std::max(reached, *distance);
  }
  return std::nullopt;
}

std::optional<Lead> Slide::earlyStop() const {
  const int reached = tried_.furthest();
  const Steps tests = testsAt(reached);
  if (reached >= length_ || tests.empty()) return std::nullopt;
  const auto leavesLoop = [&](Id step) {
    const Id line = evidence_.lineOf(step);
    const Id next = nextLineAfter(tried_.steps, step).value_or(0);
    const bool isTail = evidence_.wordsAt(step)[0] == "}";
    return evidence_.isLoop(step) && next > line &&
           (isTail || evidence_.indentationOf(next) <= evidence_.indentationOf(line));
  };
  const auto readsBoard = [&](Id step) {
    return evidence_.isTest(step) && !evidence_.isInHelper(step) && tries_.namesBoard(evidence_.wordsAt(step));
  };
  if (const std::optional<Id> first = lacksLoop() ? firstOf(tried_.steps, readsBoard) : std::nullopt)
    return lead(Lead::Kind::LacksLoop, *first, reached);
  std::optional<Id> test = unusualTestAmong(tests);
  if (!test) test = firstOf(tests, leavesLoop);
  if (!test) test = firstOf(tests, [&](Id step) { return intoHelper(step, cellAt(reached)) != step; });
  if (!test) test = lastOf(tests, [&](Id step) { return step != tried_.header && !evidence_.isLoop(step); });
  return lead(Lead::Kind::StopsEarly, intoHelper(test.value_or(tests.back()), cellAt(reached)), reached);
}

std::optional<Lead> Slide::givingUp() const {
  const Steps tests = testsAt(length_);
  if (tests.empty()) return std::nullopt;
  const Run& run = evidence_.replay.run();
  const std::string best = evidence_.bestName();
  // The entry may have been added, and the search may have ended before its turn.
  const std::array<std::string_view, 6> adding{run.function, "append", "push", "push_back", "emplace_back", "add"};
  const std::optional<Id> last = lastOf(
      tried_.stepsAt(length_), [&](Id step) { return !evidence_.isTest(step) && !evidence_.hasWordAt(step, "break"); });
  if (run.queue && landing_ == Landing::Hit && last && hasAnyWord(evidence_.wordsAt(*last), adding))
    return std::nullopt;
  // The win may be counted after all, but with a number that improves nothing.
  const auto setsBest = [&](Id step) { return !evidence_.isTest(step) && evidence_.hasWordAt(step, best); };
  if (const std::optional<Id> setting =
          landing_ == Landing::Goal && !best.empty() ? firstOf(tried_.stepsAt(length_), setsBest) : std::nullopt)
    return leadForSetting(evidence_, *setting, best);
  // The lines that make the recursive call, or count the win, are where the try should have gone.
  Id target = evidence_.lineOf(tests.front());
  const std::string_view wanted = landing_ == Landing::Hit ? run.function : lastNameIn(best);
  const auto isTarget = [&](Id line) {
    return hasWord(evidence_.uses.wordsOn(line), wanted) ||
           (landing_ == Landing::Goal && hasWord(evidence_.uses.wordsOn(line), "return"));
  };
  while (target < evidence_.recording.source().lineCount() && !isTarget(target)) ++target;
  std::optional<Id> test = firstOf(tests, [&](Id step) { return intoHelper(step, cellAt(length_)) != step; });
  if (!test && landing_ == Landing::Goal) {
    test = lastOf(tests, [&](Id step) { return !best.empty() && evidence_.hasWordAt(step, best); });
    if (!test)
      test = lastOf(tests, [&](Id step) {
        return testsTile(step, Tile::Goal) && !evidence_.isLoop(step) && evidence_.lineOf(step) <= target;
      });
  }
  if (!test) test = lastOf(tests, [&](Id step) { return evidence_.lineOf(step) <= target; });
  return lead(Lead::Kind::GivesUp, intoHelper(test.value_or(tests.back()), cellAt(length_)), length_);
}

// The lines under a test for a block or for the goal should end with a way out of the slide.
std::optional<Lead> Slide::missingExit(Id test) const {
  const Id last = evidence_.lastLineUnder(evidence_.lineOf(test));
  const WordSpan words = evidence_.uses.wordsOn(last);
  if (last == evidence_.lineOf(test) || evidence_.isLoop(test) || !hasWord(evidence_.wordsAt(test), "==") ||
      hasWord(words, "break") || hasWord(words, "return"))
    return std::nullopt;
  Lead found = lead(Lead::Kind::LacksExit, test, length_);
  found.otherLine = std::exchange(found.line, static_cast<int>(last));
  return found;
}

std::optional<Lead> Slide::missedEnd() const {
  const Steps tests = testsAt(length_);
  if (tests.empty()) return std::nullopt;
  const auto readsBoard = [&](Id step) { return tries_.namesBoard(evidence_.wordsAt(step)); };
  if (landing_ == Landing::Out) {
    std::optional<Id> test = firstOf(tests, [&](Id step) { return intoHelper(step, cellAt(length_)) != step; });
    if (!test) test = firstOf(tests, [&](Id step) { return testsBounds(step); });
    return lead(Lead::Kind::PassesEdge, intoHelper(test.value_or(tests.front()), cellAt(length_)), length_);
  }
  const Tile tile = landing_ == Landing::Goal ? Tile::Goal : Tile::Block;
  const Lead::Kind kind = tile == Tile::Goal ? Lead::Kind::PassesGoal : Lead::Kind::PassesBlock;
  Steps steps = tried_.stepsAt(length_);
  std::erase_if(
      steps, [&](Id step) { return evidence_.isInHelper(step) || !evidence_.holdsStatement(evidence_.lineOf(step)); });
  // If the program has dealt with the cell, only the way out of the loop is missing.
  const auto dealsWithCell = [&](Id step) {
    const bool counts = std::ranges::any_of(evidence_.recording.changesAt(step), [&](const VariableChange& change) {
      return change.name() == evidence_.replay.run().bestName;
    });
    return counts || evidence_.recording.step(step).entersCall();
  };
  if (const std::optional<Id> deed = lastOf(steps, dealsWithCell); deed && tried_.furthest() > length_) {
    Id last = *deed;
    for (auto next = std::ranges::upper_bound(steps, last); next != steps.end(); last = *next++) {
      const bool movesOn =
          !evidence_.isTest(*next) && !readsBoard(*next) && !evidence_.recording.changesAt(*next).empty();
      if (evidence_.lineOf(*next) < evidence_.lineOf(last) ||
          (movesOn && evidence_.lineOf(*next) != evidence_.lineOf(*deed)))
        break;
    }
    return lead(kind, last, length_);
  }
  if (landing_ == Landing::Blocked && tried_.furthest() == length_) {
    const auto guards = [&](Id step) { return !readsBoard(step) && !testsBounds(step) && !evidence_.isLoop(step); };
    std::optional<Id> test = lastOf(tests, [&](Id step) { return guards(step) && !testsTile(step, Tile::Goal); });
    if (!test) test = firstOf(tests, readsBoard);
    return lead(Lead::Kind::AllowsAdjacent, test.value_or(tests.front()), length_);
  }
  std::optional<Id> test = lastOf(tests, [&](Id step) { return testsTile(step, tile); });
  if (std::optional<Lead> open = test && tried_.furthest() > length_ ? missingExit(*test) : std::nullopt) return open;
  // A slide that has stopped at the cell lacks only a test after its loop.
  if (!test && tried_.furthest() > length_) test = lastOf(tests, readsBoard);
  return lead(kind, test.value_or(tests.back()), length_);
}

}  // namespace curling
