// These functions draw the lines of a source with syntax colours, and say which lines a step lights.
#pragma once

#include "features/your_code/step_scene/recording_view.h"
#include "general/drawing/scene.h"

namespace curling {

struct LitLine {
  Id line = 0;
  Color color;
};

// The colour tells a line, a call, a return and the end of a run apart.
Color colorOfStep(const Theme& theme, const RecordedStep& step);
// The current line comes first, and the line at which the caller waits follows.
std::vector<LitLine> litLinesOf(const Theme& theme, const RecordingView& view);
// This returns how often the line has run so far, such as "12×". It is empty for a line that has not run.
std::string runCountText(const RecordingView& view, std::size_t line);

void drawLineHighlight(Scene& scene, Rect row, Color color);
// The line begins at `start`, which is the middle of its height. This draws nothing beyond `right`, and returns where
// the text ends.
float drawSourceLine(Scene& scene, Vec start, float right, const SourceText& source, std::size_t line,
                     const TextStyle& style);

}  // namespace curling
