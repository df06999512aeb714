#include <SDL_clipboard.h>

#include "formats/text_writer.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

// Lists and the tree clip what scrolls out of them, so a text that lies outside the window can only be theirs.
void expectTidy(Driver& app, const std::string& where) {
  app.settle();
  const std::vector<Gui::Item>& texts = app.ui().gui.texts();
  for (const Gui::Item& item : texts) {
    const bool shortened = item.text.ends_with("…") && !app.hasControl(item.text);
    EXPECT_FALSE(shortened) << where << ": " << item.text;
    EXPECT_TRUE(item.rect.x >= 0 && item.rect.right() <= app.ui().gui.screen().w) << where << ": " << item.text;
  }
  const std::vector<Gui::Item>& controls = app.ui().gui.controls();
  for (const Gui::Item& item : controls) {
    const bool inList = item.text.starts_with("Line ") || item.text.starts_with("Board ") || item.text == "Frame";
    for (const Gui::Item* other = &item + 1; other != controls.data() + controls.size() && !inList; ++other) {
      const bool otherInList =
          other->text.starts_with("Line ") || other->text.starts_with("Board ") || other->text == "Frame";
      EXPECT_TRUE(otherInList || !item.rect.inset(0.6F).overlaps(other->rect))
          << where << ": " << item.text << " and " << other->text;
    }
  }
}

TEST(Layout, NoLabelIsCutShortAndNoControlsOverlapAtAnySizeOnAnyBoard) {
  Random random(1);
  Driver app;
  const std::vector<Board> boards{boardFromArt({"SG"}), Board({64, 1}, {0, 0}, {0, 63}),
                                  randomBoard(random, {64, 64}, 30), dataBoards("goals")[0], sampleBoard()};
  for (const Board& board : boards) {
    SDL_SetClipboardText(contestText(board).c_str());
    app.key(SDLK_v, kCtrl);
    app.settle();
    for (const auto& [size, percent] : {std::pair{Size{1024, 640}, 100},
                                        {{1280, 720}, 100},
                                        {{1920, 1080}, 100},
                                        {{1920, 1080}, 200},
                                        {{1280, 720}, 75}}) {
      app.workspace().settings.scalePercent = percent;
      app.resize(size);
      for (const SDL_Keycode mode : {SDLK_1, SDLK_2, SDLK_4, SDLK_3}) {
        app.key(mode);
        app.ui().playback().seek({Side::Main, app.ui().playback().recording().steps() * 2 / 3});
        expectTidy(app, std::to_string(board.size().width) + " wide at " + std::to_string(size.width) + " x" +
                            std::to_string(percent) + " mode " + static_cast<char>(mode));
      }
    }
  }
}

}  // namespace
}  // namespace curling::test
