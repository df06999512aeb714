#include "features/your_code/checking/candidate.h"

#include "general/platform/files.h"

namespace curling {
namespace {

// A script that starts with `#!` runs by itself, if it is given as a command.
bool runsItself(const std::filesystem::path& path) {
  std::error_code missing;
  const std::filesystem::file_status found = status(path, missing);
  return is_regular_file(found) &&
         (found.permissions() & std::filesystem::perms::owner_exec) != std::filesystem::perms::none &&
         path.has_parent_path() && readFront(path, 2) == "#!";
}

}  // namespace

Submission Submission::named(std::vector<std::string> words, bool asCommand) {
  const std::filesystem::path last = pathFromUtf8(words.back());
  const std::optional<SourceLanguage> language = languageOf(extensionOf(last));
  const bool alone = words.size() == 1;
  const bool byPython = words.size() == 2 && language == SourceLanguage::Python &&
                        utf8Of(pathFromUtf8(words[0]).filename()).starts_with("py");
  if (!language || (!alone && !byPython)) return {std::move(words)};
  return {std::move(words), last, alone && !(asCommand && runsItself(last))};
}

const std::optional<Source>& Candidate::source() {
  if (!source_ && submission_.source) source_ = Source::read(*submission_.source);
  return source_;
}

const SharedProgram& Candidate::judged(const Waiter& waiter) {
  if (judged_) return judged_;
  if (submission_.isBuilt) return judged_ = runner_.build(source().value(), Build::AsJudge, waiter);
  return judged_ = confined_ ? runner_.executable(pathFromUtf8(submission_.command[0]))
                             : runner_.command(submission_.command);
}

const SharedProgram& Candidate::recordable(const Waiter& waiter) {
  const bool needsOwnBuild = source() && (isCompiled() || !submission_.isBuilt);
  if (!recordable_)
    recordable_ = needsOwnBuild ? runner_.build(*source(), Build::ForStepRecorder, waiter) : judged(waiter);
  return recordable_;
}

}  // namespace curling
