// Boards as people paste them.
#include <gtest/gtest.h>

#include "curling/formats/document_writer.h"
#include "curling/formats/text_writer.h"
#include "curling/formats/titles.h"
#include "general/platform/encodings.h"
#include "support/fixtures.h"

namespace curling::test {
namespace {

using Rows = std::vector<std::string>;

std::vector<Board> boardsIn(const ReadDocument& read) {
  std::vector<Board> boards;
  for (const BoardEntry& entry : read.document.boards) boards.push_back(entry.board);
  return boards;
}

std::string joined(const Rows& parts, const std::string& before, const std::string& after, const std::string& between) {
  std::string text;
  for (const std::string& part : parts)
    text.append(text.empty() ? "" : between).append(before).append(part).append(after);
  return text;
}

Rows digitRows(const Board& board, const std::string& after, const std::string& between) {
  Rows rows;
  for (const std::string& art : board.artRows()) {
    Rows cells;
    for (const char cell : art) cells.push_back(std::to_string(std::string(".#SG").find(cell)));
    rows.push_back(joined(cells, "", after, between));
  }
  return rows;
}

Rows wrappings(const Board& board) {
  const Rows lines = linesOf(contestText(board));
  const Rows art = board.artRows();
  const std::string plain = contestText(board);
  Rows texts{"/*\n" + joined(lines, " * ", "\n", "") + " */\n",
             "/* " + joined(lines, "", "", "\n * ") + " */",
             "/* " + joined(lines, "", "", "\n") + " */",
             "## Sample input\n\n" + plain + "\n### Output\n\n-1\n",
             "### \u5165\u529B\u4F8B\n" + plain + "\u51FA\u529B\n10\n",
             "POJ 3009\nIt fails on this, e.g.\n...\n" + plain + "\nThanks...\n",
             "Input: " + joined(lines, "", "", " "),
             "\u8F93\u5165\uFF1A" + plain + "0 0\n",
             "Sample Input " + plain,
             joined(lines, "## ", "\n", ""),
             joined(lines, " *", "\n", ""),
             "Case 2 1\n" + plain,
             lines[0] + " " + plain.substr(lines[0].size() + 1),
             plain + "\nExpected\n4\n",
             "<pre>" + joined(lines, "", "", "<br>") + "</pre>",
             "<pre class=\"x\"><code>" + plain + "</code></pre>\n",
             joined(lines, "<p>", "</p>", "\n"),
             joined(lines, "&gt;&nbsp;", "<br />", "\n"),
             "std::string s = \"" + joined(lines, "", "\\n", "") + "\";",
             "String s =\n" + joined(lines, "    \"", "\\r\\n\"", " +\n") + ";",
             "text = '''" + joined(lines, "", "", "\n") + "'''",
             "auto s = R\"(" + joined(lines, "", "", "\n") + ")\";",
             "const s = `" + joined(lines, "", "", "\n") + "`;",
             "printf '" + joined(lines, "", "\\n", "") + "' | ./a.out",
             "int a[9][9] = {" + joined(digitRows(board, "", ", "), "{", "}", ",\n  ") + "};",
             "grid = [\n" + joined(digitRows(board, "", ","), "  [", "],  // a row\n", "") + "]\n",
             "np.array([" + joined(digitRows(board, ".", " "), "[", "]", "\n ") + "])",
             "new int[][]{" + joined(digitRows(board, "", ","), "{", "}", ",") + "}",
             "let v = vec![" + joined(digitRows(board, "", ", "), "vec![", "]", ", ") + "];",
             "{" + joined(art, "\"", "\"", ", ") + "}",
             "rows = [" + joined(art, "'", "'", ",\n  ") + "]",
             lines[0] + "\n" + joined(digitRows(board, ".0", ","), "", "\r\n", ""),
             lines[0] + "\n" + joined(digitRows(board, ",00", ";"), "", "\n", ""),
             lines[0] + "\n" + joined(digitRows(board, ".000000000000000000e+00", " "), "", "\n", ""),
             lines[0] + "\n<table>\n" + joined(digitRows(board, "</td>", "\n<td>"), "<tr>\n<td>", "\n</tr>\n", "") +
                 "</table>",
             lines[0] + "\n" + joined(digitRows(board, "", " | "), "| ", " |\n", "")};
  for (const std::string mark : {"// ", "//", "# ", "> ", "> > ", "-- ", "% ", "' ", "  * ", "REM "}) {
    texts.push_back(joined(linesOf("My input:\n" + plain + "0 0\n"), mark, "\n", ""));
    texts.push_back(joined(art, mark, "\n", ""));
  }
  return texts;
}

TEST(Pasted, AnyBoardComesOutOfAnyWrapping) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Board board = randomBoard(random, {random.between(2, 7), random.between(1, 6)}, random.between(0, 90));
    for (const std::string& text : wrappings(board)) {
      const ReadDocument read = readDocument(text, "f");
      EXPECT_EQ(read.fault, "") << text;
      EXPECT_TRUE(boardsIn(read) == std::vector{board}) << text;
    }
    if (HasFailure()) return;
  }
}

