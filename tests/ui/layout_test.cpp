#include <regex>
#include <set>

#include "curling/document/stop_texts.h"
#include "curling/formats/text_writer.h"
#include "curling/narration/words.h"
#include "features/files/model/levels.h"
#include "support/learners.h"
#include "support/speaking.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

struct WindowSize {
  PixelSize pixels;
  int percent = 100;
};
// The largest first, and the smallest that the window can be made last.
constexpr std::array<WindowSize, 6> kSizes{
    {{{1920, 1080}}, {{1920, 1080}, 200}, {{1280, 720}}, {{1280, 720}, 75}, {{1024, 640}}, {{720, 405}}}};

// In the units of their pages: tablets either way up, phones either way up, a small tablet, half a laptop's screen, and
// what a browser leaves of a laptop's screen.
constexpr std::array<Surface, 11> kSmallScreens{{{{1180, 750}, 1, Surface::Kind::Touch},
                                                 {{1024, 698}, 1, Surface::Kind::Touch},
                                                 {{820, 1110}, 1, Surface::Kind::Touch},
                                                 {{1536, 1908}, 2, Surface::Kind::Touch},
                                                 {{1170, 1992}, 3, Surface::Kind::Touch},
                                                 {{844, 390}, 1, Surface::Kind::Touch},
                                                 {{360, 640}, 1, Surface::Kind::Touch},
                                                 {{390, 844}, 1, Surface::Kind::Touch},
                                                 {{1024, 600}, 1, Surface::Kind::Touch},
                                                 {{683, 650}, 1, Surface::Kind::Page},
                                                 {{1280, 585}, 1, Surface::Kind::Page}}};

constexpr float kSmallestTarget = 24;  // WCAG 2.2, 2.5.8. A finger also reaches the nearest control that it covers.

bool within(Rect inner, Rect outer) {
  return outer.inset(-1).contains(inner.corner()) && outer.inset(-1).contains({inner.right(), inner.bottom()});
}

bool isAMessage(const std::string& text) {
  return std::ranges::any_of(kMessages, [&](const Message& message) {
    return textOf(static_cast<Msg>(&message - kMessages.data()), language()) == text;
  });
}

// Outside code, names and paths, which have none of these, and outside a program's own errors.
bool hasEnglish(const std::string& text) {
  static const std::regex kWords(
      R"(\b([Tt]he|a|is|of|to|and|with|no|[Tt]hrows?|[Ss]teps?|[Bb]oards?|[Gg]oals?|events|nodes) [a-z0-9]+\b)");
  return text.find_first_of(";=<(") == std::string::npos && text.find("Error") == std::string::npos &&
         std::regex_search(text, kWords);
}

// Returns the ids of the controls to press, other than a list's rows.
std::set<std::string> expectTidy(Driver& app) {
  app.settle();
  const std::vector<Control>& controls = app.gui().controls();
  for (const DrawnText& drawn : app.gui().texts()) {
    const auto isItsOwn = [&](const Control& control) { return control.text == drawn.text; };
    const auto isAPreview = [&](const Control& control) {
      return control.role == Role::ListRow && control.id.starts_with("StopsTab") && control.rect.overlaps(drawn.rect);
    };
    EXPECT_TRUE(!drawn.text.ends_with("…") || isAMessage(drawn.text) || std::ranges::any_of(controls, isItsOwn) ||
                std::ranges::any_of(controls, isAPreview))
        << drawn.text;
    EXPECT_TRUE(drawn.scrolls || within(drawn.rect, app.gui().screen())) << drawn.text;
    EXPECT_FALSE(language() != Language::English && !drawn.scrolls && hasEnglish(drawn.text)) << drawn.text;
  }
  std::set<std::string> ids;
  for (auto control = controls.begin(); control != controls.end(); ++control) {
    // A verdict has no greatest length, because it gives the names and values of a learner's variables.
    const bool mayScroll = control->id == "OpenHelp/ShortcutList" || control->id.ends_with("RunVerdict");
    EXPECT_FALSE(control->role == Role::ScrollingText && !mayScroll) << control->id << ": " << control->text;
    if (control->is(ControlState::Scrolls) || control->role == Role::DialogBox) continue;
    if (control->takesPress()) {
      EXPECT_TRUE(ids.insert(control->id).second) << control->id << " twice";
    }
    EXPECT_TRUE(within(control->rect, app.gui().screen())) << control->id;
    for (const DrawnText& drawn : app.gui().texts()) {
      if (control->role == Role::Button && drawn.text == control->text &&
          (control->rect.centre() - drawn.rect.centre()).length() < 1) {
        EXPECT_TRUE(within(drawn.rect, control->rect)) << control->id;
      }
    }
    for (auto other = control + 1; other != controls.end(); ++other)
      EXPECT_FALSE(control->rect.inset(1).overlaps(other->rect)) << control->id << " and " << other->id;
  }
  return ids;
}

