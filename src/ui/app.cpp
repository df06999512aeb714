#include "ui/app.h"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>

#include <utility>

#include "export/png.h"
#include "platform/files.h"
#include "ui/actions.h"
#include "ui/commands.h"
#include "ui/dialogs/dialogs.h"
#include "ui/file_actions.h"
#include "ui/panels/panels.h"

namespace curling {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kTrailingFrames = 6;                       // A new dialog's text field takes several to get the keyboard.
constexpr std::chrono::milliseconds kShortestFrame{14};  // Where the driver does not wait for the screen.
constexpr double kLongestStep = 0.25;
constexpr double kEaseSeconds = 0.09;
constexpr double kCaretSeconds = 0.2;
constexpr double kProgressSeconds = 0.1;

void wakeEventLoop() {
  SDL_Event event;
  SDL_zero(event);
  event.type = SDL_USEREVENT;
  SDL_PushEvent(&event);
}

Shortcut shortcutOf(const SDL_Keysym& symbol) {
  Shortcut shortcut{symbol.sym, (symbol.mod & (KMOD_CTRL | KMOD_GUI)) != 0, (symbol.mod & KMOD_SHIFT) != 0,
                    (symbol.mod & KMOD_LALT) != 0};
  if (symbol.sym == SDLK_KP_ENTER) shortcut.key = SDLK_RETURN;
  if (symbol.sym == SDLK_KP_MINUS) shortcut.key = SDLK_MINUS;
  if (symbol.sym == SDLK_KP_PLUS || symbol.sym == SDLK_PLUS) shortcut.key = SDLK_EQUALS;
  if (shortcut.key == SDLK_EQUALS || shortcut.key == SDLK_F5) shortcut.shift = false;  // "+", and a clicker's Shift+F5.
  return shortcut;
}

}  // namespace

App::App(const AppOptions& options)
    : settingsFolder_(options.settingsFolder),
      saved_(loadSettings(settingsFolder_)),
      window_(options.size.value_or(saved_.window), options.display),
      ui_(window_, settingsFolder_, wakeEventLoop, options.maxEvents) {}

// Shortcuts bypass ImGui, which would hand out one press of a key per frame and so queue them up.
bool App::runShortcut(const SDL_Event& event) {
  const Command* const command = ui_.dialogs.empty() ? commandFor(ui_, shortcutOf(event.key.keysym)) : nullptr;
  if (command == nullptr || (Gui::typing() && command->group != Group::File)) return false;
  if (event.key.repeat == 0 || (!command->checked && command->id != Id::Play)) command->run(ui_);
  return true;
}

void App::handle(const SDL_Event& event) {
  trailingFrames_ = kTrailingFrames;
  if (event.type == SDL_MOUSEMOTION) ui_.pointerMoved = true;
  if (event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN) ui_.pointerMoved = false;
  if (event.type == SDL_KEYDOWN && runShortcut(event)) return;
  if (event.type == SDL_KEYUP && (event.key.keysym.sym == SDLK_LSHIFT || event.key.keysym.sym == SDLK_RSHIFT) &&
      !ImGui::IsAnyMouseDown()) {
    ui_.workspace.finishGesture();
  }
  if (event.type == SDL_QUIT) afterClosingDialogs(ui_, quit);
  if (event.type == SDL_DROPFILE) {
    afterClosingDialogs(ui_, [path = pathFromUtf8(event.drop.file)](Ui& ui) { openPath(ui, path); });
  }
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
  ImGui_ImplSDL2_ProcessEvent(&event);
}

void App::buildFrame(double seconds, std::optional<Size> size) {
  --trailingFrames_;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
  Workspace& workspace = ui_.workspace;
  workspace.update(std::min(seconds, kLongestStep));
  ui_.noticeSeconds -= seconds;

  window_.beginFrame(seconds, size);
  Gui& gui = ui_.gui;
  gui.beginFrame(themeOf(workspace.settings.theme), interfaceScale(ui_, size.value_or(window_.size())), seconds);
  gui.easing = workspace.settings.reducedMotion ? 1 : toFloat(1 - std::exp(-std::min(seconds, 0.05) / kEaseSeconds));
  // Held here, since a dialog may close itself while it draws.
  const std::shared_ptr<Dialog> dialog = ui_.dialogs.empty() ? nullptr : ui_.dialogs.back();
  gui.layer(0, dialog == nullptr, [&] { drawScreen(ui_); });
  if (dialog) gui.layer(1 + ui_.dialogChanges, true, [&] { (*dialog)(ui_); });
  gui.endFrame();
  if (ui_.screenshot && !dialog && ui_.noticeSeconds <= 0) {
    const std::filesystem::path path = *std::exchange(ui_.screenshot, std::nullopt);
    try {
      saveAtomically(path, pngBytes(capture()));
      ui_.notify("Exported " + utf8Of(path));
    } catch (const std::runtime_error& error) {
      showMessage(ui_, "The picture was not exported", error.what());
    }
  }
  afterFrame();
}

void App::afterFrame() {
  Workspace& workspace = ui_.workspace;
  for (const auto& action : std::exchange(ui_.later, {})) {
    action(ui_);
    trailingFrames_ = kTrailingFrames;
  }
  window_.setTitle((workspace.unsaved() ? "*" : "") + workspace.file().name() + " - Curling Lab");
  if (workspace.recovery.failed() && !settingsFolder_.empty() && !std::exchange(recoveryWarned_, true)) {
    ui_.notify("No recovery copy can be kept in " + utf8Of(settingsFolder_) + ", so save often.");
  }
  if ((SDL_GetWindowFlags(window_.handle()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0)
    workspace.settings.window = window_.size();
  if (workspace.settings != saved_ && (ui_.quitting || (trailingFrames_ <= 0 && !ImGui::IsAnyMouseDown()))) {
    saved_ = workspace.settings;
    saveSettings(settingsFolder_, saved_);
  }
}

bool App::busy() {
  return trailingFrames_ > 0 || ui_.workspace.animating() || ui_.gui.wantsFrame() ||
         window_.fonts().wantsSystemFont() || ui_.screenshot || !ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

bool App::turn(double patience) {
  const bool wasBusy = busy();
  if (wasBusy) {
    std::this_thread::sleep_until(lastFrame_ + kShortestFrame);
  } else {
    double due = patience + 1;
    if (ui_.noticeSeconds > 0) due = ui_.noticeSeconds;
    if (Gui::typing()) due = std::min(due, kCaretSeconds);
    if (ui_.workspace.explorer.recording()) due = kProgressSeconds;
    const bool woken = SDL_WaitEventTimeout(nullptr, static_cast<int>(1000 * std::min(due, patience)) + 1) != 0;
    if (!woken && due > patience) return false;
  }
  const Clock::time_point now = Clock::now();
  double seconds = std::chrono::duration<double>(now - std::exchange(lastFrame_, now)).count();
  if (!wasBusy) {
    // Time asleep counts for a notice, but an animation that the waking event starts must begin at its beginning.
    ui_.noticeSeconds -= seconds;
    seconds = 0;
  }
  buildFrame(seconds);
  present();
  return true;
}

void App::run() {
  while (!ui_.quitting) turn(3600);
}

}  // namespace curling
