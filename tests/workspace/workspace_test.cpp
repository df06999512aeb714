#include "app/model/workspace.h"

#include <gtest/gtest.h>

#include "app/model/migrations.h"
#include "app/model/settings.h"
#include "curling/trace/comparison.h"
#include "features/editing/model/board_list.h"
#include "features/files/model/levels.h"
#include "support/searches.h"

namespace curling::test {
namespace {

void noWake() {}

void settle(Workspace& workspace) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!workspace.explorer().ready() && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::yield();
    workspace.update(0);
  }
}

TraceView traceIn(Workspace& workspace, Side side = Side::Main) {
  settle(workspace);
  return workspace.views().value().of(side).trace;
}

void editAtRandom(Workspace& workspace, Random& random) {
  const Board board = workspace.board();
  const auto anyCell = [&] { return board.size().cellAt(random.below(board.size().area())); };
  const auto anyBoard = [&] {
    return static_cast<std::size_t>(random.below(static_cast<int>(workspace.document().boards.size())));
  };
  switch (random.below(10)) {
    case 0:
      return workspace.editBoard(resized(board, {random.between(1, 8), random.between(1, 8)}).value_or(board));
    case 1:
      return workspace.editBoard(rotatedClockwise(board));
    case 2:
      return insertBoard(workspace, {randomBoard(random, 6)});
    case 3:
      return deleteBoard(workspace);
    case 4:
      return moveBoard(workspace, anyBoard());
    case 5:
      return workspace.goToBoard(anyBoard());
    case 6:
      return workspace.setSearch(randomOptions(random, 6, 20));
    case 7:
      return workspace.lesson().addStop({"here"});
    default:
      workspace.beginStroke(anyCell(), static_cast<Tile>(random.below(4)), static_cast<Stroke::Reach>(random.below(2)));
      for (int moves = 0; moves < 3; ++moves) workspace.extendStroke(anyCell());
      workspace.finishGesture();
  }
}

TEST(Workspace, AnyRunOfEditsUndoesToTheStartAndRedoesToTheEnd) {
  Random random(1);
  for (int round = 0; round < 15; ++round) {
    Workspace workspace("", noWake);
    std::vector<Document> states{workspace.document()};
    for (int edit = 0; edit < 50; ++edit) {
      editAtRandom(workspace, random);
      if (workspace.document() != states.back()) states.push_back(workspace.document());
    }
    for (std::size_t at = states.size() - 1; at > 0; --at) {
      workspace.undo();
      ASSERT_TRUE(workspace.document() == states[at - 1]);
      ASSERT_EQ(traceIn(workspace).board(), workspace.board());
    }
    EXPECT_FALSE(workspace.history().canUndo() || workspace.unsaved());
    while (workspace.history().canRedo()) workspace.redo();
    EXPECT_TRUE(workspace.document() == states.back());
  }
}

TEST(Workspace, AnEditCancelsAnEndlessRecordingAndCounting) {
  Workspace workspace("", noWake);
  workspace.editBoard(dataBoards("widest")[0]);
  for (int round = 0; round < 5; ++round) {
    workspace.setSearch({.limit = kMaxLimit - round});
    EXPECT_TRUE(traceIn(workspace).counting());
    workspace.insights().strategyCounts(workspace.board(), workspace.search());
    workspace.insights().shortest(workspace.board(), workspace.search().limit);
  }
  workspace.editBoard(sampleBoard());
  workspace.setSearch({});
  EXPECT_EQ(traceIn(workspace).horizon(), 362);
  while (workspace.insights().strategyCounts(workspace.board(), {}).value == nullptr) std::this_thread::yield();
  EXPECT_EQ(workspace.insights().strategyCounts(workspace.board(), {}).value->at(1).counts.events(), 244);
}

TEST(Workspace, ACellsBreakpointGoesWithItsBoardEvenIfAnotherTakesItsPlace) {
  Workspace workspace("", noWake);
  workspace.open(DocumentFile::fromText("#.SG", "one"));
  const auto survives = [&](const std::function<void()>& change) {
    workspace.explorer().setBreakpoints({.cells = {{0, 1}}});
    change();
    return !workspace.explorer().settings().breakpoints.empty();
  };
  EXPECT_TRUE(survives([&] { workspace.editBoard(boardFromArt({"..SG"})); }));
  EXPECT_FALSE(survives([&] { deleteBoard(workspace); }));
  EXPECT_FALSE(survives([&] { deleteBoard(workspace); }));  // A blank board, for another.
  EXPECT_FALSE(survives([&] { workspace.undo(); }));
  EXPECT_TRUE(survives([&] { workspace.undo(); }));
}

