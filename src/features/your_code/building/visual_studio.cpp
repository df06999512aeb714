#include "features/your_code/building/visual_studio.h"

#include <algorithm>
#include <map>

#include "general/language/characters.h"
#include "general/platform/resources.h"
#include "general/recording/source_text.h"

namespace curling {
namespace {

class HabitRewriter {
 public:
  explicit HabitRewriter(const std::string& bytes) : bytes_(bytes) {
    const SourceText text(bytes, SourceLanguage::Cpp);
    int openConditions = 0;
    for (std::size_t line = 1, start = 0; line <= text.lineCount(); start += text.line(line++).size() + 1) {
      const std::vector<std::string_view> words = text.words(line);
      const std::string_view directive = words.size() > 1 && words[0] == "#" ? words[1] : "";
      if (directive.starts_with("if")) ++openConditions;
      if (directive == "endif") --openConditions;
      for (const Token& token : text.tokens(line)) {
        const std::string word(text.line(line).substr(token.start, token.length));
        if (token.kind != Token::Kind::Comment && word != "\r")
          pieces_.push_back({word, start + token.start, openConditions > 0});
      }
    }
  }

  PortableSource rewritten() {
    for (std::size_t at = 0; at < pieces_.size(); ++at) rewriteWord(at);
    rewriteVoidMain();
    std::size_t copied = 0;
    for (const auto& [at, word] : edits_) {
      result_.bytes.append(bytes_.substr(copied, pieces_[at].start - copied)).append(word);
      copied = pieces_[at].start + pieces_[at].word.size();
    }
    result_.bytes.append(bytes_.substr(copied));
    return result_;
  }

 private:
  struct Piece {
    std::string word;
    std::size_t start = 0;
    bool conditional = false;  // The piece lies inside an #if, so a judge may never compile it.
  };

  std::string_view wordAt(std::size_t at) const {
    return at < pieces_.size() ? std::string_view(pieces_[at].word) : std::string_view();
  }

  // This returns the position of the brace that closes the block.
  std::size_t endOfBlock(std::size_t at) const {
    for (int open = 0; at < pieces_.size(); ++at) {
      if (wordAt(at) == "{") ++open;
      if (wordAt(at) == "}" && --open == 0) break;
    }
    return at;
  }

  void replace(std::size_t at, std::string word, const std::string& habit) {
    edits_[at] = std::move(word);
    if (!pieces_[at].conditional) result_.habits.push_back(habit);
  }

  void rewriteWord(std::size_t at) {
    const std::string_view word = wordAt(at);
    if (word == "_tmain") replace(at, "main", "_tmain");
    if (word == "unsigned" && wordAt(at + 1) == "__int64") replace(at + 1, "long long", "__int64");
    if (word == "system" && inLowerCase(std::string(wordAt(at + 2))).starts_with("\"pause"))
      replace(at + 2, "\"\"", "system(\"pause\")");
    if (word.starts_with('"')) rewriteFormat(at);
  }

  void rewriteFormat(std::size_t at) {
    constexpr std::string_view kSize = "I64";
    std::string_view rest = wordAt(at);
    std::string format;
    std::string habit;
    for (std::size_t size = 0; (size = rest.find(kSize)) != std::string_view::npos;) {
      format += rest.substr(0, size);
      const bool isSize = format[format.find_last_not_of("-+.*0123456789")] == '%';
      if (isSize) habit = "%" + std::string(rest.substr(size, kSize.size() + 1));
      format += isSize ? "ll" : kSize;
      rest.remove_prefix(size + kSize.size());
    }
    if (!habit.empty()) replace(at, format.append(rest), habit);
  }

  // A function inside a block is not the program's main, whatever its name.
  void rewriteVoidMain() {
    bool bodyIsNext = false;
    for (std::size_t at = 0; at < pieces_.size(); ++at) {
      const std::string_view word = wordAt(at);
      if (word == "void" && (wordAt(at + 1) == "main" || wordAt(at + 1) == "_tmain")) {
        replace(at, "int", "void main");
        bodyIsNext = true;
      }
      if (word == "{" && bodyIsNext) addStatusToReturns(at);
      if (word == "{") at = endOfBlock(at);
      if (word == "{" || word == ";") bodyIsNext = false;
    }
  }

  // A lambda or a class inside main keeps its own returns.
  void addStatusToReturns(std::size_t at) {
    bool ownBlockIsNext = false;
    for (const std::size_t end = endOfBlock(at); at < end; ++at) {
      const std::string_view word = wordAt(at);
      const bool startsLambda = (word == "=" || word == "(" || word == ",") && wordAt(at + 1) == "[";
      ownBlockIsNext |= startsLambda || word == "struct" || word == "class";
      if (word == "{" && ownBlockIsNext) at = endOfBlock(at);
      if (word == "{" || word == ";") ownBlockIsNext = false;
      if (word == "return" && wordAt(at + 1) == ";") edits_[at] = "return 0";
    }
  }

  std::string_view bytes_;
  PortableSource result_;
  std::vector<Piece> pieces_;
  std::map<std::size_t, std::string> edits_;
};

}  // namespace

std::optional<std::string> flagThatDefines(const std::string& name) {
  const std::string macro = "CURLING_NEEDS_" + name;
  const bool known = recorderScript(kVisualStudioNames).find(macro + "\n") != std::string_view::npos;
  return known ? std::optional("-D" + macro) : std::nullopt;
}

bool isVisualStudioHeader(const std::string& name) {
  constexpr auto kHeaders = std::to_array<std::string_view>({"stdafx.h", "pch.h", "framework.h", "targetver.h",
                                                             "sdkddkver.h", "tchar.h", "windows.h", "conio.h", "io.h",
                                                             "process.h", "direct.h", "crtdbg.h", "intrin.h"});
  return std::ranges::count(kHeaders, inLowerCase(name)) > 0;
}

PortableSource withoutVisualStudioHabits(const std::string& bytes) { return HabitRewriter(bytes).rewritten(); }

}  // namespace curling
