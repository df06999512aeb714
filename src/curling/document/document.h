// What a file holds: boards, and what a teacher has added to them.
#pragma once

#include <set>
#include <utility>

#include "curling/document/run.h"
#include "curling/document/shared_list.h"
#include "curling/document/shared_text.h"
#include "curling/document/translations.h"
#include "curling/puzzle/board.h"
#include "curling/search/place.h"
#include "general/language/catalog.h"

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
  bool stack = false;  // These two are also for presenting. Breadth first, the stack is the queue.
  bool levels = false;
  bool operator==(const ViewSettings&) const = default;
};

enum class Side : std::uint8_t { Main, Compared };

// A teacher's own. With choices it is multiple choice, with a cell that is to be clicked, and with neither it is free.
struct OwnQuestion {
  static constexpr std::size_t kMostChoices = 6;

  std::string text;
  std::vector<std::string> choices;
  std::optional<std::size_t> right;
  std::optional<Cell> cell;
  std::string answer;
  std::string unknown;
  bool operator==(const OwnQuestion&) const = default;
};

// A bookmark names a step of whatever is played. In our search it names a place, which survives an edit of the board.
struct Bookmark {
  Place place;
  Side side = Side::Main;       // The place is in this search.
  std::optional<Step> runStep;  // If this is set, the bookmark is in the board's run and not in our search.

  bool operator==(const Bookmark&) const = default;
};

// Each `unknown` is the JSON of the keys that this version does not read, kept so that a save does not drop them.
struct Stop {
  std::string caption;
  Bookmark at;
  ViewSettings view;
  bool question = false;
  std::string unknown;
  std::string fault;                 // Why it could not be read. All its JSON is then in `unknown`.
  std::optional<std::string> slide;  // Its title. It then shows only that and the caption.
  std::string speakerNotes;
  std::optional<OwnQuestion> ask;
  std::optional<double> speed;  // Steps a second on the way to it; 0 jumps.
  bool operator==(const Stop&) const = default;
};

// The stop's words, at the other's place and with its view.
inline Stop movedTo(Stop stop, const Stop& other) {
  stop.at = other.at;
  stop.view = other.view;
  if (!std::exchange(stop.fault, "").empty()) stop.unknown.clear();
  return stop;
}

struct BoardEntry {
  Board board;
  SharedText title;
  SharedText notes;
  std::optional<SearchOptions> search;
  SharedList<Stop> stops;
  SharedText unknown;
  SharedText titleBytes;      // As the title's file had it, if that was not UTF-8.
  SharedRun run;              // A learner's program on this board, or on the board as it was then.
  Translations translations;  // Of its title, its notes and its stops.

  const std::string& shownTitle() const { return translations.shown(title.str()); }
  const std::string& shownNotes() const { return translations.shown(notes.str()); }
  bool operator==(const BoardEntry&) const = default;
};

// A board without a title is named by its program, or else by its number.
inline std::string boardTitleOf(const BoardEntry& entry, std::size_t index) {
  if (!entry.title.empty()) return entry.shownTitle();
  return entry.run ? entry.run->name : say(Msg::UntitledBoard, with<"number">(std::to_string(index + 1)));
}

inline BoardEntry entryOf(const SharedRun& run) { return {.board = run->board(), .run = run}; }

// Its copies, as undo keeps them, share all that they have in common.
struct Document {
  SharedText title;
  SharedList<BoardEntry> boards;
  SharedText unknown;
  Translations translations;  // Of its title.

  const std::string& shownTitle() const { return translations.shown(title.str()); }
  bool operator==(const Document&) const = default;
};

}  // namespace curling
