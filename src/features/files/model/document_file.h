// A DocumentFile knows where a document came from, and what saving it would lose.
#pragma once

#include <filesystem>

#include "curling/formats/file_style.h"
#include "curling/formats/forms.h"
#include "curling/formats/link.h"

namespace curling {

class DocumentFile {
 public:
  // This constructor is for a document that has no file yet.
  explicit DocumentFile(Document document, std::string name = say(Msg::UntitledFile))
      : name_(std::move(name)), saved_(std::move(document)) {}
  // This opens the boards that come before any error in the file. It throws std::runtime_error if there are none.
  static DocumentFile open(const std::filesystem::path& path);
  static DocumentFile fromText(std::string_view bytes, const std::string& name);

  static DocumentFile fromLink(const Link& link);

  const std::filesystem::path& path() const { return path_; }
  const std::string& name() const { return name_; }
  Form form() const { return form_; }
  const Document& saved() const { return saved_; }
  // These two messages describe what was not read. Each may be empty.
  const std::string& fault() const { return reservations_.fault; }
  const std::string& note() const { return reservations_.note; }
  const Reservations& reservations() const { return reservations_; }
  // This throws LocatedError if a part of the file could not be read.
  void requireWhole() const;

  // Different search settings count as a change only for a lesson on disk, because only a lesson stores them.
  bool differsFrom(const Document& document) const;
  // This returns one sentence for each thing that the save would drop or change.
  std::vector<std::string> lossesOnSave(const Document& document, const std::filesystem::path& path, Form form) const;
  // If the save fails, this throws FileError and changes nothing.
  void save(const Document& document, const std::filesystem::path& path, Form form);

  std::size_t contentHash = 0;  // This hashes the bytes that the document is based on, to detect a change on disk.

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
