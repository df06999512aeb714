// This file measures, wraps and draws a scene's labels and paragraphs. Plain text is formatted text with one run.
#include "general/drawing/scene.h"
#include "general/language/characters.h"

namespace curling {
namespace {

constexpr std::size_t kLongestLine = 1200;  // This many bytes are more than fit on a line of any picture.
constexpr float kSmallestCodeBlock = 9;     // Lines of code that are still too long at this size are wrapped.
constexpr float kCodeTint = 0.09F;
// These are shares of the size of the type.
constexpr float kInlineCodeSize = 0.94F;
constexpr float kInlineCodePadding = 0.2F;
constexpr float kInlineCodeHeight = 1.2F;
constexpr float kInlineCodeDrop = 0.015F;  // This puts the code on the baseline of the text around it.
constexpr float kCodeBlockSize = 0.88F;
constexpr float kCodeBlockPadding = 0.55F;
constexpr float kCodeBlockMargin = 0.45F;
constexpr float kUnderlineDrop = 0.6F;
constexpr float kUnderlineWidth = 0.08F;

TextStyle styleOfRun(FormattedView run, const TextStyle& style) {
  if (run.formatAt(0) == TextFormat::Code) return {style.size * kInlineCodeSize, style.color, Font::Mono, style.align};
  return run.formatAt(0) == TextFormat::Bold ? style.bold() : style;
}

bool hasWideCharacter(std::string_view text) {
  while (!text.empty()) {
    if (isWide(takeCharacter(text))) return true;
  }
  return false;
}

FormattedView firstLineOf(FormattedView text) {
  return text.substr(0, text.text.substr(0, kLongestLine + 1).find('\n'));
}

// This takes a code block, or all that comes before the next one, off the front.
FormattedView takeSection(FormattedView& text) {
  const auto block = std::ranges::find(text.formats, TextFormat::CodeBlock);
  FormattedView section = text;
  if (block == text.formats.end()) {
    text = "";
  } else if (block == text.formats.begin()) {
    section = text.takeRun();
    if (text.text.starts_with('\n')) text = text.substr(1);
  } else {
    section = text.substr(0, block - text.formats.begin());
    text = text.substr(section.text.size());
  }
  return section;
}

// This is one more than can fit in the rectangle.
std::size_t tooManyLinesFor(Rect rect, const TextStyle& style) {
  const float lowest = std::min(style.size * kCodeBlockSize, kSmallestCodeBlock) * sizes::kLineSpacing;
  return static_cast<std::size_t>(std::max(rect.h + 2, 0.0F) / lowest) + 2;
}

bool endsWithin(Rect rect, float bottom) { return bottom <= rect.h + 2; }

}  // namespace

float Scene::formattedWidthOf(FormattedView text, const TextStyle& style) const {
  if (text.formats.empty()) return widthOf(text.text, style);
  float width = 0;
  while (!text.text.empty()) {
    const FormattedView run = text.takeRun();
    width += widthOf(run.text, styleOfRun(run, style));
    if (run.formatAt(0) == TextFormat::Code) width += 2 * kInlineCodePadding * style.size;
  }
  return width;
}

std::size_t Scene::fittingLength(FormattedView text, float width, const TextStyle& style) const {
  const auto whole = [&](std::size_t length) {
    while (length > 0 && isInsideCharacter(text.text, length)) --length;
    return length;
  };
  std::size_t fits = 0;
  std::size_t tooLong = std::min(text.text.size(), kLongestLine) + 1;
  for (std::size_t length = tooLong - 1; tooLong - fits > 1; length = (fits + tooLong) / 2) {
    if (formattedWidthOf(text.substr(0, whole(length)), style) <= width + 0.5F) {
      fits = length;
    } else {
      tooLong = length;
    }
  }
  return whole(fits);
}

void Scene::drawRuns(Vec left, FormattedView line, const TextStyle& style) {
  const float size = style.size;
  while (!line.text.empty()) {
    const FormattedView run = line.takeRun();
    const float width = formattedWidthOf(run, style);
    Vec at = left;
    if (run.formatAt(0) == TextFormat::Code) {
      box(Rect::around(left + Vec{width / 2, 0}, width, kInlineCodeHeight * size), {faded(theme().text, kCodeTint)},
          kInlineCodePadding * size);
      at = left + Vec{kInlineCodePadding * size, kInlineCodeDrop * size};
    }
    // The faces for Chinese and Japanese have only one weight.
    if (run.formatAt(0) == TextFormat::Bold && hasWideCharacter(run.text))
      box({left.x, left.y + kUnderlineDrop * size, width, std::max(kUnderlineWidth * size, 1.0F)}, {style.color});
    text(at, std::string(run.text), styleOfRun(run, style).aligned(Align::Left));
    left.x += width;
  }
}

float Scene::label(Rect rect, FormattedView text, const TextStyle& style) {
  const bool whole = fittingLength(text, rect.w, style) == text.text.size();
  FormattedText shown;
  shown.append(whole ? text : text.substr(0, fittingLength(text, rect.w - widthOf("…", style), style)));
  if (!whole) shown.text += "…";
  const float width = formattedWidthOf(shown, style);
  const Vec at{rect.x + rect.w * shareBefore(style.align), rect.centre().y};
  if (shown.formats.empty()) {
    this->text(at, std::move(shown.text), style);
  } else {
    drawRuns(at - Vec{width * shareBefore(style.align), 0}, shown, style);
  }
  return width;
}

FormattedView Scene::takeLine(FormattedView& text, float width, const TextStyle& style) const {
  const FormattedView line = firstLineOf(text);
  std::size_t length = fittingLength(line, width, style);
  if (length < line.text.size()) {
    // The rules see inline code that fits on a line as a letter and commas, and never break before a comma.
    std::string seen;
    for (FormattedView rest = line; !rest.text.empty();) {
      const FormattedView run = rest.takeRun();
      const bool unbroken = run.formatAt(0) == TextFormat::Code && formattedWidthOf(run, style) <= width;
      seen += unbroken ? "x" + std::string(run.text.size() - 1, ',') : std::string(run.text);
    }
    length = lineBreakWithin(seen, length);
  }
  text = text.substr(length);
  if (text.text.starts_with(' ') || text.text.starts_with('\n')) text = text.substr(1);
  return line.substr(0, length);
}

std::vector<std::string> Scene::wrap(std::string_view text, float width, const TextStyle& style,
                                     std::size_t mostLines) const {
  std::vector<std::string> lines;
  for (FormattedView rest = text; !rest.text.empty() && lines.size() < mostLines;)
    lines.emplace_back(takeLine(rest, width, style).text);
  return lines;
}

TextStyle Scene::styleOfCodeBlock(std::string_view code, float width, const TextStyle& around) const {
  TextStyle style{around.size * kCodeBlockSize, around.color, Font::Mono};
  while (!code.empty()) {
    const std::string_view line = firstLineOf(code).text;
    while (style.size > kSmallestCodeBlock && widthOf(line, style) > width)
      style.size = std::max(style.size - 0.5F, kSmallestCodeBlock);
    code.remove_prefix(std::min(line.size() + 1, code.size()));
  }
  return style;
}

WrappedParagraph Scene::layOut(FormattedView text, float width, const TextStyle& style, std::size_t mostLines) const {
  WrappedParagraph wrapped;
  const auto addLines = [&](FormattedView section, float indent, const TextStyle& type) {
    const float top = wrapped.height;
    for (std::size_t row = 0; !section.text.empty() && wrapped.lines.size() < mostLines; ++row) {
      const Rect rect{indent, top + toFloat(row) * type.pitch(), width - 2 * indent, type.pitch()};
      wrapped.lines.push_back({{}, rect, type});
      wrapped.lines.back().text.append(takeLine(section, rect.w, type));
      wrapped.height = top + toFloat(row + 1) * type.pitch();
    }
  };
  while (!text.text.empty() && wrapped.lines.size() < mostLines) {
    if (!wrapped.lines.empty()) wrapped.height += kCodeBlockMargin * style.size;
    const FormattedView section = takeSection(text);
    if (section.formatAt(0) != TextFormat::CodeBlock) {
      addLines(section, 0, style);
      continue;
    }
    const float top = wrapped.height;
    const float padding = kCodeBlockPadding * style.size;
    wrapped.height += padding;
    addLines(section.text, padding, styleOfCodeBlock(section.text, width - 2 * padding, style));
    wrapped.height += padding;
    wrapped.codeBlocks.push_back({0, top, width, wrapped.height - top});
  }
  return wrapped;
}

void Scene::draw(const WrappedParagraph& wrapped, Vec corner, std::optional<Rect> inView) {
  const auto placed = [&](Rect rect) { return Rect{corner.x + rect.x, corner.y + rect.y, rect.w, rect.h}; };
  const auto isSeen = [&](Rect rect) { return !inView || (rect.bottom() > inView->y && rect.y < inView->bottom()); };
  for (const Rect& block : wrapped.codeBlocks) {
    if (isSeen(placed(block))) box(placed(block), {faded(theme().text, kCodeTint)}, sizes::kControlRadius);
  }
  for (const WrappedParagraph::Line& line : wrapped.lines) {
    if (isSeen(placed(line.rect))) label(placed(line.rect), line.text, line.style);
  }
}

float Scene::heightOf(FormattedView text, float width, const TextStyle& style) const {
  constexpr std::size_t kMostLines = 200;
  return layOut(text, width, style, kMostLines).height;
}

bool Scene::fitParagraph(Rect rect, FormattedView text, TextStyle style, float smallest) {
  while (true) {
    const WrappedParagraph wrapped = layOut(text, rect.w, style, tooManyLinesFor(rect, style));
    const bool oneLine = wrapped.lines.size() <= 1 && wrapped.codeBlocks.empty();
    if (oneLine || endsWithin(rect, wrapped.height)) {
      draw(wrapped, {rect.x, rect.centre().y - wrapped.height / 2});
      return true;
    }
    if (style.size <= smallest) return false;
    style.size = std::max(style.size - 1, smallest);
  }
}

void Scene::paragraph(Rect rect, FormattedView text, const TextStyle& style) {
  if (fitParagraph(rect, text, style, sizes::kTinyText)) return;
  const auto fitting =
      std::ranges::count_if(layOut(text, rect.w, style, tooManyLinesFor(rect, style)).lines,
                            [&](const WrappedParagraph::Line& line) { return endsWithin(rect, line.rect.bottom()); });
  WrappedParagraph wrapped = layOut(text, rect.w, style, std::max<std::size_t>(fitting, 1));
  wrapped.lines.back().text.text += " …";
  draw(wrapped, {rect.x, rect.centre().y - wrapped.height / 2});
}

}  // namespace curling
