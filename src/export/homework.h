// A class's worksheets, and their keys.
#pragma once

#include "export/export_job.h"
#include "scene/worksheet.h"

namespace curling {

struct Exercise {
  std::string title;
  Board board;
  SearchOptions options;
  std::size_t number = 0;  // In its files' names, unless it is 0.
};

// As a PDF, NAME.pdf and NAME-key.pdf, which begins with a table of the answers. Otherwise two pictures for each:
// NAME-3.ext and NAME-3-key.ext.
std::vector<ExportItem> worksheetItems(const ExportItem& like, const std::vector<Exercise>& exercises);
// What is not as the document has it: a lower limit, or a board that a PDF leaves out. Empty if all is.
std::string exerciseNote(const Exercise& exercise, ImageFormat format);

}  // namespace curling
