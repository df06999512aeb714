// PDFs are read back by Poppler, which shares no code with what wrote them.
#include <gtest/gtest.h>

#include <regex>

#include "cli/programs.h"
#include "curling/formats/encoding.h"
#include "curling/formats/forms.h"
#include "curling/formats/lesson.h"
#include "curling/narration/listing.h"
#include "curling/search/count.h"
#include "general/language/catalog.h"
#include "support/reference.h"

namespace curling::test {
namespace {

std::vector<Board> boardsInContestText(const std::string& text) {
  std::vector<Board> boards;
  std::istringstream numbers(text);
  for (int width = 0, height = 0; numbers >> width >> height && width > 0;) {
    std::vector<std::string> rows(height);
    for (int index = 0, cell = 0; index < width * height && numbers >> cell; ++index)
      rows[index / width] += ".#SG"[cell];
    boards.push_back(boardFromArt(rows));
  }
  return boards;
}

class Handouts : public testing::Test {
 protected:
  ProcessResult exported(const std::string& in, std::vector<std::string> flags, const std::string& input = "") const {
    flags.insert(flags.begin(), {"export", in, "--out", (folder / "x.pdf").string()});
    return runBuilt("curling-lab", flags, input);
  }
  std::string poppler(std::vector<std::string> command, const std::string& name = "x.pdf") const {
    command.push_back((folder / name).string());
    if (command[0] == "pdftotext") command.emplace_back("-");
    const ProcessResult result = runProcess(command, "", {Seconds(60), std::size_t{16} << 20U});
    EXPECT_EQ(result.errors, "");
    return result.output;
  }
  // Each as one line.
  std::vector<std::string> pages(const std::string& name = "x.pdf") const {
    std::istringstream text(poppler({"pdftotext", "-raw"}, name));
    std::vector<std::string> all;
    for (std::string page; std::getline(text, page, '\f');)
      all.push_back(std::regex_replace(page, std::regex("\\s+"), " "));
    return all;
  }