TEST(Pasted, TitlesThatLookLikeWrappingStayTitles) {
  for (const std::string title :
       {"Case 2 5", "A board of 3 2", "[1, 2]", "dx = {0, 1, 0, -1}", "x = [1, 2, 3]", "// size 6 6", "<b>bold</b>",
        "a &amp; b", "Use <br> here", "for (i = 0; i < 3; i++) {", "The board \"S.G\" is easy", "Maze", "Go", "Wait...",
        "\u7B2C\u4E00\u5173", "```", "-1", "Answer is 4"}) {
    for (const std::string board : {"3 2\n2 0 1\n1 0 3\n", "S.#\n#.G\n", "2 0 1\n1 0 3\n"}) {
      const ReadDocument read = readDocument(joined({title, board}, "", "", "\n"), "f");
      EXPECT_EQ(read.fault + read.note, "") << title;
      ASSERT_TRUE(boardsIn(read) == std::vector{boardFromArt({"S.#", "#.G"})}) << title << "\n" << board;
      EXPECT_EQ(read.document.boards[0].title.str(), title);
    }
  }
}

TEST(Pasted, ALineThatCouldBeARowIsNeverSkippedInSilence) {
  for (const auto& [text, said] : std::vector<std::array<std::string, 2>>{
           {"XXXX\n..G.\nS...\n", "f:1: board 1: \"XXXX\" could be a caption or a row"},
           {"..G.\nS...\noXoX\n", "f:3: board 1: \"oXoX\" could be a caption or a row"},
           {"my board is 0 1 0\n0 0 3\n0 2 0\n", "f:1: board 1: \"my board is 0 1 0\" could be a caption or a row"},
           {"0 0 3\n0 2 0\n0 1 0 is the last row of it\n",
            "f:3: board 1: \"0 1 0 is the last ro...\" could be a caption or a row"},
           {"it is this one: .#.\n..G\n.S.\n", "f:1: board 1: \"it is this one: .#.\" could be a caption or a row"},
           {"S #\n G#\n", "f:1: board 1: a space is not a cell"},
           {"S #\n# G\n", "f:1: note: board 1: a space is not a cell"},
           {"..G\nS..\n***\n", "f:3: note: board 1: \"***\" is read as a caption"},
           {"====\n..G.\nS...\n", "f:1: note: board 1: \"====\" is read as a caption"},
           {"3 2\n2 0 0\n// 0 1 0\n0 0 3\n", "f:3: board 1: // is not a cell"},
           {"// .#.\nS..\n..G\n", "f:1: board 1: / is not a cell"},
           {"S...\n...G\nab..\n", "f:3: board 1: \"ab..\" could be a caption or a row"},
           {"S..\n// .#.\n..G\n", "f:2: board 1: / is not a cell"},
           {"{{2, 0, 0},\n {0, 0, 3},\n {0, x, 0}}", "f:3: board 1: x is not a cell"},
           {"2.5,0.0,1.0\n0.0,3.0,0.0\n", "f:1: board 1: 2.5 is not a cell"},
           {"1 2\n2\n3\n1\n", "f:4: board 2: expected a width and a height, but this looks like an extra row"}}) {
    const ReadDocument read = readDocument(text, "f");
    EXPECT_EQ((read.fault + read.note).substr(0, said.size()), said) << text;
  }
}

