// cmark cannot turn off a part of Markdown, and its tree does not keep the marks that it has read. So the punctuation
// that we do not draw is disguised before cmark sees it, and is restored in the texts that come back.
#include "general/language/markdown.h"

#include <cmark-gfm.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <memory>

#include "general/language/characters.h"

namespace curling {
namespace {

// A byte is disguised as its hexadecimal code between two percent signs, which are punctuation without a meaning.
constexpr std::string_view kDisguisedBytes = "!\"#$%&'()*+,-./:;<=>?@[\\]^_{|}~\t\x01";
// These two stand for nothing. cmark takes the first for punctuation, and the second for a letter.
constexpr std::string_view kUnseenPunctuation = "%%";
constexpr char kUnseenLetter = '\x01';

bool isFenceOrBlank(std::string_view line) {
  constexpr std::size_t kDeepestFence = 3;
  const std::size_t indent = line.find_first_not_of(" \r\n");
  return indent == std::string_view::npos || (indent <= kDeepestFence && line.substr(indent).starts_with("```"));
}

// Markdown wants a space between a word and a mark that touches punctuation. Chinese and Japanese have no spaces, so
// beside their characters the mark is put between letters.
std::string boldMarkBetween(char32_t before, char32_t after) {
  std::string mark = "**";
  if (!isWide(before) && !isWide(after)) return mark;
  if (before > ' ') mark.insert(mark.begin(), kUnseenLetter);
  if (after > ' ') mark += kUnseenLetter;
  return mark;
}

std::string disguisedLine(std::string_view line) {
  // With something before it, a line keeps its indentation and cannot begin a block.
  std::string result(isFenceOrBlank(line) ? "" : kUnseenPunctuation);
  for (char32_t before = ' '; !line.empty();) {
    if (before != '*' && line.starts_with("**") && !line.starts_with("***")) {
      line.remove_prefix(2);
      std::string_view rest = line;
      result += boldMarkBetween(before, rest.empty() ? U' ' : takeCharacter(rest));
      continue;
    }
    const char first = line.front();
    before = takeCharacter(line);
    if (kDisguisedBytes.find(first) == std::string_view::npos) {
      appendUtf8(result, before);
    } else {
      result += fmt::format("%{:x}%", static_cast<int>(first));
    }
  }
  return result;
}

std::string disguised(std::string_view source) {
  std::string result;
  while (!source.empty()) {
    const std::size_t length = std::min(source.find('\n'), source.size() - 1) + 1;
    result += disguisedLine(source.substr(0, length));
    source.remove_prefix(length);
  }
  return result;
}

std::string undisguised(std::string_view text) {
  constexpr int kHexadecimal = 16;
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '%') {
      const std::string_view digits = text.substr(at + 1, text.find('%', at + 1) - at - 1);
      int code = 0;
      std::from_chars(digits.data(), digits.data() + digits.size(), code, kHexadecimal);
      if (code != 0) result += static_cast<char>(code);
      at += digits.size() + 1;
    } else if (text[at] != kUnseenLetter) {
      result += text[at];
    }
  }
  return result;
}

std::string codeInBlock(cmark_node* block) {
  constexpr std::size_t kTabWidth = 4;
  // One word after the fence names the language. Anything longer is the author's text.
  const std::string info = undisguised(cmark_node_get_fence_info(block));
  std::string code = info.find(' ') == std::string::npos ? "" : info + "\n";
  for (const char byte : undisguised(cmark_node_get_literal(block))) {
    code += byte == '\t' ? std::string(kTabWidth, ' ') : std::string(1, byte);
  }
  code.erase(code.find_last_not_of('\n') + 1);
  return code;
}

// Two paragraphs have an empty line between them. A code block has margins of its own.
void beginMarkdownBlock(FormattedText& result, cmark_node* block) {
  if (result.text.empty()) return;
  const bool paragraphs = cmark_node_get_type(block) == CMARK_NODE_PARAGRAPH &&
                          cmark_node_get_type(cmark_node_previous(block)) == CMARK_NODE_PARAGRAPH;
  result.text += paragraphs ? "\n\n" : "\n";
}

}  // namespace

FormattedText fromMarkdown(std::string_view source) {
  if (source.find('`') == std::string_view::npos && source.find("**") == std::string_view::npos)
    return {std::string(source)};
  const std::string input = disguised(source);
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parse_document(input.data(), input.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()), cmark_iter_free);

  FormattedText result;
  int boldDepth = 0;
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    cmark_node* const node = cmark_iter_get_node(walk.get());
    const bool entering = cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER;
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_PARAGRAPH:
        if (entering) beginMarkdownBlock(result, node);
        break;
      case CMARK_NODE_CODE_BLOCK:
        beginMarkdownBlock(result, node);
        result.append(codeInBlock(node), TextFormat::CodeBlock);
        break;
      case CMARK_NODE_STRONG:
        boldDepth += entering ? 1 : -1;
        break;
      case CMARK_NODE_TEXT:
        result.append(undisguised(cmark_node_get_literal(node)), boldDepth > 0 ? TextFormat::Bold : TextFormat::Plain);
        break;
      case CMARK_NODE_CODE:
        result.append(undisguised(cmark_node_get_literal(node)), TextFormat::Code);
        break;
      case CMARK_NODE_SOFTBREAK:
      case CMARK_NODE_LINEBREAK:
        result.text += '\n';
        break;
      default:
        break;
    }
  }
  return result;
}

}  // namespace curling
