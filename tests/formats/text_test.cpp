#include <gtest/gtest.h>

#include "curling/formats/document_writer.h"
#include "curling/formats/forms.h"
#include "curling/formats/text_writer.h"
#include "support/fixtures.h"

namespace curling::test {
namespace {

std::vector<Board> boardsOf(const Document& document) {
  std::vector<Board> boards;
  boards.reserve(document.boards.size());
  for (const auto& entry : document.boards) boards.push_back(entry.board);
  return boards;
}

TEST(Text, TheSampleReadsTheSameHoweverItWasSavedAndHoweverItArrives) {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(dataPath("inputs/same"))) {
    const std::string bytes = readFile(entry.path());
    const ReadDocument read = readDocument(bytes, "f");
    EXPECT_EQ(read.fault + read.note, "") << entry.path();
    EXPECT_EQ(boardsOf(read.document), dataBoards("sample")) << entry.path();
    BoardReader trickle([whole = sourceOf(bytes)](std::span<char> buffer) { return whole(buffer.first(1)); });
    for (const Board& board : dataBoards("sample")) EXPECT_EQ(trickle.next().value().board, board) << entry.path();
    ++files;
  }
  EXPECT_EQ(files, 10);
}

TEST(Text, FaultyFilesAreRefusedAtTheirLineWithTheirCause) {
  const std::vector<std::array<std::string, 2>> expected{
      {"bad-value", "2: board 1: 4 is not a cell"},
      {"no-goal", "1: board 1: the board has no goal"},
      {"two-starts", "3: board 1: the board has a second start"},
      {"short-row", "3: board 1: this row has 2 cells, but the width is 3"},
      {"height-first", "1: board 1: write the width first, then the height: this board is 3 wide and 2 high"},
      {"ends-early", "3: board 1: the file ends after 2 rows, but the height is 3"},
      {"too-large", "1: board 1: the board is larger than 64 x 64"},
      {"art-typo", "3: board 1: o is not a cell"},
      {"empty-cell", "1: board 1: this row has an empty cell"},
      {"no-board", "1: board 1: no board"}};
  for (const auto& [name, fault] : expected) {
    const std::string bytes = readFile(dataPath("inputs/refused/" + name + (name == "empty-cell" ? ".csv" : ".txt")));
    EXPECT_EQ(readDocument(bytes, "f").fault.substr(0, fault.size() + 2), "f:" + fault);
  }
}

TEST(Text, OrdinaryVariantsGiveTheSameBoard) {
  using namespace std::string_literals;
  const Board board = boardFromArt({"S.#", "#.G"});
  for (const std::string& text :
       {"3 2\r2 0 1\r1 0 3\r0 0\r"s, "3\t2\n2\t0\t1\t\n1\t0\t3\n"s, "3;2;\n2;0;1\n1;0;3\n;;\n"s,
        "\"3\",\"2\"\n\"2\",\"0\",\"1\"\n\"1\",\"0\",\"3\""s, "2,0,1\n1,0,3\n"s, ",2,0,1\n,1,0,3\n"s, "201\n103\n"s,
        "2 0 1\n1 0 3\n0 0\n"s, "3 2\n2 0 1 1 0 3\n"s, "3 2 201 103"s, "s . #\n# . g\n"s, "3 2\nS.#\n#.G\n0 0\n"s,
        "３　２\n２，０，１\n１，０，３\n"s, "```\n  S.#\n  #.G\n```\n"s,
        "Case #1\n2026-12-25\n3 2\n2 0 1\n1 0 3\n\x1a"s, "3 2\u20282 0 1\u20281 0 3"s,
        "3\xA0"
        "2\n2\xA1\xA1"
        "0 1\n1 0 3\n"s,
        "\xFE\xFF\0S\0.\0#\0\n\0#\0.\0G"s}) {
    const ReadDocument read = readDocument(text, "f");
    EXPECT_EQ(read.fault, "") << text;
    EXPECT_EQ(boardsOf(read.document), std::vector{board}) << text;
  }
}

TEST(Text, WhatCouldBeMisreadIsRefused) {
  for (const auto& [text, fault] : std::vector<std::array<std::string, 2>>{
           {"3 1\n2 0 3\n0 0 0\n2 1\n2 3\n",
            "f:3: board 2: expected a width and a height, but this looks like an extra row"},
           {"4 1\n2 10 3\n", "f:2: board 1: 10 is not a cell"},
           {"3 1\n2\t\t0\t3\n", "f:2: board 1: this row has an empty cell"},
           {",2,0,1\n1,0,3,\n", "f:1: board 1: this row has an empty cell"},
           {"1 3\n2 0 3\n", "f:1: board 1: write the width first"},
           {"3 2\n2 0 O\n0 0 3\n", "f:2: board 1: O is not a cell"},
           {"#DIV/0!,0,1\n2,0,1\n1,0,3\n", "f:1: board 1: #DIV/0! is not a cell"},
           {"#o\nSG\n", "f:1: board 1: o is not a cell"},
           {"2 1\nSG\n##\n", "f:3: board 1: the board has an extra row"},
           {"3 2\n2 0 0\nnote\n0 0 3\n", "f:3: board 1: \"note\" is not a row"},
           {"2 1 2 3 2 1 2 x", "f:1: board 2: x is not a cell"},
           {"2 0 3\n", "f:1: board 1: a board with a single row needs a size line"},
           {"1 1\n2\n", "f:1: board 1: 1 x 1 is too small"},
           {"99999999999999999999 2\n", "f:1: board 1: the board is larger than 64 x 64"},
           {"SG" + std::string(63, '.'), "f:1: board 1: the board is larger than 64 x 64"}}) {
    EXPECT_EQ(readDocument(text, "f").fault.substr(0, fault.size()), fault) << text;
  }
}

TEST(Text, CaptionsTitleBoardsAndAnIgnoredBoardIsNoted) {
  const ReadDocument read = readDocument("冰壶 one,,\n2 1\n2 3\n\xB2\xE2 two\nGS\n0 0\nAnswers\n1\n2 1\n3 2\n", "f");
  ASSERT_EQ(read.document.boards.size(), 2U);
  EXPECT_EQ(read.document.boards[0].title, "冰壶 one");
  EXPECT_EQ(read.document.boards[1].titleBytes, "\xB2\xE2 two");
  EXPECT_EQ(read.note, "f:9: note: a board after the final \"0 0\" is ignored");
}

TEST(Text, EveryFormRoundTripsAlsoOnOneLongLine) {
  Random random(1);
  Document document;
  for (int index = 0; index < 400; ++index) document.boards.add({randomBoard(random, index % 8 == 0 ? kMaxSide : 5)});
  for (const Form form : {Form::Contest, Form::Art, Form::Lesson}) {
    const ReadDocument read = readDocument(writeDocument(document, form).bytes, "f");
    EXPECT_EQ(read.fault, "");
    EXPECT_EQ(read.form, form);
    EXPECT_TRUE(read.document == document);
  }
  std::string line = writeDocument(document, Form::Contest).bytes;
  std::ranges::replace(line, '\n', ' ');
  ASSERT_GT(line.size(), 1U << 16U);
  EXPECT_TRUE(readDocument(line, "f").document == document);
}

TEST(Text, ATitleThatWouldReadAsABoardIsReportedAsDropped) {
  for (const std::string title :
       {"Plain", "a<b & \"c\" %s ##1 冰壶", "12", "S.G", "two\nlines", "{\"x\"", "#.o", "XXXXXX", "// 3 1", "<br>",
        "POJ 3009", "Case 2 1", "...", "[1, 2]", "Input: 2 1 2 3"}) {
    Document document;
    document.boards.add({sampleBoard(), title});
    const ReadDocument read = readDocument(writeDocument(document, Form::Art).bytes, "f");
    EXPECT_EQ(boardsOf(read.document), std::vector{sampleBoard()}) << title;
    EXPECT_EQ(writeDocument(document, Form::Art).dropped.empty(), read.document == document) << title;
  }
}

}  // namespace
}  // namespace curling::test
