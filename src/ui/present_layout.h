// Where the panels of a presented search go on a wide screen. A board keeps one size through all of its stops.
#pragma once

#include "ui/workspace_ref.h"

namespace curling {

inline constexpr float kPlainCaptionHeight = 102;
inline constexpr float kQuestionHeight = 172;
inline constexpr float kPresentedCodeWidth = 432;  // For pseudo-code in the captions' type.

class PresentLayout {
 public:
  struct Places {
    Rect board;
    Rect tree;
    Rect code;  // Empty if it is not asked for, as is the next.
    Rect held;
  };

  // `area` is what a plain caption leaves.
  PresentLayout(WorkspaceRef workspace, Rect area);

  // The board at its size, near the top of this room.
  Rect boardIn(Rect room) const;
  Places placesIn(Rect area) const;

 private:
  Vec boardSize() const;

  WorkspaceRef workspace_;
  bool wide_ = false;
  float cell_ = 0;
  float lowest_ = 0;  // The least height that any stop leaves it.
};

}  // namespace curling
