// These functions tell what a student has handed in: answers, a program, or nothing that can be marked.
#pragma once

#include "features/marking/hand_ins/students.h"

namespace curling {

// This moves the answers files out of the student's work.
void takeAnswers(Student& student);
bool mayHoldProgram(const HandIn& work);
// These two say why nothing among the files can be marked.
std::string whyNoSource(const HandedFiles& files);
std::string whyNoAnswers(const HandedFiles& files);

}  // namespace curling
