#include "features/your_code/leads/tries.h"

#include <set>

namespace curling {
namespace {

constexpr std::array<std::string_view, 5> kArithmetic{"+", "-", "*", "/", "%"};
constexpr std::array<std::string_view, 11> kWordsBeforeUse{"return", "in",    "and",  "or",    "not", "if",
                                                           "elif",   "while", "else", "yield", "is"};

// This returns the position of the first of the words that lies outside all brackets, or else the number of words.
std::size_t outsideBrackets(WordSpan words, std::initializer_list<std::string_view> wanted) {
  int open = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (open == 0 && std::ranges::count(wanted, words[at]) > 0) return at;
    if (words[at] == "(" || words[at] == "[") ++open;
    if (words[at] == ")" || words[at] == "]") --open;
  }
  return words.size();
}

std::optional<WordSpan> takeSubscript(WordSpan& words) {
  if (words.empty() || words[0] != "[") return std::nullopt;
  const WordSpan inside = words.subspan(1, outsideBrackets(words.subspan(1), {"]"}));
  words = words.subspan(std::min(inside.size() + 2, words.size()));
  return inside;
}

// The index of a flat array is a pair if it is written as `ROW * LENGTH + COLUMN`.
Cursor cursorForIndex(WordSpan index) {
  if (const std::size_t comma = outsideBrackets(index, {","}); comma < index.size())
    return {index.first(comma), index.subspan(comma + 1)};
  const std::size_t times = outsideBrackets(index, {"*"});
  const bool isPair = times + 3 < index.size() && index[times + 2] == "+" && outsideBrackets(index, {"+", "-"}) > times;
  return isPair ? Cursor{index.first(times), index.subspan(times + 3)} : Cursor{index};
}

// A part of a longer sum does not count.
bool hasExpression(WordSpan words, WordSpan expression) {
  for (std::size_t at = 0; !expression.empty() && at + expression.size() <= words.size(); ++at) {
    const std::size_t end = at + expression.size();
    const bool goesOn = end < words.size() && (hasWord(kArithmetic, words[end]) || words[end] == "[");
    const bool follows = at > 0 && (hasWord(kArithmetic, words[at - 1]) || words[at - 1] == ".");
    if (!goesOn && !follows && std::ranges::equal(words.subspan(at, expression.size()), expression)) return true;
  }
  return false;
}

std::optional<Dir> directionOf(Cell from, Cell to) {
  const auto dir = std::ranges::find(kDirs, to, [&](Dir each) { return neighbour(from, each); });
  return dir != kDirs.end() ? std::optional(*dir) : std::nullopt;
}

}  // namespace

std::optional<int> Try::distanceTo(Cell cell) const {
  if (cell == from) return 0;
  if (!dir) return std::nullopt;
  const Cell step = neighbour({}, *dir);
  const int distance = (cell.row - from.row) * step.row + (cell.col - from.col) * step.col;
  const bool inLine = step.row == 0 ? cell.row == from.row : cell.col == from.col;
  return inLine && distance > 0 ? std::optional(distance) : std::nullopt;
}

Steps Try::stepsAt(int distance) const {
  const auto firstFrom = [&](int least) {
    const auto look = std::ranges::find_if(looks, [&](const Look& each) { return distanceTo(each.cell) >= least; });
    return look != looks.end() ? std::ranges::lower_bound(steps, look->step) : steps.end();
  };
  return {firstFrom(distance), firstFrom(distance + 1)};
}

int Try::furthest() const {
  int most = 0;
  for (const Look& look : looks) most = std::max(most, distanceTo(look.cell).value_or(0));
  return most;
}

Tries::Tries(const Evidence& evidence) : evidence_(evidence) {
  if (!evidence.conventions.layout) return;
  findBoardNames();
  // A line that never ran belongs to the function of the last line above it that did.
  std::map<Id, Id> functions;
  const Recording& recording = evidence.recording;
  for (Id step = 1; step <= recording.lastStep(); ++step)
    functions[recording.step(step).line] = recording.callAt(step).function;
  Id function = kNoId;
  for (Id line = 1; line <= recording.source().lineCount(); ++line) {
    if (functions.contains(line)) function = functions[line];
    addCursorsOn(line, function);
  }
}

