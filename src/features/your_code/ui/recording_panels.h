// These panels show any program, line by line.
#pragma once

#include "app/ui/commands/commands.h"
#include "app/ui/panels/steering.h"
#include "features/your_code/step_scene/call_tree_picture.h"
#include "features/your_code/step_scene/variables_picture.h"

namespace curling {

// An OutcomeCard says what the whole recording shows. A click on a sentence goes to its step.
class OutcomeCard {
 public:
  // This cuts the card's room from the top of the rectangle.
  void draw(ScreenContext& screen, Rect& rect, const RecordingView& view);

 private:
  struct Statement {
    std::string text;
    Color Theme::* color;
    std::optional<Id> step;
  };
  struct Subject {
    const Recording* recording = nullptr;
    SharedText expected;
    const Recording* earlier = nullptr;
    Language in = Language::English;
    bool operator==(const Subject&) const = default;
  };

  void describe(const Recording& recording, const LearnerRuns& learner);

  SharedRecording kept_;  // This keeps the subject's address from being used again.
  Subject subject_;
  std::vector<Statement> statements_;
};

// Each program lies on a board. If the document has other programs than the current one, this offers them in a row.
class ProgramSwitcher {
 public:
  bool isNeeded(WorkspaceRef workspace);
  void draw(Gui& gui, WorkspaceRef workspace, Rect row) const;

 private:
  ChangeWatch revisions_;
  ChangeWatch documents_;
  std::vector<std::size_t> boards_;  // These boards have programs.
};

// This is the state that the panels of a recording keep from one frame to the next.
struct RecordingPanels {
  CallTreePicture tree;
  Camera camera;
  Steering steering;
  VariablesPicture variables;
  OutcomeCard outcome;
  ProgramSwitcher switcher;
  std::optional<Id> revealedStep;  // The variables were scrolled to the change of this step.
  std::optional<Msg> textPane;
  std::optional<Msg> pane;
};

Panel callTreePanel(ScreenContext& screen);
Panel variablesPanel(ScreenContext& screen);
Panel inputPanel(ScreenContext& screen);
Panel expectedPanel(ScreenContext& screen);
Panel outputPanel(ScreenContext& screen);
void drawRecordedFrames(Gui& gui, WorkspaceRef workspace, Rect rect, const RecordingView& view);
// This describes the step in words, with its badge.
void drawStepSentence(Gui& gui, Rect rect, const RecordingView& view, float textSize);

// This is defined in program_welcome.cpp. The welcome takes the tree's place until there is a recording.
void drawProgramWelcome(ScreenContext& screen, Rect rect);

Layout recordingLayout(ScreenContext& screen);
Layout presentedRecording(ScreenContext& screen);

}  // namespace curling
