// ClassMarks reads a class and marks it in the background. It keeps the result until another class is opened.
#pragma once

#include "app/model/task.h"
#include "features/marking/marks/marking.h"

namespace curling {

bool holdsAnswers(const std::filesystem::path& path);

class ClassMarks {
 public:
  enum class Stage : std::uint8_t { Empty, Reading, Unsafe, Open };

  ClassMarks(Wake wake, MarkingTools tools) : wake_(std::move(wake)), tools_(std::move(tools)) {}

  // A desktop delivers dropped files one by one, so an answers file joins those that were opened just before it.
  void open(const std::filesystem::path& path);
  void close();
  // This goes on to the marking once the class has been read.
  void update();
  // The teacher trusts the programs, although nothing confines them.
  void markUnconfined();
  void stop();
  // Answers do not count, because their tables are made again at once.
  bool hasUnsavedMarks() const { return marking_ && marking_->done() > savedMarks_; }
  void noteSaved(std::size_t marks) { savedMarks_ = marks; }

  Stage stage() const;
  // This says why the last class could not be read, or why it is not safe to mark it.
  const std::string& problem() const { return problem_; }
  const std::string& name() const { return name_; }
  // These two need the stage Open.
  const HandIns& handIns() const { return *handIns_; }
  const Marking& marking() const { return marking_.value(); }

 private:
  Wake wake_;
  MarkingTools tools_;
  std::vector<std::filesystem::path> looseAnswers_;
  std::string name_;
  std::string problem_;
  Task<SharedHandIns> reading_;
  SharedHandIns handIns_;
  std::optional<Marking> marking_;
  std::size_t savedMarks_ = 0;
};

}  // namespace curling
