// What a file holds: boards, and what a teacher has added to them.
#pragma once

#include <set>

#include "calls/run.h"
#include "formats/shared_list.h"
#include "formats/shared_text.h"
#include "puzzle/board.h"
#include "search/place.h"

namespace curling {

// How a board's search is looked at.
struct ViewSettings {
  SearchOptions search;
  std::optional<SearchOptions> compare;
  std::set<NodePath> unfolded;
  bool wholeTree = false;
  bool openWhileItFits = true;  // Or else each subtree folds as it is finished. A stop that does not say has that.
  bool code = false;            // While presenting; otherwise the code is always there.
  bool heat = false;
  bool estimate = false;
  bool operator==(const ViewSettings&) const = default;
};

enum class Side : std::uint8_t { Main, Compared };

// Each `unknown` is the JSON of the keys that this version does not read, kept so that a save does not drop them.
struct Stop {
  std::string caption;
  Place place;
  Side side = Side::Main;  // The search that the place is in.
  ViewSettings view;
  bool question = false;
  std::optional<Step> runStep;  // It shows this step of the board's run, and not our search.
  std::string unknown;
  std::string fault;  // Why it could not be read. All its JSON is then in `unknown`.
  bool operator==(const Stop&) const = default;
};

struct BoardEntry {
  Board board;
  SharedText title;
  SharedText notes;
  std::optional<SearchOptions> search;
  SharedList<Stop> stops;
  SharedText unknown;
  SharedText titleBytes;  // As the title's file had it, if that was not UTF-8.
  SharedRun run;          // A learner's program on this board, or on the board as it was then.
  bool operator==(const BoardEntry&) const = default;
};

inline BoardEntry entryOf(const SharedRun& run) { return {.board = run->board(), .run = run}; }

// Its copies, as undo keeps them, share all that they have in common.
struct Document {
  SharedText title;
  SharedList<BoardEntry> boards;
  SharedText unknown;
  bool operator==(const Document&) const = default;
};

}  // namespace curling
