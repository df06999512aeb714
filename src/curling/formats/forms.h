// The three forms of a file, told apart by content.
#pragma once

#include "curling/formats/lesson.h"
#include "curling/formats/text_reader.h"

namespace curling {

enum class Form : std::uint8_t { Contest, Art, Lesson };

inline constexpr std::size_t kMaxFileBytes = std::size_t{64} << 20U;

// The boards of an input in any form. Text is streamed; a lesson is read whole.
class BoardReader {
 public:
  explicit BoardReader(ByteSource bytes);  // This and next() throw InputError.

  std::optional<BoardEntry> next();
  Form form() const { return form_; }
  const Document& lesson() const { return lesson_.document; }  // Empty for text.
  // About what has been read since the last call: lines that may have been misread, and stops that were not read.
  std::vector<std::string> takeNotes(std::string_view fileName);
  // After the last board: a note if another stands after the final `0 0`.
  std::optional<std::string> ignoredBoardNote(std::string_view fileName);
  bool skippedText() const { return text_ && text_->skippedText(); }

 private:
  std::optional<TextReader> text_;
  ReadLesson lesson_;
  std::size_t taken_ = 0;
  Form form_ = Form::Lesson;
};

// What was not read, or may have been misread.
struct Reservations {
  std::string fault;  // Located, or empty.
  std::string note;   // A few lines, or empty.
  bool ignoredBoards = false;
  bool skippedText = false;
};

struct ReadDocument : Reservations {
  Document document;  // The boards before any fault.
  Form form = Form::Contest;
};

ReadDocument readDocument(std::string_view bytes, std::string_view fileName);

}  // namespace curling
