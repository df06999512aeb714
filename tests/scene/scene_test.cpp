#include <gtest/gtest.h>

#include <map>

#include "curling/scene/overview_scene.h"
#include "curling/scene/pictures.h"
#include "curling/scene/route_scene.h"
#include "curling/scene/search_tree.h"
#include "curling/scene/timeline_scene.h"
#include "curling/scene/tree_scene.h"
#include "curling/trace/comparison.h"
#include "curling/trace/moves.h"
#include "curling/trace/places.h"
#include "curling/trace/record.h"
#include "support/searches.h"

namespace curling::test {
namespace {

constexpr Rect kPanel{30, 0, 620, 420};
constexpr float kFrameShare = 0.17F;  // As at 60 frames a second.

Scene plainScene() {
  return {themeOf(ThemeName::Dark),
          [](std::string_view text, Font, float size) { return toFloat(text.size()) * size * 0.5F; }};
}

TreeRequest requestAt(const Trace& trace, Step step) { return {.own = TraceView(trace, step)}; }

void expectNoOverlap(const SearchTreeLayout& layout) {
  for (std::size_t a = 0; a < layout.nodes().size(); ++a) {
    const Rect bounds = layout.boundsOf(a).inset(0.05F);
    for (std::size_t b = 0; b < a && bounds.w > 0; ++b) {
      ASSERT_FALSE(bounds.overlaps(layout.boundsOf(b)))
          << lettersOf(layout.nodes()[a].path.route()) << " and " << lettersOf(layout.nodes()[b].path.route());
    }
  }
}

TEST(Tree, ARouteAlongTheEdgeOfAWideTreeIsWhole) {
  const auto trace = recordSearch(dataBoards("goals")[0], optionsOf(Strategy::Bfs));
  TreeRequest request{.own = TraceView(*trace, trace->steps()), .openDepth = TreeRequest::kAnyDepth};
  showBestRoute(request);
  constexpr Rect kNarrow{0, 0, 400, 400};
  SearchTreeLayout layout;
  layout.update(request, kNarrow, {}, 1);
  for (std::size_t index = 0; index < layout.nodes().size(); ++index) {
    if (layout.nodes()[index].outcome != Action::Goal) continue;
    EXPECT_LE(layout.positionOf(index).x + TreeLayout::kPathRadius / 2, kNarrow.right());
    return;
  }
  FAIL() << "no goal is laid out";
}

TEST(Tree, NodesNeverOverlapInAnyFrameOfAnyChange) {
  Random random(1);
  for (int round = 0; round < 30; ++round) {
    const Board board = round % 3 == 0 ? dataBoards("goals")[0] : randomBoard(random, {8, 8}, 35);
    const auto trace = recordSearch(board, randomOptions(random, 8, 20));
    const auto other =
        recordSearch(board, {.order = trace->options().order, .limit = 6, .switches = trace->options().switches});
    SearchTreeLayout layout;
    std::set<NodePath> unfolded;
    Step step = 0;
    for (int change = 0; change < 40; ++change) {
      step =
          random.percent(70) ? std::min(step + 1, trace->steps()) : random.between(0, static_cast<int>(trace->steps()));
      TreeRequest request = requestAt(*trace, step);
      if (change > 20 && random.percent(30))
        unfolded.insert(layout.nodes()[random.below(static_cast<int>(layout.nodes().size()))].path);
      request.unfolded = unfolded;
      if (round % 2 == 0) request.other = requestAt(*other, nearestStep(*other, placeAt(*trace, step))).own;
      if (trace->whole().nodes < kMostNodesLaidOut && other->whole().nodes < kMostNodesLaidOut && random.percent(10))
        request.openDepth = TreeRequest::kAnyDepth;
      for (int frame = random.between(1, 6); frame > 0; --frame) {
        layout.update(request, kPanel, {.zoom = round % 5 == 0 ? 3.0 : 1.0}, kFrameShare);
        ASSERT_NO_FATAL_FAILURE(expectNoOverlap(layout)) << "round " << round << " change " << change;
      }
    }
  }
}

TEST(Tree, NodesNeverJump) {
  // With a hundredth of a frame's time, a continuous layout moves hardly at all, even at the instant of a seek.
  const auto trace = recordSearch(sampleBoard(), {});
  Random random(2);
  SearchTreeLayout layout;
  std::map<NodePath, Vec> before;
  for (int change = 0; change < 600; ++change) {
    const TreeRequest request = requestAt(*trace, change <= 362 ? change : random.between(0, 362));
    layout.update(request, kPanel, {}, kFrameShare / 100);
    for (std::size_t index = 0; index < layout.nodes().size(); ++index) {
      const auto known = before.find(layout.nodes()[index].path);
      if (known == before.end() || layout.nodes()[index].presence < 0.1F) continue;
      ASSERT_LT((layout.positionOf(index) - known->second).length(), 4) << "change " << change;
    }
    for (int frame = random.between(1, 30); frame > 0; --frame) layout.update(request, kPanel, {}, kFrameShare);
    before.clear();
    for (std::size_t index = 0; index < layout.nodes().size(); ++index)
      before[layout.nodes()[index].path] = layout.positionOf(index);
  }
}

TEST(Tree, TheCurrentPathAndItsSiblingsFitThePanelAndFoldsTellTheTruth) {
  Random random(3);
  for (const int limit : {10, kMaxLimit}) {
    const auto trace = recordSearch(dataBoards("goals")[0], {.limit = limit}, {4'000'000});
    for (int round = 0; round < 100; ++round) {
      const TreeRequest request = requestAt(*trace, random.between(1, static_cast<int>(trace->steps())));
      SearchTreeLayout layout;
      layout.update(request, kPanel, {}, 1);
      ASSERT_LE(std::ssize(layout.nodes()), 4 * limit + 1);
      ASSERT_EQ(std::ranges::count(layout.nodes(), request.own.path.value(), &TreeNode::path), 1);
      for (std::size_t index = 0; index < layout.nodes().size(); ++index) {
        const Rect bounds = layout.boundsOf(index).inset(0.1F);
        ASSERT_TRUE(kPanel.contains(bounds.corner()) && kPanel.contains({bounds.right(), bounds.bottom()}));
        const TreeNode& node = layout.nodes()[index];
        if (!node.folded) continue;
        const Subtree subtree = trace->subtreeAt(node.id.value(), trace->steps());
        ASSERT_EQ(node.nodesBelow, subtree.nodesBelow);
        ASSERT_EQ(node.best, subtree.best);
      }
    }
  }
}

TEST(Tree, BranchesThatOnlyTheOtherSearchTakesAreGhosts) {
  const auto bound = recordSearch(sampleBoard(), optionsOf(Strategy::Bound));
  const auto plain = recordSearch(sampleBoard(), {});
  TreeRequest request = requestAt(*bound, bound->steps());
  request.other = requestAt(*plain, plain->steps()).own;
  request.openDepth = TreeRequest::kAnyDepth;
  SearchTreeLayout model;
  model.update(request, kPanel, {}, 1);
  ASSERT_EQ(std::ssize(model.nodes()), plain->whole().nodes);
  for (const TreeNode& node : model.nodes()) EXPECT_EQ(node.ghost, !bound->findNode(node.path));
}

TEST(Timeline, ShapesAreBoundedByTheScreenAndEveryGoalIsMarked) {
  Random random(4);
  for (const int limit : {7, 11}) {
    const auto trace = recordSearch(dataBoards("goals")[0], {.limit = limit});
    for (const double share : {1.0, 0.1, 1e-2, 1e-3, 1e-4, 1e-5}) {
      const StepAxis axis =
          StepWindow{(1 - share) * random.below(100) / 100, share}.axis(trace->steps(), {0, 0, 1400, 90});
      Scene timeline = plainScene();
      drawTimeline(timeline, axis, {*trace, trace->steps()});
      Scene overview = plainScene();
      Overview({*trace, trace->steps() / 2}, axis).draw(overview, axis.area);
      EXPECT_LT(timeline.shapes().size(), 3 * 1400U);
      EXPECT_LT(overview.shapes().size(), 3 * 1400U);
      std::vector<Shape> marks;
      std::ranges::copy_if(timeline.shapes(), std::back_inserter(marks),
                           [&](const Shape& shape) { return shape.pen.color == timeline.theme().goal; });
      for (Step goal = 0; (goal = findMove(*trace, Move::Goal, Heading::Forward, goal).value_or(0)) > 0;) {
        const float x = axis.xOf(goal - 1);
        if (x < 2 || x > 1398) continue;
        ASSERT_TRUE(std::ranges::any_of(marks, [&](const Shape& mark) {
          return mark.a.x <= x + 1 && x - 1 <= mark.b.x;
        })) << share;
      }
    }
  }
}

TEST(Scenes, WithWhatIsAheadHiddenTwoSearchesLookAlikeForAsLongAsTheyAre) {
  const Board board = dataBoards("goals")[0];
  const auto plain = recordSearch(board, {});
  const auto cutting = recordSearch(board, optionsOf(Strategy::Bound));
  const auto drawn = [](const TraceView& view) {
    Scene scene = plainScene();
    const StepAxis axis = StepWindow{}.axis(view.step() + 50, kPanel);
    drawTimeline(scene, axis, view);
    Overview(view, axis).draw(scene, kPanel);
    for (const int openDepth : {0, 4}) {
      SearchTreeLayout layout;
      layout.update({.own = view, .openDepth = openDepth, .wantsFuture = openDepth > 0}, kPanel, {}, 1);
      drawTree(scene, kPanel, layout, {});
    }
    std::vector<std::tuple<Vec, Vec, Color, std::string>> marks;
    for (const Shape& shape : scene.shapes()) marks.emplace_back(shape.a, shape.b, shape.pen.color, "");
    for (const Text& text : scene.texts()) marks.emplace_back(text.at, Vec{}, text.style.color, text.text);
    return marks;
  };
  const Step alike = agreementOf(*plain, *cutting).events;
  for (Step step = alike; step > 0; step -= 1 + (alike - step) / 8) {
    ASSERT_TRUE(drawn({*plain, step, TraceView::Ahead::Hidden}) == drawn({*cutting, step, TraceView::Ahead::Hidden}))
        << step;
  }
  EXPECT_FALSE(drawn({*plain, alike}) == drawn({*cutting, alike}));
}

TEST(Overview, ItsBandsHaveEachNodeOfAMergedLevelOnce) {
  for (const Strategy strategy : {Strategy::Exhaustive, Strategy::Deepening, Strategy::Bfs}) {
    const auto trace = recordSearch(dataBoards("widest")[0], optionsOf(strategy, 8));
    const TraceView view(*trace, trace->steps() / 2);
    const Overview overview(view, StepWindow{}.axis(trace->steps(), kPanel));
    std::array<LevelCount, 2> deepest;
    for (const Overview::Band& band : overview.bands()) {
      ASSERT_GT(band.nodes.nodes(), 0);
      for (const Fate fate : band.depth == 8 ? std::span<const Fate>(kFates) : std::span<const Fate>()) {
        deepest[0][fate] += band.nodes[fate];
        deepest[1][fate] += band.soFar[fate];
      }
    }
    EXPECT_TRUE(deepest[0] == view.at(trace->steps()).census()[8] && deepest[1] == view.census()[8]);
  }
}

TEST(Board, ThrowsThatShareIceRunApartAndNoNumberIsCovered) {
  using enum Dir;
  const Board board = boardFromArt({"#####.S.#####G"});
  const std::vector<Leg> legs = legsOf(board, Route{Left, Right, Left, Right, Left, Right, Left, Right, Right, Right});
  const BoardLayout layout(board.size(), {0, 0, 600, 300});
  Scene scene = plainScene();
  drawNumberedRoute(scene, layout, legs, {}, board.start());
  std::vector<Rect> throws;
  for (const Shape& shape : scene.shapes()) {
    if (shape.kind == Shape::Kind::Line && shape.a.y == shape.b.y)
      throws.push_back(
          Rect::around(lerp(shape.a, shape.b, 0.5F), std::abs(shape.a.x - shape.b.x) - 1, 1.5F * shape.pen.width));
  }
  ASSERT_EQ(throws.size(), legs.size());
  ASSERT_EQ(scene.texts().size(), legs.size());
  for (std::size_t a = 0; a < legs.size(); ++a) {
    EXPECT_GT((scene.texts()[a].at - layout.centreOf(board.start())).length(), layout.cell * 0.4F);
    for (std::size_t b = 0; b < a; ++b) {
      EXPECT_FALSE(throws[a].overlaps(throws[b])) << a << " " << b;
      EXPECT_GT((scene.texts()[a].at - scene.texts()[b].at).length(), scene.texts()[a].style.size);
    }
  }
}

TEST(Board, TheStoneGlidesAndABlockShatters) {
  const auto trace = recordSearch(sampleBoard(), {});
  const BoardLayout layout({6, 6}, {0, 0, 400, 400});
  const auto drawn = [&](Step step, float progress) {
    Scene scene = plainScene();
    drawBoard(scene, layout, trace->board(), motionOf({*trace, step}, progress));
    return scene;
  };
  const auto stoneAt = [&](float progress) {
    const Scene scene = drawn(1, progress);
    const Shape stone =
        *std::ranges::find(scene.shapes(), scene.theme().granite, [](const Shape& shape) { return shape.pen.color; });
    return lerp(stone.a, stone.b, 0.5F).x;
  };
  EXPECT_NEAR(stoneAt(0), layout.centreOf({0, 3}).x, 0.01);
  EXPECT_NEAR(stoneAt(0.5F), layout.centreOf({0, 2}).x, 0.01);
  EXPECT_NEAR(stoneAt(1), layout.centreOf({0, 1}).x, 0.01);
  EXPECT_LT(stoneAt(0) - stoneAt(0.1F), (stoneAt(0.4F) - stoneAt(0.5F)) / 2);
  EXPECT_EQ(drawn(2, 0.7F).shapes().size(), drawn(2, 1).shapes().size() + 9);
}

TEST(Pictures, NothingIsClipped) {
  const std::string title(300, 'W');
  for (const Board& board : {sampleBoard(), dataBoards("goals")[0], boardFromArt({"SG"}),
                             Board({64, 64}, {0, 0}, {9, 9}), Board({64, 1}, {0, 0}, {0, 63})}) {
    for (const Strategy strategy : {Strategy::Exhaustive, Strategy::Deepening, Strategy::Bfs}) {
      const auto trace = recordSearch(board, optionsOf(strategy, 8));
      for (const Picture picture : {Picture::Window, Picture::Board, Picture::Tree, Picture::Worksheet, Picture::Key}) {
        const Subject subject{title, {*trace, trace->steps()}};
        const Vec size = naturalSize(picture, subject);
        const Rect page{0, 0, size.x, size.y};
        Scene scene = plainScene();
        drawPicture(scene, page, picture, subject);
        for (const Shape& shape : scene.shapes()) ASSERT_TRUE(page.contains(shape.a) && page.contains(shape.b));
        for (const Text& text : scene.texts()) {
          ASSERT_TRUE(page.contains(text.at +
                                    Vec{scene.widthOf(text.text, text.style) * (1 - toFloat(text.style.align) / 2), 0}))
              << text.text;
          ASSERT_EQ(text.text.find("…"), std::string::npos) << text.text;
        }
      }
    }
  }
}

}  // namespace
}  // namespace curling::test
