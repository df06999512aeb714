// A SourcePanel shows a learner's source, with the lines of the current step highlighted. The user can edit it wherever
// it can also be run.
#pragma once

#include <map>

#include "app/ui/commands/commands.h"
#include "app/ui/workspace_ref.h"
#include "features/your_code/step_scene/source_lines.h"

namespace curling {

class SourcePanel {
 public:
  SourcePanel(Gui& gui, WorkspaceRef workspace, const Commands& commands)
      : gui_(gui), workspace_(workspace), commands_(commands) {}

  // At most one of the views is given. Without a view nothing is highlighted.
  void draw(Rect rect, const RunView* run, const RecordingView* recording, Look look);

 private:
  // This is what one frame shows beside the text.
  struct Marks {
    std::vector<LitLine> lit;  // The first of these lines is kept in view.
    std::map<Id, std::string> errors;
    const RunView* run = nullptr;
    const RecordingView* recording = nullptr;
  };

  Marks marksFor(const ProgramEntry& program, const RunView* run, const RecordingView* recording) const;
  void drawHeading(Rect row, const ProgramEntry& program);
  void drawGutter(Rect rect, Id line, const Marks& marks);
  void drawText(Rect row, Id line, const Marks& marks, const TextStyle& style, float rightInView);

  Gui& gui_;
  WorkspaceRef workspace_;
  const Commands& commands_;
  ChangeWatch boards_;
  std::optional<std::size_t> exerciseStop_;
  SharedText text_;
  SourceLanguage language_ = SourceLanguage::Python;
  SourceText source_{"", language_};
  std::size_t longestLine_ = 1;
  float textSize_ = 0;
};

// This draws lines in the same font as the source, without line numbers. If it `followsEnd`, the last line stays in
// view.
void drawPlainListing(Gui& gui, Msg id, Rect rect, std::string_view text, bool followsEnd = false);
// This draws a field for one of the program's texts.
void drawProgramField(Gui& gui, WorkspaceRef workspace, Msg name, Rect rect, SharedText ProgramEntry::* member,
                      FieldKind kind, float textSize);

Panel sourcePanel(ScreenContext& screen);

}  // namespace curling
