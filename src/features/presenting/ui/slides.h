// A lesson's pages, drawn on paper by the same screens that present it.
#pragma once

#include "app/model/settings.h"
#include "app/model/workspace.h"
#include "features/exporting/pictures/export_job.h"

namespace curling {

struct SlideOptions {
  ThemeName theme = ThemeName::Light;
  CodeLanguage code = CodeLanguage::Pseudo;
  bool speakerNotes = false;
  std::size_t firstBoard = 0;  // This is its index in the user's document, if only a part of that is exported.
};

// A page for each stop, and a second for a question's answer.
ExportItem::MakePages slidesOf(Document document, SlideOptions options);
// One page of the step on screen, with the stop's words if it is one. The searches must be there.
ExportItem::MakePages slideOnScreen(const Workspace& workspace, SlideOptions options);

}  // namespace curling
