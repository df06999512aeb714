#include "app/ui/app.h"

#include <imgui.h>

#include <thread>
#include "app/model/migrations.h"
#include "app/ui/dialogs/dialogs.h"
#include "app/ui/interface_scale.h"
#include "app/ui/screens.h"
#include "features/presenting/model/student_progress.h"
#include "general/language/characters.h"
#include "general/platform/encodings.h"
#include "general/platform/files.h"
#include "general/platform/host.h"
#include "general/platform/system.h"

namespace curling {
namespace {

using Clock = std::chrono::steady_clock;

// This limits the frame rate where the driver does not wait for the screen.
constexpr std::chrono::milliseconds kShortestFrame{14};
constexpr double kLongestStep = 0.25;
constexpr double kCaretSeconds = 0.2;
constexpr double kProgressSeconds = 0.1;

}  // namespace

App::App(const AppOptions& options)
    : settingsFolder_(options.settingsFolder),
      settings_(loadSettings(settingsFolder_)),
      saved_(settings_),
      window_(options.size.value_or(settings_.window), options.display),
      gui_(window_),
      workspace_(settingsFolder_, Backend::wake, options.recording, options.programTools),
      forPanels_(workspace_, changes_),
      files_(workspace_, settings_, dialogs_, notices_),
      exports_(workspace_, settings_, window_, dialogs_, notices_),
      classes_(workspace_, settings_, dialogs_, notices_, files_, options.markingTools),
      clipboard_(workspace_, settings_, dialogs_, notices_),
      commands_(gui_, forPanels_),
      panels_(gui_, forPanels_, commands_, dialogs_, notices_),
      parts_{workspace_, settings_, window_, gui_, notices_, dialogs_, files_, exports_, classes_, clipboard_, panels_},
      input_(window_.backend(), gui_, commands_, dialogs_, files_, workspace_, [this] { applyChanges(); }) {
  speak(options.language.value_or(settings_.language.value_or(bestLanguageOf(systemLanguages()))), dialogs_);
  migrateSettings(settings_, window_.backend().surface().scale);
  // The commands for a special situation come before the general commands that have the same keys.
  for (const auto add : {addPointingCommands, addTryCommands, addRunCommands, addLessonCommands, addFileCommands,
                         addEditCommands, addSearchCommands, addViewCommands})
    add(commands_, parts_);
}

void App::sleptFor(double seconds) {
  notices_.age(seconds);
  gui_.rest(seconds);
  slept_ += seconds;
}

void App::buildFrame(double seconds, std::optional<Surface> surface) {
  gui_.rest(seconds);
  trailingFrames_ = input_.dispatch() ? kTrailingFrames : std::max(trailingFrames_ - 1, 0);
  const double step = std::min(seconds, kLongestStep);
  if (dialogs_.empty()) workspace_.learner().update();
  workspace_.update(step);
  if (settings_.reducedMotion) workspace_.explorer().finishAnimation();
  notices_.age(seconds);

  window_.beginFrame(seconds + std::exchange(slept_, 0), surface ? std::optional(surface->size) : std::nullopt);
  if (!surface) surface = window_.backend().surface();
  gui_.beginFrame(themeOf(settings_.theme),
                  interfaceScale(settings_.scalePercent, workspace_.presentation().active(), *surface), step,
                  settings_.reducedMotion, surface->kind == Surface::Kind::Touch);
  gui_.mainWindow([&] { drawScreen({gui_, forPanels_, commands_, notices_, panels_, settings_}); });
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
  noteWhatIsDone();
  quitting_ = files_.takeQuit() || (askedToEnd_ && !input_.waiting() && !Gui::hasInput());
  const std::string& name = workspace_.file().name();
  window_.setTitle(workspace_.unsaved() ? say(Msg::UnsavedWindowTitle, with<"file">(name))
                                        : say(Msg::WindowTitle, with<"file">(name)));
  const bool fullScreen = workspace_.presentation().active() && !workspace_.presentation().reading();
  window_.setFullScreen(fullScreen);
  window_.backend().allowTyping(Gui::typing());
  if (window_.fonts().lacksFace() && !std::exchange(fontWarned_, true)) notices_.show(say(Msg::NoCjkFont));
  warnOfLostRecovery();
  warnOfMissingCharacters();
  if (!fullScreen) settings_.window = window_.backend().chosenSize().value_or(settings_.window);
  if (quitting_ || (trailingFrames_ == 0 && !ImGui::IsAnyMouseDown())) keepSettings();
}

void App::warnOfLostRecovery() {
  const bool atRisk = workspace_.recovery().failed() && !settingsFolder_.empty() && hasUnsavedWork();
  if (std::exchange(recoveryWarned_, atRisk) != atRisk) trailingFrames_ = kTrailingFrames;
  if (!atRisk) return notices_.setWarning("");
  notices_.setWarning(inBrowser() ? say(Msg::NoRecoveryInBrowser)
                                  : say(Msg::NoRecovery, with<"folder">(shownName(settingsFolder_))));
}

// A browser shows any character while it is typed, so the user would not otherwise learn that we cannot draw it.
void App::warnOfMissingCharacters() {
  if (window_.fonts().wantsFace()) return;
  std::u32string fresh;
  for (const char32_t code : window_.fonts().missingIn(gui_.takeTyped())) {
    if (missingWarned_.insert(code).second) fresh += code;
  }
  if (!fresh.empty() && !window_.fonts().lacksFace())
    notices_.show(say(Msg::CharactersMissing, with<"characters">(codePointsText(fresh))));
}

void App::noteWhatIsDone() {
  noteProgress(settings_, workspace_);
  if (const std::optional<Msg> news = workspace_.answers().takeNews()) notices_.show(say(*news));
  if (workspace_.learner().takeFailureToStore()) notices_.show(say(Msg::ExerciseNotStored));
  if (workspace_.mode() == Mode::Try && panels_.game.game().status() == Game::Status::Won)
    noteSolvedPuzzle(settings_, workspace_.entry());
}

void App::keepSettings() {
  if (settings_ != saved_) saveSettings(settingsFolder_, settings_, std::exchange(saved_, settings_));
}

void App::keepEverything() {
  keepSettings();
  workspace_.flushRecovery();
}

bool App::busy() {
  return trailingFrames_ > 0 || askedToEnd_ || hasInput() || workspace_.explorer().animating() || gui_.wantsFrame() ||
         exports_.waiting() || window_.fonts().wantsFace();
}

double App::secondsToNextFrame() {
  if (busy()) return 0;
  if (workspace_.explorer().working() || (workspace_.learner().live().working() && workspace_.mode() == Mode::Code))
    return kProgressSeconds;
  const double due =
      std::min(notices_.secondsLeft().value_or(kLongestSleep), gui_.secondsUntilHoverFades().value_or(kLongestSleep));
  return Gui::typing() && !inBrowser() ? std::min(due, kCaretSeconds) : due;
}

void App::buildFrameNow() {
  const Clock::time_point now = Clock::now();
  const double seconds = std::chrono::duration<double>(now - std::exchange(lastFrame_, now)).count();
  if (resting_) sleptFor(seconds);
  buildFrame(resting_ ? 0 : seconds);
  resting_ = !busy();
}

bool App::turn(double patience) {
  if (const double due = secondsToNextFrame(); due == 0) {
    std::this_thread::sleep_until(lastFrame_ + kShortestFrame);
  } else if (!Backend::waitForEvent(std::min(due, patience)) && due >= patience) {
    return false;
  }
  buildFrameNow();
  present();
  return true;
}

void App::askToEnd() {
  askedToEnd_ = true;
  Backend::wake();
}

void App::run() {
  while (!quitting_) turn(kLongestSleep);
  keepEverything();
}

}  // namespace curling
