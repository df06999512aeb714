#include "general/recording/name_uses.h"

#include <algorithm>
#include <cctype>

namespace curling {
namespace {

constexpr std::string_view kLongOperators = " == != <= >= << >> -> ++ -- += -= *= /= %= ^= |= &= && || :: ";
constexpr std::string_view kUpdateOperators = " ++ -- += -= *= /= %= ^= |= &= ";
constexpr std::string_view kUpdateMethods =
    " add addAll addFirst addLast append appendleft clear discard emplace emplace_back erase extend insert offer push"
    " push_back push_front remove update ";
constexpr std::string_view kAssignMethods = " assign put set setCharAt ";
constexpr std::string_view kLengthWords = " len length size strlen ";
constexpr std::string_view kTestWords = " if elif while ? == != < > <= >= ";
constexpr std::string_view kReportWords = " += ++ add addAll append cout extend print printf println push_back ";
constexpr std::string_view kWordsBeforeValue = " and assert case elif else from if in is not or return while yield ";
constexpr std::size_t kNoWord = SIZE_MAX;
// A value is read no further than this, so that a long line takes linear time.
constexpr std::size_t kMostWordsInValue = 100;

bool isListed(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (std::size_t at = list.find(word, 1); at != std::string_view::npos; at = list.find(word, at + 1)) {
    if (list[at - 1] == ' ' && list.substr(at + word.size()).starts_with(' ')) return true;
  }
  return false;
}

bool belongsInName(char letter) {
  const auto code = static_cast<unsigned char>(letter);
  return code >= 0x80 || std::isalnum(code) != 0 || letter == '_';
}

bool isNameWord(std::string_view word) { return !word.empty() && belongsInName(word[0]) && !isLiteralWord(word); }

void addWordsInBraces(std::string_view text, std::vector<std::string_view>& words) {
  bool inBraces = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at++;
    if (text[start] == '{' || text[start] == '}') inBraces = text[start] == '{';
    while (belongsInName(text[start]) && at < text.size() && belongsInName(text[at])) ++at;
    if (inBraces && text[start] != ' ') words.push_back(text.substr(start, at - start));
  }
}

std::vector<std::string_view> joinedWordsOn(const SourceText& source, Id line) {
  const std::string_view text = source.line(line);
  std::vector<std::string_view> words;
  for (const std::string_view word : source.words(line)) {
    const std::string_view last = words.empty() ? "" : words.back();
    const bool touches = last.size() == 1 && last.data() + 1 == word.data();
    const std::string_view pair = touches ? text.substr(last.data() - text.data(), 2) : "";
    if (touches && last == "f") {
      words.push_back(word);
      addWordsInBraces(word, words);
    } else if (word.size() == 1 && isListed(pair, kLongOperators)) {
      words.back() = pair;
    } else {
      words.push_back(word);
    }
  }
  return words;
}

// A UseReader knows the brackets of one line.
class UseReader {
 public:
  UseReader(WordSpan words, Id line)
      : words_(words), line_(line), opener_(words.size(), kNoWord), closer_(words.size(), words.size() - 1) {
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < words.size(); ++at) {
      if (isListed(words[at], " ) ] ") && !open.empty()) {
        closer_[open.back()] = at;
        open.pop_back();
      }
      if (!open.empty()) opener_[at] = open.back();
      if (isListed(words[at], " ( [ ")) open.push_back(at);
      if (words[at] == "=" && open.empty()) lastAssignment_ = at;
      isTest_ |= isListed(words[at], kTestWords);
    }
  }

  NameUse useAt(std::size_t at) const {
    NameUse use{line_};
    std::size_t first = at;
    while (isListed(word(first - 1), " . -> ") && isNameWord(word(first - 2))) first -= 2;
    std::size_t next = at + 1;
    for (; word(next) == "[" && closer_[next] > next; next = closer_[next] + 1)
      use.subscripts.push_back(words_.subspan(next + 1, closer_[next] - next - 1));
    // A pointer is changed by `(*count)++`.
    if (word(first - 1) == "*" && word(first - 2) == "(" && word(next) == ")") ++next;
    readChange(first, next, use);
    use.buildsOnOldValue =
        use.kind == NameUse::Kind::Update || (hasWord(use.value, words_[at]) && !hasMaxOrMin(use.value));
    readSurroundings(first, next, use);
    const bool isSetUp = isDeclared(first, next) || isListed(use.argumentOf, " fill free memset sizeof ");
    if (use.kind == NameUse::Kind::Read && isSetUp) use.kind = NameUse::Kind::Setup;
    return use;
  }