  TempFolder folder;
};

TEST_F(Handouts, TheCoursesSlidesHaveAPageForEachStopAndEachAnswer) {
  const std::string course = CURLING_SOURCE_DIR "/levels/course.curling";
  ASSERT_EQ(exported(course, {"--view", "slides"}).errors, "");
  const std::vector<std::string> slides = pages();
  std::size_t page = 0;
  const Document document = readLesson(readFile(course)).document;
  for (const BoardEntry& entry : document.boards) {
    for (const Stop& stop : entry.stops) {
      // The text of a PDF has a space wherever the font changes.
      const auto has = [&](const std::string& text) {
        static const std::regex kSpace("\\s");
        return contains(std::regex_replace(slides.at(page), kSpace, ""),
                        std::regex_replace(formattedIn(stop, text).text, kSpace, ""));
      };
      EXPECT_TRUE(has(stop.caption)) << slides[page];
      EXPECT_TRUE(stop.speakerNotes.empty() || !contains(slides[page], stop.speakerNotes));
      if (stop.view.code && !stop.view.compare && !stop.at.runStep) {
        for (const CodeLine& line : listingOf(stop.view.search, CodeLanguage::Pseudo))
          EXPECT_TRUE(contains(slides[page], std::string(trimmed(line.text, " ")))) << line.text << slides[page];
      }
      if (stop.ask) {
        EXPECT_TRUE(has(stop.ask->text) && !has(stop.ask->answer)) << slides[page];
        ++page;
        EXPECT_TRUE(has(stop.ask->answer)) << slides[page];
      }
      ++page;
    }
  }
  EXPECT_EQ(page, slides.size());
  EXPECT_EQ(std::ranges::count(poppler({"pdfimages", "-list"}), '\n'), 2) << "only the table's head";
  const std::string fonts = poppler({"pdffonts"});
  EXPECT_TRUE(contains(fonts, " yes ") && !std::regex_search(fonts, std::regex(" no +(yes|no) +(yes|no) "))) << fonts;
}

TEST_F(Handouts, AClassGetsDifferentAndEquallyHardWorksheetsWithTheKeysApart) {
  const std::string boards = runBuilt("curling", {"generate", "--size", "6x6", "--answer", "4", "--count", "30",
                                                  "--min-events", "60", "--max-events", "80"})
                                 .output;
  writeFile(folder / "class.txt", boards);
  std::set<std::vector<std::string>> different;
  for (const Board& board : boardsInContestText(boards)) {
    EXPECT_EQ(referenceAnswer(board), 4);
    EXPECT_NEAR(static_cast<double>(countSearch(board, {}).counts.events()), 70, 10);
    different.insert(board.artRows());
  }
  EXPECT_EQ(different.size(), 30U);

  const std::string instruction = "Due Friday (a<b) \\ 100%";
  ASSERT_EQ(exported((folder / "class.txt").string(),
                     {"--view", "worksheet", "--paper", "letter", "--instruction", instruction})
                .status,
            0);
  EXPECT_TRUE(contains(poppler({"pdfinfo"}), "612 x 792 pts"));
  const std::vector<std::string> sheets = pages();
  EXPECT_EQ(sheets.size(), 30U);
  for (const std::string& sheet : sheets) {
    EXPECT_TRUE(contains(sheet, instruction) && !contains(sheet, "answer is")) << sheet;
    EXPECT_TRUE(contains(sheet, say(Msg::WorksheetTask).substr(0, 40))) << sheet;
  }
  EXPECT_EQ(std::ranges::count_if(pages("x-key.pdf"),
                                  [](const std::string& key) { return contains(key, "The answer is 4"); }),
            30);
}

TEST_F(Handouts, TheManualsRecipeVariesTheAnswersAndEveryKeyNamesThePlainSearchsCuts) {
  const std::string text =
      runBuilt("curling", {"generate", "--size", "6x6", "--answer", "3-5", "--count", "30", "--min-events", "60",
                           "--max-events", "90", "--strategy", "bound", "--min-cuts", "2"})
          .output;
  const std::vector<Board> boards = boardsInContestText(text);
  ASSERT_EQ(exported("-", {"--view", "worksheet", "--task", "pruning", "--strategy", "bound"}, text).status, 0);
  const std::vector<std::string> sheets = pages();
  const std::vector<std::string> keys = pages("x-key.pdf");
  ASSERT_EQ(sheets.size(), 30U);
  ASSERT_EQ(keys.size(), 31U);
  std::map<int, int> answers;
  for (std::size_t index = 0; index < boards.size(); ++index) {
    ++answers[referenceAnswer(boards[index])];
    const std::vector<std::string> fates = referencePruning(boards[index], optionsOf(Strategy::Bound));
    std::vector<std::string> cuts;
    for (std::size_t node = 0; node < fates.size(); ++node) {
      if (fates[node] == "bound") cuts.push_back(std::to_string(node + 1));
    }
    EXPECT_GE(cuts.size(), 2U);
    const std::string untried = std::to_string(std::ranges::count(fates, "untried"));
    EXPECT_TRUE(contains(keys[index + 1], "Circled nodes: " + listed(cuts) + " (pruned by the bound) Never tried (" +
                                              untried + " of " + std::to_string(fates.size()) + ")"))
        << keys[index + 1];
    EXPECT_TRUE(contains(keys[0], " " + untried + " " + listed(cuts) + " ")) << keys[0];
    EXPECT_TRUE(contains(sheets[index], "depth + 1 < best") && !contains(sheets[index], "pruned by")) << sheets[index];
  }
  EXPECT_EQ(answers, (std::map<int, int>{{3, 10}, {4, 10}, {5, 10}}));
}

TEST_F(Handouts, EachRuleOfTheGeneratorsStrategyCutsAndBadRequestsAreRefused) {
  const auto generate = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"generate", "--size", "6x6", "--count", "3", "--max-events", "110", "--answer"});
    return runBuilt("curling", flags);
  };
  const std::vector<Board> boards =
      boardsInContestText(generate({"4-5", "--strategy", "memo", "--order", "DRUL"}).output);
  EXPECT_EQ(boards.size(), 3U);
  SearchOptions memo = optionsOf(Strategy::Memo);
  memo.order = orderFromLetters("DRUL").value();
  for (const Board& board : boards) {
    for (const char* const rule : {"bound", "seen"})
      EXPECT_GT(std::ranges::count(referencePruning(board, memo), rule), 0);
  }
  for (const char* const range : {"5-3", "0-3", "3-31", "3-", "-1-3", "-2", "3-4-5"})
    EXPECT_EQ(generate({range}).status, 2) << range;
  EXPECT_TRUE(contains(generate({"4", "--min-cuts", "2"}).errors, "add --strategy bound"));
  EXPECT_EQ(generate({"4", "--strategy", "early-return"}).status, 2);
}

