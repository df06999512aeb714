#include "features/your_code/model/source_file.h"

#include "curling/formats/encoding.h"
#include "general/platform/files.h"

namespace curling {
namespace {

constexpr std::chrono::milliseconds kBetweenLooksAtSource{300};

// There is no result if the file cannot be read, as while an editor is replacing it.
std::optional<std::string> contentOf(const std::filesystem::path& path) {
  try {
    return readWholeFile(path, kLargestSource);
  } catch (const FileError&) {
    return std::nullopt;
  }
}

}  // namespace

void SourceFile::open(const std::filesystem::path& path) {
  adopt(std::filesystem::absolute(path), readWholeFile(path, kLargestSource));
}

void SourceFile::adopt(std::filesystem::path path, std::string content) {
  close();
  path_ = std::move(path);
  content_ = std::move(content);
  text_ = withPlainLineEnds(shownText(bytes()));
  lookout_.emplace([this](Worker& worker) {
    while (worker.rest(kBetweenLooksAtSource)) {
      const std::optional<std::string> now = contentOf(path_);
      if (now && changed_.exchange(now != content_) != (now != content_)) wake_();
    }
  });
}

void SourceFile::close() {
  lookout_.reset();
  changed_ = false;
  path_.clear();
}

std::string SourceFile::name() const { return shownName(path_.filename()); }

std::string SourceFile::bytes() const { return decodedText(content_); }

bool SourceFile::differsOnDisk() const { return contentOf(path_).value_or(content_) != content_; }

std::vector<std::string> SourceFile::lossesOnSave() const {
  std::vector<std::string> losses;
  if (differsOnDisk()) losses.push_back(say(Msg::LosesChangeOnDisk));
  if (!isUtf8(bytes()))
    losses.push_back(say(decodedAsStated(bytes()) ? Msg::SourceBecomesUtf8 : Msg::SourceLosesBytes));
  return losses;
}

void SourceFile::save(const std::filesystem::path& path, const std::string& text) {
  const std::filesystem::path whole = std::filesystem::absolute(path);
  const bool keepsStyle = whole == path_;
  const bool crlf = keepsStyle && bytes().find("\r\n") != std::string::npos;
  std::string lines;
  for (const char letter : text) {
    if (letter == '\n' && crlf) lines += '\r';
    lines += letter;
  }
  std::string content = encoded(lines, keepsStyle ? encodingOf(content_) : Encoding::Unmarked);
  saveAtomically(whole, content);
  adopt(whole, std::move(content));
}

}  // namespace curling
