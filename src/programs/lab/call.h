// These functions open and show what the command line asks for.
#pragma once

#include "app/ui/app.h"
#include "programs/arguments/arguments.h"

namespace curling {

// A link in place of the file supplies the board and the search. It also supplies the step, unless a flag gives one.
DocumentFile fileOf(LabCall& call);
std::size_t boardOf(const LabCall& call, const DocumentFile& file);
void showCall(const CommandTargets& ui, const LabCall& call, DocumentFile file, std::size_t board);
// The call's file must be source code.
GivenInput inputOf(const LabCall& call);
// This writes a line to standard error, or shows it in a message box.
void report(const std::string& line);

// This is defined in export_command.cpp.
ExitStatus exportPictures(LabCall call);

}  // namespace curling
