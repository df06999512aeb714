#include "features/your_code/model/exercise_work.h"

#include <nlohmann/json.hpp>

#include "curling/formats/forms.h"
#include "curling/formats/lesson_questions.h"
#include "general/platform/files.h"

namespace curling {

const ProgramEntry& ExerciseWork::programFor(const Exercise& exercise) const {
  const auto [found, isNew] = programs_.try_emplace(exerciseCodeOf(exercise));
  if (isNew) found->second = load(exercise);
  return found->second;
}

void ExerciseWork::setProgram(const Exercise& exercise, ProgramEntry program) {
  const ProgramEntry& before = programFor(exercise);
  if (program.source != before.source || program.name != before.name) {
    const bool failedBefore = std::exchange(failed_, !store(exercise, program));
    newlyFailed_ |= failed_ && !failedBefore;
  }
  programs_[exerciseCodeOf(exercise)] = std::move(program);
}

std::filesystem::path ExerciseWork::pathOf(const Exercise& exercise) const {
  return settingsFolder_ / "exercises" / (exerciseCodeOf(exercise) + ".json");
}

ProgramEntry ExerciseWork::load(const Exercise& exercise) const try {
  ProgramEntry program = exercise.program;
  if (settingsFolder_.empty()) return program;
  const nlohmann::json saved = nlohmann::json::parse(readWholeFile(pathOf(exercise), kMaxFileBytes));
  program.name = saved.at("name");
  program.source = saved.at("source").get<std::string>();
  return program;
} catch (const FileError&) {
  return exercise.program;
} catch (const nlohmann::json::exception&) {
  return exercise.program;
}

bool ExerciseWork::store(const Exercise& exercise, const ProgramEntry& program) const try {
  if (settingsFolder_.empty()) return true;
  const nlohmann::json saved{{"name", program.name}, {"source", program.source.str()}};
  makePrivateFolder(settingsFolder_);
  makePrivateFolder(pathOf(exercise).parent_path());
  saveAtomically(pathOf(exercise), saved.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
  return true;
} catch (const FileError&) {
  return false;
}

}  // namespace curling
