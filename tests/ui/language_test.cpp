// The window in Chinese and Japanese, under an input method, and on other keyboards.
#include <SDL_keyboard.h>
#include <imgui.h>

#include <regex>

#include "curling/formats/lesson.h"
#include "features/files/model/levels.h"
#include "support/speaking.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

TEST(Languages, SwitchAtOnceAndAreRemembered) {
  const TempFolder home;
  const Speaking speaking(Language::English);
  Driver app({1280, 720}, home.path());
  app.ui().files.show(bundled(Level::Course), 4);
  app.workspace().lesson().goToStop(3, Pace::Jump);
  app.click("ChooseLanguage");
  app.clickRow("简体中文");
  app.settle();
  for (const char* const text : {"5. 第一次回溯", "这就是回溯。", "撤销第 3 投", "推出冰壶"}) EXPECT_SHOWS(app, text);
  app.key(SDLK_l, kShift);
  app.clickRow("日本語");
  app.settle();
  EXPECT_SHOWS(app, "これがバックトラックです。");
  EXPECT_FALSE(app.workspace().unsaved());
  app.app().keepEverything();
  EXPECT_EQ(loadSettings(home.path()).language, Language::Japanese);
}

TEST(Languages, ARewrittenTextIsShownInEveryLanguageAndTheOthersKeepTheirTranslations) {
  Driver app;
  const Speaking speaking(Language::Chinese);
  app.ui().files.show(bundled(Level::Course), 4);
  app.workspace().lesson().goToStop(0, Pace::Jump);
  app.key(SDLK_RETURN);
  app.key(SDLK_a, kCtrl);
  app.type("先走到底");
  app.click("Ok");
  const BoardEntry saved = readLesson(lessonText(app.workspace().document())).document.boards[4];
  EXPECT_TRUE(saved.shownTitle().starts_with("5. 第一次回溯"));
  for (const Language each : kLanguages) {
    setLanguage(each);
    EXPECT_EQ(saved.translations.shown(saved.stops[0].caption), "先走到底");
  }
  app.workspace().undo();
  EXPECT_FALSE(app.workspace().unsaved());
}

TEST(Languages, EveryTextOfOurLessonsIsTranslatedWithTheSameNumbersAndCode) {
  const std::regex number(R"(-?\d+(,\d+)*(, \d+)?)");
  const std::regex code("`+[^`]+`+");
  const auto partsOf = [](const std::string& text, const std::regex& part) {
    return std::multiset<std::string>(std::sregex_token_iterator(text.begin(), text.end(), part), {});
  };
  for (const Language each : kTranslated) {
    const Speaking speaking(each);
    for (const Level level : {Level::Course, Level::Puzzles, Level::Sample}) {
      const Document document = bundled(level).saved();
      EXPECT_NE(document.shownTitle(), document.title.str());
      for (const BoardEntry& entry : document.boards) {
        std::vector<std::string> texts{entry.title.str(), entry.notes.str(), entry.unit.str()};
        for (const Stop& stop : entry.stops) {
          const OwnQuestion ask = stop.ask.value_or(OwnQuestion{});
          texts.insert(texts.end(), {stop.caption, stop.slide.value_or(""), stop.speakerNotes, ask.text, ask.answer});
          texts.insert(texts.end(), ask.choices.begin(), ask.choices.end());
        }
        for (const std::string& text : texts) {
          const std::string prose = std::regex_replace(text, code, "");
          EXPECT_EQ(entry.translations.shown(text) != text, std::ranges::any_of(prose, [](char c) { return c >= 'a'; }))
              << text;
          EXPECT_EQ(partsOf(entry.translations.shown(text), code), partsOf(text, code)) << text;
          EXPECT_EQ(partsOf(entry.translations.shown(text), number), partsOf(text, number)) << text;
        }
      }
    }
  }
}

TEST(Faces, EachLanguageHasItsOwnLetterformsInEveryFont) {
  Driver app;
  Fonts& fonts = app.ui().window.fonts();
  const auto pixelsOf = [&](const std::string& text, Font font) {
    fonts.noteText(text);
    app.frames(1);
    Scene scene = app.ui().window.makeScene(app.gui().theme(), 1);
    scene.text({4, 24}, text, {40, app.gui().theme().text, font});
    app.ui().window.beginFrame(0.01);
    const Image image = app.ui().window.render(scene, {44, 48}, 1, app.gui().theme().window);
    Window::endFrame();
    return image.pixels;
  };
  for (const Font font : {Font::Regular, Font::Bold, Font::Mono}) {
    const auto chinese = pixelsOf("直", font);
    EXPECT_NE(chinese, pixelsOf("骨", font));
    EXPECT_NE(chinese, pixelsOf("直 す", font));
    const Speaking speaking(Language::Japanese);
    EXPECT_EQ(pixelsOf("直", font), pixelsOf("直 す", font));
  }
}

TEST(Faces, AFieldDrawsKanaUnderTheEnglishInterface) {
  Driver app;
  app.key(SDLK_1);
  const auto pixelsOfTitle = [&](const std::string& title) {
    app.workspace().editEntry([&](BoardEntry& entry) { entry.title = title; });
    app.settle();
    const Image image = app.app().capture();
    const Rect field = app.rectOf("TitleField");
    const auto first =
        image.pixels.begin() + image.size.indexOf(static_cast<int>(field.x), static_cast<int>(field.centre().y));
    return std::vector(first, first + static_cast<int>(field.w));
  };
  EXPECT_TRUE(pixelsOfTitle("はじめて") != pixelsOfTitle("こんにち"));
}

