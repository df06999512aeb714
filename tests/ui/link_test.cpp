#include <SDL_clipboard.h>

#include "ui/expect.h"

namespace curling::test {
namespace {

TEST(Links, OneCopiedAtAStepOpensThereInAnotherWindowAndLosesNothing) {
  const TempFolder home;
  std::string link;
  std::string sentence;
  {
    Driver app({1440, 900}, home.path());
    app.clickRow("Branch and bound");
    goToStep(app, 40);
    app.key(SDLK_k, KMOD_LALT);
    EXPECT_EQ(Driver::clipboard(),
              "#board=100210.110000.000003.000000.100001.011111&strategy=bound&order=LURD&limit=10&step=40");
    EXPECT_SHOWS(app, "For links that open in a browser");
    app.click("EditMenu");
    app.click("SetAddress");
    app.type("https://a.example/lab.html");
    app.key(SDLK_RETURN);
    app.settle();
    app.key(SDLK_k, KMOD_LALT);
    link = Driver::clipboard();
    sentence = app.control("Sentence").text;
  }
  EXPECT_TRUE(link.starts_with("https://a.example/lab.html#board=100210.")) << link;
  Driver app({1440, 900}, home.path());
  EXPECT_EQ(app.ui().settings.pageAddress, "https://a.example/lab.html");
  app.key(SDLK_1);
  SDL_SetClipboardText(link.c_str());
  app.key(SDLK_v, kCtrl);
  app.settle();
  EXPECT_EQ(app.step(), 40);
  EXPECT_EQ(app.control("Sentence").text, sentence);
  EXPECT_EQ(app.workspace().document().boards.size(), 1U);

  SDL_SetClipboardText("#board=23&limit=0");
  app.key(SDLK_v, kCtrl);
  EXPECT_SHOWS(app, "limit: 0 is not valid: give an integer from 1 to 30");
  EXPECT_EQ(app.workspace().document().boards.size(), 1U);
}

}  // namespace
}  // namespace curling::test