TEST(Derived, KeepsAllThatIsAskedForInEveryFrameAndCancelsTheRest) {
  static std::atomic<int> started = 0;
  Derived<int, int> squares(noWake, [](const int& number, Progress& progress) {
    ++started;
    while (number < 0 && !progress.cancelled) std::this_thread::yield();
    return number * number;
  });
  squares.of(-1);
  for (int frame = 0, known = 0; frame < 3 || known < 10; ++frame) {
    known = 0;
    for (int number = 0; number < 10; ++number) known += squares.of(number) != nullptr ? 1 : 0;
    squares.sweep();
  }
  EXPECT_EQ(*squares.of(7), 49);
  EXPECT_EQ(started, 11);
  EXPECT_FALSE(squares.working());
}

TEST(Workspace, OnlyRecordingsThatMustRememberShareALimit) {
  Workspace workspace("", noWake, {.maxEvents = 300, .maxRemembered = 80});
  const auto lengths = [&] {
    return std::pair(traceIn(workspace).horizon(), traceIn(workspace, Side::Compared).horizon());
  };
  workspace.setMode(Mode::Compare);
  workspace.setSearch(optionsOf(Strategy::Memo), Side::Compared);
  EXPECT_EQ(lengths(), (std::pair<Step, Step>(300, 80)));
  workspace.setSearch(optionsOf(Strategy::Bfs));
  EXPECT_EQ(lengths(), (std::pair<Step, Step>(40, 40)));
}

TEST(Playback, ComparedSearchesVisitEveryEventOfBothInOrderAndComeBack) {
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    const Board board = randomBoard(random, 6);
    const SearchOptions options = randomOptions(random, 6, 30);
    SearchOptions other = randomOptions(random, 6, 30);
    if (random.percent(70)) other.order = options.order;
    const PlaySettings settings;
    SearchPlayer playback({recordSearch(board, options), recordSearch(board, other)}, settings);
    std::vector<std::pair<Step, Step>> visited;
    const auto steps = [&] { return std::pair{playback.step(Side::Main), playback.step(Side::Compared)}; };
    while (!playback.atEnd()) {
      visited.push_back(steps());
      playback.stepOnce(Heading::Forward);
      const Position now = playback.position();
      const Side follower = now.side == Side::Main ? Side::Compared : Side::Main;
      ASSERT_NE(steps(), visited.back());
      ASSERT_EQ(playback.step(follower), matchingStep(playback.trace(now.side), now.step, playback.trace(follower)));
    }
    for (; !visited.empty(); visited.pop_back()) {
      playback.stepOnce(Heading::Back);
      ASSERT_EQ(steps(), visited.back());
    }
  }
}

TEST(Playback, PlayingAtAnySpeedStopsOnABreakpointAndEndsAtTheEnd) {
  for (const double speed : {16.0, 1e3, 1e7}) {
    const PlaySettings settings{speed, {.actions = {Action::Goal}}};
    SearchPlayer playback({recordSearch(sampleBoard(), {})}, settings);
    int goals = 0;
    while (!playback.atEnd()) {
      for (playback.play(); playback.playing();) playback.update(0.02);
      goals += playback.trace().momentAt(playback.step()).event.value().action == Action::Goal ? 1 : 0;
    }
    EXPECT_EQ(goals, 5);
  }
}

TEST(Quiz, EveryQuestionsAnswerIsWhatTheSearchThenDoes) {
  const auto trace = recordSearch(sampleBoard(), optionsOf(Strategy::Bound));
  const std::vector<Event> events = eventsOf(trace->board(), trace->options());
  std::set<Prompt::Kind> kinds;
  for (Step step = 0; step <= trace->steps(); ++step) {
    const std::optional<Question> question = questionAt(*trace, step);
    if (!question) continue;
    const Event& answer = events.at(question->revealedAt - 1);
    kinds.insert(question->prompt.kind);
    Reply expected{.cut = isCut(answer.action)};
    if (question->prompt.kind == Prompt::Kind::Block) expected.cell = answer.block();
    if (question->prompt.kind == Prompt::Kind::Landing && answer.action != Action::Out) expected.cell = answer.to;
    EXPECT_EQ(question->right, expected) << step;
  }
  EXPECT_EQ(kinds.size(), 3U);
}

