// All that a panel is given of one search in one frame.
#pragma once

#include "curling/document/document.h"
#include "curling/scene/board_scene.h"
#include "curling/trace/trace_view.h"

namespace curling {

// A question of Predict, without its answer.
struct Prompt {
  enum class Kind : std::uint8_t { Landing, Block, Cut };

  Kind kind = Kind::Landing;
  std::string text;
  std::optional<Dir> aim;        // The throw that it is about,
  std::optional<Moment> before;  // and the board just before that.
};

// Landing: a cell, or none for sliding off. Block: a cell. Cut: yes or no.
struct Reply {
  std::optional<Cell> cell;
  bool cut = false;
  bool operator==(const Reply&) const = default;
};

struct Feedback {
  Step step = 0;
  std::optional<bool> right;  // Nothing when the answer was only shown.
  std::string reason;
};

struct QuizView {
  std::optional<Prompt> prompt;
  std::optional<Feedback> feedback;
  bool continuous = false;
  bool takesClicks = false;  // Around a question, a stray click on the board must not edit it.
  int asked = 0;
  int score = 0;
};

struct SearchView {
  Side side = Side::Main;
  TraceView trace;
  Moment moment;  // Of the trace's step.
  Motion motion;  // What the board shows, which in mid-animation or at speed is another moment.
  float progress = 1;
  std::optional<int> calmDepth;  // Set while steps outrun frames: nothing deeper is shown.
  bool playing = false;
  bool ended = false;  // The outcome is shown in place of the last event.
  bool atBreakpoint = false;
  EnumSet<Statement> stoppedAt;  // These lines have a breakpoint, and it has just stopped there.
  bool leads = true;             // Of two searches, this one's event came last.
  std::optional<NodePath> selection;
  QuizView quiz;
  std::span<const double> speeds;  // Those worth offering.
};

// The one or two searches on screen.
struct SearchViews {
  SearchView main;
  std::optional<SearchView> compared;
  bool byPlace = false;  // The two step together by place, not by number.
  bool atFirstDifference = false;

  const SearchView& of(Side side) const { return side == Side::Main ? main : compared.value(); }
  const SearchView& leader() const { return main.leads ? main : compared.value(); }
  bool atEnd() const { return main.trace.atEnd() && (!compared || compared->trace.atEnd()); }
};

}  // namespace curling
