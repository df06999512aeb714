// A desktop that lacks a compiler, gdb or Python can hand the learner's program to the web version.
#pragma once

#include "app/ui/commands/table.h"

namespace curling {

// This is false in a browser, for Java, and if the web version or the language's pack does not come with this program.
bool canOpenInPage(const ProgramEntry& program);
// This writes a page that holds the program and its pack, and opens that page in the user's browser.
void openInPage(const CommandTargets& ui);

}  // namespace curling
