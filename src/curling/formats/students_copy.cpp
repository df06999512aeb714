#include "curling/formats/students_copy.h"

namespace curling {
namespace {

BoardEntry studentsCopyOf(const BoardEntry& entry, bool speakerNotes) {
  BoardEntry copy{entry.board, entry.title, entry.notes, entry.search};
  if (entry.run && entry.run->board() == entry.board) copy.run = entry.run;
  // Only a recorded program is of use to students. Edits since its run are the teacher's own draft.
  if (entry.program && entry.program->recording) {
    copy.program = programOf(entry.program->recording);
    copy.program->expected = entry.program->expected;
    copy.program->boardVariables = entry.program->boardVariables;
  }
  for (Stop stop : entry.stops) {
    if (!stop.fault.empty()) continue;
    stop.unknown.clear();
    if (stop.ask) stop.ask->unknown.clear();
    if (stop.exercise) stop.exercise->program.unknown = {};
    if (!speakerNotes) stop.speakerNotes.clear();
    copy.stops.add(std::move(stop));
  }
  copy.unit = entry.unit;
  copy.translations = entry.translations.keptFor({copy.title.str(), copy.notes.str(), copy.unit.str()}, copy.stops);
  return copy;
}

}  // namespace

std::string nameOfSourceIn(const BoardEntry& entry) {
  const BoardEntry copy = studentsCopyOf(entry, false);
  if (copy.program) return copy.program->name;
  return copy.run && !copy.run->source.empty() ? copy.run->name : "";
}

Document studentsCopyOf(const Document& document, const Sharing& sharing) {
  Document copy{.title = document.title, .translations = document.translations.keptFor({document.title.str()}, {})};
  for (const std::size_t index : sharing.boards)
    copy.boards.add(studentsCopyOf(document.boards[index], sharing.speakerNotes));
  return copy;
}

}  // namespace curling
