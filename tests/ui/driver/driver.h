// Drives the real window, unseen, with SDL input events, and reads back what it draws.
#pragma once

#include <SDL_keycode.h>

#include "support/fixtures.h"
#include "ui/app.h"

namespace curling::test {

class Driver {
 public:
  explicit Driver(Size size = {1440, 900}, const std::filesystem::path& home = {}, Step maxEvents = kMaxRecordedEvents,
                  Window::Display display = Window::Display::None);

  App& app() { return app_; }
  Ui& ui() { return app_.ui(); }
  Workspace& workspace() { return ui().workspace; }
  Step step() { return ui().playback().step(); }
  std::vector<std::string> rows() { return workspace().board().artRows(); }

  // Throws if ImGui has reported an error.
  void frames(int count, double seconds = 1.0 / 60);
  // Until nothing moves and no background work is left.
  void settle();

  void pushKey(SDL_Keycode key, int modifiers = 0);
  void key(SDL_Keycode key, int modifiers = 0);
  void keys(std::initializer_list<SDL_Keycode> pressed, int modifiers = 0);
  void type(const std::string& text);
  void moveTo(Vec point);
  void pushButton(bool down, bool right = false);
  void click(Vec point, bool right = false);
  void click(const std::string& control, int which = 0) { click(rectOf(control, which).centre()); }
  void drag(Vec from, Vec to, bool right = false);
  void wheel(Vec point, int notches);
  void resize(Size size);
  void drop(const std::filesystem::path& path);
  void closeWindow();
  // Types a path into the file browser and accepts it.
  void choosePath(const std::filesystem::path& path);

  bool hasControl(const std::string& control);
  Rect rectOf(const std::string& control, int which = 0);
  Vec cell(Cell at);
  // All text on screen in the order drawn, joined by spaces.
  std::string screenText();
  bool shows(const std::string& text) { return screenText().find(text) != std::string::npos; }

 private:
  App app_;
  std::string imguiError_;
};

}  // namespace curling::test