TEST(Faces, ATypedCharacterThatNoFontHasIsNamed) {
  Driver app;
  app.key(SDLK_F2);
  app.type("山は");
  app.settle();
  EXPECT_HIDES(app, "No font has");
  app.type("🥌");
  app.settle();
  EXPECT_SHOWS(app, "(U+1F94C)");
}

TEST(Faces, OursHaveEveryCharacterOfTheCatalogs) {
  Driver app;
  for (const Language each : kTranslated) {
    const Speaking speaking(each);
    ASSERT_NE(ownFace(each), nullptr);
    app.frames(1);
    for (std::size_t index = 0; index < kMessages.size(); ++index) {
      for (std::string_view text = textOf(static_cast<Msg>(index), each); !text.empty();) {
        const char32_t code = takeCharacter(text);
        EXPECT_TRUE(code < ' ' ||
                    app.ui().window.fonts().fontOf(Font::Regular)->IsGlyphInFont(static_cast<ImWchar>(code)))
            << kMessages[index].key;
      }
    }
  }
}

TEST(Lines, OfChineseAreFullAndNeverBeginWithClosingPunctuation) {
  Driver app;
  const std::string title =
      readLesson(readFile(dataPath("faults/chinese-title.curling"))).document.boards[0].title.str();
  app.ui().window.fonts().noteText(title);
  app.frames(1);
  const TextStyle style = app.gui().plain();
  for (int width = 60; width < 400; width += 3) {
    const std::vector<std::string> lines = app.gui().scene().wrap(title, toFloat(width), style);
    for (const std::string& line : lines) {
      EXPECT_FALSE(line.starts_with("，") || line.starts_with("。")) << width;
      const float length = app.gui().scene().widthOf(line, style);
      EXPECT_TRUE(length <= toFloat(width + 1) && (&line == &lines.back() || length > toFloat(width) - 3 * style.size))
          << line;
    }
  }
}

TEST(InputMethod, IsOnOnlyWhileAFieldHasTheKeyboard) {
  Driver app;
  EXPECT_FALSE(SDL_IsTextInputActive());
  app.keys({SDLK_m, SDLK_RETURN});
  EXPECT_TRUE(SDL_IsTextInputActive());
  app.click("Cancel");
  EXPECT_FALSE(SDL_IsTextInputActive());
}

// What each key types by itself: the row of digits, and then the three rows of letters.
KeyboardLayout::SymbolAt keyboard(std::u32string_view rows) {
  constexpr std::u32string_view kAmerican = U"1234567890-=qwertyuiop[]asdfghjkl;'\\zxcvbnm,./";
  std::map<SDL_Scancode, SDL_Keycode> symbols;
  for (std::size_t at = 0; at < kAmerican.size(); ++at)
    symbols[SDL_GetScancodeFromKey(static_cast<SDL_Keycode>(kAmerican[at]))] = static_cast<SDL_Keycode>(rows.at(at));
  return [symbols](SDL_Scancode place) { return symbols.contains(place) ? symbols.at(place) : 0; };
}

TEST(Keyboards, EveryShortcutHasAKeyThatNeedsNoShiftAndIsShownByItsLabel) {
  Driver app;
  const std::array<std::pair<std::u32string_view, std::string_view>, 4> layouts{
      {{U"1234567890-=qwertyuiop[]asdfghjkl;'\\zxcvbnm,./", "[]=-./Z"},
       {U"1234567890ß´qwertzuiopü+asdfghjklöä#yxcvbnm,.-", "Ü#+-.ÄZ"},
       {U"&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù*wxcvbn,;:!", "^$=-:!Z"},
       {U"1234567890-^qwertyuiop@[asdfghjkl;:]zxcvbnm,./", "[]^-./Z"}}};
  for (const auto& [rows, labels] : layouts) {
    const KeyboardLayout::SymbolAt symbolAt = keyboard(rows);
    const KeyboardLayout layout(symbolAt);
    std::set<SDL_Keycode> typed;
    for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
      const auto place = static_cast<SDL_Scancode>(code);
      if (symbolAt(place) != 0) typed.insert(layout.keyOf({place, symbolAt(place)}));
    }
    for (const Command& command : app.app().commands().all()) {
      for (const Shortcut& each : command.keys)
        EXPECT_TRUE(each.key <= ' ' || each.key > '~' || typed.contains(each.key))
            << labels << " " << say(command.name);
    }
    std::string shown;
    for (const char key : std::string_view("[]=-./z")) shown += layout.labelOf(key);
    EXPECT_EQ(shown, labels);
  }
}

TEST(Keyboards, CommandMIsTheSystems) {
  Driver app;
  app.key(SDLK_m, KMOD_LGUI);
  EXPECT_FALSE(app.ui().settings.reducedMotion);
  app.key(SDLK_m, KMOD_LALT);
  EXPECT_TRUE(app.ui().settings.reducedMotion);
}

}  // namespace
}  // namespace curling::test
