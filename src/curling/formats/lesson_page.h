// This file makes a copy of the web version with a lesson inside.
#pragma once

#include "curling/formats/students_copy.h"
#include "general/platform/packs.h"

namespace curling {

// The page holds the students' copy of the document, under the file name `name`. If this program has no page to put it
// in, the function throws a std::runtime_error that says how to get one.
std::string lessonPage(const Document& document, const Sharing& sharing, const std::string& name);
// The page holds only this program, and the pack that runs it.
std::string programPage(const ProgramEntry& program);
void requirePage();
bool isOurPage(std::string_view front);

// This pack runs the program in the web version.
Pack packFor(const ProgramEntry& program);
// A page always holds the packs that its exercises need.
std::set<Pack> packsOf(const Document& studentsCopy, const Sharing& sharing);

}  // namespace curling
