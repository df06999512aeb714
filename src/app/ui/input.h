// Input takes the window's events in the order in which they came, and gives each key to a command or to the controls.
#pragma once

#include <SDL_events.h>

#include <deque>

#include "app/ui/commands/commands.h"
#include "app/ui/double_click.h"
#include "features/files/ui/file_actions.h"

namespace curling {

class Input {
 public:
  // `afterCommand` is called between two commands of one frame.
  Input(Backend& backend, Gui& gui, Commands& commands, Dialogs& dialogs, FileActions& files, Workspace& workspace,
        std::function<void()> afterCommand)
      : backend_(backend),
        gui_(gui),
        commands_(commands),
        dialogs_(dialogs),
        files_(files),
        workspace_(workspace),
        afterCommand_(std::move(afterCommand)) {}

  void post(const SDL_Event& event) { queue_.push_back(event); }
  // This handles as many events as it can before the next frame. It returns whether any were waiting.
  bool dispatch();
  bool waiting() const { return !queue_.empty(); }

 private:
  bool mustWait(const SDL_Event& event) const;
  bool isStrayClick(const SDL_Event& press);
  void handle(const SDL_Event& event);
  // This returns true if the key needs no further handling.
  bool takeKey(const SDL_KeyboardEvent& event);
  bool focusUses(Shortcut shortcut) const;

  Backend& backend_;
  Gui& gui_;
  Commands& commands_;
  Dialogs& dialogs_;
  FileActions& files_;
  Workspace& workspace_;
  std::function<void()> afterCommand_;
  std::deque<SDL_Event> queue_;
  ClickTargets atFirstClick_;
  int calmFrames_ = 0;  // This counts the frames that have begun since the last input took effect.
  bool droppedPress_ = false;
  bool keyTaken_ = false;  // If a key was a shortcut, its text is not typed.
};

}  // namespace curling
