#include "programs/cli/convert.h"

#include "curling/formats/document_writer.h"
#include "curling/formats/titles.h"
#include "programs/cli/streams.h"

namespace curling {

void runConvert(const CurlingCall& call) {
  // Up to this many bytes are held back, so that an error leaves no output. A lesson is of no use unless it is whole.
  const std::size_t mostHeld = call.form == Form::Lesson ? kMaxFileBytes : std::size_t{4} << 20U;
  Input input(call.file);
  std::optional<BoardEntry> entry = input.next();
  DocumentWriter writer(call.form, input.lesson(), DocumentWriter::LegacyTitles::AsUtf8);
  const std::string ending = writer.ending();
  std::string held;
  bool undecoded = false;
  for (; entry; entry = input.next()) {
    undecoded |= hasUndecodedTitle(*entry);
    const std::string text = writer.textOf(*entry);
    if (held.size() + text.size() + ending.size() > mostHeld) {
      if (call.form == Form::Lesson)
        fail(say(Msg::LessonTooLarge, with<"number">(std::to_string(input.boardNumber()))));
      print(held);
      held.clear();
    }
    held += text;
  }
  print(held);
  print(ending);
  if (const std::vector<std::string> dropped = writer.dropped(); !dropped.empty())
    printNote("curling: " + say(Msg::FormLeavesOut, with<"things">(listed(dropped))));
  if (undecoded && call.form != Form::Contest) printNote("curling: " + undecodedNote(input.name()));
  if (writer.recodedTitles()) printNote("curling: " + say(Msg::TitlesRecoded));
}

}  // namespace curling