// What is on screen is tidy at every size, and has the same controls.
void expectTidyAtAnySize(Driver& app, const std::string& what, const std::function<void()>& expectMore = [] {}) {
  std::optional<std::set<std::string>> atLargest;
  // The other languages are tried at a projector's size, the smallest, and a tablet's.
  const bool english = language() == Language::English;
  for (const auto& [pixels, percent] : kSizes) {
    if (!english && (percent != 100 || pixels.height == 1080 || pixels.height == 640)) continue;
    SCOPED_TRACE(what + " at " + std::to_string(pixels.width) + " x" + std::to_string(percent));
    app.ui().settings.scalePercent = percent;
    app.resize(pixels);
    std::set<std::string> ids = expectTidy(app);
    expectMore();
    // In a low window, the plot is behind a tab.
    for (const char* const id : {"HeldTitle/MaximisePanel", "HeldTitle", "SearchesPane"}) ids.erase(id);
    // Beside a board with many rows, some panels take turns.
    if (app.workspace().board().size().height <= 8) {
      EXPECT_EQ(ids, atLargest.value_or(ids));
    }
    atLargest = ids;
  }
  app.ui().settings.scalePercent = 100;
  for (const Surface& surface : std::span(kSmallScreens).subspan(english ? 0 : 1, english ? kSmallScreens.size() : 2)) {
    SCOPED_TRACE(what + " on a screen " + std::to_string(surface.size.width) + " wide");
    app.pretend(surface);
    expectTidy(app);
    expectMore();
    for (const Control& control : app.gui().controls()) {
      if (surface.kind != Surface::Kind::Touch || !control.takesPress() || control.is(ControlState::Scrolls)) continue;
      if (control.role == Role::Checkbox) continue;  // Lower, but that far from the next.
      EXPECT_GE(std::min(control.rect.w, control.rect.h) * app.gui().scale() / surface.scale, kSmallestTarget)
          << control.id;
    }
  }
  app.pretend(std::nullopt);
}

void expectWholeCode(Driver& app) {
  const std::vector<CodeLine> lines = listingOf(app.workspace().search(), app.ui().settings.code);
  const Rect first = app.rectOf("CodeTitle/0");
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const std::string id = "CodeTitle/" + std::to_string(line);
    ASSERT_TRUE(app.has(id)) << lines[line].text;
    EXPECT_GE(app.rectOf(id).h, std::max(first.h - 1, 12.0F)) << lines[line].text;
    for (const DrawnText& drawn : app.gui().texts()) {
      if (drawn.text == lines[line].text) {
        EXPECT_LE(drawn.rect.right(), first.right() + 1) << drawn.text;
      }
    }
  }
}

