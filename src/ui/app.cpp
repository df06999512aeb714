#include "ui/app.h"

#include <SDL.h>
#include <imgui.h>

#include "platform/files.h"

namespace curling {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kShortestFrame{14};  // Where the driver does not wait for the screen.
constexpr double kLongestStep = 0.25;
constexpr double kCaretSeconds = 0.2;
constexpr double kProgressSeconds = 0.1;
constexpr double kLongestSleep = 3600;

void wakeEventLoop() {
  SDL_Event event;
  SDL_zero(event);
  event.type = SDL_USEREVENT;
  SDL_PushEvent(&event);
}

}  // namespace

App::App(const AppOptions& options)
    : settingsFolder_(options.settingsFolder),
      settings_(loadSettings(settingsFolder_)),
      saved_(settings_),
      window_(options.size.value_or(settings_.window), options.display),
      gui_(window_),
      workspace_(settingsFolder_, wakeEventLoop, options.recording),
      forPanels_(workspace_, changes_),
      files_(workspace_, settings_, dialogs_, notices_),
      exports_(workspace_, settings_, window_, dialogs_, notices_),
      commands_(gui_, forPanels_),
      panels_(gui_, forPanels_, commands_, dialogs_, notices_),
      parts_{workspace_, settings_, window_, gui_, notices_, dialogs_, files_, exports_, panels_},
      input_(gui_, commands_, dialogs_, files_, workspace_, [this] { applyChanges(); }) {
  // Those for one situation come before those that have the same keys everywhere.
  for (const auto add : {addPointingCommands, addLessonCommands, addTryCommands, addFileCommands, addEditCommands,
                         addSearchCommands, addViewCommands})
    add(commands_, parts_);
}

void App::sleptFor(double seconds) {
  notices_.age(seconds);
  slept_ += seconds;
}

void App::buildFrame(double seconds, std::optional<Size> size) {
  trailingFrames_ = input_.dispatch() ? kTrailingFrames : std::max(trailingFrames_ - 1, 0);
  const double step = std::min(seconds, kLongestStep);
  workspace_.update(step);
  if (settings_.reducedMotion) workspace_.finishAnimation();
  notices_.age(seconds);

  window_.beginFrame(seconds + std::exchange(slept_, 0), size);
  gui_.beginFrame(themeOf(settings_.theme),
                  interfaceScale(settings_, workspace_.presenting(), size.value_or(window_.size())), step,
                  settings_.reducedMotion);
  gui_.mainWindow([&] { Screens(gui_, forPanels_, commands_, notices_, panels_, settings_).draw(); });
  dialogs_.draw(gui_);
  notices_.draw(gui_);
  gui_.endFrame();
  afterFrame();
}

void App::applyChanges() {
  while (!changes_.empty()) {
    for (const WorkspaceRef::Change& change : std::exchange(changes_, {})) change(workspace_);
    trailingFrames_ = kTrailingFrames;
  }
  if (dialogs_.changing()) workspace_.finishGesture();
}

void App::afterFrame() {
  exports_.afterFrame();
  applyChanges();
  workspace_.setDraft(dialogs_.draft());
  quitting_ = files_.takeQuit() || (askedToEnd_ && !input_.waiting() && !Gui::hasInput());
  const std::string& name = workspace_.file().name();
  window_.setTitle(workspace_.unsaved() ? say(Msg::UnsavedWindowTitle, with<"file">(name))
                                        : say(Msg::WindowTitle, with<"file">(name)));
  window_.setFullScreen(workspace_.presenting());
  if (workspace_.recovery().failed() && !settingsFolder_.empty() && !std::exchange(recoveryWarned_, true))
    notices_.show(say(Msg::NoRecovery, with<"folder">(utf8Of(settingsFolder_))));

  if ((SDL_GetWindowFlags(window_.handle()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0 &&
      !workspace_.presenting())
    settings_.window = window_.size();
  if (settings_ != saved_ && (quitting_ || (trailingFrames_ == 0 && !ImGui::IsAnyMouseDown()))) {
    saved_ = settings_;
    saveSettings(settingsFolder_, saved_);
  }
}

bool App::busy() {
  return trailingFrames_ > 0 || askedToEnd_ || hasInput() || workspace_.animating() || gui_.wantsFrame() ||
         exports_.waiting() || window_.fonts().wantsSystemFont();
}

bool App::turn(double patience) {
  const bool wasBusy = busy();
  if (wasBusy) {
    std::this_thread::sleep_until(lastFrame_ + kShortestFrame);
  } else {
    double due = notices_.secondsLeft().value_or(patience + 1);
    if (Gui::typing()) due = std::min(due, kCaretSeconds);
    if (!workspace_.explorer().ready()) due = kProgressSeconds;
    const bool woken = SDL_WaitEventTimeout(nullptr, static_cast<int>(1000 * std::min(due, patience)) + 1) != 0;
    if (!woken && due > patience) return false;
  }
  const Clock::time_point now = Clock::now();
  const double seconds = std::chrono::duration<double>(now - std::exchange(lastFrame_, now)).count();
  if (!wasBusy) sleptFor(seconds);
  buildFrame(wasBusy ? seconds : 0);
  present();
  return true;
}

void App::askToEnd() {
  askedToEnd_ = true;
  wakeEventLoop();
}

void App::run() {
  while (!quitting_) turn(kLongestSleep);
  workspace_.flushRecovery();
}

}  // namespace curling
