// The second click of a double click acts only on what the first one hit.
#include "curling/solver/solver.h"
#include "features/files/model/levels.h"
#include "ui/expect.h"

namespace curling::test {
namespace {

TEST(DoubleClick, OnADialogsButtonPaintsNothingBeneathIt) {
  Driver app({1280, 720});
  app.key(SDLK_1);
  app.workspace().editBoard(Board({12, 12}, {0, 0}, {0, 1}));
  app.key(SDLK_r, kCtrl);
  const Vec button = app.rectOf("Generate").centre();
  std::optional<Board> generated;
  app.doubleClick(button, [&] {
    app.settle();
    generated = app.workspace().board();
  });
  ASSERT_TRUE(app.rectOf("BoardDrawing").contains(button));
  EXPECT_EQ(app.workspace().board(), generated);
  app.click(button);
  EXPECT_NE(app.workspace().board(), generated);
}

TEST(DoubleClick, OnNextPuzzleAsksForNoHint) {
  Driver app({1280, 720});
  app.ui().files.show(bundled(Level::Puzzles));
  app.key(SDLK_2);
  const Route route = solve(app.workspace().board()).value();
  for (const Dir dir : route) {
    app.key(entryFor(dir, std::array{SDLK_LEFT, SDLK_UP, SDLK_RIGHT, SDLK_DOWN}));
    app.settle();
  }
  const Vec next = app.rectOf("NextPuzzle").centre();
  std::string afterOneClick;
  app.doubleClick(next, [&] {
    app.settle();
    afterOneClick = app.control("GameStatus").text;
  });
  app.settle();
  EXPECT_EQ(app.workspace().boardIndex(), 1U);
  EXPECT_EQ(app.control("GameStatus").text, afterOneClick);
}

TEST(DoubleClick, OnAButtonThatStaysPressesItTwice) {
  Driver app;
  app.doubleClick(app.rectOf("StepForward").centre());
  EXPECT_EQ(app.step(), 2);
  app.doubleClick(app.rectOf("LimitLabel/Decrease").centre());
  EXPECT_EQ(app.workspace().search().limit, 8);
}

}  // namespace
}  // namespace curling::test