// All that a presented stop asks for is whole, in view or one tap away.
void expectAllThatTheStopNeeds(Driver& app) {
  const Stop& stop = *app.workspace().lesson().currentStop();
  const auto turnTo = [&](Msg pane) {
    app.ui().panels.presentPane = app.ui().panels.runPane = pane;
    app.settle();
  };
  const auto isDrawn = [&](const std::string& text) {
    std::string drawn = app.screenText();
    std::string wanted = formattedIn(stop, text).text;
    for (std::string* const each : {&drawn, &wanted})
      std::erase_if(*each, [](char c) { return c == ' ' || c == '\n'; });
    return drawn.find(wanted) != std::string::npos;
  };
  EXPECT_TRUE(isDrawn(stop.caption));
  if (stop.ask) {
    for (const std::string& choice : stop.ask->choices) EXPECT_TRUE(isDrawn(choice)) << choice;
  }
  if (stop.slide || stop.at.runStep) return;
  if (stop.view.code && !stop.view.compare) {
    turnTo(Msg::CodePane);
    expectWholeCode(app);
  }
  if (stop.view.stack) {
    turnTo(stop.view.search.breadthFirst() ? Msg::QueuePane : Msg::StackPane);
    EXPECT_TRUE(app.shows(say(stop.view.search.breadthFirst() ? Msg::QueueTitle : Msg::CallStack)));
  }
  turnTo(app.has("TreePane") ? Msg::TreePane : Msg::BoardPane);
  const float cell = app.rectOf("BoardDrawing").w / toFloat(app.workspace().board().size().width);
  EXPECT_GE(cell, app.workspace().board().size().width > 8 ? 2.5 : (stop.view.compare ? 8 : 11));
  EXPECT_GE(app.rectOf("TreeDrawing").h, stop.view.compare ? 50 : 95);
  EXPECT_EQ(app.has("LevelsTip"), stop.view.levels);
  if (stop.view.compare && (stop.view.search.breadthFirst() || stop.view.compare->breadthFirst())) {
    for (const Side side : kSides) {
      const TraceView trace = app.workspace().views()->of(side).trace;
      EXPECT_TRUE(app.shows(grouped(trace.peak()))) << trace.peak();
    }
    EXPECT_TRUE(app.shows(say(Msg::HeldTitle)));
  }
  app.ui().panels.presentPane.reset();
}

class Layout : public testing::TestWithParam<Language> {
 protected:
  Layout() {
    app.ui().settings.reducedMotion = true;
    app.ui().panels.welcome.dismiss();  // It lies over the tree on purpose.
  }
  Driver app;
  Speaking speaking{GetParam()};
};
INSTANTIATE_TEST_SUITE_P(, Layout, testing::ValuesIn(kLanguages),
                         [](const auto& each) { return std::string(codeOf(each.param)); });

TEST_P(Layout, EveryModeIsWholeAtAnySizeOnAnyBoard) {
  Random random(1);
  for (const Board& board : {boardFromArt({"SG"}), Board({64, 1}, {0, 0}, {0, 63}), randomBoard(random, {64, 64}, 30),
                             dataBoards("widest")[0], sampleBoard()}) {
    paste(app, contestText(board));
    app.ui().notices.clear();  // A notice lies over the panels on purpose.
    for (const SDL_Keycode mode : {SDLK_1, SDLK_2, SDLK_4, SDLK_3, SDLK_F5}) {
      app.key(mode);
      app.settle();
      app.playback().seek({Side::Main, app.playback().trace().steps() * 2 / 3});
      expectTidyAtAnySize(app, std::to_string(board.size().width) + " wide in " + SDL_GetKeyName(mode));
    }
    app.key(SDLK_F5);
  }
}

TEST_P(Layout, TheSimpleLayoutIsWholeAtAnySizeAndExplainsItsFinishedTree) {
  app.useOwnLayout();
  for (const Board& board : {dataBoards("widest")[0], sampleBoard()}) {
    app.workspace().editBoard(board);
    for (const Strategy strategy : {Strategy::Ida, Strategy::Exhaustive}) {
      app.workspace().setSearch(optionsOf(strategy, 8));
      app.settle();
      app.playback().seek({Side::Main, app.playback().trace().steps() / 3});
      expectTidyAtAnySize(app, std::string(infoOf(strategy).name));
    }
  }
  app.key(SDLK_END);
  expectTidyAtAnySize(app, "the end", [&] {
    EXPECT_TRUE(app.has("TreePane/MaximisePanel"));
    EXPECT_GE(app.ui().panels.trees[0].layout().scale(), 0.45F);
    // On a phone that lies on its side, the legend needs the maximised tree.
    if (app.gui().screen().h < 400) app.click("TreePane/MaximisePanel");
    app.settle();
    EXPECT_TRUE(app.shows(say(Msg::LegendBest))) << app.screenText();
    app.key(SDLK_ESCAPE);
  });
  app.keys({SDLK_HOME, SDLK_p});
  expectTidyAtAnySize(app, "a question", [&] { EXPECT_GE(app.rectOf("TreeDrawing").h, 90); });
  app.key(SDLK_o);
  expectTidyAtAnySize(app, "an answer");
}