 private:
  std::string_view word(std::size_t at) const { return at < words_.size() ? words_[at] : ""; }

  bool isDeclared(std::size_t first, std::size_t next) const {
    if (isListed(word(first - 1), " > ] ")) return isListed(word(next), " ( ; ") && word(0) != "return";
    return isNameWord(word(first - 1)) && !isListed(word(first - 1), kWordsBeforeValue);
  }

  WordSpan valueFrom(std::size_t start) const {
    const WordSpan rest = words_.subspan(start, std::min(words_.size() - start, kMostWordsInValue));
    return {rest.begin(), std::ranges::find(rest, ";")};
  }

  // The use begins at `first`, and its subscripts end before `next`.
  void readChange(std::size_t first, std::size_t next, NameUse& use) const {
    const bool callsMethod = isListed(word(next), " . -> ") && word(next + 2) == "(";
    const bool isOneOfTargets = word(next) == "," && opener_[next] == kNoWord && next < lastAssignment_;
    if (word(next) == "=" || isOneOfTargets) {
      use.kind = NameUse::Kind::Assign;
      use.value = valueFrom(std::max(next, isOneOfTargets ? lastAssignment_ : 0) + 1);
      // In `a = b, c = d` the value ends at the comma, and in `a = b = c` it follows the last sign.
      const auto comma = std::ranges::find(use.value, ",");
      if (use.value.end() - comma > 2 && comma[2] == "=") use.value = {use.value.begin(), comma};
      while (hasWord(use.value, "=")) use.value = use.value.subspan(1);
    } else if (isListed(word(next), kUpdateOperators)) {
      use.kind = NameUse::Kind::Update;
      if (word(next).ends_with('=')) use.value = valueFrom(next + 1);
    } else if (isListed(word(first - 1), " ++ -- del ")) {
      use.kind = NameUse::Kind::Update;
    } else if (callsMethod && isListed(word(next + 1), kUpdateMethods) && word(first - 1) != "!") {
      use.kind = NameUse::Kind::Update;
      use.value = valueFrom(next + 3);
    } else if (callsMethod && isListed(word(next + 1), kAssignMethods)) {
      use.kind = NameUse::Kind::Assign;
      const WordSpan arguments = valueFrom(next + 3);
      const auto comma = std::ranges::find(arguments, ",");
      use.subscripts.emplace_back(arguments.begin(), comma);
      use.value = {comma, arguments.end()};
    }
  }

  void readSurroundings(std::size_t first, std::size_t next, NameUse& use) const {
    const std::size_t opener = opener_[first];
    const std::string_view outer = opener == kNoWord ? "" : word(opener - 1);
    if (word(opener) == "[" && (outer == "]" || isNameWord(outer))) use.indexed = outer;
    if (word(opener) == "(" && isListed(outer, " at charAt get ")) use.indexed = word(opener - 3);
    if (word(opener) == "(" && isNameWord(outer) && !isListed(outer, " and elif for if not or return while "))
      use.argumentOf = outer;
    use.isWholeArgument = !use.argumentOf.empty() && use.subscripts.empty() && isListed(word(next), " , ) ");
    use.isMeasured =
        isListed(use.argumentOf, kLengthWords) || (word(next) == "." && isListed(word(next + 1), kLengthWords));
    const bool inMaxOrMin = hasMaxOrMin({&use.argumentOf, 1});
    const bool endsRange = use.argumentOf == "range" || (!use.indexed.empty() && word(first - 1) == ":");
    use.isTested =
        inMaxOrMin || endsRange || (isTest_ && use.indexed.empty() && (use.argumentOf.empty() || use.isMeasured));
    const bool inLoopHeader = word(first - 3) == "for";
    use.isSearched = (word(first - 1) == "in" && !inLoopHeader) || use.argumentOf == "find" ||
                     (word(next) == "." && isListed(word(next + 1), " contains count indexOf "));
    use.isReturned = word(first - 1) == "return";
    use.isFactor = word(first - 1) == "*" || word(next) == "*";
    if (word(first - 1) == "=" && (word(next).empty() || word(next) == ";") && isNameWord(word(first - 2)))
      use.savedIn = word(first - 2);
    if (word(next) == "." && word(next + 1) == "get" && word(next + 2) == "(") next = closer_[next + 2] + 1;
    const auto ranks = [&](std::size_t sign, std::size_t other) {
      return isListed(word(sign), " < > <= >= ") && !isLiteralWord(word(other));
    };
    use.isRanked = inMaxOrMin || ranks(next, next + 1) || ranks(first - 1, first - 2);
    use.isStepped = isListed(word(next), " + - ") || word(first - 1) == "+";
  }

