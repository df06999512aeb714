// The three forms of a file, told apart by content.
#pragma once

#include "formats/document.h"
#include "formats/text_reader.h"

namespace curling {

enum class Form : std::uint8_t { Contest, Art, Lesson };

inline constexpr std::size_t kMaxFileBytes = std::size_t{64} << 20U;

// The boards of an input in any form. Text is streamed; a lesson is read whole.
class BoardReader {
 public:
  explicit BoardReader(ByteSource bytes);  // This and next() throw InputError.

  std::optional<BoardEntry> next();
  Form form() const { return form_; }
  const Document& lesson() const { return lesson_; }  // Empty for text.
  // After the last board: a note if another stands after the final `0 0`.
  std::optional<std::string> ignoredBoardNote(std::string_view fileName);
  bool skippedText() const { return text_ && text_->skippedText(); }

 private:
  std::optional<TextReader> text_;
  Document lesson_;
  std::size_t taken_ = 0;
  Form form_ = Form::Lesson;
};

struct ReadDocument {
  Document document;  // The boards before any fault.
  Form form = Form::Contest;
  std::string fault;  // Located, or empty.
  std::string note;   // About an ignored board, or empty.
  bool skippedText = false;
};

ReadDocument readDocument(std::string_view bytes, std::string_view fileName);
std::string documentText(const Document& document, Form form);
// What the form cannot hold of this document, such as "titles" and "stops".
std::vector<std::string> droppedIn(const Document& document, Form form);

}  // namespace curling
