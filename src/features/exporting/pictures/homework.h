// This exports worksheets for a class, and their answer sheets.
#pragma once

#include "curling/scene/worksheet.h"
#include "features/exporting/pictures/export_job.h"

namespace curling {

struct SheetExercise {
  std::string title;
  Board board;
  SearchOptions options;
  std::size_t number = 0;  // This is its board's number in the document.
};

// As a PDF, the files are NAME.pdf and NAME-key.pdf, which begins with a table of the answers. Otherwise each page is a
// file: NAME-3.ext and NAME-3-key.ext, and for a large tree also NAME-3-page2.ext and so on. An exercise is never
// changed to fit: this throws std::runtime_error that names each board for which there is no room.
std::vector<ExportItem> worksheetItems(const ExportItem& like, const std::vector<SheetExercise>& exercises,
                                       bool numbered = true);

}  // namespace curling
