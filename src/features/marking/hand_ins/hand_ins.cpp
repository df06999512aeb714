#include "features/marking/hand_ins/hand_ins.h"

#include <utility>

#include "features/marking/hand_ins/file_names.h"
#include "features/marking/hand_ins/student_work.h"

namespace curling {
namespace {

// A zip that cannot be read stays, with its problem.
HandedFiles withoutZips(HandedFiles files, Unpacker& unpacker, Allowance& allowance, int depth = 0) {
  HandedFiles result;
  for (HandedFile& file : files) {
    if (isClutter(file.name())) continue;
    try {
      if (kindOfHanded(file.name()) != HandedKind::Zip) {
        result.push_back(std::move(file));
        continue;
      }
      if (depth == kDeepestZip)
        throw FileError(FileError::Verb::Read, pathFromUtf8(file.name()),
                        say(Msg::ZipTooDeep, with<"limit">(kDeepestZip)));
      for (HandedFile& inner : withoutZips(unpacker.filesInZip(file, allowance), unpacker, allowance, depth + 1)) {
        inner.path.insert(inner.path.begin(), file.path.begin(), file.path.end());
        result.push_back(std::move(inner));
      }
    } catch (const std::runtime_error& error) {
      result.push_back({file.path, {}, error.what()});
    }
  }
  return result;
}

// A course system names every file of a student, so any stray in its download is the teacher's.
void dropTeachersFiles(std::vector<Delivery>& deliveries, std::vector<std::string>& leftOut) {
  const bool hasOwners = std::ranges::any_of(deliveries, [](const Delivery& each) { return each.owner.has_value(); });
  const bool hasWork = !std::ranges::all_of(deliveries, &Delivery::isStray);
  const auto isTeachers = [&](const Delivery& each) {
    return each.isStray() && (hasOwners || !hasWork || each.isFolder || isTeachersFile(each.name));
  };
  for (const Delivery& each : deliveries) {
    if (isTeachers(each)) leftOut.push_back(each.name);
  }
  std::erase_if(deliveries, isTeachers);
}

// The student who will read this must not see the teacher's folders, so it has only the name of the file.
void keepDamageAsReason(Student& student) {
  for (const auto& [name, error] : std::exchange(student.damagedAnswers, {}))
    student.work.files.push_back({{name}, {}, error.asSentence(name)});
}

void noteDamage(const Student& student, std::vector<std::string>& notes) {
  for (const auto& [name, error] : student.damagedAnswers)
    notes.push_back(error.asSentence(student.isNamed ? student.work.file + "/" + name : student.work.file));
}

// A loose file that cannot be marked gets a row only if its name is not that of a student who has one.
std::vector<Student> withoutExtraFiles(std::vector<Student> students, std::vector<std::string>& leftOut,
                                       std::vector<std::string>& notes) {
  const auto isUnusableFile = [](const Student& each) {
    return each.isStray || (!each.isNamed && !each.damagedAnswers.empty());
  };
  std::vector<std::string> names;
  for (const Student& each : students) {
    if (!isUnusableFile(each)) names.push_back(each.work.student);
    for (const Answers& answers : each.answers) names.push_back(answers.name);
  }
  std::vector<Student> kept;
  for (Student& each : students) {
    const auto isOwn = [&](const std::string& name) { return nameSameStudent(name, each.work.student); };
    if (isUnusableFile(each) && std::ranges::any_of(names, isOwn)) {
      if (each.isStray) leftOut.push_back(each.work.files.at(0).name());
      noteDamage(each, notes);
      continue;
    }
    if (isUnusableFile(each)) names.push_back(each.work.student);
    kept.push_back(std::move(each));
  }
  return kept;
}

std::string noteOnLeftOut(std::vector<std::string> names) {
  std::ranges::sort(names);
  return names.empty() ? "" : say(Msg::StraysLeftOut, with<"files">(listed(names)));
}

}  // namespace

HandIns::HandIns(const std::vector<std::filesystem::path>& paths) {
  Allowance allowance = Allowance::forClass();
  std::vector<Delivery> deliveries = deliveriesIn(paths, unpacker, allowance);
  std::vector<std::string> leftOut;
  dropTeachersFiles(deliveries, leftOut);
  std::vector<Student> students = studentsWith(std::move(deliveries));
  if (students.empty()) throw std::runtime_error(inTurn({say(Msg::NothingToMark), noteOnLeftOut(leftOut)}));
  for (Student& student : students) {
    Allowance own = allowance.forStudent();
    HandedFiles& files = student.work.files;
    files = withoutZips(std::move(files), unpacker, own);
    std::ranges::stable_sort(files, {}, &HandedFile::path);
    takeAnswers(student);
  }
  students = withoutExtraFiles(std::move(students), leftOut, notes);
  makeNamesUnique(students);

  std::vector<HandedInAnswers> answerFiles;
  bool hasPrograms = false;
  for (Student& student : students) {
    for (const Answers& each : student.answers)
      answerFiles.push_back({student.isNamed ? student.work.student : "", each});
    const bool hasProgram = mayHoldProgram(student.work);
    hasPrograms |= hasProgram;
    if (!hasProgram && student.answers.empty()) keepDamageAsReason(student);
    noteDamage(student, notes);
    if (hasProgram || student.answers.empty()) programs.push_back(std::move(student.work));
  }
  answers = answerTablesOf(answerFiles);
  // If the class was asked only for answers, a student who has handed in something else has not failed a program.
  if (!answers.empty() && !hasPrograms) {
    for (const HandIn& each : std::exchange(programs, {}))
      addUnmarkedRow(answers, each.student, whyNoAnswers(each.files));
  }
  if (!leftOut.empty()) notes.push_back(noteOnLeftOut(leftOut));
}

}  // namespace curling