TEST_P(Layout, CompareHasThePlotAndBothPeaksAtAnySize) {
  for (const Strategy other : {Strategy::Bound, Strategy::Bfs}) {
    app.workspace().setSearch(optionsOf(other), Side::Compared);
    app.key(SDLK_END);
    app.ui().panels.comparePane = Msg::HeldTitle;
    app.settle();
    for (const Surface& surface : kSmallScreens) {
      app.pretend(surface);
      expectTidy(app);
      EXPECT_TRUE(app.shows(say(Msg::StepNumber, with<"step">(0)))) << surface.size.width;
      const auto isKey = [&](const DrawnText& drawn) { return drawn.text.find(titleOf(optionsOf(other))) == 0; };
      EXPECT_TRUE(std::ranges::any_of(app.gui().texts(), isKey)) << surface.size.width;
    }
  }
}

TEST_P(Layout, EitherSearchIsWholeToItsEndAndInAnyMaximisedPanel) {
  for (const Board& board : {sampleBoard(), dataBoards("widest")[0]}) {
    app.workspace().editBoard(board);
    for (const Strategy strategy : {Strategy::Ida, Strategy::Bfs}) {
      app.workspace().setSearch(optionsOf(strategy, 8));
      app.settle();
      for (const Step step : {app.playback().trace().steps() / 4, app.playback().trace().steps()}) {
        app.playback().seek({Side::Main, step});
        for (const SDL_Keycode mode : {SDLK_4, SDLK_3}) {
          app.key(mode);
          app.settle();
          app.ui().panels.searchPane = app.playback().atEnd() ? Msg::TreePane : Msg::StackPane;
          expectTidyAtAnySize(
              app, std::string(infoOf(strategy).name) + " at " + std::to_string(step) + " in " + SDL_GetKeyName(mode));
        }
      }
    }
  }
  app.resize({1280, 720});
  for (app.key(SDLK_q); app.ui().panels.places.maximised; app.key(SDLK_q)) expectTidy(app);
}

TEST_P(Layout, EveryStopOfTheCourseIsWholeAtAnySize) {
  for (const bool presenting : {false, true}) {
    app.ui().files.show(bundled(Level::Course));
    // What a student reads must fit. The speaker notes come after it, and may have to be scrolled.
    app.workspace().presentation().hideSpeakerNotes(true);
    if (presenting) app.workspace().presentation().startReading();
    for (std::size_t board = 0; board < app.workspace().document().boards.size(); ++board) {
      app.workspace().goToBoard(board);
      for (std::size_t stop = 0; stop < app.workspace().lesson().stops().size(); ++stop) {
        app.workspace().lesson().goToStop(stop, Pace::Jump);
        const std::string caption = app.workspace().lesson().stops()[stop].caption;
        // Beside all the panels of a program, a caption scrolls on a small screen.
        if (!presenting && app.workspace().mode() == Mode::Code && app.workspace().lesson().stops()[stop].markdown) {
          SCOPED_TRACE(caption);
          app.resize({1280, 720});
          expectTidy(app);
          continue;
        }
        expectTidyAtAnySize(app, caption, [&] {
          if (presenting) expectAllThatTheStopNeeds(app);
        });
        if (!presenting || app.workspace().lesson().openQuestion() == nullptr) continue;
        app.workspace().lesson().answerOwnQuestion({.choice = 0});
        expectTidyAtAnySize(app, caption + " Answered.");
      }
    }
  }
}

TEST_P(Layout, EachPanelThatTakesTurnsIsWholeOnASmallScreen) {
  app.workspace().setSearch({.mistake = Mistake::FirstGoal});
  goToStep(app, 20);
  for (const Msg pane : {Msg::TreePane, Msg::SearchPane, Msg::CodePane, Msg::StackPane, Msg::CountsPane}) {
    app.ui().panels.searchPane = pane;
    expectTidyAtAnySize(app, say(pane));
  }
  app.key(SDLK_1);
  for (const Msg pane : {Msg::BoardsPane, Msg::DetailsPane}) {
    app.ui().panels.editPane = pane;
    expectTidyAtAnySize(app, say(pane));
  }
}

TEST_P(Layout, ALearnersRunIsWholeAtAnySize) {
  app.key(SDLK_5);
  expectTidyAtAnySize(app, "no program");
  for (const char* const name : {"no-restore-pruned.c", "visited-on-path.c", "leftover-goal.c"}) {
    app.workspace().learner().open(smallProgram(name));
    for (const Msg pane : {Msg::RunVerdict, Msg::TreePane, Msg::CodePane, Msg::StackPane}) {
      app.ui().panels.runPane = pane;
      expectTidyAtAnySize(app, name + (" " + say(pane)));
    }
    app.keys({SDLK_F5, SDLK_PAGEDOWN});
    expectTidyAtAnySize(app, name + std::string(" presented"));
    app.key(SDLK_F5);
  }
}

