// What the command line asks to see.
#pragma once

#include "arguments/arguments.h"
#include "ui/app.h"

namespace curling {

DocumentFile fileOf(const LabCall& call);
std::size_t boardOf(const LabCall& call, const DocumentFile& file);
void showCall(const CommandTargets& ui, const LabCall& call, DocumentFile file, std::size_t board);
// A line on standard error.
void report(const std::string& line);

// In export_command.cpp.
ExitStatus exportPictures(const LabCall& call);

}  // namespace curling
