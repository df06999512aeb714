// A PresentedBoard computes the size of a presented board on a wide screen. The size is the same at all of its stops.
#pragma once

#include "app/ui/workspace_ref.h"

namespace curling {

inline constexpr float kPlainCaptionHeight = 102;
inline constexpr float kQuestionHeight = 172;
inline constexpr float kPresentedCodeWidth = 432;  // At this width, pseudo-code has the font size of the captions.
inline constexpr float kPresentedHeldWidth = 300;
inline constexpr float kNarrowestPresentedTree = 280;

class PresentedBoard {
 public:
  // `area` is the room that a plain caption leaves.
  PresentedBoard(WorkspaceRef workspace, Rect area);

  bool wide() const { return wide_; }
  Vec panelSize() const;
  // This returns the board's rectangle, near the top of `room`.
  Rect boardIn(Rect room) const;

 private:
  Vec boardSize() const;

  WorkspaceRef workspace_;
  bool wide_ = false;
  float cell_ = 0;
  float lowest_ = 0;  // This is the smallest height that any stop leaves for the board.
};

}  // namespace curling
