// Where a document came from, and what saving it would lose.
#pragma once

#include <filesystem>

#include "curling/formats/file_style.h"
#include "curling/formats/forms.h"
#include "curling/formats/link.h"

namespace curling {

class DocumentFile {
 public:
  // A document that has no file yet.
  explicit DocumentFile(Document document, std::string name = say(Msg::UntitledFile))
      : name_(std::move(name)), saved_(std::move(document)) {}
  // Opens the boards before any fault. Throws std::runtime_error if there are none.
  static DocumentFile open(const std::filesystem::path& path);
  static DocumentFile fromText(std::string_view bytes, const std::string& name);

  static DocumentFile fromLink(const Link& link);

  const std::filesystem::path& path() const { return path_; }
  const std::string& name() const { return name_; }
  Form form() const { return form_; }
  const Document& saved() const { return saved_; }
  // About what was not read, or empty.
  const std::string& fault() const { return reservations_.fault; }
  const std::string& note() const { return reservations_.note; }

  // Trying other search settings is a change only to a lesson on disk, which keeps them.
  bool differsFrom(const Document& document) const;
  // One sentence for each thing that this save would drop or change.
  std::vector<std::string> lossesOnSave(const Document& document, const std::filesystem::path& path, Form form) const;
  // Throws FileError and then changes nothing.
  void save(const Document& document, const std::filesystem::path& path, Form form);

  std::size_t contentHash = 0;  // Of the bytes that the document is based on, to notice a change on disk.

 private:
  bool isOwnPath(const std::filesystem::path& path) const;
  FileStyle styleFor(const std::filesystem::path& path) const;

  std::filesystem::path path_;
  std::string name_;
  Form form_ = Form::Lesson;
  Document saved_;
  FileStyle style_;
  Reservations reservations_;
};

}  // namespace curling
