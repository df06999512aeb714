#include <gtest/gtest.h>

#include <map>

#include "curling/puzzle/random.h"
#include "general/drawing/tree_layout.h"

namespace curling::test {
namespace {

struct Numbered {
  int number = 0;
};

// This tree knows nothing of Curling. Its nodes are numbers, and only those below `made` exist so far.
struct NumberTree {
  std::map<int, std::vector<int>> children;
  int made = 0;
  int closed = -1;

  static int keyOf(int node) { return node; }
  static void leave(Numbered& /*look*/) {}
  static void forEachRoot(const auto& visit) { visit(0, true); }
  void forEachChild(int node, const Numbered* /*look*/, const auto& visit) const {
    if (!children.contains(node)) return;
    for (const int child : children.at(node)) visit(child, child < made);
  }
  WantedNode<Numbered> describe(int node) const { return {{node}, node != closed, node == closed}; }
};

struct ShownTree {
  TreeModel<int, Numbered> model;
  TreeLayout layout;

  void show(const NumberTree& tree, float share) {
    model.update(tree, share);
    layout.place({model.nodes().begin(), model.nodes().end()}, {.rows = 60}, {0, 0, 800, 2400}, {}, share);
  }
};

// The root has 40 children, one branch is 50 deep, and the other nodes hang anywhere.
NumberTree wideAndDeepTree(Random& random) {
  NumberTree tree{.made = 150};
  for (int node = 1; node <= 40; ++node) tree.children[0].push_back(node);
  for (int node = 41; node < 90; ++node) tree.children[node - 1].push_back(node);
  for (int node = 90; node < tree.made; ++node) tree.children[random.below(node)].push_back(node);
  return tree;
}

TEST(NeutralTree, HoldsAnyNumberOfChildrenAtAnyDepthInOrderAndApart) {
  Random random(5);
  NumberTree tree = wideAndDeepTree(random);
  ShownTree shown;
  const auto& nodes = shown.model.nodes();
  for (int frame = 0; frame < 200; ++frame) {
    if (frame % 10 == 0) tree.made = random.between(1, 150);
    shown.show(tree, 0.2F);
    std::map<int, float> rightEdges;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      const Rect bounds = shown.layout.boundsOf(index);
      ASSERT_GE(bounds.x + 0.05F, rightEdges[nodes[index].depth]) << nodes[index].number;
      ASSERT_LE(bounds.right(), 800.05F);
      rightEdges[nodes[index].depth] = bounds.right();
      if (index == 0) continue;
      ASSERT_EQ(std::ranges::count(tree.children[nodes[nodes[index].parent.value()].number], nodes[index].number), 1);
    }
  }
  tree.made = 150;
  shown.show(tree, 1);
  EXPECT_EQ(nodes.size(), 150U);
  EXPECT_EQ(std::ranges::find(nodes, 89, &Numbered::number)->depth, 50);
}

TEST(NeutralTree, ChildrenShrinkIntoAParentThatFolds) {
  Random random(6);
  NumberTree tree = wideAndDeepTree(random);
  ShownTree shown;
  shown.show(tree, 1);
  tree.closed = 0;
  shown.show(tree, 0.25F);
  EXPECT_EQ(shown.model.nodes().size(), 150U);
  EXPECT_FLOAT_EQ(shown.model.nodes().back().presence, 0.75F);
  for (int frame = 0; frame < 30; ++frame) shown.show(tree, 0.25F);
  EXPECT_FALSE(shown.model.moving());
  ASSERT_EQ(shown.model.nodes().size(), 1U);
  EXPECT_EQ(shown.model.nodes()[0].fold, 1);
}

}  // namespace
}  // namespace curling::test
