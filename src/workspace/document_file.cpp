#include "workspace/document_file.h"

#include <algorithm>

#include "platform/files.h"

namespace curling {
namespace {

std::size_t hashOf(std::string_view bytes) { return std::hash<std::string_view>{}(bytes); }

}  // namespace

DocumentFile DocumentFile::fromText(std::string_view bytes, const std::string& name) {
  ReadDocument read = readDocument(bytes, name);
  if (read.document.boards.empty()) throw LocatedError(read.fault);
  DocumentFile file(std::move(read.document), name);
  file.form_ = read.form;
  file.contentHash = hashOf(bytes);
  file.fault_ = read.fault;
  file.note_ = read.note;
  file.skippedText_ = read.skippedText;
  return file;
}

DocumentFile DocumentFile::open(const std::filesystem::path& path) {
  DocumentFile file = fromText(readWholeFile(path, kMaxFileBytes), utf8Of(path));
  file.path_ = std::filesystem::absolute(path).lexically_normal();
  file.name_ = validUtf8(utf8Of(path.filename()));
  return file;
}

bool DocumentFile::differsFrom(const Document& document) const {
  if (form_ == Form::Lesson && !path_.empty()) return document != saved_;
  const auto sameButForSearch = [](const auto& a, const auto& b) {
    return a == b ||
           std::tie(a->board, a->title, a->notes, a->stops) == std::tie(b->board, b->title, b->notes, b->stops);
  };
  return document.title != saved_.title || !std::ranges::equal(document.boards, saved_.boards, sameButForSearch);
}

bool DocumentFile::isOwnPath(const std::filesystem::path& path) const {
  std::error_code missing;
  return !path_.empty() && std::filesystem::equivalent(path, path_, missing);
}

std::vector<std::string> DocumentFile::lossesOnSave(const Document& document, const std::filesystem::path& path,
                                                    Form form) const {
  std::vector<std::string> losses;
  if (const std::vector<std::string> dropped = droppedIn(document, form); !dropped.empty()) {
    losses.push_back(form == Form::Art ? say(Msg::ArtCannotHold, with<"things">(listed(dropped)))
                                       : say(Msg::ContestTextCannotHold, with<"things">(listed(dropped))));
  }
  if (!isOwnPath(path)) return losses;
  if (!fault_.empty()) losses.push_back(say(Msg::LosesUnread, with<"fault">(fault_)));
  if (!note_.empty()) losses.push_back(say(Msg::LosesIgnoredBoards));
  if (skippedText_ && fault_.empty()) losses.push_back(say(Msg::LosesOtherLines));
  try {
    if (hashOf(readWholeFile(path, kMaxFileBytes)) != contentHash) {
      losses.push_back(say(Msg::LosesChangeOnDisk));
    }
  } catch (const FileError& error) {
    losses.push_back(say(Msg::MayHaveChanged, with<"cause">(error.what())));
  }
  return losses;
}

void DocumentFile::save(const Document& document, const std::filesystem::path& path, Form form) {
  const std::string bytes = documentText(document, form);
  if (bytes.size() > kMaxFileBytes) throw FileError(FileError::Verb::Save, path, say(Msg::WouldBeTooLarge));
  saveAtomically(path, bytes);
  *this = DocumentFile(document, validUtf8(utf8Of(path.filename())));
  path_ = std::filesystem::absolute(path).lexically_normal();
  form_ = form;
  contentHash = hashOf(bytes);
}

}  // namespace curling
