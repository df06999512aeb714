// ExerciseWork keeps what a student has made of each exercise. It is no part of the lesson, which stays unchanged.
#pragma once

#include <filesystem>
#include <map>

#include "curling/document/document.h"

namespace curling {

class ExerciseWork {
 public:
  // If the path is empty, the work lasts only until the window closes.
  explicit ExerciseWork(std::filesystem::path settingsFolder) : settingsFolder_(std::move(settingsFolder)) {}

  const ProgramEntry& programFor(const Exercise& exercise) const;
  void setProgram(const Exercise& exercise, ProgramEntry program);
  // This returns whether storing has begun to fail since the last call.
  bool takeFailure() { return std::exchange(newlyFailed_, false); }

 private:
  std::filesystem::path pathOf(const Exercise& exercise) const;
  ProgramEntry load(const Exercise& exercise) const;
  bool store(const Exercise& exercise, const ProgramEntry& program) const;

  std::filesystem::path settingsFolder_;
  mutable std::map<std::string, ProgramEntry> programs_;
  bool failed_ = false;
  bool newlyFailed_ = false;
};

}  // namespace curling
