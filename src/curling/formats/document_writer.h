// This file writes a document in any of its forms.
#pragma once

#include "curling/formats/file_style.h"
#include "curling/formats/forms.h"
#include "curling/formats/lesson.h"

namespace curling {

// A DocumentWriter writes one board at a time, so that a stream of any length can be converted.
class DocumentWriter {
 public:
  // Titles whose encoding is not known always keep their bytes.
  enum class LegacyTitles : std::uint8_t { AsUtf8, AsTheyWere };

  // The boards of `head` are not used.
  DocumentWriter(Form form, const Document& head, LegacyTitles titles);

  std::string textOf(const BoardEntry& entry);
  std::string ending() const;
  // This names what the form could not hold, such as "titles" and "stops".
  std::vector<std::string> dropped() const;
  bool recodedTitles() const { return recoded_; }

 private:
  std::string titleFor(const BoardEntry& entry);

  Form form_;
  LegacyTitles titles_;
  LessonFrame frame_;
  std::set<Msg> dropped_;
  bool first_ = true;
  bool recoded_ = false;
};

struct WrittenDocument {
  std::string bytes;
  std::vector<std::string> dropped;
  bool recodedTitles = false;  // Titles keep their old encoding only if no other title needs UTF-8.
};
WrittenDocument writeDocument(const Document& document, Form form, FileStyle style = {});
inline std::string lessonText(const Document& document) { return writeDocument(document, Form::Lesson).bytes; }

}  // namespace curling
