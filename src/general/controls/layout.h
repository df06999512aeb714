// A layout is a value that says where panels go. It draws nothing: drawLayout() does that.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "general/drawing/geometry.h"
#include "general/language/catalog.h"

namespace curling {

// A panel draws itself in whatever rectangle it is given.
struct Panel {
  Msg name;
  Vec minimum;  // A layout that gives it less room is used only if no other fits.
  std::function<void(Rect)> draw;
  bool offersMaximising = true;  // If this is false, the panel has no button for that, and only a key maximises it.
};

inline Panel withoutCorner(Panel panel) {
  panel.offersMaximising = false;
  return panel;
}

// The user can pull a splitter to change a length. The result is remembered as a share.
struct Splitter {
  Msg name;
  float* share = nullptr;
  float wanted = 0;  // The length is at least this much.
};

// This is the width or the height of one part of a layout.
struct Length {
  float share = 0;
  float of = 0;  // The share is of this length, or else of the room that is being divided.
  float plus = 0;
  float least = 0;
  float most = std::numeric_limits<float>::max();
  float leaves = 0;  // This much of the room always remains for the gap and the other part.
  std::optional<Splitter> splitter;
};
inline Length fixed(float length) { return {.least = length, .most = length}; }

enum class Edge : std::uint8_t { Left, Top, Right, Bottom };

struct Layout {
  enum class Kind : std::uint8_t { Empty, Panel, Split, Tabs, FirstThatFits, ForRoom };

  Layout() = default;
  Layout(Panel shown) : kind(Kind::Panel), minimum(shown.minimum), panel(std::move(shown)) {}

  Kind kind = Kind::Empty;
  Vec minimum;
  bool maximises = true;  // If this is false, none of its panels can be maximised.
  bool isBody = false;    // A maximised panel takes the room of this part, and the panels around it stay.
  std::optional<Msg> tabName;
  std::optional<Panel> panel;
  std::vector<Layout> parts;
  Edge edge = Edge::Left;
  Length length;
  std::optional<Msg>* chosenTab = nullptr;
  std::function<Layout(Rect)> make;
};

// The first part goes at that edge, and the rest takes what is left. If the first part is empty, the rest takes all.
Layout split(Edge edge, const Length& length, Layout first, Layout rest);
Layout halves(Edge edge, Layout first, Layout second);
// The parts take turns. A tab is named after its part's first panel, unless the part is named(). A single part gets no
// tab.
Layout tabs(std::optional<Msg>& chosen, std::vector<Layout> parts);
// The last choice is used if none has room for all of its panels.
Layout firstThatFits(std::vector<Layout> choices);
// This is for a layout whose lengths depend on the room that it gets.
Layout forRoom(std::function<Layout(Rect)> make);

// This returns the layout if the condition holds, or else an empty one. The functions above skip an empty layout.
Layout onlyIf(bool condition, Layout layout);
Layout named(Msg tabName, Layout layout);
Layout needing(Vec minimum, Layout layout);
Layout withoutMaximising(Layout layout);
Layout asBody(Layout layout);

}  // namespace curling
