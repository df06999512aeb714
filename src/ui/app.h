// The window's life: events in, frames out, and sleep in between.
#pragma once

#include "ui/ui.h"

union SDL_Event;

namespace curling {

struct AppOptions {
  Window::Display display = Window::Display::Screen;
  std::filesystem::path settingsFolder;  // Empty: remember nothing.
  std::optional<Size> size;              // Instead of the remembered one.
  Step maxEvents = kMaxRecordedEvents;
};

class App {
 public:
  explicit App(const AppOptions& options);

  Ui& ui() { return ui_; }
  void run();
  // One turn of run(): waits for something to happen, at most `patience` seconds, and draws a frame if anything did.
  bool turn(double patience);
  void handle(const SDL_Event& event);
  // Takes the waiting events and builds a frame without drawing it; with a size, for an image.
  void buildFrame(double seconds, std::optional<Size> size = {});
  void present() { window_.present(ui_.theme().window); }
  Image capture() { return window_.capture(ui_.theme().window); }
  // Whether another frame would look different, with no further input.
  bool busy();

 private:
  bool runShortcut(const SDL_Event& event);
  void afterFrame();

  std::filesystem::path settingsFolder_;
  Settings saved_;
  Window window_;
  Ui ui_;
  int trailingFrames_ = 3;
  bool recoveryWarned_ = false;
  std::chrono::steady_clock::time_point lastFrame_ = std::chrono::steady_clock::now();
};

}  // namespace curling
