// A LiveProgram builds and runs a program in the background. Nothing is ever run unless the user asks for it.
#pragma once

#include <mutex>
#include <variant>

#include "app/model/task.h"
#include "features/your_code/replay/watching.h"

namespace curling {

// A program is either checked as a solution of Curling, or recorded as any other program is.
struct RunRequest {
  enum class Kind : std::uint8_t { Check, Record, CheckUnlessOther, RecordUnlessCurling };

  Kind kind = Kind::RecordUnlessCurling;
  WatchOrder boards;
  bool thenSearch = false;  // A correct answer on these boards starts a search for a wrong one.
  std::string input;        // This is for a recording.
};

class LiveProgram {
 public:
  struct Stage {
    std::string text;
    double share = 0;
  };
  using Result = std::variant<Run, SharedRecording>;

  LiveProgram(Wake wake, ToolsForSource toolsFor) : wake_(std::move(wake)), toolsFor_(std::move(toolsFor)) {}

  const std::string& name() const { return name_; }
  bool isBuilt() const { return tools_.watch != nullptr && problem_.empty(); }
  bool wasStartedWith(const std::string& text) const { return withPlainLineEnds(source_.text()) == text; }
  bool made(const Run& run) const {
    return tools_.watch != nullptr && run.name == name_ && run.source == source_.text();
  }

  // A pasted source that has not changed is not built again. A file is, since the files beside it may have changed.
  void start(Source source, RunRequest request);
  // This checks the program as it was last built.
  void runOn(std::vector<Board> input);
  // A recording then ends, and keeps what it has.
  void stopRecording() { stopped_ = true; }
  // This also clears problem().
  void cancel();
  void close();

  bool working() const { return task_.running(); }
  // This says whether start() began the run that is in progress, or was just taken.
  bool opening() const { return opening_; }
  Stage stage() const;
  // This is empty until a recording that is under way has something to show.
  SharedRecording recordingSoFar() const;
  std::optional<Result> take();
  // This says why the last run could not be made. It is empty if there was no problem.
  const std::string& problem() const { return problem_; }
  // This says whether the problem lies with this machine's tools, and not with the program.
  bool lacksTool() const { return lacksTool_; }

 private:
  void startTask(std::function<Result(const Waiter&)> work);
  SharedRecording record(const ProgramTools& tools, const std::string& input, const Waiter& waiter);

  Wake wake_;
  ToolsForSource toolsFor_;
  Source source_;
  std::string name_;
  ProgramTools tools_;
  std::string problem_;
  bool lacksTool_ = false;
  bool opening_ = false;
  std::atomic<bool> stopped_ = false;
  mutable std::mutex mutex_;  // This guards the next two members.
  Stage stage_;
  SharedRecording soFar_;
  Task<Result> task_;
};

}  // namespace curling
