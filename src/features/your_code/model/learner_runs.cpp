#include "features/your_code/model/learner_runs.h"

#include <sstream>

#include "app/model/workspace.h"
#include "curling/formats/lesson_questions.h"
#include "curling/formats/text_writer.h"
#include "curling/solver/solver.h"
#include "features/editing/model/board_list.h"
#include "features/files/model/levels.h"
#include "features/your_code/model/examples.h"
#include "general/platform/files.h"
#include "general/platform/host.h"

namespace curling {
namespace {

ProgramEntry programIn(const BoardEntry& entry) {
  if (entry.program) return *entry.program;
  if (!entry.run) return {};
  return {entry.run->name, withPlainLineEnds(entry.run->source)};
}

bool hasStopsInProgram(const BoardEntry& entry, bool recorded) {
  return std::ranges::any_of(entry.stops,
                             [&](const Stop& stop) { return stop.at.runStep && stop.view.recorded == recorded; });
}

bool isInCourse(const ProgramEntry& program) {
  return std::ranges::any_of(bundled(Level::Course).saved().boards, [&](const BoardEntry& lesson) {
    const auto isIt = [&](const Stop& stop) { return stop.exercise && stop.exercise->program == program; };
    return lesson.program == program || std::ranges::any_of(lesson.stops, isIt);
  });
}

// An edit of one or two lines never counts. Otherwise fewer than half of the old lines may remain.
bool isAnotherProgram(const std::string& before, const std::string& after) {
  constexpr std::size_t kFewestLines = 3;
  const auto linesOf = [](const std::string& text) {
    std::set<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream >> std::ws, line);) lines.insert(line);
    return lines;
  };
  const std::set<std::string> old = linesOf(before);
  const std::set<std::string> now = linesOf(after);
  const auto gone = static_cast<std::size_t>(
      std::ranges::count_if(old, [&](const std::string& line) { return !now.contains(line); }));
  return gone >= kFewestLines && 2 * gone > old.size();
}

// The result is empty unless the whole text is boards.
std::vector<Board> boardsInText(const std::string& text) {
  const ReadDocument read = readDocument(text, "");
  std::vector<Board> boards;
  for (const BoardEntry& entry : read.document.boards) boards.push_back(entry.board);
  return read.fault.empty() ? boards : std::vector<Board>{};
}

}  // namespace

const Exercise* LearnerRuns::exercise() const {
  const std::optional<std::size_t> index = workspace_.lesson().stopIndex();
  const SharedList<Stop>& stops = workspace_.entry().stops;
  if (workspace_.mode() != Mode::Code || !index || *index >= stops.size()) return nullptr;
  const std::optional<Exercise>& own = stops[*index].exercise;
  return own ? &*own : nullptr;
}

std::string LearnerRuns::codeOfExercise() const { return exercise() != nullptr ? exerciseCodeOf(*exercise()) : ""; }

ProgramEntry LearnerRuns::program() const {
  return exercise() != nullptr ? work_.programFor(*exercise()) : programIn(workspace_.entry());
}

SharedRecording LearnerRuns::recording() const {
  const bool isLive = (live_.working() || !live_.problem().empty()) && startedIn_ == codeOfExercise();
  if (isLive) return live_.recordingSoFar();
  return exercise() != nullptr ? program().recording : workspace_.entry().recording();
}

SharedRecording LearnerRuns::earlierRecording() const {
  if (exercise() != nullptr) return exercise()->program.recording;
  return recording().get() == replacement_.get() ? replaced_ : SharedRecording{};
}

bool LearnerRuns::isFromFile() const {
  const std::optional<ProgramEntry>& own = workspace_.entry().program;
  if (!file_.isOpen() || !own || own->name != file_.name() || exercise() != nullptr) return false;
  return own->toOpenFile.exists || own->source.str() == file_.text();
}

bool LearnerRuns::needsConsent() const {
  const ProgramEntry own = program();
  if (consented_ || inBrowser() || (isFromFile() && own.source.str() == file_.text())) return false;
  if (exercise() != nullptr) return !isInCourse(exercise()->program);
  return std::ranges::any_of(workspace_.file().saved().boards, [&](const BoardEntry& entry) {
    const ProgramEntry saved = programIn(entry);
    return (entry.program || entry.run) && saved.name == own.name && !isExample(saved) && !isInCourse(saved);
  });
}

