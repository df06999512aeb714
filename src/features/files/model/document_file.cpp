#include "features/files/model/document_file.h"

#include "curling/formats/document_writer.h"
#include "features/your_code/model/examples.h"
#include "general/platform/encodings.h"
#include "general/platform/files.h"
#include "general/platform/host.h"

namespace curling {
namespace {

std::size_t hashOf(std::string_view bytes) { return std::hash<std::string_view>{}(bytes); }

// A recording is not the user's own work, since a run makes it again.
bool haveSameTexts(const std::optional<ProgramEntry>& a, const std::optional<ProgramEntry>& b) {
  const ProgramEntry one = a.value_or(ProgramEntry{});
  const ProgramEntry other = b.value_or(ProgramEntry{});
  return std::tie(one.source, one.input, one.expected) == std::tie(other.source, other.input, other.expected);
}

}  // namespace

DocumentFile DocumentFile::fromText(std::string_view bytes, const std::string& name) {
  const ReadDocument read = readDocument(bytes, name);
  if (read.document.boards.empty()) throw LocatedError(read.fault, read.faultSentence);
  DocumentFile file(read.document, name);
  file.form_ = read.form;
  file.style_ = styleOf(bytes);
  file.contentHash = hashOf(bytes);
  file.reservations_ = static_cast<const Reservations&>(read);
  return file;
}

DocumentFile DocumentFile::open(const std::filesystem::path& path) {
  DocumentFile file = fromText(readWholeFile(path, kMaxFileBytes), shownPath(path));
  file.path_ = std::filesystem::absolute(path).lexically_normal();
  file.name_ = shownName(path.filename());
  return file;
}

DocumentFile DocumentFile::fromLink(const Link& link) {
  Document document;
  document.boards.add(entryOf(link));
  return DocumentFile(document);
}

void DocumentFile::requireWhole() const {
  if (!fault().empty()) throw LocatedError(fault(), reservations_.faultSentence);
}

bool DocumentFile::differsFrom(const Document& document) const {
  if (form_ == Form::Lesson && !path_.empty()) return document != saved_;
  const auto sameButForSearch = [](const BoardEntry& a, const BoardEntry& b) {
    // Reading a title's bytes in another encoding changes nothing in the file.
    const bool sameTitle = a.title == b.title || (!a.titleBytes.empty() && a.titleBytes == b.titleBytes);
    return sameTitle && haveSameTexts(a.program, b.program) &&
           std::tie(a.board, a.notes, a.stops, a.run, a.translations) ==
               std::tie(b.board, b.notes, b.stops, b.run, b.translations);
  };
  return document.title != saved_.title || !document.boards.matches(saved_.boards, sameButForSearch);
}

bool DocumentFile::isOwnPath(const std::filesystem::path& path) const {
  std::error_code missing;
  return !path_.empty() && std::filesystem::equivalent(path, path_, missing);
}

FileStyle DocumentFile::styleFor(const std::filesystem::path& path) const {
  return isOwnPath(path) ? style_ : styleForExtension(utf8Of(path.extension()));
}

std::vector<std::string> DocumentFile::lossesOnSave(const Document& document, const std::filesystem::path& path,
                                                    Form form) const {
  std::vector<std::string> losses;
  const WrittenDocument written =
      form == Form::Lesson ? WrittenDocument{} : writeDocument(document, form, styleFor(path));
  if (!written.dropped.empty()) {
    losses.push_back(form == Form::Art ? say(Msg::ArtCannotHold, with<"things">(listed(written.dropped)))
                                       : say(Msg::ContestTextCannotHold, with<"things">(listed(written.dropped))));
  }
  if (!isOwnPath(path)) return losses;
  if (written.recodedTitles) losses.push_back(say(Msg::LosesEncoding));
  if (!fault().empty()) losses.push_back(say(Msg::LosesUnread, with<"fault">(reservations_.faultSentence)));
  if (reservations_.ignoredBoards) losses.push_back(say(Msg::LosesIgnoredBoards));
  if (reservations_.skippedText && fault().empty()) losses.push_back(say(Msg::LosesOtherLines));
  try {
    const std::string onDisk = readWholeFile(path, kMaxFileBytes);
    if (hashOf(onDisk) != contentHash) losses.push_back(say(Msg::LosesChangeOnDisk));
    if (losses.empty() && form == form_ && form != Form::Lesson &&
        !laidOutAlike(onDisk, writeDocument(saved_, form, style_).bytes))
      losses.push_back(say(Msg::LosesLayout));
  } catch (const FileError& error) {
    losses.push_back(say(Msg::MayHaveChanged, with<"cause">(error.what())));
  }
  return losses;
}

void DocumentFile::save(const Document& document, const std::filesystem::path& path, Form form) {
  const FileStyle style = styleFor(path);
  const std::string bytes = writeDocument(document, form, style).bytes;
  if (bytes.size() > kMaxFileBytes) throw FileError(FileError::Verb::Save, path, say(Msg::WouldBeTooLarge));
  saveAtomically(path, bytes);
  *this = DocumentFile(document, shownName(path.filename()));
  path_ = std::filesystem::absolute(path).lexically_normal();
  form_ = form;
  style_ = style;
  contentHash = hashOf(bytes);
}

}  // namespace curling
