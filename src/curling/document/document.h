// A Document is what a file holds: boards, and what a teacher has added to them.
#pragma once

#include <set>
#include <utility>

#include "curling/document/code_language.h"
#include "curling/document/program.h"
#include "curling/document/run.h"
#include "curling/document/shared_list.h"
#include "curling/document/shared_text.h"
#include "curling/document/translations.h"
#include "curling/puzzle/board.h"
#include "curling/search/place.h"
#include "general/language/catalog.h"

namespace curling {

// These settings say how a board's search is shown.
struct ViewSettings {
  SearchOptions search;
  std::optional<SearchOptions> compare;
  std::set<NodePath> unfolded;
  bool wholeTree = false;
  // If this is false, each subtree folds when it is finished. It is false for a stop in a file that does not set it.
  bool openWhileItFits = true;
  bool code = false;  // This matters only while presenting. At other times the code is always shown.
  bool heat = false;
  bool estimate = false;
  bool stack = false;  // These two also matter only while presenting. Breadth first, the stack is the queue.
  bool levels = false;
  std::optional<CodeLanguage> codeLanguage;  // Without this, the listing is in the language of the user's settings.
  // These are for a learner's program.
  bool recorded = false;  // The board's recording is shown, and not its run as a solution of Curling.
  bool helpers = false;
  bool repeats = false;
  bool variables = false;  // On a small screen, a presentation shows the variables first, and not the tree.
  std::set<std::string> boardVariables;  // Each of these lists of columns is drawn as a board.
  bool operator==(const ViewSettings&) const = default;
};

// A stop keeps only the settings that matter for what it shows.
inline ViewSettings forSearch(ViewSettings view) {
  view.recorded = view.helpers = view.repeats = view.variables = false;
  view.boardVariables.clear();
  return view;
}
inline ViewSettings forProgram(const ViewSettings& view, bool recorded) {
  if (!recorded) return {.search = view.search, .code = true};
  return {.search = view.search,
          .wholeTree = view.wholeTree,
          .openWhileItFits = view.openWhileItFits,
          .code = true,
          .recorded = true,
          .helpers = view.helpers,
          .repeats = view.repeats,
          .variables = view.variables,
          .boardVariables = view.boardVariables};
}

enum class Side : std::uint8_t { Main, Compared };

// A teacher writes this question. With choices, it is multiple choice. With a cell, the answer is a click on that cell.
// With neither, it is an open question.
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

// A student edits this program until it prints the expected output. It always has a recording of how it ran at first.
struct Exercise {
  ProgramEntry program;
  std::optional<std::int64_t> mostCalls;  // A solution may make at most this many calls.
  bool operator==(const Exercise&) const = default;
};

// A bookmark names a step of whatever is played. In our search it names a place, which survives an edit of the board.
struct Bookmark {
  Place place;
  Side side = Side::Main;       // The place is in this search.
  std::optional<Step> runStep;  // If this is set, the bookmark is in the board's run or recording.

  bool operator==(const Bookmark&) const = default;
};

// Each `unknown` is the JSON of the keys that this version does not read, kept so that a save does not drop them.
struct Stop {
  std::string caption;
  Bookmark at;
  ViewSettings view;
  bool question = false;
  std::string unknown;
  std::string fault;                 // This says why the stop could not be read. All its JSON is then in `unknown`.
  std::optional<std::string> slide;  // This is the title of a slide, which shows only its title and its caption.
  std::string speakerNotes;
  std::optional<OwnQuestion> ask;
  std::optional<double> speed;       // This is the steps per second on the way to the stop. At 0, the view jumps there.
  bool markdown = false;             // The caption and the texts of the question are Markdown.
  std::optional<Exercise> exercise;  // The stop then shows this program, and the caption is the task.
  bool operator==(const Stop&) const = default;
};

// This returns the stop with its own texts, but with the place and the view of the other stop.
inline Stop movedTo(Stop stop, const Stop& other) {
  if (stop.exercise) return stop;  // An exercise has no place in the board's search.
  stop.at = other.at;
  stop.view = other.view;
  if (!stop.fault.empty()) stop.unknown.clear();
  stop.fault.clear();
  return stop;
}

struct BoardEntry {
  Board board;
  SharedText title;
  SharedText notes;
  std::optional<SearchOptions> search;
  SharedList<Stop> stops;
  SharedText unknown;
  SharedText titleBytes;      // These are the title's bytes in its file, if that was not UTF-8.
  SharedRun run;              // This is a run of a learner's program on this board, or on an earlier version of it.
  Translations translations;  // These translate its title, its notes, its unit and its stops.
  std::optional<ProgramEntry> program;
  SharedText unit;  // This is the title of the unit that begins with this board, or is empty.

  SharedRecording recording() const { return program ? program->recording : SharedRecording{}; }
  const std::string& shownTitle() const { return translations.shown(title.str()); }
  const std::string& shownNotes() const { return translations.shown(notes.str()); }
  bool operator==(const BoardEntry&) const = default;
};

// A board without a title is named by its program, or else by its number.
inline std::string boardTitleOf(const BoardEntry& entry, std::size_t index) {
  if (!entry.title.empty()) return entry.shownTitle();
  if (entry.program) return entry.program->shownName();
  return entry.run ? entry.run->name : say(Msg::UntitledBoard, with<"number">(std::to_string(index + 1)));
}

// A new board is empty ice. A program that has nothing to do with Curling is kept on such a board.
inline BoardEntry blankEntry() { return {Board({6, 6}, {1, 1}, {4, 4})}; }
inline BoardEntry entryOf(const ProgramEntry& program) { return {.board = blankEntry().board, .program = program}; }
inline BoardEntry entryOf(const SharedRun& run) { return {.board = run->board(), .run = run}; }

// Copies of a Document, such as those that undo keeps, share all that they have in common.
struct Document {
  SharedText title;
  SharedList<BoardEntry> boards;
  SharedText unknown;
  Translations translations;  // These translate its title.

  const std::string& shownTitle() const { return translations.shown(title.str()); }
  bool operator==(const Document&) const = default;
};

}  // namespace curling
