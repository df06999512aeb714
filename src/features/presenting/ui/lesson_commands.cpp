// This file has the commands for writing a lesson, asking the class questions, and presenting.
#include "app/model/listing_language.h"
#include "app/ui/commands/table.h"
#include "app/ui/dialogs/dialogs.h"
#include "curling/narration/words.h"
#include "features/presenting/model/student_progress.h"
#include "features/presenting/ui/answer_actions.h"
#include "features/presenting/ui/answer_summary.h"
#include "features/your_code/replay/run_words.h"
#include "features/your_code/step_words/step_words.h"
#include "general/language/markdown.h"

namespace curling {
namespace {

using namespace keys;

std::string captionHere(const Workspace& workspace) {
  if (const std::optional<RecordingView> view = workspace.recordingView())
    return stepSentence(view->recording(), view->step);
  if (const std::optional<RunView> run = workspace.runView())
    return run->atFault() ? faultText(run->replay) : sentenceAt(run->replay, run->step);
  const SearchViews views = workspace.views().value();
  return views.atEnd() ? verdictOf(views.leader().trace) : sentenceAt(views.leader().trace);
}

void markStop(const CommandTargets& ui) {
  ui.workspace.explorer().withPlayer([&ui](Player& player) {
    player.pause();
    LessonStops& lesson = ui.workspace.lesson();
    Stop stop = lesson.stopHere(captionHere(ui.workspace)).value();
    // The caption may quote a program's values, and Markdown must not take marks out of those.
    stop.markdown = fromMarkdown(stop.caption).text == stop.caption;
    if (!stop.at.runStep) stop.view.codeLanguage = listingLanguage(ui.workspace, ui.settings);
    lesson.addStop(std::move(stop));
    ui.settings.allPanels = true;  // The list of stops is not in the simple layout.
    ui.panels.showStopsIn(ui.workspace.mode());
    ui.notices.show(say(ui.gui.advice(Msg::StopAdded, Msg::StopAddedByTouch)));
  });
}

void goToNextStop(const CommandTargets& ui) {
  for (TreeCanvas& tree : ui.panels.trees) tree.steering().fit();
  ui.panels.runTree.steering().fit();
  if (!ui.workspace.lesson().nextStop() && !ui.workspace.presentation().active()) ui.notices.show(say(Msg::LastStop));
}

// A student who has left the reader's view at an exercise returns there.
void readThisLesson(const CommandTargets& ui) {
  const bool atExercise = ui.workspace.learner().exercise() != nullptr;
  const std::size_t stop = ui.workspace.lesson().stopIndex().value_or(0);
  readLessonAt(ui.workspace, ui.settings, ui.workspace.boardIndex());
  if (atExercise) ui.workspace.lesson().goToStop(stop, Pace::Jump);
}

void showMyAnswers(const CommandTargets& ui) { ui.dialogs.open(answerSummaryDialog(ui)); }

void addAnswering(Commands& commands, const CommandTargets& ui) {
  const StudentAnswers& answers = ui.workspace.answers();
  const auto atSummary = [&ui, &answers] { return answers.collecting() && ui.workspace.presentation().atEndSlide(); };
  commands.add(
      {Msg::MyAnswers, {key(SDLK_m)}, [&ui] { showMyAnswers(ui); }, [&answers] { return answers.collecting(); }});
  commands.add({Msg::SaveAnswers, {ctrl(SDLK_s)}, [&ui] { askToSaveAnswers(ui); }, atSummary});
  commands.add({Msg::StartAgain,
                {key(SDLK_DELETE)},
                [&ui] { askToStartAgain(ui); },
                [atSummary, &answers] { return atSummary() && !answers.inLearningSystem(); }});
}

void addReading(Commands& commands, const CommandTargets& ui) {
  Presentation& presentation = ui.workspace.presentation();
  commands.beginSection(Msg::Reading, {Screen::Present, Screen::PresentCode, Screen::PresentTry},
                        [&presentation] { return presentation.reading(); });
  commands.add({Msg::ListLessons, {ctrlOrAlt(SDLK_l)}, [&ui] {
                  const auto open = [&ui](std::size_t board) { readLessonAt(ui.workspace, ui.settings, board); };
                  ui.dialogs.open(lessonListDialog(ui.workspace, ui.settings, open, [&ui] { showMyAnswers(ui); }));
                }});
  commands.add({Msg::PresentToClass, {key(SDLK_F5)}, [&presentation] { presentation.presentToClass(); }});
  addAnswering(commands, ui);
}

void addPresenting(Commands& commands, const CommandTargets& ui) {
  Workspace& workspace = ui.workspace;
  bool& blank = ui.panels.blank;
  // On a blank screen, a clicker's first press only brings the picture back.
  const auto unlessBlank = [&blank](const std::function<void()>& run) {
    return [&blank, run] {
      if (!std::exchange(blank, false)) run();
    };
  };
  commands.beginSection(Msg::Presenting, {Screen::PresentTry});
  commands.add({Msg::BackToLecture, {key(SDLK_ESCAPE), key(SDLK_3)}, [&workspace] { workspace.lesson().nextStop(); }});
  commands.beginSection(Msg::Presenting, {Screen::Present, Screen::PresentCode, Screen::PresentTry});
  commands.add({Msg::PlayToNextStop, {key(SDLK_RIGHT), key(SDLK_PAGEDOWN), key(SDLK_RIGHTBRACKET)}, unlessBlank([&ui] {
                  goToNextStop(ui);
                })});
  commands.add({Msg::BackToStop, {key(SDLK_LEFT), key(SDLK_PAGEUP), key(SDLK_LEFTBRACKET)}, unlessBlank([&workspace] {
                  workspace.lesson().previousStop();
                })});
  commands.add({Msg::BlankScreen,
                {key(SDLK_PERIOD), key(SDLK_b)},
                [&blank] { blank = !blank; },
                [&workspace] { return !workspace.presentation().reading(); },
                [&blank] { return blank; }});
  commands.add({Msg::TryInLecture,
                {key(SDLK_2)},
                [&workspace] { workspace.setMode(Mode::Try); },
                [&workspace] { return !workspace.showsProgram(); }});
  commands.add({Msg::OneStepOn, {ctrl(SDLK_RIGHT)}, [&commands] { commands.runLater(Msg::StepForward); }});
  commands.add({Msg::OneStepBack, {ctrl(SDLK_LEFT)}, [&commands] { commands.runLater(Msg::StepBack); }});
  commands.add({Msg::ReturnToStop, {key(SDLK_r)}, [&ui] {
                  ui.workspace.lesson().goToStop(ui.workspace.lesson().stopIndex().value_or(0), Pace::Jump);
                }});
  addViewSwitch(commands, ui.workspace, Msg::ShowCode, key(SDLK_c), &ViewSettings::code);
  addViewSwitch(commands, workspace, Msg::ShowStack, key(SDLK_q), &ViewSettings::stack);
  addViewSwitch(commands, workspace, Msg::ShowLevels, shifted(key(SDLK_q)), &ViewSettings::levels);
  commands.add({Msg::StopPresenting, {key(SDLK_ESCAPE), key(SDLK_F5)}, [&workspace, &blank] {
                  blank = false;
                  workspace.presentation().setActive(false);
                }});
}

void addStops(Commands& commands, const CommandTargets& ui) {
  const auto hasStop = [&ui] { return ui.workspace.lesson().stopIndex().has_value(); };
  const auto stop = [&ui] { return ui.workspace.lesson().stopIndex().value(); };
  commands.beginSection(Msg::LessonMenu, {Screen::Search, Screen::Compare, Screen::Code});
  commands.add({Msg::AddStop,
                {key(SDLK_m)},
                [&ui] { markStop(ui); },
                [&ui] {
                  return ui.workspace.explorer().canStep() && ui.workspace.learner().exercise() == nullptr &&
                         !(ui.workspace.recordingView() && ui.workspace.learner().live().working());
                }});
  commands.add(
      {Msg::EditStop, {key(SDLK_RETURN)}, [&ui, stop] { ui.dialogs.open(stopDialog(ui.workspace, stop())); }, hasStop});
  commands.add({Msg::StopEarlier,
                {ctrl(SDLK_UP)},
                [&ui, stop] { ui.workspace.lesson().moveStop(stop(), stop() - 1); },
                hasStop});
  commands.add({Msg::StopLater,
                {ctrl(SDLK_DOWN)},
                [&ui, stop] { ui.workspace.lesson().moveStop(stop(), stop() + 1); },
                hasStop});
  commands.add(
      {Msg::DeleteStop, {key(SDLK_DELETE)}, [&ui, stop] { ui.workspace.lesson().deleteStop(stop()); }, hasStop});
  commands.add({Msg::NextStop, {key(SDLK_RIGHTBRACKET)}, [&ui] { goToNextStop(ui); }});
  commands.add({Msg::PreviousStop, {key(SDLK_LEFTBRACKET)}, [&ui] { ui.workspace.lesson().previousStop(); }});
}

}  // namespace

void addLessonCommands(Commands& commands, const CommandTargets& ui) {
  addReading(commands, ui);
  addPresenting(commands, ui);
  addStops(commands, ui);
  Explorer& explorer = ui.workspace.explorer();
  commands.beginSection(Msg::LessonMenu, {Screen::Search, Screen::Present});
  commands.add({Msg::AskAllTheWay,
                {key(SDLK_p)},
                [&explorer] { explorer.setPredicting(!explorer.predicting()); },
                [&ui] { return !ui.workspace.viewSettings().compare; },
                [&explorer] { return explorer.predicting(); }});
  commands.add({Msg::ShowAnswer,
                {key(SDLK_SLASH)},
                [&ui] {
                  if (ui.workspace.explorer().prompt()) {
                    ui.workspace.explorer().answer(std::nullopt);
                  } else {
                    ui.workspace.lesson().answerOwnQuestion({});
                  }
                },
                [&ui] { return ui.workspace.explorer().prompt() || ui.workspace.lesson().openQuestion() != nullptr; }});
  commands.beginSection(Msg::LessonMenu, kAnywhere);
  commands.add({Msg::HideAhead,
                {key(SDLK_w)},
                [&ui] { ui.workspace.setHidesAhead(!ui.workspace.hidesAhead()); },
                {},
                [&ui] { return ui.workspace.ahead() == TraceView::Ahead::Hidden; }});
  commands.beginSection(Msg::LessonMenu, kAtDesk);
  commands.add({Msg::ReadLesson,
                {shifted(key(SDLK_r))},
                [&ui] { readThisLesson(ui); },
                [&ui] { return !ui.workspace.entry().stops.empty(); }});
  commands.add({Msg::StartPresenting, {key(SDLK_F5)}, [&ui] { ui.workspace.presentation().setActive(true); }});
}

}  // namespace curling
