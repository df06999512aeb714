#include "curling/formats/forms.h"

#include <algorithm>
#include <utility>

#include "curling/formats/titles.h"

namespace curling {
namespace {

constexpr std::size_t kReadBytes = 4096;
constexpr std::size_t kMostNotes = 3;

bool readMore(const ByteSource& source, std::string& text) {
  std::array<char, kReadBytes> buffer{};
  const std::size_t count = source(buffer);
  text.append(buffer.data(), count);
  return count > 0;
}

// There is no result while the text is too short to tell. `{"S.#", "#.G"}` is an array of rows, not a lesson.
std::optional<bool> beginsLesson(std::string_view text, bool whole) {
  const auto skipSpace = [&] { text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size())); };
  const std::optional<bool> unsure = whole ? std::optional(false) : std::nullopt;
  skipSpace();
  if (!text.starts_with('{')) return text.empty() ? unsure : false;
  text.remove_prefix(1);
  skipSpace();
  if (!text.starts_with('"')) return text.empty() ? unsure : text.starts_with('}');
  text.remove_prefix(std::min(text.find('"', 1), text.size() - 1) + 1);
  skipSpace();
  if (text.empty()) return whole ? std::optional(true) : std::nullopt;
  return !text.starts_with(',') && !text.starts_with('}');
}

std::string firstNotes(std::span<const InputError> notes, std::string_view fileName,
                       std::string (InputError::*write)(std::string_view) const) {
  std::string text;
  for (const InputError& note : notes.first(std::min(notes.size(), kMostNotes)))
    text += (text.empty() ? "" : "\n") + (note.*write)(fileName);
  if (notes.size() > kMostNotes)
    text += "\n" + say(Msg::MoreNotes, with<"count">(static_cast<std::int64_t>(notes.size() - kMostNotes)));
  return text;
}

}  // namespace

BoardReader::BoardReader(ByteSource bytes) {
  ByteSource source = decoded(std::move(bytes));
  std::string text;
  while (text.size() < kReadBytes && !beginsLesson(text, false).has_value() && readMore(source, text)) {
  }
  if (beginsLesson(std::string_view(text).substr(0, kReadBytes), true) != true) {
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
  if (!text_) {
    if (taken_ < lesson().boards.size()) return lesson().boards[taken_++];
    if (lesson_.fault) throw InputError(*lesson_.fault);
    return std::nullopt;
  }
  std::optional<TextBoard> read = text_->next();
  if (!read) return std::nullopt;
  if (taken_++ == 0 && read->isArt) form_ = Form::Art;
  BoardEntry entry{std::move(read->board)};
  if (!read->title.empty()) setTitleFromBytes(entry, read->title);
  return entry;
}

std::vector<InputError> BoardReader::takeNotes() {
  return text_ ? text_->takeDoubts() : std::exchange(lesson_.badStops, {});
}

std::optional<InputError> BoardReader::ignoredBoardNote() {
  const std::optional<std::int64_t> line = text_ ? text_->findIgnoredBoard() : std::nullopt;
  if (!line) return std::nullopt;
  return InputError(*line, 0, say(Msg::BoardIgnored));
}

ReadDocument readDocument(std::string_view bytes, std::string_view fileName) {
  ReadDocument read;
  std::vector<BoardEntry> entries;
  std::vector<InputError> notes;
  try {
    if (bytes.size() > kMaxFileBytes) throw InputError(1, 0, say(Msg::FileTooLarge));
    BoardReader reader(sourceOf(bytes));
    read.document = reader.lesson();
    while (std::optional<BoardEntry> entry = reader.next()) {
      entries.push_back(std::move(*entry));
      read.form = reader.form();
      std::ranges::move(reader.takeNotes(), std::back_inserter(notes));
    }
    const std::optional<InputError> ignored = reader.ignoredBoardNote();
    if (ignored) notes.insert(notes.begin(), *ignored);
    read.ignoredBoards = ignored.has_value();
    read.skippedText = reader.skippedText();
  } catch (const InputError& error) {
    read.fault = error.located(fileName);
    read.faultSentence = error.asSentence(fileName);
  }
  read.document.boards = SharedList(std::move(entries));
  read.note = firstNotes(notes, fileName, &InputError::asNote);
  read.noteSentences = firstNotes(notes, fileName, &InputError::asSentence);
  return read;
}

}  // namespace curling
