#include "features/marking/hand_ins/students.h"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "curling/formats/equal_names.h"

namespace curling {
namespace {

std::string studentNameOf(const Delivery& delivery) {
  if (delivery.owner) return delivery.owner->student;
  const std::string name = withoutTextExtension(delivery.name);
  return delivery.isFolder ? delivery.name : name.substr(0, name.rfind('.'));
}

std::string lastPartsOf(const std::string& path, int count) {
  std::size_t start = path.size();
  while (count-- > 0 && start != std::string::npos && start > 0) start = path.find_last_of("/\\", start - 1);
  return path.substr(start + 1);
}

}  // namespace

std::vector<Student> studentsWith(std::vector<Delivery> deliveries) {
  std::vector<Student> students;
  std::map<std::pair<std::string, std::string>, std::size_t> places;
  for (Delivery& delivery : deliveries) {
    const std::optional<CourseName>& owner = delivery.owner;
    std::size_t place = students.size();
    if (owner) place = places.try_emplace({owner->student, owner->number}, place).first->second;
    if (place == students.size()) {
      const bool isNamed = owner || delivery.isFolder || delivery.is(HandedKind::Zip);
      students.push_back(
          {{studentNameOf(delivery), delivery.file}, owner ? owner->number : "", isNamed, delivery.isStray()});
    }
    HandIn& work = students[place].work;
    if (!owner && !delivery.holdsNoWork && delivery.is(HandedKind::Unknown) && !delivery.files[0].place.empty())
      work.executable = delivery.files[0].place;
    if (owner && !delivery.isFolder && !owner->ownName.empty()) delivery.files[0].path = {owner->ownName};
    std::ranges::move(delivery.files, std::back_inserter(work.files));
  }
  return students;
}

void makeNamesUnique(std::vector<Student>& students) {
  constexpr int kMostPartsInName = 2;
  for (int parts = 1; parts <= kMostPartsInName; ++parts) {
    std::map<std::string, int> uses;
    for (const Student& each : students) ++uses[inLowerCase(each.work.student)];
    for (Student& each : students) {
      std::string& name = each.work.student;
      if (uses[inLowerCase(name)] == 1 && !name.empty()) continue;
      const std::string number = std::exchange(each.number, "");
      name = number.empty() ? lastPartsOf(each.work.file, parts) : fmt::format("{} ({})", name, number);
    }
  }
  numberEqualNames(students, [](Student& each) -> std::string& { return each.work.student; });
}

}  // namespace curling
