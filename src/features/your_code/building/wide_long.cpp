#include "features/your_code/building/wide_long.h"

#include <algorithm>
#include <map>

#include "general/recording/source_text.h"

namespace curling {
namespace {

struct PlacedWord {
  Token::Kind kind;
  std::string_view text;
  std::size_t start;
};

// Each word is a view into the bytes.
std::vector<PlacedWord> placedWordsOf(std::string_view bytes) {
  const SourceText text(bytes, SourceLanguage::Cpp);
  std::vector<PlacedWord> words;
  for (std::size_t line = 1, start = 0; line <= text.lineCount(); start += text.line(line++).size() + 1) {
    for (const Token& token : text.tokens(line)) {
      if (token.kind != Token::Kind::Comment)
        words.push_back({token.kind, bytes.substr(start + token.start, token.length), start + token.start});
    }
  }
  return words;
}

// The function `rewrite` gets the words and a position, and returns the text for the word at that position.
template <typename Rewrite>
std::string withWordsRewritten(std::string_view bytes, const Rewrite& rewrite) {
  const std::vector<PlacedWord> words = placedWordsOf(bytes);
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    result.append(bytes.substr(copied, words[at].start - copied)).append(rewrite(words, at));
    copied = words[at].start + words[at].text.size();
  }
  return result.append(bytes.substr(copied));
}

// The words of a type can come in any order, as in `long unsigned int long`.
bool isLoneLong(const std::vector<PlacedWord>& words, std::size_t at) {
  constexpr auto kBetween = std::to_array<std::string_view>({"int", "signed", "unsigned", "const", "volatile"});
  const auto endsType = [&](const PlacedWord& word) { return std::ranges::count(kBetween, word.text) == 0; };
  const auto hasPartner = [&](const auto& first, const auto& last) {
    const auto found = std::find_if(first, last, endsType);
    return found != last && (found->text == "long" || found->text == "double");
  };
  const auto position = words.begin() + static_cast<std::ptrdiff_t>(at);
  return words[at].text == "long" && !hasPartner(position + 1, words.end()) &&
         !hasPartner(std::make_reverse_iterator(position), words.rend());
}

// An unsigned literal mostly stands beside a size, as in `max(v.size(), 2UL)`, and must then stay as narrow as that.
std::string wideLiteral(std::string number, bool isShifted) {
  if (!isShifted && number.find_first_of("uU") != std::string::npos) return number;
  const bool isHexadecimal = number.starts_with("0x") || number.starts_with("0X");
  const std::size_t suffix = number.find_first_of("lL");
  const bool isInteger = number.find_first_of(isHexadecimal ? ".pP" : ".eE") == std::string::npos;
  if (isInteger && suffix != std::string::npos && suffix == number.find_last_of("lL"))
    number.insert(suffix, 1, number[suffix]);
  return number;
}

std::string wideName(std::string_view name) {
  static const std::map<std::string_view, std::string_view> wider{{"LONG_MAX", "LLONG_MAX"},
                                                                  {"LONG_MIN", "LLONG_MIN"},
                                                                  {"ULONG_MAX", "ULLONG_MAX"},
                                                                  {"atol", "atoll"},
                                                                  {"labs", "llabs"},
                                                                  {"lround", "llround"},
                                                                  {"stol", "stoll"},
                                                                  {"stoul", "stoull"},
                                                                  {"strtol", "strtoll"},
                                                                  {"strtoul", "strtoull"},
                                                                  {"__builtin_clzl", "__builtin_clzll"},
                                                                  {"__builtin_ctzl", "__builtin_ctzll"},
                                                                  {"__builtin_popcountl", "__builtin_popcountll"}};
  return std::string(wider.contains(name) ? wider.at(name) : name);
}

std::string wideFormat(std::string text) {
  for (std::size_t at = 0; (at = text.find('%', at)) != std::string::npos; ++at) {
    at = text.find_first_not_of("-+ #.*0123456789", at + 1);
    if (at == std::string::npos) break;
    if (text[at] == 'l' && text.find_first_of("diuoxX", at) == at + 1) text.insert(at, 1, 'l');
  }
  return text;
}

}  // namespace

std::string withWideLongs(const std::string& bytes) {
  return withWordsRewritten(bytes, [](const std::vector<PlacedWord>& words, std::size_t at) -> std::string {
    const bool isShifted = at + 1 < words.size() && words[at + 1].text.starts_with('<');
    if (words[at].kind == Token::Kind::Number) return wideLiteral(std::string(words[at].text), isShifted);
    return isLoneLong(words, at) ? "long long" : wideName(words[at].text);
  });
}

std::string withWideFormats(const std::string& bytes) {
  return withWordsRewritten(bytes, [](const std::vector<PlacedWord>& words, std::size_t at) {
    const std::string text(words[at].text);
    return words[at].kind == Token::Kind::Quoted ? wideFormat(text) : text;
  });
}

}  // namespace curling