void Tries::findBoardNames() {
  const std::string& name = evidence_.conventions.layout->array.name;
  boardNames_.push_back(lastNameIn(name));
  if (evidence_.replay.steps() == 0) return;
  const Recording& recording = evidence_.recording;
  const std::vector<RecordedVariable> first = recording.visibleAt(evidence_.recorded(1));
  const auto board = std::ranges::find(first, name, &RecordedVariable::name);
  std::set<Id> functions;
  for (Id call = 1; board != first.end() && call < recording.calls().size(); ++call) {
    if (!functions.insert(recording.calls()[call].function).second) continue;
    for (const RecordedVariable& argument : recording.argumentsOf(call)) {
      if (argument.slot == board->slot) boardNames_.push_back(argument.name);
    }
  }
}

bool Tries::namesBoard(WordSpan words) const { return hasAnyWord(words, boardNames_); }

void Tries::addCursorsOn(Id line, Id function) {
  const WordSpan words = evidence_.uses.wordsOn(line);
  for (std::size_t at = 0; at < words.size(); ++at) {
    WordSpan rest = words.subspan(at + 1);
    Cursor cursor;
    if (hasWord(boardNames_, words[at])) {
      const std::optional<WordSpan> first = takeSubscript(rest);
      const std::optional<WordSpan> second = takeSubscript(rest);
      const bool isWritten = !rest.empty() && rest[0] == "=";
      const bool isDeclared = at > 0 && !lastNameIn(words[at - 1]).empty() && !hasWord(kWordsBeforeUse, words[at - 1]);
      if (first && !isWritten && !isDeclared) cursor = second ? Cursor{*first, *second} : cursorForIndex(*first);
    } else if (words[0] != "for" && (words[at] == "(" || (words[at] != "not" && !lastNameIn(words[at]).empty()))) {
      // Python asks whether a set holds a cell as in `(r, c) not in blocks`, or in `cell in blocks`.
      const bool isPair = words[at] == "(";
      const WordSpan inside = isPair ? rest.first(outsideBrackets(rest, {")"})) : words.subspan(at, 1);
      if (isPair) rest = rest.subspan(std::min(inside.size() + 1, rest.size()));
      if (!rest.empty() && rest[0] == "not") rest = rest.subspan(1);
      if (rest.size() >= 2 && rest[0] == "in" && hasWord(boardNames_, rest[1])) cursor = cursorForIndex(inside);
    }
    cursor.function = function;
    cursor.line = line;
    if (!std::ranges::all_of(cursor.first, isLiteralWord)) cursors_.push_back(cursor);
  }
}

std::optional<Look> Tries::lookAt(Id step) const {
  const WordSpan words = evidence_.wordsAt(step);
  const bool reads = namesBoard(words) && evidence_.recording.step(step).kind == RecordedStep::Kind::Line &&
                     !hasWord(boardNames_, words[0]) && words[0] != "self";
  if (!evidence_.isTest(step) && !reads) return std::nullopt;
  const Id function = evidence_.recording.calls()[evidence_.frameOf(step)].function;
  const Cursor* best = nullptr;
  std::tuple<int, std::size_t, int> bestRank{};
  const auto line = static_cast<int>(evidence_.lineOf(step));
  for (const Cursor& cursor : cursors_) {
    const int parts = (hasExpression(words, cursor.first) ? 1 : 0) + (hasExpression(words, cursor.second) ? 1 : 0);
    const std::tuple rank{parts, cursor.first.size() + cursor.second.size(),
                          -std::abs(line - static_cast<int>(cursor.line))};
    if (cursor.function != function || parts == 0 || rank <= bestRank) continue;
    best = &cursor;
    bestRank = rank;
  }
  if (best == nullptr) return std::nullopt;
  // The head of a `for` loop takes its step before it makes its test.
  const Evaluator evaluator = words[0] == "for" ? evidence_.after(step) : evidence_.before(step);
  std::optional<std::int64_t> first = evaluator.integerOf(best->first);
  std::optional<std::int64_t> second = evaluator.integerOf(best->second);
  // Python may keep the whole cell in a tuple.
  for (const PlaceValue& place :
       best->first.size() == 1 ? evaluator.placesIn(best->first) : std::vector<PlaceValue>{}) {
    if (place.value.items.size() == 2)
      std::tie(first, second) = std::pair(place.value.items[0].integer(), place.value.items[1].integer());
  }
  const std::optional<Cell> cell =
      first && (second || best->second.empty()) ? evidence_.cellFor(*first, second) : std::nullopt;
  return cell ? std::optional(Look{step, *cell, best}) : std::nullopt;
}

