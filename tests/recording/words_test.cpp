#include <gtest/gtest.h>

#include "features/your_code/model/compile_errors.h"
#include "features/your_code/step_scene/value_table.h"
#include "features/your_code/step_words/outcome.h"
#include "features/your_code/step_words/step_words.h"
#include "recording/logs.h"

namespace curling::test {
namespace {

using Words = std::vector<std::string_view>;

TEST(StepWords, TellEachKindOfChange) {
  const SharedRecording recording = recordingOf(std::string(R"(["global","s",1,{"set":[1]}]
["global","m",2,{"map":[["a",1]]}]
["global","p",3,{"struct":[["x",{"unset":0}]]}]
["line",1]
["set",1,{"set":[1,4]}]
["line",1]
["splice",1,[],[],0,1]
["line",1]
["set",2,2,[0]]
["line",1]
["splice",2,[["b",[true]]],[],1,0]
["line",1]
["set",3,2.5,[0]]
["print","hi\n"]
["line",1]
["set",1,{"set":[7,8]}]
["line",2]
["end","crashed",2,"KeyError: 3"]
)"));
  std::vector<std::string> sentences;
  for (Id step = 1; step <= recording->lastStep(); ++step) sentences.push_back(stepSentence(*recording, step));
  EXPECT_EQ(sentences,
            (std::vector<std::string>{"4 is added to s.", "1 is removed from s.", "m['a'] changes from 1 to 2.",
                                      "m['b'] is set to [True].", "p.x is set to 2.5. The program prints \"hi\".",
                                      "s is now {7, 8}.", "Runtime Error on line 2: KeyError: 3"}));
}

TEST(StepWords, SayThatAConditionIsTrueExactlyWhenItIs) {
  const SharedRecording recording = fibonacciRecording();
  int told = 0;
  for (Id step = 1; step <= recording->lastStep(); ++step) {
    if (recording->step(step).line != 2) continue;
    const bool holds = recording->valueAt(recording->visibleAt(step)[0].slot, step).integer() < 2;
    EXPECT_EQ(stepSentence(*recording, step),
              holds ? "The condition on line 2 is true." : "The condition on line 2 is false.");
    EXPECT_EQ(stepSentence(*recording, step, false), "Line 2 has run.");
    ++told;
  }
  EXPECT_EQ(told, 15);
}

TEST(StepWords, CompareTheOutputAsAJudgeDoes) {
  const auto check = [](const std::string& expected, const std::string& end = kFinished) {
    return checkOutput(
        *recordingOf("[\"line\",1]\n[\"print\",\"a \\n\"]\n[\"line\",2]\n[\"print\",\"b\\n\\n\"]\n" + end), expected);
  };
  EXPECT_EQ(check("a\r\nb").result, OutputCheck::Result::Correct);
  EXPECT_EQ(check("a\nc").sentence, R"(Wrong Answer: line 2 of the output is "b", but the expected output has "c".)");
  EXPECT_EQ(check("a\nc").step, 2U);
  EXPECT_EQ(check("a").result, OutputCheck::Result::Wrong);
  EXPECT_EQ(check("a\nb\nc").result, OutputCheck::Result::Wrong);
  const std::string stopped = "[\"end\",\"stopped\",0,\"\"]\n";
  EXPECT_EQ(check("a\nb\nc", stopped).result, OutputCheck::Result::Unknown);
  EXPECT_EQ(check("x", stopped).result, OutputCheck::Result::Wrong);
}

TEST(SourceText, FindsLoopsAndBlocksPastCommentsAndStrings) {
  const SourceText cpp(R"(void f() {
  for (const auto& [dr, dc] : moves)
  {
    /* for (int x = 0;
       } */ if (s == "}") {
      for (std::size_t i = 0; i < n; i++) g(i);
      f();
    } else {
      if (a) { b();
    }
  }
})",
                       SourceLanguage::Cpp);
  EXPECT_EQ(cpp.loopVariablesAround(6, 1), Words{"i"});
  EXPECT_EQ(cpp.loopVariablesAround(7, 1), (Words{"dr", "dc"}));
  EXPECT_EQ(cpp.loopVariablesAround(7, 4), Words{});
  EXPECT_EQ(cpp.endOfConditionalBlock(5), 7U);
  EXPECT_EQ(cpp.endOfConditionalBlock(9), std::nullopt);
  const SourceText python("for a, b in c:\n  if all(i for i in a):  # why\n    f()\n\n    g()\n  if b: h()\nk()",
                          SourceLanguage::Python);
  EXPECT_EQ(python.loopVariablesAround(5, 1), (Words{"a", "b"}));
  EXPECT_EQ(python.loopVariablesAround(7, 1), Words{});
  EXPECT_EQ(python.endOfConditionalBlock(2), 5U);
  EXPECT_EQ(python.endOfConditionalBlock(6), std::nullopt);
}

TEST(SourceText, CompileErrorsAreFoundAtTheirLines) {
  using Errors = std::map<Id, std::string>;
  EXPECT_EQ(
      compileErrorsIn("a.c: In function 'f':\na.c:3:5: error: no x\n  3 | x\na.c:3:9: error: more\na.c:4:1: note: see\n"
                      "lib.h:9:1: error: not mine",
                      "a.c"),
      (Errors{{3, "no x"}}));
  EXPECT_EQ(compileErrorsIn("  File \"a.py\", line 2\n    def\n       ^\nSyntaxError: invalid syntax", "a.py"),
            (Errors{{2, "SyntaxError: invalid syntax"}}));
}

TEST(ValueTable, LightsOnlyTheChangedCellAndSaysWhenItShowsAPart) {
  const SharedRecording recording = recordingOf(std::string(R"(["global","maze",1,["..#","#.."]]
["global","column",2,[1,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0]]
["line",1]
["set",1,"#*.",[1]]
["set",2,2,[2]]
)") + kFinished,
                                                "\n", SourceLanguage::Cpp);
  const auto table = [&](std::size_t variable, bool asBoard) {
    return tableOf(*recording, recording->globalsAt(1)[variable], 1, recording->changesAt(1), asBoard);
  };
  const auto cellsThatAre = [](const ValueTable& shown, bool ValueTable::Cell::* flag) {
    std::string places;
    for (const ValueTable::Cell& cell : shown.cells) {
      if (cell.*flag) places += std::to_string(cell.row) + std::to_string(cell.column) + cell.text + " ";
    }
    return places;
  };
  EXPECT_EQ(cellsThatAre(table(0, false), &ValueTable::Cell::changed), "11* ");
  EXPECT_EQ(table(0, false).note, "");
  EXPECT_EQ(table(1, false).cells.size(), 4U);
  EXPECT_EQ(table(1, false).note, "Only a part is shown.");
  EXPECT_EQ(cellsThatAre(table(1, true), &ValueTable::Cell::filled), "01 13 22 30 ");
  EXPECT_EQ(cellsThatAre(table(1, true), &ValueTable::Cell::changed), "22 ");
}

}  // namespace
}  // namespace curling::test
