// This file gathers a class's deliveries by student, and gives each student a name of their own.
#pragma once

#include "features/marking/hand_ins/deliveries.h"
#include "features/marking/hand_ins/hand_ins.h"

namespace curling {

struct Student {
  HandIn work;
  std::string number;    // A course system has given the student this number.
  bool isNamed = false;  // The name is that of a folder, a zip or a course system, and not only that of a file.
  bool isStray = false;  // The work is one loose document, which may belong to another student.

  std::vector<Answers> answers;
  std::vector<std::pair<std::string, InputError>> damagedAnswers;  // Each has the name of its file.
};

// A course system may deliver a student's work as several files or folders.
std::vector<Student> studentsWith(std::vector<Delivery> deliveries);
// Students with the same name are told apart by their numbers, or else by the ends of their paths. The rest of a path
// is the teacher's, and must not reach the feedback.
void makeNamesUnique(std::vector<Student>& students);

}  // namespace curling
