// A search laid along its steps, with whatever is too narrow to see merged. Its size follows the screen's.
#pragma once

#include "scene/geometry.h"
#include "search/recording.h"

namespace curling {

// Steps across a strip of the screen. In doubles: floats lose whole steps past 16 million.
struct StepAxis {
  double first = 0;
  double count = 1;
  Rect area;

  float xOf(double step) const { return area.x + toFloat(std::clamp((step - first) / count, -0.1, 1.1) * area.w); }
  float xOf(Step step) const { return xOf(static_cast<double>(step)); }
  double stepAt(float x) const { return first + (x - area.x) / std::max(area.w, 1.0F) * count; }
};

// The part of the steps that a user has zoomed into, as shares of the whole.
struct StepWindow {
  double first = 0;
  double share = 1;

  StepAxis axis(Step steps, Rect area) const;
  void zoomAbout(const StepAxis& axis, float x, double factor, Step steps);
  void panBy(double shareOfView);
  bool returnHome(float easing);  // Whether it is still on its way.
  void keepInView(Step step, Step steps);
};

struct Outline {
  static constexpr float kColumnWidth = 2;

  struct Span {
    NodeId id = 0;
    std::optional<std::size_t> parent;
    float left = 0;
    float right = 0;
    bool merged = false;  // Its subtree is in the columns; it is listed for the edge that leads there.
  };
  // Bit d: a merged node, or a merged subtree's best goal, lies at depth d.
  struct Column {
    std::uint32_t depths = 0;
    std::uint32_t goals = 0;
  };
  struct Run {
    int depth = 0;
    float left = 0;
    float right = 0;
  };

  // Leaves out what comes after step `known`, and merges nodes narrower than `narrowest`.
  Outline(const Recording& recording, const StepAxis& axis, Step known, float narrowest);

  // The stretches of neighbouring columns that have a bit of this mask.
  std::vector<Run> runsOf(std::uint32_t Column::* mask) const;

  Rect area;
  std::vector<Span> spans;
  std::vector<Column> columns;
};

}  // namespace curling