void LearnerRuns::open(const std::filesystem::path& path, const GivenInput& input) {
  file_.open(path);
  workspace_.lesson().forgetStop();
  ProgramEntry opened = program().name == file_.name() ? program() : ProgramEntry{file_.name()};
  opened.source = file_.text();
  opened.toOpenFile = {true};
  if (input.text) opened.input = *input.text;
  begin(opened);
  if (input.text) return record();
  if (!input.boards.input.empty()) return start({RunRequest::Kind::Check, input.boards});
  start({});
}

void LearnerRuns::begin(const ProgramEntry& program) {
  if (workspace_.presentation().active()) workspace_.presentation().setActive(false);
  live_.cancel();
  workspace_.lesson().forgetStop();
  const BoardEntry& entry = workspace_.entry();
  const bool isLesson =
      std::ranges::any_of(workspace_.document().boards, [](const BoardEntry& each) { return !each.stops.empty(); });
  if (workspace_.file().path().empty() && !workspace_.unsaved() && !isLesson) {
    // A pasted program is unsaved work from the start, and a file or an example is not.
    const Document document{.boards = {entryOf(program)}};
    const Document saved = program.name.empty() ? Document{.boards = {blankEntry()}} : document;
    workspace_.showFile(DocumentFile(saved, withoutExtension(program.shownName())), document, 0);
    consented_ = true;
  } else if (program.toOpenFile.exists && programIn(entry).name == program.name && entry.stops.empty()) {
    workspace_.editEntry([&](BoardEntry& edited) { edited.program = program; });
  } else {
    insertBoard(workspace_, entryOf(program));
  }
  workspace_.setMode(Mode::Code);
}

void LearnerRuns::edit(const std::function<void(ProgramEntry&)>& change) {
  ProgramEntry changed = program();
  changed.toOpenFile = {isFromFile()};
  change(changed);
  if (exercise() != nullptr) return work_.setProgram(*exercise(), std::move(changed));
  workspace_.editEntry([&](BoardEntry& edited) { edited.program = changed; }, History::Gesture::Continued);
}

void LearnerRuns::editSource(const std::string& source) {
  const SharedText before = program().source;
  // The result of a check would take the editor away from under the user's fingers.
  if (live_.working() && !live_.recordingSoFar()) live_.cancel();
  const bool isAnother = isAnotherProgram(before.str(), source);
  const bool replaces = isAnother && !isFromFile() && workspace_.entry().stops.empty();
  edit([&](ProgramEntry& edited) {
    if (replaces) edited = {.input = edited.input};
    if (isAnother && guessLanguage(source).value_or(edited.language()) != edited.language()) edited.name.clear();
    edited.source = source;
  });
  if (replaces && workspace_.entry().run) {
    const auto forgetRun = [](BoardEntry& edited) {
      edited.run = {};
      edited.board = blankEntry().board;
    };
    workspace_.editEntry(forgetRun, History::Gesture::Continued);
  }
  const auto unchanged = std::ranges::mismatch(before.str(), source).in2;
  const auto sameLines = static_cast<Id>(std::count(source.begin(), unchanged, '\n'));
  const auto added = std::ranges::count(source, '\n') - std::ranges::count(before.str(), '\n');
  // The line of the edit keeps its place, unless the edit is at its very beginning.
  const Id lastKept = unchanged == source.begin() || unchanged[-1] == '\n' ? sameLines : sameLines + 1;
  std::set<Id> moved;
  for (const Id line : workspace_.explorer().settings().lineBreakpoints) {
    if (line <= lastKept || added == 0) {
      moved.insert(line);
    } else if (line + added > lastKept) {
      moved.insert(static_cast<Id>(line + added));
    }
  }
  workspace_.explorer().setLineBreakpoints(replaces ? std::set<Id>{} : moved);
}

