#include "formats/forms.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/lesson.h"
#include "formats/text_writer.h"

namespace curling {
namespace {

constexpr std::size_t kReadBytes = 4096;

bool readMore(const ByteSource& source, std::string& text) {
  std::array<char, kReadBytes> buffer{};
  const std::size_t count = source(buffer);
  text.append(buffer.data(), count);
  return count > 0;
}

std::string firstTwoMarks(std::string_view text) {
  std::string marks;
  for (const char c : text) {
    if (marks.size() < 2 && std::string_view(" \t\r\n").find(c) == std::string_view::npos) marks += c;
  }
  return marks;
}

}  // namespace

PageReader::PageReader(ByteSource bytes) {
  ByteSource source = decoded(std::move(bytes));
  std::string text;
  while (text.size() < kReadBytes && firstTwoMarks(text).size() < 2 && readMore(source, text)) {
  }
  if (firstTwoMarks(text) != "{\"" && firstTwoMarks(text) != "{}") {
    text_.emplace(prepend(std::move(text), std::move(source)));
    form_ = Form::Contest;
    return;
  }
  while (readMore(source, text)) {
    if (text.size() > kMaxFileBytes) throw InputError(1, 0, kFileTooLarge);
  }
  lesson_ = readLesson(text);
}

std::optional<Page> PageReader::next() {
  if (!text_) return taken_ < lesson_.pages.size() ? std::optional(*lesson_.pages[taken_++]) : std::nullopt;
  std::optional<TextBoard> read = text_->next();
  if (!read) return std::nullopt;
  if (taken_++ == 0 && read->isArt) form_ = Form::Art;
  return Page{std::move(read->board), std::move(read->title)};
}

std::optional<std::string> PageReader::ignoredBoardNote(std::string_view fileName) {
  const std::optional<std::int64_t> line = text_ ? text_->findIgnoredBoard() : std::nullopt;
  if (!line) return std::nullopt;
  return fmt::format("{}:{}: note: a board after the final \"0 0\" is ignored", fileName, *line);
}

ReadDocument readDocument(std::string_view bytes, std::string_view fileName) {
  ReadDocument read;
  try {
    if (bytes.size() > kMaxFileBytes) throw InputError(1, 0, kFileTooLarge);
    PageReader reader(sourceOf(bytes));
    read.document = {.title = reader.lesson().title, .unknown = reader.lesson().unknown};
    while (std::optional<Page> page = reader.next()) {
      read.document.add(std::move(*page));
      read.form = reader.form();
    }
    read.note = reader.ignoredBoardNote(fileName).value_or("");
    read.skippedText = reader.skippedText();
  } catch (const InputError& error) {
    read.fault = error.located(fileName);
  }
  return read;
}

std::string documentText(const Document& document, Form form) {
  if (form == Form::Lesson) return lessonText(document);
  std::string text;
  for (const auto& page : document.pages) {
    text += form == Form::Contest ? contestText(page->board)
                                  : (text.empty() ? "" : "\n") + artText(page->board, page->title);
  }
  return form == Form::Contest ? text.append(kContestEnd) : text;
}

std::vector<std::string> droppedIn(const Document& document, Form form) {
  std::vector<std::string> dropped;
  const auto note = [&](const char* what, bool whole, auto inPage) {
    const auto has = [&](const auto& page) { return inPage(*page); };
    if (form != Form::Lesson && (whole || std::ranges::any_of(document.pages, has))) dropped.emplace_back(what);
  };
  note("titles", !document.title.empty(), [&](const Page& page) {
    return !page.title.empty() && (form == Form::Contest || !survivesAsCaption(page.title));
  });
  note("notes", false, [](const Page& page) { return !page.notes.empty(); });
  note("search settings", false, [](const Page& page) { return page.search && page.search != SearchOptions{}; });
  note("stops", false, [](const Page& page) { return !page.stops.empty(); });
  note("keys from another version", !document.unknown.empty(), [](const Page& page) { return !page.unknown.empty(); });
  return dropped;
}

}  // namespace curling
