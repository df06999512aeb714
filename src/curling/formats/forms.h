// A file has one of three forms, and its content shows which.
#pragma once

#include "curling/formats/lesson.h"
#include "curling/formats/text_reader.h"

namespace curling {

enum class Form : std::uint8_t { Contest, Art, Lesson };

inline constexpr std::size_t kMaxFileBytes = std::size_t{64} << 20U;

// A BoardReader reads the boards of an input in any form. Text is streamed, but a lesson is read whole.
class BoardReader {
 public:
  explicit BoardReader(ByteSource bytes);  // This and next() throw InputError.

  std::optional<BoardEntry> next();
  Form form() const { return form_; }
  const Document& lesson() const { return lesson_.document; }  // This is empty unless the input is a lesson.
  // This returns the notes since the last call, on lines that may have been misread and stops that were not read.
  std::vector<InputError> takeNotes();
  // Call this after the last board. It returns a note if another board follows the final `0 0`.
  std::optional<InputError> ignoredBoardNote();
  bool skippedText() const { return text_ && text_->skippedText(); }

 private:
  std::optional<TextReader> text_;
  ReadLesson lesson_;
  std::size_t taken_ = 0;
  Form form_ = Form::Lesson;
};

// Reservations describe what was not read, or may have been misread.
struct Reservations {
  std::string fault;  // This is the error with its location, or is empty.
  std::string note;   // This has a few lines, or is empty.
  // These two say the same as sentences, for the window.
  std::string faultSentence;
  std::string noteSentences;
  bool ignoredBoards = false;
  bool skippedText = false;
};

struct ReadDocument : Reservations {
  Document document;  // This holds the boards before any error.
  Form form = Form::Contest;
};

ReadDocument readDocument(std::string_view bytes, std::string_view fileName);

}  // namespace curling
