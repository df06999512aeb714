#include "features/marking/hand_ins/student_work.h"

#include <functional>

#include "general/recording/source_text.h"

namespace curling {
namespace {

bool mayBeProgram(const HandedFile& file) {
  const HandedKind kind = kindOfHanded(file.name());
  if (kind == HandedKind::Text && guessLanguage(textOfHanded(file))) return true;
  return kind == HandedKind::Source || kind == HandedKind::OtherArchive || !file.problem.empty();
}

std::string whyUnusable(const HandedFiles& files, const std::function<std::string(const std::string&)>& hasOnly) {
  constexpr std::size_t kMostFilesNamed = 5;
  std::vector<std::string> names;
  for (const HandedFile& file : files) {
    if (!file.problem.empty()) return sentenceOf(std::runtime_error(file.problem));
    if (kindOfHanded(file.name()) == HandedKind::OtherArchive) return say(Msg::NotAZip, with<"file">(file.name()));
    if (!file.name().empty()) names.push_back(file.name());
  }
  if (names.size() > kMostFilesNamed) {
    names.resize(kMostFilesNamed);
    names.emplace_back("...");
  }
  return names.empty() ? say(Msg::HandedInNothing) : hasOnly(listed(names));
}

}  // namespace

void takeAnswers(Student& student) {
  const auto take = [&](const HandedFile& file) {
    const HandedKind kind = kindOfHanded(file.name());
    const std::string text = kind == HandedKind::Json || kind == HandedKind::Text ? textOfHanded(file) : "";
    if (!isAnswersFile(text)) return false;
    try {
      student.answers.push_back(readAnswers(text));
    } catch (const InputError& error) {
      student.damagedAnswers.emplace_back(file.name(), error);
    }
    return true;
  };
  HandedFiles& files = student.work.files;
  const auto taken = std::ranges::stable_partition(files, std::not_fn(take));
  files.erase(taken.begin(), taken.end());
}

bool mayHoldProgram(const HandIn& work) { return work.executable || std::ranges::any_of(work.files, mayBeProgram); }

std::string whyNoSource(const HandedFiles& files) {
  return whyUnusable(files, [](const std::string& names) { return say(Msg::HandedInNoSource, with<"files">(names)); });
}

std::string whyNoAnswers(const HandedFiles& files) {
  return whyUnusable(files, [](const std::string& names) { return say(Msg::HandedInNoAnswers, with<"files">(names)); });
}

}  // namespace curling
