#include "general/recording/source_text.h"

#include <algorithm>
#include <cctype>

namespace curling {
namespace {

constexpr std::string_view kPythonKeywords =
    " False None True and as assert async await break class continue def del elif else except finally for from global"
    " if import in is lambda nonlocal not or pass raise return try while with yield ";
constexpr std::string_view kCKeywords =
    " NULL auto bool break case catch char class const constexpr continue default define delete do double else enum"
    " extern false float for goto if include inline int long namespace new nullptr operator private protected public"
    " return short signed sizeof static struct switch template this throw true try typedef typename union unsigned"
    " using virtual void while ";
constexpr std::string_view kJavaKeywords =
    " abstract boolean break byte case catch char class continue default do double else enum extends false final"
    " finally float for if implements import instanceof int interface long new null package private protected public"
    " record return short static super switch this throw throws true try var void while ";

bool isNameLetter(char letter) {
  const auto code = static_cast<unsigned char>(letter);
  return code >= 0x80 || std::isalnum(code) != 0 || letter == '_';
}

// A Tokenizer takes the lines in order, since a comment or a string can go on in the next line.
class Tokenizer {
 public:
  explicit Tokenizer(SourceLanguage language) : language_(language) {}

  std::vector<Token> tokensOf(std::string_view line) {
    std::vector<Token> tokens;
    line_ = line;
    for (at_ = 0; (at_ = line.find_first_not_of(" \t", at_)) != std::string_view::npos;) {
      const std::size_t start = at_;
      const Token::Kind kind = takeToken();
      tokens.push_back({kind, static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(at_ - start)});
    }
    return tokens;
  }

 private:
  bool take(std::string_view text) {
    const bool found = line_.substr(at_).starts_with(text);
    if (found) at_ += text.size();
    return found;
  }

