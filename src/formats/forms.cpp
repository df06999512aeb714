#include "formats/forms.h"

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

BoardReader::BoardReader(ByteSource bytes) {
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
    if (text.size() > kMaxFileBytes) throw InputError(1, 0, say(Msg::FileTooLarge));
  }
  lesson_ = readLesson(text);
}

std::optional<BoardEntry> BoardReader::next() {
  if (!text_) return taken_ < lesson_.boards.size() ? std::optional(*lesson_.boards[taken_++]) : std::nullopt;
  std::optional<TextBoard> read = text_->next();
  if (!read) return std::nullopt;
  if (taken_++ == 0 && read->isArt) form_ = Form::Art;
  return BoardEntry{std::move(read->board), std::move(read->title)};
}

std::optional<std::string> BoardReader::ignoredBoardNote(std::string_view fileName) {
  const std::optional<std::int64_t> line = text_ ? text_->findIgnoredBoard() : std::nullopt;
  if (!line) return std::nullopt;
  return say(Msg::BoardIgnored, with<"file">(fileName), with<"line">(std::to_string(*line)));
}

ReadDocument readDocument(std::string_view bytes, std::string_view fileName) {
  ReadDocument read;
  try {
    if (bytes.size() > kMaxFileBytes) throw InputError(1, 0, say(Msg::FileTooLarge));
    BoardReader reader(sourceOf(bytes));
    read.document = {.title = reader.lesson().title, .unknown = reader.lesson().unknown};
    while (std::optional<BoardEntry> entry = reader.next()) {
      read.document.add(std::move(*entry));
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
  for (const auto& entry : document.boards) {
    text += form == Form::Contest ? contestText(entry->board)
                                  : (text.empty() ? "" : "\n") + artText(entry->board, entry->title);
  }
  return form == Form::Contest ? text.append(kContestEnd) : text;
}

std::vector<std::string> droppedIn(const Document& document, Form form) {
  std::vector<std::string> dropped;
  const auto note = [&](Msg what, bool whole, auto inEntry) {
    const auto has = [&](const auto& entry) { return inEntry(*entry); };
    if (form != Form::Lesson && (whole || std::ranges::any_of(document.boards, has))) dropped.push_back(say(what));
  };
  note(Msg::DroppedTitles, !document.title.empty(), [&](const BoardEntry& entry) {
    return !entry.title.empty() && (form == Form::Contest || !survivesAsCaption(entry.title));
  });
  note(Msg::DroppedNotes, false, [](const BoardEntry& entry) { return !entry.notes.empty(); });
  note(Msg::DroppedSearches, false,
       [](const BoardEntry& entry) { return entry.search && entry.search != SearchOptions{}; });
  note(Msg::DroppedStops, false, [](const BoardEntry& entry) { return !entry.stops.empty(); });
  note(Msg::DroppedKeys, !document.unknown.empty(), [](const BoardEntry& entry) { return !entry.unknown.empty(); });
  return dropped;
}

}  // namespace curling
