#include "features/your_code/building/source_bytes.h"

#include <fmt/format.h>

#include <set>

#include "general/language/characters.h"
#include "general/recording/source_text.h"

namespace curling {
namespace {

constexpr std::size_t kMostOddCharacters = 5;

bool isOddSpace(char32_t code) {
  return (code >= 0x2000 && code <= 0x200A) ||
         std::u32string_view(U"\u00A0\u1680\u2028\u2029\u202F\u205F\u3000").find(code) != std::u32string_view::npos;
}

bool isInvisible(char32_t code) {
  return code == 0xAD || (code >= 0x200B && code <= 0x200F) || (code >= 0x202A && code <= 0x202E) ||
         (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF;
}

// This returns the ASCII character that the character looks like, or that the same key types in another input mode.
std::optional<char> asciiLike(char32_t code) {
  constexpr char32_t kFullWidthOffset = 0xFEE0;
  constexpr std::u32string_view kOdd = U"‘’′“”″‐‑–—−×÷。、【】《》";
  constexpr std::string_view kPlain = R"('''"""-----*/.,[]<>)";
  static_assert(kOdd.size() == kPlain.size());
  if (code >= '!' + kFullWidthOffset && code <= '~' + kFullWidthOffset)
    return static_cast<char>(code - kFullWidthOffset);
  const std::size_t at = kOdd.find(code);
  return at == std::u32string_view::npos ? std::nullopt : std::optional(kPlain[at]);
}

std::optional<std::string> sentenceAbout(char32_t code, const std::string& fileName, std::size_t lineNumber) {
  const auto file = with<"file">(fileName);
  const auto line = with<"line">(std::to_string(lineNumber));
  const auto number = with<"code">(fmt::format("U+{:04X}", static_cast<std::uint32_t>(code)));
  if (isOddSpace(code)) return say(Msg::OddSpace, file, line, number);
  if (isInvisible(code)) return say(Msg::InvisibleCharacter, file, line, number);
  const std::optional<char> ascii = asciiLike(code);
  if (!ascii) return std::nullopt;
  return say(Msg::NotAscii, file, line, with<"character">(codePointsText({&code, 1})),
             with<"ascii">(std::string(1, *ascii)));
}

std::u32string charactersOutsideCommentsAndStrings(const SourceText& text, std::size_t line) {
  std::u32string codes;
  std::set<char32_t> seen;
  for (const Token& token : text.tokens(line)) {
    if (token.kind == Token::Kind::Comment || token.kind == Token::Kind::Quoted) continue;
    for (std::string_view rest = text.line(line).substr(token.start, token.length); !rest.empty();) {
      if (const char32_t code = takeCharacter(rest); seen.insert(code).second) codes += code;
    }
  }
  return codes;
}

}  // namespace

// A C compiler takes any bytes. Python and Java refuse those that are not UTF-8, even in a comment, unless a Python
// source declares its own encoding in one of its first two lines.
std::string bytesToBuild(const Source& source) {
  if (source.language <= SourceLanguage::Cpp) return decodedAsStated(source.bytes).value_or(source.bytes);
  const std::string_view bytes = source.bytes;
  const std::string_view twoLines = bytes.substr(0, bytes.find('\n', bytes.find('\n') + 1));
  const bool declares = twoLines.find("coding:") != std::string::npos || twoLines.find("coding=") != std::string::npos;
  return source.language == SourceLanguage::Python && declares ? source.bytes : source.text();
}

// Bytes that cannot be decoded could spell any character by chance, so a line that has some is not judged.
std::vector<std::string> oddCharactersIn(const Source& source) {
  const SourceText text(withPlainLineEnds(source.text()), source.language);
  std::vector<std::string> sentences;
  for (std::size_t line = 1; line <= text.lineCount(); ++line) {
    const std::u32string codes = charactersOutsideCommentsAndStrings(text, line);
    if (codes.find(kReplacement) != std::u32string::npos) continue;
    for (const char32_t code : codes) {
      const std::optional<std::string> sentence = sentenceAbout(code, shownName(source.path.filename()), line);
      if (!sentence) continue;
      if (sentences.size() == kMostOddCharacters) {
        sentences.push_back(say(Msg::MoreOddCharacters));
        return sentences;
      }
      sentences.push_back(*sentence);
    }
  }
  return sentences;
}

std::vector<std::string> swallowedLinesIn(const Source& source) {
  if (source.language > SourceLanguage::Cpp) return {};
  const SourceText text(withPlainLineEnds(bytesToBuild(source)), source.language);
  std::vector<std::string> warnings;
  for (std::size_t line = 1; line < text.lineCount(); ++line) {
    if (text.tokens(line).empty() || text.tokens(line).back().kind != Token::Kind::Comment) continue;
    std::string_view comment = text.line(line).substr(text.tokens(line).back().start);
    comment = comment.substr(0, comment.find_last_not_of(" \t") + 1);
    if (!comment.starts_with("//") || !comment.ends_with('\\') || text.words(line + 1).empty()) continue;
    const auto file = with<"file">(shownName(source.path.filename()));
    const auto number = with<"line">(std::to_string(line));
    const auto next = with<"next">(std::to_string(line + 1));
    const bool mayBeHalfACharacter = !isUtf8(comment.substr(comment.rfind(' ') + 1));
    warnings.push_back(mayBeHalfACharacter ? say(Msg::WarnBackslashByte, file, number, next)
                                           : say(Msg::WarnBackslash, file, number, next));
  }
  return warnings;
}

}  // namespace curling
