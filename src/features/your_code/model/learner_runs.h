// LearnerRuns keeps the learner's program in the document, runs it, and gives each result its board.
// At an exercise, the program is the student's own copy of the exercise, and the document does not change.
#pragma once

#include "curling/document/document.h"
#include "features/your_code/model/exercise_work.h"
#include "features/your_code/model/live_program.h"
#include "features/your_code/model/source_file.h"

namespace curling {

class Workspace;

// The command line can give a program the boards to be checked on, or the input to be recorded with.
struct GivenInput {
  WatchOrder boards;
  std::optional<std::string> text;
};

class LearnerRuns {
 public:
  LearnerRuns(Workspace& workspace, const std::filesystem::path& settingsFolder, const Wake& wake,
              ToolsForSource toolsFor)
      : workspace_(workspace), work_(settingsFolder), file_(wake), live_(wake, std::move(toolsFor)) {}

  const LiveProgram& live() const { return live_; }
  const SourceFile& file() const { return file_; }
  // This is the exercise of the current stop while Your code shows it, or else null.
  const Exercise* exercise() const;
  void keepExercisesInMemory() { work_ = ExerciseWork({}); }
  // This returns whether the work on an exercise has begun to be at risk since the last call.
  bool takeFailureToStore() { return work_.takeFailure(); }
  // This returns the current board's program. A board that has only a run gives the source of that run.
  ProgramEntry program() const;
  // While a program is being recorded, this is its recording so far.
  SharedRecording recording() const;
  // This is the recording that the current one has replaced, or with which the exercise began. It may be empty.
  SharedRecording earlierRecording() const;
  // This says whether the open file is the one that the current board's program came from.
  bool isFromFile() const;
  bool hasUnsavedEdits() const { return isFromFile() && program().source.str() != file_.text(); }
  // A program that came with a lesson may be anybody's, so the user must agree before it runs on a desktop.
  bool needsConsent() const;
  void giveConsent() { consented_ = true; }

  // The program gets a board of its own, or takes over the board of its last run. open() throws FileError.
  void open(const std::filesystem::path& path, const GivenInput& input = {});
  void begin(const ProgramEntry& program);
  void edit(const std::function<void(ProgramEntry&)>& change);
  // The breakpoints move with their lines. If another program takes the text's place, the old one's name, expected
  // output, recording and run go.
  void editSource(const std::string& source);
  // If the program has finished on the old input, the expected output belonged to that input, and goes.
  void editInput(const std::string& input);
  void saveAs(const std::filesystem::path& path);
  void resetExercise();
  void resetAllExercises();

  // Both first take the open file as it is now, and throw FileError if they cannot. run() does not do so if that would
  // replace edits.
  void run();
  void runFileAgain();
  // This records the program without first trying whether it solves Curling.
  void record() { start({RunRequest::Kind::Record}); }
  // This changes between the check as a solution of Curling and the recording of lines and variables.
  void switchView();
  bool canRunHere() const;
  void runHere();
  // A recording that has begun keeps what it has.
  void stop();
  void cancel() { live_.cancel(); }
  void close();
  // This takes a finished run into the document, and starts a run if an edit needs one. No dialog may be open.
  void update();

 private:
  std::string codeOfExercise() const;
  void reloadIfChanged();
  void start(RunRequest request);
  bool ownsBoard() const;
  std::vector<Board> inputHere() const;
  void placeRun(const SharedRun& run);
  void placeRecording(const SharedRecording& recording);
  void addBoardFor(BoardEntry entry);

  Workspace& workspace_;
  ExerciseWork work_;
  SourceFile file_;
  LiveProgram live_;
  bool consented_ = false;
  bool keepsRun_ = false;      // The recording that is under way is of a solution of Curling.
  std::size_t startedOn_ = 0;  // This is the workspace's count of boards shown when the run began.
  std::string startedIn_;      // This is the code of the exercise in which the run began, or is empty.
  SharedRecording replaced_;
  SharedRecording replacement_;
  std::optional<Board> triedOn_;  // A run that failed or was cancelled is not started again until the user asks.
};

}  // namespace curling