void LearnerRuns::editInput(const std::string& input) {
  edit([&](ProgramEntry& edited) {
    const SharedRecording& last = edited.recording;
    const bool hasFinished =
        last && last->end() == RecordingEnd::Finished && last->program().input == edited.wholeInput();
    if (hasFinished && !edited.input.empty()) edited.expected = {};
    edited.input = input;
    if (exercise() != nullptr && edited.wholeInput() == exercise()->program.wholeInput())
      edited.expected = exercise()->program.expected;
  });
}

// Taking the file is an edit, which can be undone.
void LearnerRuns::reloadIfChanged() {
  if (!isFromFile() || !file_.differsOnDisk()) return;
  file_.open(std::filesystem::path(file_.path()));
  workspace_.finishGesture();
  edit([&](ProgramEntry& edited) {
    edited.source = file_.text();
    edited.toOpenFile = {true};
  });
  workspace_.markProgramSaved();
}

void LearnerRuns::saveAs(const std::filesystem::path& path) {
  if (exercise() != nullptr) return saveAtomically(path, program().source.str());
  file_.save(path, program().source.str());
  edit([&](ProgramEntry& edited) { edited.name = file_.name(); });
  workspace_.markProgramSaved();
}

void LearnerRuns::resetExercise() {
  if (exercise() == nullptr) return;
  live_.cancel();
  work_.setProgram(*exercise(), exercise()->program);
}

void LearnerRuns::resetAllExercises() {
  for (const BoardEntry& entry : workspace_.document().boards) {
    for (const Stop& stop : entry.stops) {
      if (stop.exercise) work_.setProgram(*stop.exercise, stop.exercise->program);
    }
  }
}

void LearnerRuns::start(RunRequest request) {
  workspace_.finishGesture();
  const ProgramEntry own = program();
  Source source{pathFromUtf8(own.shownName()).filename(), own.language(), own.source.str(), false};
  if (isFromFile())
    source = {file_.path(), own.language(), hasUnsavedEdits() ? own.source.str() : file_.bytes(), !inBrowser()};
  request.input = own.wholeInput();
  keepsRun_ = request.kind == RunRequest::Kind::Record;
  startedOn_ = workspace_.boardsShown();
  startedIn_ = codeOfExercise();
  live_.start(std::move(source), std::move(request));
}

// The board that the program failed is tried first, so that a pass is never claimed while that board still fails.
void LearnerRuns::run() {
  using enum RunRequest::Kind;
  if (exercise() != nullptr) return record();
  if (!hasUnsavedEdits()) reloadIfChanged();
  const SharedRun& run = workspace_.entry().run;
  if (!run) {
    // A program whose input is not boards is not being used to solve Curling.
    const std::vector<Board> boards = boardsInText(program().input.str());
    return boards.empty() && !program().input.empty() ? record() : start({RecordUnlessCurling, {boards}});
  }
  if (workspace_.viewSettings().recorded) return record();
  if (run->finding > Finding::Smallest) return start({CheckUnlessOther});
  const std::vector<Board> input = inputHere();
  start({CheckUnlessOther, {input, input.size() - 1}, true});
}

void LearnerRuns::runFileAgain() {
  reloadIfChanged();
  run();
}

void LearnerRuns::switchView() {
  if (workspace_.showsProgram()) return start({RunRequest::Kind::Check, {boardsInText(program().input.str())}});
  const std::vector<Board> input = inputHere();
  std::string answers;
  for (const Board& board : input) answers += std::to_string(answerNumber(solve(board))) + "\n";
  workspace_.finishGesture();
  edit([&](ProgramEntry& edited) {
    edited.input = contestText(input);
    edited.expected = answers;
  });
  record();
}

std::vector<Board> LearnerRuns::inputHere() const {
  const SharedRun& run = workspace_.entry().run;
  std::vector<Board> input = run ? run->input : std::vector<Board>(1);
  input.back() = workspace_.board();
  return input;
}

bool LearnerRuns::canRunHere() const {
  return !workspace_.showsProgram() && live_.isBuilt() && !live_.working() && live_.name() == program().shownName();
}

void LearnerRuns::runHere() {
  triedOn_ = workspace_.board();
  startedOn_ = workspace_.boardsShown();
  startedIn_.clear();
  live_.runOn(inputHere());
}

void LearnerRuns::stop() {
  if (live_.recordingSoFar()) return live_.stopRecording();
  live_.cancel();
}

