// Random input, with the promise that nothing crashes, hangs, upsets ImGui or loses an edit.
#include "curling/formats/document_writer.h"
#include "curling/formats/lesson.h"
#include "features/files/model/levels.h"
#include "support/speaking.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

class Monkey {
 public:
  explicit Monkey(std::uint64_t seed)
      : random_(seed),
        app_({1280, 720}, home_.path(), {.maxEvents = 60'000, .firstLook = {}}),
        speaking_(kLanguages[seed % kLanguages.size()]) {
    if (seed % 2 == 0) goToExercise();
  }

  using Visits = std::set<std::pair<Mode, Language>>;

  void run(int actions, Visits& visits) {
    Workspace& workspace = app_.workspace();
    noteDocument();
    // Not after each action: work in the background may change the document in the middle of one.
    app_.afterEachFrame([this] { noteDocument(); });
    for (int action = 0; action < actions && !testing::Test::HasFailure(); ++action) {
      SCOPED_TRACE(action);
      const bool atRisk =
          workspace.unsaved() && std::ranges::none_of(kWaysToDiscard, [&](const char* id) { return app_.has(id); });
      const std::size_t opened = workspace.documentsOpened();
      ASSERT_NO_THROW(act());  // So that the seed and the action are named.
      visits.emplace(workspace.mode(), language());
      ASSERT_FALSE(atRisk && workspace.documentsOpened() != opened) << "unsaved work was dropped without a question";
      if (const std::optional<SearchViews> views = workspace.views()) {
        ASSERT_EQ(views->main.trace.board(), workspace.board());
      }
      if (action % 200 == 0) app_.app().present();
      if (action % 500 == 499) expectEditsKept();
    }
  }

 private:
  static constexpr std::array kWaysToDiscard{"DoNotSave", "SaveAnyway", "Replace", "FileNameField"};

  // Random input would hardly ever get that far into the course.
  void goToExercise() {
    const BoardEntry& subsets = bundled(Level::Course).saved().boards[6];
    app_.ui().files.show(DocumentFile(Document{.boards = {subsets}}));
    app_.workspace().presentation().startReading();
    app_.workspace().lesson().goToStop(subsets.stops.size() - 2, Pace::Jump);
    app_.settle();
  }

  // Each different document that has been on screen since it was opened, as text.
  void noteDocument() {
    if (documents_.changed(app_.workspace().documentsOpened())) {
      seen_.clear();
      latest_.reset();
      first_ = lessonText(app_.workspace().file().saved());
      seen_.insert(first_);
    }
    if (latest_ == app_.workspace().document()) return;
    latest_ = app_.workspace().document();
    seen_.insert(lessonText(app_.workspace().document()));
  }

  float upTo(float most) { return most * toFloat(random_.below(1000)) / 1000; }
  Vec within(Rect rect) { return rect.corner() + Vec{upTo(rect.w), upTo(rect.h)}; }

  template <typename Items>
  const auto& anyOf(const Items& items) {
    return items[random_.below(static_cast<int>(items.size()))];
  }

  Vec target() {
    const std::vector<Control>& controls = app_.gui().controls();
    return within(controls.empty() || random_.percent(25) ? app_.gui().screen() : anyOf(controls).rect);
  }

  void pressShortcut() {
    const Shortcut shortcut = anyOf(anyOf(app_.app().commands().all()).keys);
    app_.key(shortcut.key,
             (shortcut.ctrl ? kCtrl : 0) | (shortcut.shift ? kShift : 0) | (shortcut.alt ? KMOD_LALT : 0));
  }

  // Left to wander in the file browser, it could overwrite files outside its own folder.
  void leaveBrowser() {
    if (random_.percent(40)) return app_.key(SDLK_ESCAPE);
    app_.click("FileNameField");
    app_.key(SDLK_a, kCtrl);
    const std::string path = (files_ / anyOf(std::array{"a.curling", "b.txt", "c.svg"})).string();
    app_.type(path);
    app_.key(app_.control("FileNameField").text == path ? SDLK_RETURN : SDLK_ESCAPE);
  }

  void act() {
    const int roll = random_.below(100);
    if (app_.has("FileNameField")) return leaveBrowser();
    if (roll < 8 || (roll < 25 && Gui::popupOpen()))
      return app_.key(anyOf(std::array{SDLK_ESCAPE, SDLK_ESCAPE, SDLK_RETURN, SDLK_TAB}));
    if (roll < 16)
      return app_.key(anyOf(std::array{SDLK_TAB, SDLK_TAB, SDLK_UP, SDLK_DOWN, SDLK_SPACE, SDLK_END}),
                      random_.percent(15) ? kShift : 0);
    if (roll < 54) return pressShortcut();
    const Vec at = target();
    if (roll < 78) return app_.click(at, random_.percent(15));
    if (roll < 90) return app_.drag(at, target(), random_.percent(15));
    if (roll < 95) return app_.wheel(at, random_.between(-8, 8));
    if (roll < 97) return app_.type(anyOf(std::array{"7", "%s%n##", "冰壶", "-1"}));
    if (roll < 99) return app_.frames(2, 0.25);
    if (random_.percent(40))
      return app_.pretend(Surface{{random_.between(300, 1200), random_.between(300, 1200)}, 1, Surface::Kind::Touch});
    app_.pretend(std::nullopt);
    app_.resize({random_.between(720, 2000), random_.between(405, 1200)});
  }

  // Undoing everything goes through documents that were on screen, back to the one that was opened.
  void expectUndoLeadsBack() {
    Workspace& workspace = app_.workspace();
    const std::string now = lessonText(workspace.document());
    int undone = 0;
    for (; workspace.history().canUndo(); ++undone) {
      workspace.undo();
      ASSERT_TRUE(seen_.contains(lessonText(workspace.document())));
    }
    ASSERT_EQ(lessonText(workspace.document()), first_);
    for (; undone > 0; --undone) workspace.redo();
    ASSERT_EQ(lessonText(workspace.document()), now);
  }

  void expectEditsKept() {
    Workspace& workspace = app_.workspace();
    for (int open = 0; open < 5 && Gui::popupOpen(); ++open) {
      app_.key(SDLK_ESCAPE);
      if (app_.has("KeepEditing")) app_.click("Discard");
    }
    expectUndoLeadsBack();
    const Document now = workspace.document();
    if (!workspace.unsaved()) return;
    ASSERT_TRUE(workspace.flushRecovery());
    int copies = 0;
    for (const auto& entry : std::filesystem::directory_iterator(home_ / "recovery")) {
      if (entry.path().extension() == ".curling") copies += readLesson(readFile(entry.path())).document == now ? 1 : 0;
    }
    ASSERT_EQ(copies, 1);
  }

  Random random_;
  TempFolder home_;
  TempFolder files_;
  Driver app_;
  Speaking speaking_;
  ChangeWatch documents_;
  std::optional<Document> latest_;
  std::string first_;
  std::set<std::string> seen_;
};

TEST(Monkey, BreaksNothing) {
  constexpr int kActionsPerWindow = 5000;
  const int actions = roundsFrom("CURLING_MONKEY_ACTIONS", 2000);
  Monkey::Visits visits;
  for (int done = 0; done < actions && !HasFailure(); done += kActionsPerWindow) {
    const int seed = roundsFrom("CURLING_MONKEY_SEED", 1) + done / kActionsPerWindow;
    SCOPED_TRACE("seed " + std::to_string(seed));
    Monkey(seed).run(std::min(kActionsPerWindow, actions - done), visits);
  }
  constexpr std::size_t kModes = 5;
  EXPECT_GE(visits.size(), kModes * (actions >= 10 * kActionsPerWindow ? kLanguages.size() : 1));
}

}  // namespace
}  // namespace curling::test
