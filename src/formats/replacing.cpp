#include "formats/replacing.h"

#include "formats/encoding.h"
#include "formats/lesson_page.h"
#include "formats/text_line.h"
#include "platform/files.h"
#include "puzzle/grid.h"
#include "text/catalog.h"

namespace curling {
namespace {

bool looksLike(std::string_view front, FileKind kind) {
  if (kind == FileKind::Png) return front.starts_with("\x89PNG");
  if (kind == FileKind::Page) return isOurPage(front);
  if (kind == FileKind::Lesson)
    return front.starts_with('{') && front.find("\"curling-lesson\"") != std::string_view::npos;
  if (kind == FileKind::Pdf) return front.starts_with("%PDF-");
  if (kind == FileKind::Gif) return front.starts_with("GIF8");
  const std::string text = decodedText(front);
  if (kind == FileKind::ContestText) return hasOnly(text, "0123456789 \t\r\n");
  // Its first element, after any declaration or comment.
  std::size_t tag = text.find_first_not_of(" \t\r\n");
  while (tag != kNone && (text.compare(tag, 2, "<?") == 0 || text.compare(tag, 2, "<!") == 0))
    tag = text.find('<', tag + 1);
  return tag != kNone && text.compare(tag, 4, "<svg") == 0;
}

}  // namespace

bool wouldReplace(const std::filesystem::path& path, FileKind kind, bool forced) {
  constexpr std::size_t kFrontBytes = 1U << 16U;
  constexpr std::array kNames{Msg::KindPng,         Msg::KindSvg,  Msg::KindGif,   Msg::KindPdf,
                              Msg::KindContestText, Msg::KindPage, Msg::KindLesson};
  std::error_code missing;
  if (!std::filesystem::is_regular_file(path, missing) || isStream(path)) return false;
  if (forced) return true;
  if (const std::string front = readFront(path, kFrontBytes); front.empty() || looksLike(front, kind)) return true;
  throw FileError(FileError::Verb::Save, path, say(Msg::OtherKindOfFile, with<"kind">(say(entryFor(kind, kNames)))));
}

}  // namespace curling