  WordSpan words_;
  Id line_;
  std::vector<std::size_t> opener_;  // This gives, for each word, the innermost bracket that is open there.
  std::vector<std::size_t> closer_;
  std::size_t lastAssignment_ = 0;
  bool isTest_ = false;
};

}  // namespace

bool NameUse::assignsLiteral() const { return kind == Kind::Assign && value.size() == 1 && isLiteralWord(value[0]); }

NameUses::NameUses(const SourceText& source) : words_(source.lineCount() + 1) {
  for (Id line = 1; line < words_.size(); ++line) {
    words_[line] = joinedWordsOn(source, line);
    const WordSpan words = words_[line];
    if (words.empty() || isListed(words[0], " global nonlocal ")) continue;
    const UseReader reader(words, line);
    for (std::size_t at = 0; at < words.size(); ++at) {
      if (isNameWord(words[at])) uses_[words[at]].push_back(reader.useAt(at));
    }
  }
}

std::span<const NameUse> NameUses::of(std::string_view name) const {
  const auto found = uses_.find(name);
  return found == uses_.end() ? std::span<const NameUse>() : found->second;
}

bool NameUses::combinesResults(Id line) const {
  int open = 0;
  for (const std::string_view word : wordsOn(line)) {
    if (isListed(word, " ( [ ")) ++open;
    if (isListed(word, " ) ] ")) --open;
    if (open == 0 && isListed(word, " + += * *= ")) return true;
  }
  return hasMaxOrMin(wordsOn(line));
}

bool NameUses::testsEquality(Id line) const {
  const WordSpan words = wordsOn(line);
  const auto isEquality = [](std::string_view left, std::string_view sign) { return sign == "==" && isNameWord(left); };
  return (hasWord(words, "if") || hasWord(words, "elif")) &&
         std::ranges::adjacent_find(words, isEquality) != words.end();
}

bool NameUses::addsOrPrints(Id line) const {
  return std::ranges::any_of(wordsOn(line), [](std::string_view word) { return isListed(word, kReportWords); });
}

bool hasWord(WordSpan words, std::string_view word) { return std::ranges::find(words, word) != words.end(); }

bool hasAnyWord(WordSpan words, WordSpan wanted) { return std::ranges::find_first_of(words, wanted) != words.end(); }

bool hasMaxOrMin(WordSpan words) {
  return std::ranges::any_of(words,
                             [](std::string_view word) { return isListed(word, " max min MAX MIN fmax fmin "); });
}

bool isLiteralWord(std::string_view word) {
  if (word.empty()) return false;
  const bool isNumber = std::isdigit(static_cast<unsigned char>(word[0])) != 0;
  return isNumber || word[0] == '"' || word[0] == '\'' || isListed(word, " True False None true false null ");
}

std::string_view lastNameIn(std::string_view variable) {
  std::size_t start = variable.size();
  while (start > 0 && belongsInName(variable[start - 1])) --start;
  return variable.substr(start);
}

}  // namespace curling
