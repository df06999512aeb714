#include "features/your_code/processes/visual_studio.h"

#include <algorithm>
#include <map>

#include "general/language/characters.h"
#include "general/platform/resources.h"
#include "general/recording/source_text.h"

namespace curling {
namespace {

class HabitRewriter {
 public:
  explicit HabitRewriter(const std::string& bytes) : result_{bytes} {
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
    for (std::size_t at = 0; at < pieces_.size(); ++at) {
      const std::string_view word = wordAt(at);
      if (word == "{") at = rewriteBlock(at);
      if (word == "void" && (wordAt(at + 1) == "main" || wordAt(at + 1) == "_tmain")) rewriteVoidMain(at);
      rewriteWord(at);
    }
    for (auto edit = edits_.rbegin(); edit != edits_.rend(); ++edit)
      result_.bytes.replace(pieces_[edit->first].start, pieces_[edit->first].word.size(), edit->second);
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

  // This returns the position of the next opening brace, or of the semicolon that comes before it.
  std::size_t nextBlock(std::size_t at) const {
    while (at < pieces_.size() && wordAt(at) != "{" && wordAt(at) != ";") ++at;
    return at;
  }

  void replace(std::size_t at, std::string word, const std::string& habit) {
    edits_[at] = std::move(word);
    if (!pieces_[at].conditional) result_.habits.push_back(habit);
  }

  // A function inside a block is not the program's main, whatever its name. This returns the block's end.
  std::size_t rewriteBlock(std::size_t at) {
    const std::size_t end = endOfBlock(at);
    for (; at < end; ++at) rewriteWord(at);
    return end;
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
    std::string format(wordAt(at));
    for (std::size_t size = 0; (size = format.find(kSize, size + 1)) != std::string::npos;) {
      if (format[format.find_last_not_of("-+.*0123456789", size - 1)] != '%') continue;
      const std::string habit = "%" + format.substr(size, kSize.size() + 1);
      replace(at, format.replace(size, kSize.size(), "ll"), habit);
    }
  }

  // Each `return` of main gets a status. A lambda or a class inside main keeps its own.
  void rewriteVoidMain(std::size_t at) {
    replace(at, "int", "void main");
    at = nextBlock(at);
    for (const std::size_t end = wordAt(at) == "{" ? endOfBlock(at) : at; at < end; ++at) {
      const std::string_view word = wordAt(at);
      const bool startsLambda = (word == "=" || word == "(" || word == ",") && wordAt(at + 1) == "[";
      if ((startsLambda || word == "struct" || word == "class") && wordAt(nextBlock(at)) == "{")
        at = endOfBlock(nextBlock(at));
      if (word == "return" && wordAt(at + 1) == ";") edits_[at] = "return 0";
    }
  }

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