TEST(Titles, AreDecodedOnlyAsStatedAndKeepTheirBytes) {
  for (const auto& [encoding, bytes, title] :
       std::vector<std::array<std::string, 3>>{{"gbk", "\xB5\xDA\xD2\xBB\xB9\xD8", "第一关"},
                                               {"big5", "\xB2\xC4\xA4\x40\xC3\xF6", "第一關"},
                                               {"shift_jis", "\x95\x5C\x8E\xA6", "表示"},
                                               {"euc-kr", "\xBF\xB9\xC1\xA6", "예제"},
                                               {"windows-1252", "Bob\x92s \xDC", "Bob’s Ü"},
                                               {"windows-1251", "\xCF\xF0\xE8\xE2\xE5\xF2", "Привет"}}) {
    const std::string file = bytes + "\nS.#.\n#.G.\n";
    for (const std::string& stated : {encoding, std::string()}) {
      stateEncoding(stated);
      const Document document = readDocument(file, "f").document;
      ASSERT_EQ(document.boards.size(), 1U) << title;
      EXPECT_EQ(document.boards[0].title.str() == title, !stated.empty()) << title;
      EXPECT_EQ(hasUndecodedTitle(document.boards[0]), stated.empty()) << title;
      EXPECT_EQ(writeDocument(readLesson(lessonText(document)).document, Form::Art).bytes, file);
    }
  }
}

TEST(Style, AFileIsWrittenBackAsItCame) {
  using namespace std::string_literals;
  for (const std::string& file : {"3,2\r\n2,0,1\r\n1,0,3\r\n0,0\r\n"s,
                                  "\xEF\xBB\xBF"
                                  "3;2;\r\n2;0;1\r\n1;0;3\r\n0;0;\r\n"s,
                                  "2,0,1\n1,0,3\n"s, "3\t2\r2\t0\t1\r1\t0\t3"s, "3 2\n201\n103\n0 0\n"s,
                                  "2, 0, 1\n1, 0, 3\n"s, "Title\r\nS . #\r\n# . G\r\n"s,
                                  "\xFF\xFE=\xD8\0\xDE\r\0\n\0S\0.\0G\0\r\0\n\0"s, "\xFE\xFF\0S\0.\0#\0\n\0#\0.\0G"s}) {
    const ReadDocument read = readDocument(file, "f");
    ASSERT_EQ(read.fault, "") << file;
    EXPECT_EQ(writeDocument(read.document, read.form, styleOf(file)).bytes, file);
  }
  const Document numbers{.boards = {{Board()}}, .unknown = R"({"a":[[12],[34],[0]]})"};
  const std::string lesson = writeDocument(numbers, Form::Lesson, styleOf("2,0,1\r\n1,0,3")).bytes;
  EXPECT_TRUE(readLesson(lesson).document == numbers) << lesson;
  EXPECT_TRUE(lesson.starts_with("{\r\n"));
  Document two = readDocument("2,0,1\n1,0,3\n", "f").document;
  two.boards.add({Board()});
  EXPECT_EQ(writeDocument(two, Form::Contest, styleOf("2,0,1\n1,0,3\n")).bytes, "3,2\n2,0,1\n1,0,3\n2,1\n2,3\n");
  EXPECT_TRUE(laidOutAlike("2  1 \n\n2 3\n", "2 1\n2 3\n"));
  EXPECT_FALSE(laidOutAlike("2 1\r\n2 3\n", "2 1\n2 3\n"));
}

}  // namespace
}  // namespace curling::test