TEST_F(Handouts, ASheetAboutPruningNeedsASearchThatPrunesAndATreeThatFits) {
  const auto sheetOf = [&](const std::string& board, std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--view", "worksheet", "--task", "pruning", "--board", board});
    return exported(boardsFile("sample"), flags).errors;
  };
  for (const char* const strategy : {"exhaustive", "bfs"})
    EXPECT_TRUE(contains(sheetOf("1", {"--strategy", strategy}), "search that prunes"));
  EXPECT_TRUE(contains(sheetOf("1", {"--strategy", "ida"}), "a tree for each round"));
  EXPECT_TRUE(contains(sheetOf("2", {"--strategy", "bound"}), "too large to print"));
  EXPECT_FALSE(std::filesystem::exists(folder / "x.pdf"));
  sheetOf("5", {"--strategy", "bound"});
  EXPECT_EQ(pages().size(), 2U) << "ten levels need a page of their own";
}

TEST_F(Handouts, EveryExerciseKeepsItsLimitAndItsAnswerAndALargeTreeGetsMorePages) {
  const std::string file = faultFile("worksheets.txt");
  ASSERT_EQ(exported(file, {"--view", "worksheet"}).status, 0);
  EXPECT_TRUE(contains(poppler({"pdfinfo"}), "(A4)"));
  std::vector<std::string> sheets = pages();
  std::vector<std::string> keys = pages("x-key.pdf");
  EXPECT_GT(std::erase_if(sheets, [](const std::string& page) { return !contains(page, "with a limit of"); }), 0U);
  std::erase_if(keys, [](const std::string& page) { return !contains(page, "with a limit of"); });
  const Document document = readDocument(readFile(file), file).document;
  ASSERT_EQ(sheets.size(), document.boards.size());
  ASSERT_EQ(keys.size(), document.boards.size());
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    EXPECT_TRUE(contains(sheets[index], "with a limit of 10 throws")) << sheets[index];
    const int answer = referenceAnswer(document.boards[index].board);
    EXPECT_TRUE(contains(keys[index], "The answer is " + std::to_string(answer))) << keys[index];
  }
}

TEST_F(Handouts, AnExerciseThatFitsNoPaperIsNamedAndNothingIsWritten) {
  const std::string boards = "2 1\n2 3\n27 1\n23" + std::string(25, '0') + "\n" + readFile(boardsFile("widest"));
  const ProcessResult result = exported("-", {"--view", "worksheet"}, boards);
  EXPECT_EQ(result.status, 1);
  EXPECT_TRUE(contains(result.errors, "board 2: it is larger than 26 x 26")) << result.errors;
  EXPECT_TRUE(contains(result.errors, "board 3: its tree is too large")) << result.errors;
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Handouts, ACharacterThatNoFontHasGetsAPlaceholderAndIsNamedWithItsStop) {
  EXPECT_EQ(exported(faultFile("rare-characters.curling"), {"--view", "slides"}).status, 0);
  EXPECT_TRUE(contains(pages().at(0), "山"));
  const ProcessResult result = exported("-", {"--view", "slides"}, R"({"format":"curling-lesson","version":1,
      "boards":[{"rows":["SG"],"stops":[{"caption":"Plain"},{"caption":"Before \ue123 after"}]}]})");
  EXPECT_EQ(result.status, 0);
  EXPECT_TRUE(contains(result.errors, "Board 1, stop 2: no font has \uE123 (U+E123)")) << result.errors;
  EXPECT_TRUE(contains(pages().at(1), "Before □ after")) << pages().at(1);
}

TEST_F(Handouts, AWorksheetIsLightInEitherTheme) {
  const auto sheet = [&](const std::string& theme) {
    runBuilt("curling-lab",
             {"export", "-", "--view", "worksheet", "--theme", theme, "--out", (folder / "w.svg").string()},
             "S.#\n..G\n");
    return readFile(folder / "w-1.svg");
  };
  EXPECT_EQ(sheet("dark"), sheet("light"));
}

TEST_F(Handouts, TheCourseIsInEachLanguageWithItsOwnFaceEmbedded) {
  for (const auto& [code, words, face] :
       {std::tuple{"zh", "这就是回溯", "CJKsc"}, {"ja", "これがバックトラックです", "CJKjp"}}) {
    ASSERT_EQ(
        exported(CURLING_SOURCE_DIR "/levels/course.curling", {"--view", "slides", "--board", "5", "--lang", code})
            .status,
        0);
    EXPECT_TRUE(contains(poppler({"pdftotext", "-raw"}), words));
    EXPECT_TRUE(contains(poppler({"pdffonts"}), face));
  }
}

}  // namespace
}  // namespace curling::test
