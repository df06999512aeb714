// Drives the real window, unseen, with SDL input events, and reads back what it draws.
#pragma once

#include <SDL_keycode.h>

#include "app/ui/app.h"
#include "support/fixtures.h"

namespace curling::test {

// So that what a test sees does not depend on how fast the machine counts.
inline RecordingRules wholeSearches() { return {.firstLook = std::chrono::hours(1)}; }

class Driver {
 public:
  explicit Driver(PixelSize size = {1440, 900}, const std::filesystem::path& home = {},
                  const RecordingRules& recording = wholeSearches(), Display display = Display::None);

  // A driver starts with all panels, since most tests are about one of them. This returns to the user's own layout.
  void useOwnLayout();

  App& app() { return app_; }
  const CommandTargets& ui() { return app_.parts(); }
  Gui& gui() { return ui().gui; }
  Workspace& workspace() { return ui().workspace; }
  SearchPlayer& playback();  // Throws while the search is being recorded.
  Step step() { return playback().step(); }
  std::vector<std::string> rows() { return workspace().board().artRows(); }

  // These throw if ImGui has reported an error, or if what they wait for takes five minutes.
  // At least so many, and until all input has been dealt with.
  void frames(int count, double seconds = 1.0 / 60);
  void waitUntil(const std::function<bool()>& done);
  // Until nothing moves and no background work is left.
  void settle();
  void afterEachFrame(std::function<void()> look) { afterFrame_ = std::move(look); }

  // These only queue their events.
  void pushKey(SDL_Keycode key, int modifiers = 0);
  void pushText(std::string_view text);
  void pushButton(bool down, bool right = false, int clicks = 1);

  void key(SDL_Keycode key, int modifiers = 0);
  void keys(std::initializer_list<SDL_Keycode> pressed, int modifiers = 0);
  void type(const std::string& text);
  void moveTo(Vec point);
  void click(Vec point, bool right = false);
  void click(const std::string& id) { click(rectOf(id).centre()); }
  // `between` runs after the first click, as whatever that click starts would.
  void doubleClick(Vec point, const std::function<void()>& between = [] {});
  // The row of a list with this in its text.
  void clickRow(const std::string& text);
  // Opens a drop-down and clicks one of its items.
  void choose(const std::string& dropDown, const std::string& item);
  void drag(Vec from, Vec to, bool right = false);
  void wheel(Vec point, int notches);
  void resize(PixelSize size);
  // Lays the window out as if for this, such as a tablet's screen.
  void pretend(std::optional<Surface> surface);
  void drop(const std::filesystem::path& path);
  void closeWindow();
  // Types a path into the file browser and accepts it.
  void choosePath(const std::filesystem::path& path);
  // Presses Tab until the focus is on this control, or in this list.
  void tabTo(const std::string& id);

  // An id may leave out the scopes before it.
  bool has(const std::string& id) { return find(id) != nullptr; }
  Control control(const std::string& id);
  Rect rectOf(const std::string& id) { return control(id).rect; }
  std::string focus() { return gui().focus() != nullptr ? gui().focus()->id : ""; }
  Vec cell(Cell at);
  // All text on screen in the order drawn, joined by spaces.
  std::string screenText();
  bool shows(const std::string& text) { return screenText().find(text) != std::string::npos; }
  static std::string clipboard();
  // Returns how often the window has set out to run a learner's program.
  static int programsRun();

 private:
  const Control* find(const std::string& id);
  void frame(double seconds);
  void post(SDL_Event event);

  App app_;
  std::optional<Surface> surface_;
  bool ownAllPanels_ = false;
  std::string imguiError_;
  std::function<void()> afterFrame_ = [] {};
};

}  // namespace curling::test
