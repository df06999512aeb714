#include "curling/formats/lesson.h"
#include "curling/formats/lesson_questions.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

class Authoring : public testing::Test {
 protected:
  void open(const std::string& stops) {
    writeFile(folder / "talk.curling",
              R"({"format":"curling-lesson","version":1,"boards":[{"rows":["#S.","..G"],"stops":[)" + stops + "]}]}");
    app.drop(folder / "talk.curling");
    app.settle();
  }
  void press(SDL_Keycode key, int modifiers = 0) {
    app.key(key, modifiers);
    app.settle();
  }
  void fill(const std::string& field, const std::string& text) {
    app.click(field);
    app.type(text);
  }
  const Stop& firstStop() { return app.workspace().entry().stops[0]; }

  TempFolder folder;
  Driver app{{1280, 720}};
};

TEST_F(Authoring, OnlyAStopThatAsksForItIsFormatted) {
  open(R"({"caption":"Old `a` **b**"},
          {"markdown":true,"caption":"New `a` **b**",
           "ask":{"text":"Is `n` odd?","choices":["`n % 2`","No"],"right":0,"answer":"**Yes**."}},
          {"markdown":true,"slide":"Undo","caption":"See:\n```\nif a:\n    undo()\n```"})");
  EXPECT_EQ(markedQuestionsOf(app.workspace().document()).at(0).text, "Is n odd?");
  press(SDLK_F5);
  EXPECT_SHOWS(app, "Old `a` **b**");
  press(SDLK_RIGHT);
  EXPECT_EQ(app.control("CaptionField").text, "New a b");
  EXPECT_EQ(app.control("ChoiceField/0").text, "n % 2");
  press(SDLK_RIGHT);
  EXPECT_EQ(app.control("AnswerField").text, "The answer is A. Yes.");
  EXPECT_HIDES(app, "`");
  press(SDLK_RIGHT);
  EXPECT_SHOWS(app, "See: if a:     undo()");
  press(SDLK_ESCAPE);
  EXPECT_EQ(app.control("CaptionField").text, "Undo: See:\nif a:\n    undo()");
}

TEST_F(Authoring, ANewStopIsFormattedAndKeepsItsCodeLanguageUntilTheDialogSaysOtherwise) {
  app.choose("CodeChoice", "JavaTab");
  press(SDLK_m);
  EXPECT_TRUE(firstStop().markdown);
  EXPECT_EQ(firstStop().view.codeLanguage, CodeLanguage::Java);
  app.click("EditStop");
  app.click("StopIsMarkdown");
  app.click("ShowingTab");
  app.choose("StopCodeLanguage", "ReadersLanguage");
  app.click("Ok");
  EXPECT_FALSE(firstStop().markdown);
  EXPECT_EQ(firstStop().view.codeLanguage, std::nullopt);
}

TEST_F(Authoring, AStopsCodeLanguageLeavesTheReadersSettingAlone) {
  open(R"({"code":true,"codeLanguage":"java"},{"code":true},{"code":true,"codeLanguage":"c++"},{"codeLanguage":"go"})");
  app.ui().settings.code = CodeLanguage::Python;
  press(SDLK_F5);
  EXPECT_SHOWS(app, "Math.min");
  press(SDLK_RIGHT);
  EXPECT_SHOWS(app, "def search");
  press(SDLK_RIGHT);
  EXPECT_SHOWS(app, "for (int dir : {");
  press(SDLK_c, kShift);
  EXPECT_SHOWS(app, "def search");
  const std::string saved = lessonBoardText(app.workspace().entry());
  for (const char* const name : {"\"java\"", "\"c++\"", "\"go\""}) EXPECT_NE(saved.find(name), std::string::npos);
}

TEST_F(Authoring, TheCorrectChoiceMustBePickedAndBlankChoicesAreDropped) {
  press(SDLK_m);
  app.click("EditStop");
  app.click("QuestionTab");
  app.click("AskForChoice");
  fill("QuestionField", "How many?");
  fill("0/ChoiceField", " ");
  fill("1/ChoiceField", "Four");
  fill("3/ChoiceField", "Five");
  app.click("WordsTab");
  app.click("Ok");
  app.settle();
  EXPECT_TRUE(app.has("RightChoiceIsMissing"));
  EXPECT_FALSE(firstStop().ask);
  EXPECT_TRUE(app.control("0/RightChoice").is(ControlState::Disabled));
  app.click("3/RightChoice");
  EXPECT_FALSE(app.has("RightChoiceIsMissing"));
  app.click("Ok");
  EXPECT_EQ(firstStop().ask, (OwnQuestion{"How many?", {"Four", "Five"}, 1}));
}

TEST_F(Authoring, AStoredQuestionLosesOnlyItsBlankChoices) {
  open(R"({"ask":{"text":"Poll","choices":["a","b"]}},{"ask":{"text":"Q","choices":["a","","　","d"],"right":3}})");
  EXPECT_EQ(app.workspace().entry().stops[1].ask, (OwnQuestion{"Q", {"a", "d"}, 1}));
  app.workspace().lesson().goToStop(0, Pace::Jump);
  app.click("StopsTab");
  app.click("EditStop");
  fill("CaptionField", "Vote.");
  app.click("Ok");
  EXPECT_EQ(firstStop().caption, "Vote.");
  EXPECT_EQ(firstStop().ask, (OwnQuestion{"Poll", {"a", "b"}}));
}

TEST_F(Authoring, ADarkWindowExportsLightSlides) {
  open(R"({"slide":"One"})");
  const auto slides = [&](ThemeName window, bool switched, const std::string& name) {
    app.ui().settings.theme = window;
    press(SDLK_s, KMOD_LALT);
    if (switched) app.click("LightTheme");
    app.click("ChooseExportFile");
    app.choosePath(folder / name);
    app.waitUntil([&] { return std::filesystem::exists(folder / name); });
    app.settle();
    return readFile(folder / name);
  };
  const std::string light = slides(ThemeName::Light, false, "light.pdf");
  EXPECT_TRUE(slides(ThemeName::Dark, true, "chosen.pdf") == light);
  EXPECT_FALSE(slides(ThemeName::Dark, false, "dark.pdf") == light);
}

}  // namespace
}  // namespace curling::test