void LearnerRuns::close() {
  live_.close();
  file_.close();
  consented_ = false;
  replaced_ = replacement_ = {};
}

void LearnerRuns::update() {
  if (startedOn_ != workspace_.boardsShown() || startedIn_ != codeOfExercise()) live_.cancel();
  if (exercise() != nullptr) {
    if (const std::optional<LiveProgram::Result> result = live_.take())
      edit([&](ProgramEntry& edited) { edited.recording = std::get<SharedRecording>(*result); });
    return;
  }
  if (workspace_.mode() != Mode::Code || workspace_.presentation().active() || workspace_.painting()) return;
  if (std::optional<LiveProgram::Result> result = live_.take()) {
    triedOn_.reset();
    Run* const run = std::get_if<Run>(&*result);
    if (run == nullptr) {
      placeRecording(std::get<SharedRecording>(*result));
    } else if (live_.opening()) {
      placeRun(std::move(*run));
    } else if (run->board() == workspace_.board()) {
      // A run that an edit has caused is undone with that edit.
      const auto gesture = workspace_.entry().run ? History::Gesture::PartOfLast : History::Gesture::Single;
      workspace_.editEntry([&](BoardEntry& edited) { edited.run = std::move(*run); }, gesture);
    }
  }
  const SharedRun& shown = workspace_.entry().run;
  const bool outdated = shown && shown->board() != workspace_.board() && live_.made(*shown);
  if (outdated && triedOn_ != workspace_.board() && !(live_.working() && live_.opening())) runHere();
}

// A run may replace a board only if that board is there for the program's sake.
bool LearnerRuns::ownsBoard() const {
  const BoardEntry& entry = workspace_.entry();
  return entry.stops.empty() && (entry.run || entry.board == blankEntry().board);
}

// The edited program moves to the new board. The old board gets back the program that its stops are about.
void LearnerRuns::addBoardFor(BoardEntry entry) {
  Document document = workspace_.document();
  const std::size_t index = workspace_.boardIndex();
  BoardEntry left = workspace_.entry();
  if (const SharedRecording recording = left.recording()) {
    const ProgramEntry edited = program();
    left.program = programOf(recording);
    left.program->expected = edited.expected;
    if (edited.wholeInput() == recording->program().input) left.program->input = edited.input;
  } else {
    left.program.reset();
  }
  document.boards.set(index, std::move(left));
  document.boards.insert(index + 1, std::move(entry));
  workspace_.editDocument(std::move(document), index + 1);
}

void LearnerRuns::placeRun(const SharedRun& run) {
  BoardEntry placed = entryOf(run);
  placed.program = program();
  placed.program->recording = {};
  if (!ownsBoard()) {
    addBoardFor(std::move(placed));
  } else if (workspace_.file().path().empty() && !workspace_.unsaved() && workspace_.document().boards.size() == 1) {
    const Document document{.boards = {placed}};
    workspace_.showFile(DocumentFile(document, withoutExtension(run->name)), document, 0);
  } else {
    workspace_.editEntry([&](BoardEntry& edited) {
      edited.board = run->board();
      edited.run = run;
      edited.program = placed.program;
    });
  }
  workspace_.changeView([](ViewSettings& view) { view.recorded = false; });
}

void LearnerRuns::placeRecording(const SharedRecording& recording) {
  ProgramEntry placed = program();
  replaced_ = std::exchange(placed.recording, recording);
  const BoardEntry& entry = workspace_.entry();
  const bool dropsRun = entry.run && !keepsRun_;
  if ((hasStopsInProgram(entry, true) && replaced_ != recording) || (dropsRun && hasStopsInProgram(entry, false))) {
    addBoardFor(entryOf(placed));
  } else {
    const auto place = [&](BoardEntry& edited) {
      edited.program = placed;
      if (dropsRun) edited.run = {};
    };
    // A recording is undone together with the edit that led to it.
    workspace_.editEntry(
        place, dropsRun || !workspace_.history().canUndo() ? History::Gesture::Single : History::Gesture::PartOfLast);
  }
  replacement_ = workspace_.entry().recording();
  workspace_.changeView([](ViewSettings& view) { view.recorded = true; });
}

}  // namespace curling
