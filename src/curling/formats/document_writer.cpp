#include "curling/formats/document_writer.h"

#include <algorithm>

#include "curling/formats/text_writer.h"
#include "curling/formats/titles.h"

namespace curling {

DocumentWriter::DocumentWriter(Form form, const Document& head, LegacyTitles titles) : form_(form), titles_(titles) {
  if (form == Form::Lesson) frame_ = lessonFrame(head);
  if (!head.title.empty()) dropped_.insert(Msg::DroppedTitles);
  if (!head.translations.empty()) dropped_.insert(Msg::DroppedTranslations);
  if (!head.unknown.empty()) dropped_.insert(Msg::DroppedKeys);
}

std::string DocumentWriter::titleFor(const BoardEntry& entry) {
  const bool legacy = !entry.titleBytes.empty();
  const bool recode = legacy && titles_ == LegacyTitles::AsUtf8 && !hasUndecodedTitle(entry);
  const std::string& title = (legacy && !recode ? entry.titleBytes : entry.title).str();
  if (title.empty()) return "";
  if (form_ == Form::Contest || !survivesAsCaption(title, entry.board)) {
    dropped_.insert(Msg::DroppedTitles);
    return "";
  }
  recoded_ |= recode;
  return title + "\n";
}

std::string DocumentWriter::textOf(const BoardEntry& entry) {
  const bool first = std::exchange(first_, false);
  if (form_ == Form::Lesson) return (first ? frame_.head : ",\n") + lessonBoardText(entry);
  if (!entry.notes.empty()) dropped_.insert(Msg::DroppedNotes);
  if (entry.search && entry.search != SearchOptions{}) dropped_.insert(Msg::DroppedSearches);
  if (!entry.stops.empty()) dropped_.insert(Msg::DroppedStops);
  if (!entry.translations.empty()) dropped_.insert(Msg::DroppedTranslations);
  if (entry.run) dropped_.insert(Msg::DroppedRuns);
  if (entry.program) dropped_.insert(Msg::DroppedPrograms);
  if (!entry.unknown.empty()) dropped_.insert(Msg::DroppedKeys);
  const std::string title = titleFor(entry);
  return form_ == Form::Contest ? contestText(entry.board) : (first ? "" : "\n") + title + artText(entry.board);
}

std::string DocumentWriter::ending() const { return form_ == Form::Contest ? std::string(kContestEnd) : frame_.tail; }

std::vector<std::string> DocumentWriter::dropped() const {
  std::vector<std::string> names;
  for (const Msg what : {Msg::DroppedTitles, Msg::DroppedNotes, Msg::DroppedSearches, Msg::DroppedStops,
                         Msg::DroppedTranslations, Msg::DroppedRuns, Msg::DroppedPrograms, Msg::DroppedKeys}) {
    if (form_ != Form::Lesson && dropped_.contains(what)) names.push_back(say(what));
  }
  return names;
}

WrittenDocument writeDocument(const Document& document, Form form, FileStyle style) {
  using LegacyTitles = DocumentWriter::LegacyTitles;
  const bool needsUtf8 =
      style.encoding != Encoding::Unmarked || std::ranges::any_of(document.boards, [](const BoardEntry& entry) {
        return entry.titleBytes.empty() &&
               std::ranges::any_of(entry.title.str(), [](unsigned char byte) { return byte >= 0x80; });
      });
  DocumentWriter writer(form, document, needsUtf8 ? LegacyTitles::AsUtf8 : LegacyTitles::AsTheyWere);
  std::string text;
  for (const BoardEntry& entry : document.boards) text += writer.textOf(entry);
  text += writer.ending();
  if (form == Form::Contest && !style.sized) {
    const ReadDocument again = readDocument(withSeparators(text, style), "");
    style.sized = document.boards.size() > 1 || again.document.boards.size() != 1 ||
                  again.document.boards[0].board != document.boards[0].board;
  }
  return {bytesOf(form == Form::Lesson ? text : withSeparators(text, style), style), writer.dropped(),
          writer.recodedTitles()};
}

}  // namespace curling