TEST_P(Layout, ARecordingIsWholeAtAnySize) {
  app.key(SDLK_5);
  app.key(SDLK_e, kShift);
  expectTidyAtAnySize(app, "the examples");
  app.resize({1280, 720});
  app.click("QueensExample/PythonTab");
  app.settle();
  goToStep(app, 185);
  for (const Msg pane : {Msg::CallsPane, Msg::VariablesPane, Msg::StackPane, Msg::InputPane}) {
    app.ui().panels.recording.pane = pane;
    expectTidyAtAnySize(app, say(pane));
  }
  app.keys({SDLK_F5, SDLK_PAGEDOWN});
  expectTidyAtAnySize(app, "presented");
}

TEST_P(Layout, EveryDialogIsWholeAtAnySize) {
  app.ui().settings.recentFiles = {"/a/lesson.curling", "/b/boards.txt"};
  app.key(SDLK_m);
  app.click("StrategyTab");
  app.ui().notices.clear();
  for (const auto& [key, modifiers] : {std::pair{SDLK_F1, 0},
                                       {SDLK_F1, kShift},
                                       {SDLK_F2, 0},
                                       {SDLK_F9, 0},
                                       {SDLK_t, 0},
                                       {SDLK_RETURN, 0},
                                       {SDLK_o, kCtrl},
                                       {SDLK_o, kCtrl | kShift},
                                       {SDLK_s, kCtrl},
                                       {SDLK_l, kCtrl},
                                       {SDLK_p, KMOD_LALT},
                                       {SDLK_l, kShift},
                                       {SDLK_e, kCtrl},
                                       {SDLK_r, kCtrl},
                                       {SDLK_g, kCtrl},
                                       {SDLK_u, kShift | KMOD_LALT},
                                       {SDLK_q, kCtrl}}) {
    app.key(key, modifiers);
    const Control dialog = app.gui().controls().front();
    ASSERT_EQ(dialog.role, Role::DialogBox) << SDL_GetKeyName(key);
    // However long the dialog is, its last button stays in view.
    expectTidyAtAnySize(app, dialog.id, [&] { EXPECT_FALSE(app.gui().controls().back().is(ControlState::Scrolls)); });
    app.key(SDLK_ESCAPE);
  }
}

TEST_P(Layout, EachFormOfTheStopAndExportDialogsIsWholeAtAnySize) {
  const auto expectTidyAfterEach = [&](std::initializer_list<const char*> ids) {
    for (const char* const id : ids) {
      app.click(id);
      expectTidyAtAnySize(app, id);
      app.pretend(std::nullopt);
      app.resize({1280, 720});
    }
  };
  app.key(SDLK_m);
  app.click("StrategyTab");
  app.key(SDLK_RETURN);
  app.ui().notices.clear();
  expectTidyAfterEach(
      {"StopIsSlide", "QuestionTab", "AskFreely", "AskForChoice", "AskForCell", "AskToPredict", "ShowingTab"});
  app.click("Ok");
  app.key(SDLK_e, kCtrl);
  expectTidyAfterEach({"PictureSlides", "PictureWorksheets"});
}

TEST_P(Layout, ALongTextScrollsToItsLastWordAtAReadableSize) {
  std::string caption;
  for (int word = 0; word < 5000; ++word) caption += "word" + std::to_string(word) + " ";
  app.workspace().lesson().addStop(app.workspace().lesson().stopHere(caption).value());
  for (const bool presenting : {false, true}) {
    app.workspace().presentation().setActive(presenting);
    app.settle();
    EXPECT_SHOWS(app, "word0 word1");
    app.tabTo("CaptionField");
    app.key(SDLK_END);
    EXPECT_SHOWS(app, "word4999");
    for (const DrawnText& drawn : app.gui().texts()) {
      if (drawn.text.find("word4999") != std::string::npos) {
        EXPECT_EQ(drawn.rect.h, sizes::kText);
      }
    }
    app.key(SDLK_HOME);
  }
}

}  // namespace
}  // namespace curling::test
