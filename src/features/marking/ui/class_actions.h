// ClassActions carries out File > Mark a class. The class stays open while the teacher looks at a student's run.
#pragma once

#include "features/files/ui/file_actions.h"
#include "features/marking/model/class_marks.h"
#include "features/marking/model/mark_order.h"

namespace curling {

// The dialog keeps these when it is closed.
struct ClassView {
  MarkOrder order;
  bool showsAnswers = false;
  SharedMark current;  // The teacher has opened this mark last.
};

class ClassActions {
 public:
  using Then = FileActions::Then;

  ClassActions(Workspace& workspace, const Settings& settings, Dialogs& dialogs, Notices& notices, FileActions& files,
               MarkingTools tools);

  void showDialog();
  // The path is that of a zip, a folder or a single file. The dialog must be open. These two ask first if marks would
  // be lost.
  void open(const std::filesystem::path& path);
  void closeClass();
  void forgetWaitingFiles() { waiting_.clear(); }
  void browse(bool forFolder);
  // This opens the student's run and returns true, or shows the feedback if there is no run.
  bool show(const SharedMark& mark);
  void saveGradebook(const Then& then = {});
  void openWebVersion();

  ClassMarks& marks() { return marks_; }
  ClassView& view() { return view_; }

 private:
  void afterAskingToSave(const Then& then);
  void writeGradebook(const std::filesystem::path& path, const Then& then);

  Workspace& workspace_;
  const Settings& settings_;
  Dialogs& dialogs_;
  Notices& notices_;
  FileActions& files_;
  ClassMarks marks_;
  ClassView view_;
  std::vector<std::filesystem::path> waiting_;  // These will be opened once the teacher has answered the question.
};

std::shared_ptr<Dialog> classDialog(ClassActions& actions);

}  // namespace curling