  Token::Kind takeToken() {
    const bool python = language_ == SourceLanguage::Python;
    if (!closer_.empty()) return takeUpToCloser();
    if (take(python ? "#" : "//")) {
      at_ = line_.size();
      return Token::Kind::Comment;
    }
    if (!python && take("/*")) closer_ = "*/";
    for (const std::string_view quote : {R"(""")", "'''", "\"", "'"}) {
      if (closer_.empty() && take(quote)) closer_ = quote;
    }
    if (!closer_.empty()) return takeUpToCloser();
    if (isNameLetter(line_[at_])) return takeWord();
    ++at_;
    return Token::Kind::Symbol;
  }

  Token::Kind takeUpToCloser() {
    const bool comment = closer_ == "*/";
    bool closed = false;
    while (at_ < line_.size() && !closed) {
      closed = take(closer_);
      if (!closed) at_ = std::min(at_ + (!comment && line_[at_] == '\\' ? 2 : 1), line_.size());
    }
    if (closed || closer_.size() == 1) closer_ = {};
    return comment ? Token::Kind::Comment : Token::Kind::Quoted;
  }

  Token::Kind takeWord() {
    const std::size_t start = at_;
    const bool number = std::isdigit(static_cast<unsigned char>(line_[at_])) != 0;
    const auto continues = [&](char letter) {
      return isNameLetter(letter) || (number && (letter == '.' || letter == '\''));
    };
    while (at_ < line_.size() && continues(line_[at_])) ++at_;
    if (number) return Token::Kind::Number;
    std::string_view keywords = language_ == SourceLanguage::Java ? kJavaKeywords : kCKeywords;
    if (language_ == SourceLanguage::Python) keywords = kPythonKeywords;
    if (keywords.find(" " + std::string(line_.substr(start, at_ - start)) + " ") != std::string_view::npos)
      return Token::Kind::Keyword;
    return line_.substr(at_).starts_with('(') ? Token::Kind::Function : Token::Kind::Name;
  }

  SourceLanguage language_;
  std::string_view line_;
  std::size_t at_ = 0;
  std::string_view closer_;  // This ends the comment or the string that is open.
};

// This returns the position of the bracket that closes the first one, or the number of words if none does.
std::size_t closingBracketIn(std::span<const std::string_view> words) {
  int open = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] == "(") ++open;
    if (words[at] == ")" && --open == 0) return at;
  }
  return words.size();
}

}  // namespace

SourceText::SourceText(std::string_view text, SourceLanguage language) : python_(language == SourceLanguage::Python) {
  Tokenizer tokenizer(language);
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find('\n', start), text.size());
    const std::string_view line = text.substr(start, end - start);
    lines_.push_back({std::string(line), tokenizer.tokensOf(line)});
  }
}

std::size_t SourceText::longestLine() const {
  return std::ranges::max_element(lines_, {}, [](const Line& each) { return each.text.size(); }) - lines_.begin() + 1;
}

std::string_view SourceText::line(std::size_t number) const {
  if (number == 0 || number > lines_.size()) return {};
  return lines_[number - 1].text;
}

std::span<const Token> SourceText::tokens(std::size_t number) const {
  if (number == 0 || number > lines_.size()) return {};
  return lines_[number - 1].tokens;
}

std::vector<std::string_view> SourceText::words(std::size_t number) const {
  std::vector<std::string_view> found;
  for (const Token& token : tokens(number)) {
    if (token.kind != Token::Kind::Comment) found.push_back(line(number).substr(token.start, token.length));
  }
  return found;
}

bool SourceText::mentions(std::size_t number, std::string_view name) const {
  return std::ranges::count(words(number), name.substr(name.rfind('.') + 1)) > 0;
}

std::optional<std::size_t> SourceText::indentationOf(std::size_t number) const {
  const std::span<const Token> all = tokens(number);
  if (all.empty() || all[0].kind == Token::Kind::Comment) return std::nullopt;
  return all[0].start;
}

// Python names them between `for` and `in`. The other languages name them just before the first `=` or `:`.
std::vector<std::string_view> SourceText::loopVariablesOn(std::size_t number) const {
  const std::vector<std::string_view> all = words(number);
  if (python_ && (all.empty() || all[0] != "for")) return {};  // A comprehension is no loop around a statement.
  std::vector<std::string_view> names;
  bool inBrackets = false;
  for (auto word = std::ranges::find(all, "for"); word != all.end() && *word != ";"; ++word) {
    const bool inTypeName = *word == ":" && (word[-1] == ":" || (word + 1 != all.end() && word[1] == ":"));
    if (python_ ? *word == "in" : *word == "=" || (*word == ":" && !inTypeName)) return names;
    inBrackets |= *word == "[";
    if (!isNameLetter(word->front()) || *word == "for") continue;
    if (!python_ && !inBrackets) names.clear();
    if (word[-1] == "[" && !python_) names.clear();
    names.push_back(*word);
  }
  return {};
}

std::vector<std::string_view> SourceText::loopVariablesAround(std::size_t number, std::size_t top) const {
  std::size_t limit = SIZE_MAX;
  for (; number >= std::max<std::size_t>(top, 1); --number) {
    const std::optional<std::size_t> indentation = indentationOf(number);
    if (!indentation || *indentation >= limit || words(number) == std::vector<std::string_view>{"{"}) continue;
    limit = *indentation;
    if (std::vector<std::string_view> names = loopVariablesOn(number); !names.empty()) return names;
  }
  return {};
}

std::optional<std::size_t> SourceText::endOfConditionalBlock(std::size_t number) const {
  const std::vector<std::string_view> all = words(number);
  if (all.size() < 3 || (all[0] != "if" && all[0] != "elif" && all[0] != "while")) return std::nullopt;
  std::size_t last = number;
  if (python_) {
    if (all.back() != ":") return std::nullopt;
    for (std::size_t next = number + 1; next <= lines_.size(); ++next) {
      if (indentationOf(next) && indentationOf(next) <= indentationOf(number)) break;
      last = next;
    }
    return last;
  }
  if (all.back() != "{" || closingBracketIn(all) + 2 != all.size()) return std::nullopt;
  for (int open = 1; ++last <= lines_.size();) {
    const std::vector<std::string_view> inside = words(last);
    for (std::size_t at = 0; at < inside.size(); ++at) {
      if (inside[at] == "{") ++open;
      // If the block ends within a line, that line does not tell whether the block was entered.
      if (inside[at] == "}" && --open == 0) return at == 0 ? std::optional(last - 1) : std::nullopt;
    }
  }
  return std::nullopt;
}

std::optional<SourceLanguage> guessLanguage(std::string_view text) {
  const auto hasAny = [&](std::initializer_list<std::string_view> signs) {
    return std::ranges::any_of(signs, [&](std::string_view sign) { return text.find(sign) != std::string_view::npos; });
  };
  if (hasAny({"#include", "# include"})) {
    return hasAny({"std::", "namespace", "<cstd", "<iostream>", "<bits/"}) ? SourceLanguage::Cpp : SourceLanguage::C;
  }
  if (hasAny({"System.out", "main(String", "java.util"})) return SourceLanguage::Java;
  if (hasAny({"def ", "print(", "import ", "input("})) return SourceLanguage::Python;
  return hasAny({"main("}) ? std::optional(SourceLanguage::C) : std::nullopt;
}

std::string withPlainLineEnds(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!text.substr(at).starts_with("\r\n")) plain += text[at] == '\r' ? '\n' : text[at];
  }
  return plain;
}

}  // namespace curling
