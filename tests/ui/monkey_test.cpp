// Random input, with the promise that nothing crashes, hangs, upsets ImGui or loses an edit.
#include "formats/lesson.h"
#include "ui/commands.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

class Monkey {
 public:
  explicit Monkey(std::uint64_t seed) : random_(seed), app_({1280, 720}, home_.path(), 60'000) {}

  void run(int actions) {
    for (int action = 0; action < actions && !testing::Test::HasFailure(); ++action) {
      SCOPED_TRACE(action);
      const bool atRisk = app_.workspace().unsaved() && !app_.hasControl("Don't save") && !app_.hasControl("Save") &&
                          !app_.hasControl("Save anyway") && !app_.hasControl("Replace");
      const Document before = app_.workspace().document();
      act();
      if (app_.ui().quitting) app_.workspace().recovery.keep({app_.workspace().document()});  // It lives on.
      app_.ui().quitting = false;
      const History& history = app_.workspace().history();
      ASSERT_TRUE(!atRisk || history.canUndo() || history.canRedo() || history.document() == before ||
                  app_.workspace().brush.painting());
      ASSERT_EQ(app_.ui().playback().recording().board(), app_.workspace().board());
      if (action % 200 == 0) app_.app().present();
      if (action % 500 == 499) expectEditsKept();
    }
  }

 private:
  float upTo(float most) { return most * toFloat(random_.below(1000)) / 1000; }
  Vec within(Rect rect) { return rect.corner() + Vec{upTo(rect.w), upTo(rect.h)}; }

  template <typename Items>
  const auto& anyOf(const Items& items) {
    return items[random_.below(static_cast<int>(items.size()))];
  }

  Vec target() {
    const std::vector<Gui::Item>& controls = app_.ui().gui.controls();
    return within(controls.empty() || random_.percent(25) ? app_.ui().gui.screen() : anyOf(controls).rect);
  }

  void pressShortcut() {
    const Shortcut shortcut = anyOf(anyOf(allCommands()).keys);
    app_.key(shortcut.key,
             (shortcut.ctrl ? kCtrl : 0) | (shortcut.shift ? kShift : 0) | (shortcut.alt ? KMOD_LALT : 0));
  }

  // Left to wander in the file browser, it could overwrite files outside its own folder.
  void leaveBrowser() {
    if (random_.percent(40)) return app_.key(SDLK_ESCAPE);
    app_.click("A name, or a whole path");
    app_.key(SDLK_a, kCtrl);
    const std::string path = (files_ / anyOf(std::array{"a.curling", "b.txt", "c.svg"})).string();
    app_.type(path);
    app_.key(std::ranges::count(app_.ui().gui.texts(), path, &Gui::Item::text) > 0 ? SDLK_RETURN : SDLK_ESCAPE);
  }

  void act() {
    const int roll = random_.below(100);
    if (app_.hasControl("A name, or a whole path")) return leaveBrowser();
    if (roll < 8 || (roll < 25 && !app_.ui().dialogs.empty()))
      return app_.key(anyOf(std::array{SDLK_ESCAPE, SDLK_ESCAPE, SDLK_RETURN, SDLK_TAB}));
    if (roll < 50) return pressShortcut();
    const Vec at = target();
    if (roll < 78) return app_.click(at, random_.percent(15));
    if (roll < 90) return app_.drag(at, target(), random_.percent(15));
    if (roll < 95) return app_.wheel(at, random_.between(-8, 8));
    if (roll < 97) return app_.type(anyOf(std::array{"7", "%s%n##", "冰壶", "-1"}));
    if (roll < 99) return app_.frames(2, 0.25);
    app_.resize({random_.between(720, 2000), random_.between(405, 1200)});
  }

  void expectEditsKept() {
    Workspace& workspace = app_.workspace();
    const Document now = workspace.document();
    History copy = workspace.history();
    int undone = 0;
    for (; copy.canUndo(); ++undone) copy.undo();
    for (; undone > 0; --undone) copy.redo();
    ASSERT_TRUE(copy.document() == now);
    if (!workspace.unsaved()) return;
    ASSERT_TRUE(workspace.recovery.flush());
    int copies = 0;
    for (const auto& entry : std::filesystem::directory_iterator(home_ / "recovery")) {
      if (entry.path().extension() == ".curling") copies += readLesson(readFile(entry.path())) == now ? 1 : 0;
    }
    ASSERT_EQ(copies, 1);
  }

  Random random_;
  TempFolder home_;
  TempFolder files_;
  Driver app_;
};

TEST(Monkey, BreaksNothing) {
  constexpr int kActionsPerWindow = 5000;
  const int actions = roundsFrom("CURLING_MONKEY_ACTIONS", 2000);
  for (int done = 0; done < actions && !HasFailure(); done += kActionsPerWindow) {
    const int seed = roundsFrom("CURLING_MONKEY_SEED", 1) + done / kActionsPerWindow;
    SCOPED_TRACE("seed " + std::to_string(seed));
    Monkey(seed).run(std::min(kActionsPerWindow, actions - done));
  }
}

}  // namespace
}  // namespace curling::test
