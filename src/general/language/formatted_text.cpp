#include "general/language/formatted_text.h"

#include <algorithm>

#include "general/language/catalog.h"
#include "general/language/characters.h"

namespace curling {
namespace {

bool meetAtCodeBlock(FormattedView first, FormattedView second) {
  if (first.text.empty() || second.text.empty() || first.text.ends_with('\n') || second.text.starts_with('\n'))
    return false;
  return first.formatAt(first.text.size() - 1) == TextFormat::CodeBlock || second.formatAt(0) == TextFormat::CodeBlock;
}

}  // namespace

FormattedView FormattedView::substr(std::size_t at, std::size_t length) const {
  const std::span<const TextFormat> rest = formats.subspan(std::min(at, formats.size()));
  return {text.substr(at, length), rest.first(std::min(length, rest.size()))};
}

FormattedView FormattedView::takeRun() {
  std::size_t length = formats.empty() ? text.size() : 0;
  while (length < text.size() && formatAt(length) == formatAt(0)) ++length;
  const FormattedView run = substr(0, length);
  *this = substr(length);
  return run;
}

void FormattedText::append(std::string_view more, TextFormat format) {
  if (format != TextFormat::Plain && !more.empty()) {
    formats.resize(text.size(), TextFormat::Plain);
    formats.resize(text.size() + more.size(), format);
  }
  text += more;
}

void FormattedText::append(FormattedView more) {
  if (meetAtCodeBlock(*this, more)) text += '\n';
  while (!more.text.empty()) {
    const FormattedView run = more.takeRun();
    append(run.text, run.formatAt(0));
  }
}

void FormattedText::appendSentence(FormattedView sentence) {
  if (sentence.text.empty()) return;
  if (!text.empty() && !endsWithWideStop(text) && !meetAtCodeBlock(*this, sentence)) text += say(Msg::BetweenSentences);
  append(sentence);
}

bool FormattedText::hasCodeBlock() const { return std::ranges::find(formats, TextFormat::CodeBlock) != formats.end(); }

}  // namespace curling