TEST(Recovery, TwoWindowsKeepTheirOwnWorkAndOnlyTheLostIsOffered) {
  const TempFolder home;
  Workspace staying(home.path(), noWake);
  staying.editBoard(boardFromArt({"S.G"}));
  ASSERT_TRUE(staying.flushRecovery());
  EXPECT_TRUE(Recovery(home.path()).findLostWork().empty());
  Workspace(home.path(), noWake).editBoard(boardFromArt({"S#G"}));

  Workspace next(home.path(), noWake);
  next.restore(std::move(next.recovery().findLostWork().at(0)));
  EXPECT_EQ(next.document().boards[1].board, boardFromArt({"S#G"}));
  EXPECT_TRUE(next.unsaved());
  EXPECT_TRUE(next.recovery().findLostWork().empty());
  next.save(home / "saved.curling", Form::Lesson);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(home / "recovery"), {}), 3);
}

TEST(Recovery, StillNoticesAChangeOnDiskSinceTheLostWorkBegan) {
  const TempFolder home;
  writeFile(home / "f", "S.G\n");
  {
    Workspace lost(home.path(), noWake);
    lost.open(DocumentFile::open(home / "f"));
    lost.editBoard(boardFromArt({"S#G"}));
  }
  writeFile(home / "f", "S.G\n\nSG\n");
  Workspace next(home.path(), noWake);
  next.restore(std::move(next.recovery().findLostWork().at(0)));
  EXPECT_EQ(next.file().lossesOnSave(next.document(), home / "f", Form::Art).size(), 1U);
}

TEST(Settings, SurviveARestartAndAnyDamage) {
  const TempFolder home;
  Settings settings{ThemeName::Light,          150,         true,           CodeLanguage::Cpp,
                    {0.3F, 0.25F, 0.2F, 0.5F}, {1000, 700}, {"/a/冰壶.txt"}};
  ASSERT_TRUE(saveSettings(home.path(), settings));
  EXPECT_EQ(loadSettings(home.path()), settings);
  for (const char* const damage :
       {"", "{\"scale\":", "[1]", R"({"scale":"big","theme":7,"recentFiles":{"a":1},"leftSplit":null})"}) {
    writeFile(home / "settings.json", damage);
    EXPECT_EQ(loadSettings(home.path()), Settings{}) << damage;
  }
  EXPECT_FALSE(saveSettings(home / "settings.json/below", settings));
}

TEST(Settings, TwoWindowsKeepEachOthersChanges) {
  const TempFolder home;
  const Settings before;
  saveSettings(home.path(), {.theme = ThemeName::Light}, before);
  saveSettings(home.path(), {.scalePercent = 150}, before);
  EXPECT_EQ(loadSettings(home.path()), (Settings{.theme = ThemeName::Light, .scalePercent = 150}));
}

TEST(Settings, AScaleThatMadeUpForADenseDisplayIsNotAppliedTwice) {
  const TempFolder home;
  for (const auto& [saved, display, wanted] :
       {std::tuple{200, 2.0F, 100}, {100, 2.0F, 100}, {150, 1.0F, 150}, {300, 2.0F, 150}}) {
    writeFile(home / "settings.json", R"({"version":1,"scale":)" + std::to_string(saved) + "}");
    for (int launch = 0; launch < 2; ++launch) {
      const Settings before = loadSettings(home.path());
      Settings settings = before;
      migrateSettings(settings, display);
      EXPECT_EQ(settings.scalePercent, wanted) << saved;
      saveSettings(home.path(), settings, before);
    }
  }
}

TEST(DocumentFile, NamesEachThingThatASaveWouldDrop) {
  const TempFolder folder;
  const auto lossesFor = [&](const std::string& bytes, const std::string& meanwhile = "") {
    writeFile(folder / "f", bytes);
    const DocumentFile file = DocumentFile::open(folder / "f");
    if (!meanwhile.empty()) writeFile(folder / "f", meanwhile);
    std::string all;
    for (const std::string& loss : file.lossesOnSave(file.saved(), folder / "f", file.form())) all += loss;
    return all;
  };
  EXPECT_EQ(lossesFor("2 1\n2 3\n0 0\n") + lossesFor("Title\nSG\n"), "");
  EXPECT_NE(lossesFor("Title\n2 1\n2 3\n").find("cannot store the titles"), std::string::npos);
  EXPECT_NE(lossesFor("2 1\n2 3\n2 1\n2 7\n").find("never read"), std::string::npos);
  EXPECT_NE(lossesFor("2 1\n2 3\n0 0\n2 1\n2 3\n").find("after the file's final"), std::string::npos);
  EXPECT_NE(lossesFor("SG\nA closing remark\n").find("neither boards nor titles"), std::string::npos);
  EXPECT_NE(lossesFor("SG\n", "GS\n").find("changed on disk"), std::string::npos);
}

}  // namespace
}  // namespace curling::test
