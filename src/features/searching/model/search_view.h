// A SearchView is all that a panel knows about one search in one frame.
#pragma once

#include "curling/document/document.h"
#include "curling/scene/board_scene.h"
#include "curling/trace/trace_view.h"

namespace curling {

// A Prompt is a question of Predict, without its answer.
struct Prompt {
  enum class Kind : std::uint8_t { Landing, Block, Cut };

  Kind kind = Kind::Landing;
  std::string text;
  std::optional<Dir> aim;        // This is the throw that the question is about.
  std::optional<Moment> before;  // This is the board just before that throw.
};

// The reply to Landing is a cell, or no cell for sliding off. The reply to Block is a cell, and to Cut it is yes or no.
struct Reply {
  std::optional<Cell> cell;
  bool cut = false;
  bool operator==(const Reply&) const = default;
};

struct Feedback {
  Step step = 0;
  std::optional<bool> right;  // This is empty if the answer was only shown.
  std::string question;
  std::string reason;
};

struct QuizView {
  std::optional<Prompt> prompt;
  std::optional<Feedback> feedback;
  bool continuous = false;
  bool takesClicks = false;  // Just before or after a question, a stray click on the board must not edit it.
  int asked = 0;
  int score = 0;
};

struct SearchView {
  Side side = Side::Main;
  TraceView trace;
  Moment moment;  // This is the state at the trace's step.
  Motion motion;  // The board shows this. During an animation or at high speed, it is not the same as `moment`.
  float progress = 1;
  std::optional<int> calmDepth;  // This is set when steps come faster than frames. Nothing deeper is shown.
  bool playing = false;
  bool ended = false;  // The outcome is shown in place of the last event.
  bool atBreakpoint = false;
  EnumSet<Statement> stoppedAt;  // The player has just stopped at the breakpoints on these lines.
  bool leads = true;             // With two searches, this is true for the one whose event came last.
  std::optional<NodePath> selection;
  QuizView quiz;
  std::span<const double> speeds;  // These are the speeds that are worth offering.
};

// These are the one or two searches on screen.
struct SearchViews {
  SearchView main;
  std::optional<SearchView> compared;
  bool byPlace = false;  // If this is true, the two step together by place, not by step number.
  bool atFirstDifference = false;

  const SearchView& of(Side side) const { return side == Side::Main ? main : compared.value(); }
  const SearchView& leader() const { return main.leads ? main : compared.value(); }
  bool atEnd() const { return main.trace.atEnd() && (!compared || compared->trace.atEnd()); }
};

}  // namespace curling
