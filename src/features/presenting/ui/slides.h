// Slides are a lesson's pages. The same screens that present the lesson draw them on paper.
#pragma once

#include "app/model/settings.h"
#include "app/model/workspace.h"
#include "features/exporting/pictures/export_job.h"

namespace curling {

struct SlideOptions {
  ThemeName theme = ThemeName::Light;
  CodeLanguage code = CodeLanguage::Pseudo;
  bool speakerNotes = false;
  std::size_t firstBoard = 0;  // If only a part is exported, this is its first board's index in the user's document.
};

// This makes a page for each stop, and a second page for the answer to a question.
ExportItem::MakePages slidesOf(Document document, SlideOptions options);
// This makes one page of the step on screen, with the stop's text if it is a stop. The searches must be ready.
ExportItem::MakePages slideOnScreen(const Workspace& workspace, SlideOptions options);

}  // namespace curling
