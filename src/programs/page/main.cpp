// This is the web version. The page's scripts own the loop: they queue events, and call the functions at the end.
#include <emscripten.h>

#include "curling/trace/record.h"
#include "features/marking/marker/marker.h"
#include "features/presenting/model/student_progress.h"
#include "features/presenting/ui/answer_actions.h"
#include "features/your_code/checking/watch.h"
#include "features/your_code/workers/worker_runner.h"
#include "general/platform/browser.h"
#include "general/platform/encodings.h"
#include "programs/page/events.h"
#include "programs/page/learning_system.h"
#include "programs/page/mirror.h"

namespace curling {
namespace {

using emscripten::val;

constexpr std::chrono::milliseconds kWorkersTurn{12};
constexpr int kMostFramesAnEvent = 12;

AppOptions optionsOfPage() {
  const auto runner = std::make_shared<WorkerRunner>();
  return {.settingsFolder = settingsFolder(),
          .programTools = toolsWith(runner),
          .markingTools = {markerWith(runner, {}, Detail::Full)}};
}

class Page {
 public:
  Page() : app_(optionsOfPage()) {
    stateEncoding(app_.parts().settings.encoding);
    claimShortcuts(app_.commands());
    const CommandTargets& ui = app_.parts();
    const auto lesson = page().call<val>("lesson");
    if (!lesson.isNull() && lesson["scorm"].isTrue()) joinLearningSystem(lesson);
    if (ui.files.copies().resume(page()["storage"]["ownCopy"].as<std::string>())) return;
    const auto link = page().call<std::string>("link");
    if (!lesson.isNull()) showLesson(lesson);
    if (!link.empty()) ui.files.openLink(link);
    if (lesson.isNull() && link.empty()) resumeCourse(ui.workspace, ui.settings);
    ui.files.copies().offerLostWork();
  }

  // A browser lets a page copy, open a picker or raise the keyboard only while it deals with the user's own event. So
  // all the effects of an event happen at once, and only the drawing waits until the browser is ready for it.
  void act(bool draw) {
    postEvents(app_, page().call<val>("takeEvents"));
    int frames = 0;
    do {
      app_.buildFrameNow();
    } while (!draw && app_.hasInput() && ++frames < kMostFramesAnEvent);
    if (draw) app_.present();
    mirror_.update(app_.parts().gui);
    if (std::exchange(spoken_, language()) != language())
      val::global("document")["documentElement"].set("lang", std::string(codeOf(language())));
    page().call<void>("nextFrameIn", app_.secondsToNextFrame(), app_.hasUnsavedWork());
  }

  App& app() { return app_; }

 private:
  void joinLearningSystem(const val& lesson) {
    const CommandTargets& ui = app_.parts();
    const Document document = readDocument(lesson["text"].as<std::string>(), "").document;
    ui.workspace.answers().useLearningSystem(document, connectToLearningSystem());
    // What this browser remembers of the course may be another student's progress.
    ui.settings.ticks.clear();
    ui.settings.places.clear();
    ui.settings.openLesson.clear();
    ui.workspace.learner().keepExercisesInMemory();
  }

  void showLesson(const val& lesson) {
    const CommandTargets& ui = app_.parts();
    try {
      ui.files.show(DocumentFile::fromText(lesson["text"].as<std::string>(), lesson["name"].as<std::string>()));
      // A desktop that cannot run a program hands it over in this way. No lesson has a program that was not recorded.
      if (const BoardEntry& first = ui.workspace.entry(); first.program && !first.recording())
        return ui.workspace.setMode(Mode::Code);
      if (ui.workspace.answers().resume()) return askWhoseAnswers(ui);
      readLessonAt(ui.workspace, ui.settings, openLessonIn(ui.workspace.document(), ui.settings).value_or(0));
    } catch (const std::runtime_error& error) {
      ui.dialogs.tell(Msg::NotOpened, sentenceOf(error));
    }
  }

  App app_;
  Mirror mirror_;
  Language spoken_ = Language::English;
};

// A recording runs on a fiber, and the first use of one is slow too.
void warmUp() {
  const Worker awaited([](Worker&) { warmUpRecording(); });
}

Page* openPage = nullptr;  // It lives as long as the tab.

void takeTurn(const std::function<void()>& work) {
  std::optional<std::string> failure;
  try {
    if (openPage == nullptr) {
      warmUp();
      openPage = new Page;
    }
    work();
  } catch (const std::bad_alloc&) {
    failure = say(Msg::PageOutOfMemory);
  } catch (const std::exception& error) {
    failure = openPage == nullptr ? error.what() : say(Msg::PageFailed, with<"cause">(error.what()));
  }
  if (failure && openPage != nullptr) openPage->app().keepEverything();
  if (openPage != nullptr)
    page()["storage"].call<void>("noteOwnCopy", openPage->app().parts().workspace.recovery().name());
  if (failure) return page().call<void>("fail", *failure);
  if (const std::optional<Seconds> due = endPagesTurn()) page().call<void>("nextWorkIn", due->count());
}

}  // namespace

}  // namespace curling

// These functions return nothing, because a call that has changed fibers loses its result.
extern "C" {
EMSCRIPTEN_KEEPALIVE void curlingAct(bool draw) {
  curling::takeTurn([draw] { curling::openPage->act(draw); });
}
EMSCRIPTEN_KEEPALIVE void curlingWork() {
  curling::takeTurn([] { curling::giveWorkersATurn(curling::kWorkersTurn); });
}
EMSCRIPTEN_KEEPALIVE void curlingHearNews() {
  curling::announceNews();
  curlingWork();
}
EMSCRIPTEN_KEEPALIVE void curlingKeep() {
  curling::takeTurn([] { curling::openPage->app().keepEverything(); });
}
}
