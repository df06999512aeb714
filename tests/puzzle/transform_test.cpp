#include "curling/puzzle/transform.h"

#include <gtest/gtest.h>

#include "support/fixtures.h"
#include "support/reference.h"

namespace curling::test {
namespace {

using Rows = std::vector<std::string>;

TEST(Board, AlwaysKeepsItsStartAndGoal) {
  Board board = boardFromArt({"S#G"});
  board.put({0, 0}, Tile::Block);
  board.put({0, 2}, Tile::Start);
  board.put({5, 5}, Tile::Goal);
  EXPECT_EQ(board.artRows(), Rows{"S#G"});
  board.put({0, 1}, Tile::Goal);
  EXPECT_EQ(board.artRows(), Rows{"SG."});
  EXPECT_THROW(boardFromArt({"S"}), std::invalid_argument);
  EXPECT_THROW(boardFromArt({"SG" + std::string(63, '.')}), std::invalid_argument);
}

TEST(Transform, MovesCellsAsNamed) {
  const Board board = boardFromArt({"S#.", "..G"});
  EXPECT_EQ(rotatedClockwise(board).artRows(), (Rows{".S", ".#", "G."}));
  EXPECT_EQ(flippedLeftRight(board).artRows(), (Rows{".#S", "G.."}));
  EXPECT_EQ(flippedUpDown(board).artRows(), (Rows{"..G", "S#."}));
  EXPECT_EQ(withLineAdded(board, Dir::Left).value().artRows(), (Rows{".S#.", "...G"}));
  EXPECT_EQ(withLineRemoved(board, Dir::Down).value().artRows(), Rows{"S#G"});
  EXPECT_EQ(withoutColumn(board, 1).value().artRows(), (Rows{"S.", ".G"}));
  EXPECT_EQ(resized(board, {1, 1}), std::nullopt);
}

TEST(Transform, SymmetriesKeepTheAnswerAndShrinkingKeepsABoard) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    Board board = randomBoard(random, 6);
    ASSERT_EQ(referenceAnswer(rotatedClockwise(board), 6), referenceAnswer(board, 6));
    ASSERT_EQ(referenceAnswer(flippedUpDown(board), 6), referenceAnswer(board, 6));
    while (const std::optional<Board> smaller = withLineRemoved(board, kDirs[random.below(4)])) {
      board = *smaller;
      ASSERT_EQ(boardFromArt(board.artRows()), board);
    }
  }
}

TEST(Random, IsSplitMix64) { EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdafU); }

}  // namespace
}  // namespace curling::test
