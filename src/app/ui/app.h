// The window's life: events in, frames out, and sleep in between. It owns all the parts and wires them together.
#pragma once

#include "app/ui/commands/table.h"
#include "app/ui/input.h"

namespace curling {

struct AppOptions {
  Display display = Display::Screen;
  std::filesystem::path settingsFolder;  // Empty: remember nothing.
  std::optional<PixelSize> size;         // Instead of the remembered one.
  RecordingRules recording;
  WatchSource watchSource;           // Empty: no program can be run.
  std::optional<Language> language;  // Instead of the remembered one, or the system's.
};

class App {
 public:
  static constexpr double kLongestSleep = 3600;

  explicit App(const AppOptions& options);

  // For whoever starts or tests the window.
  const CommandTargets& parts() { return parts_; }
  const Commands& commands() const { return commands_; }
  void post(const SDL_Event& event) { input_.post(event); }
  bool hasInput() const { return input_.waiting() || Gui::hasInput() || !gui_.settled() || dialogs_.changing(); }
  bool hasUnsavedWork() const { return workspace_.unsaved() || dialogs_.draft(); }
  bool quitting() const { return quitting_; }

  void run();
  // Writes the settings and the recovery copy now.
  void keepEverything();
  // From any thread: run() ends without asking anything, once unsaved work is in the recovery copy.
  void askToEnd();
  // One turn of run(): waits for something to happen, at most `patience` seconds, and draws a frame if anything did.
  bool turn(double patience);
  // For a loop that is not ours, as a browser's is: in how many seconds a frame is due if no input comes, and that
  // frame.
  double secondsToNextFrame();
  void buildFrameNow();
  // Takes the waiting events and builds a frame without drawing it; with a surface, for that in place of the window.
  void buildFrame(double seconds, std::optional<Surface> surface = {});
  // Time that has passed with no frames. Clocks count it, but an animation that starts now begins at its beginning.
  void sleptFor(double seconds);
  void present() { window_.present(gui_.theme().window); }
  Image capture() { return window_.capture(gui_.theme().window); }
  // Whether another frame would look different, with no further input.
  bool busy();

 private:
  static constexpr int kTrailingFrames = 3;  // For what a frame learns only from the one before.

  void applyChanges();
  void afterFrame();
  void warnOfLostRecovery();
  void warnOfMissingCharacters();
  void noteWhatIsDone();
  void keepSettings();

  std::filesystem::path settingsFolder_;
  Settings settings_;
  Settings saved_;
  Window window_;
  Gui gui_;
  Workspace workspace_;
  std::vector<WorkspaceRef::Change> changes_;
  WorkspaceRef forPanels_;
  Notices notices_;
  Dialogs dialogs_;
  FileActions files_;
  Exports exports_;
  Clipboard clipboard_;
  Commands commands_;
  Panels panels_;
  CommandTargets parts_;
  Input input_;

  int trailingFrames_ = kTrailingFrames;
  double slept_ = 0;
  bool resting_ = false;  // The last frame left nothing moving.
  bool recoveryWarned_ = false;
  bool fontWarned_ = false;
  std::set<char32_t> missingWarned_;
  bool quitting_ = false;
  std::atomic<bool> askedToEnd_{false};
  std::chrono::steady_clock::time_point lastFrame_ = std::chrono::steady_clock::now();
};

}  // namespace curling
