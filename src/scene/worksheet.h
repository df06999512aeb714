// A search to do by hand, and its key.
#pragma once

#include "scene/scene.h"
#include "trace/trace_view.h"

namespace curling {

enum class PaperSize : std::uint8_t { A4, Letter };
constexpr Vec sizeOf(PaperSize paper) { return entryFor(paper, std::array{Vec{793.7F, 1122.5F}, Vec{816, 1056}}); }

struct SheetStyle {
  PaperSize paper = PaperSize::A4;
  std::string instruction;  // In place of ours.
};

// Whether its cells can be read in print.
bool fitsAWorksheet(const Board& board);
// Whether a finished search of one round can be drawn in the room that a worksheet leaves.
bool fitsTheBoxes(const TraceView& end);

// The view must see the end.
void drawWorksheet(Scene& scene, Rect area, const TraceView& view, const SheetStyle& style, bool key);

}  // namespace curling