// This is the first `for` loop that comes before all the looks, and is not the slide itself.
Id Tries::directionLoopIn(const Steps& steps, const std::vector<Look>& looks, Cell from) const {
  for (const Id step : steps) {
    const bool isLook = std::ranges::count(looks, step, &Look::step) > 0;
    if (evidence_.isInHelper(step) || !evidence_.isTest(step)) continue;
    const bool isEndless =
        evidence_.recording.source().line(evidence_.lineOf(step)).find(";;") != std::string_view::npos;
    const bool isLate =
        std::ranges::any_of(looks, [&](const Look& look) { return look.step < step && look.cell != from; });
    if (evidence_.wordsAt(step)[0] == "for") return isLook || isEndless || isLate ? 0 : evidence_.lineOf(step);
    if (evidence_.isLoop(step) && isLook) return 0;
  }
  return 0;
}

std::vector<Try> Tries::of(const Call* call) const {
  const Steps& steps = evidence_.stepsOf(call);
  const Cell from = call != nullptr ? call->cell : evidence_.replay.board().start();
  std::vector<Look> looks;
  for (const Id step : steps) {
    if (const std::optional<Look> look = lookAt(step)) looks.push_back(*look);
  }
  const Id loop = directionLoopIn(steps, looks, from);
  std::vector<Try> tries{{from}};
  auto look = looks.begin();
  Id slide = 0;
  for (const Id step : steps) {
    const bool isLook = look != looks.end() && look->step == step;
    const std::optional<Dir> dir = isLook ? directionOf(from, look->cell) : std::nullopt;
    if (evidence_.lineOf(step) == loop && evidence_.isTest(step)) tries.push_back({.from = from, .header = step});
    // Without a loop over the directions, a try ends where another direction or another slide begins.
    const bool isSlide = isLook && evidence_.isLoop(step);
    const bool slidesAnew = isSlide && slide != 0 && evidence_.lineOf(step) > slide;
    if (loop == 0 && dir && tries.back().dir && (dir != tries.back().dir || slidesAnew)) tries.push_back({from});
    if (isSlide) slide = evidence_.lineOf(step);
    Try& current = tries.back();
    current.steps.push_back(step);
    if (!isLook) continue;
    if (std::ranges::all_of(current.looks, [&](const Look& each) { return each.cell == from; })) current.dir = dir;
    current.looks.push_back(*look++);
  }
  return tries;
}

std::optional<Try> Tries::containing(const Call* call, Id step) const {
  for (Try& tried : of(call)) {
    if (!tried.steps.empty() && tried.steps.back() >= step) return std::move(tried);
  }
  return std::nullopt;
}

std::optional<Try> Tries::around(const Call* call, Id step) const {
  std::optional<Try> tried = containing(call, step);
  if (!tried) return tried;
  std::erase_if(tried->steps, [&](Id each) { return each > step; });
  std::erase_if(tried->looks, [&](const Look& look) { return look.step > step; });
  return tried;
}

}  // namespace curling
