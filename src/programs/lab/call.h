// What the command line asks to see.
#pragma once

#include "app/ui/app.h"
#include "programs/arguments/arguments.h"

namespace curling {

// A link in place of the file becomes its board, with its search, and its step unless a flag gives one.
DocumentFile fileOf(LabCall& call);
std::size_t boardOf(const LabCall& call, const DocumentFile& file);
void showCall(const CommandTargets& ui, const LabCall& call, DocumentFile file, std::size_t board);
// For a call whose file is a source.
WatchOrder orderOf(const LabCall& call);
// A line on standard error, or in a message box.
void report(const std::string& line);

// In export_command.cpp.
ExitStatus exportPictures(LabCall call);

}  // namespace curling
