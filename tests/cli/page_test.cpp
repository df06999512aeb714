// Putting a lesson into the page. The page here is only its frame, beside a copy of the program; tests/web opens real
// ones.
#include <gtest/gtest.h>

#include <regex>

#include "cli/programs.h"

namespace curling::test {
namespace {

class PageExport : public testing::Test {
 protected:
  PageExport() {
    std::filesystem::create_directory(folder / "bin");
    std::filesystem::copy_file(built("curling-lab"), folder / "bin/curling-lab");
    writeFile(folder / "in.txt", std::string(kTitle) + "\nSG\n");
  }

  void addPage() const { writeFile(folder / "bin/curling-lab.html", readFile(CURLING_SOURCE_DIR "/web/page.html")); }
  ProcessResult run(std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(), {folder / "bin/curling-lab", "export", folder / "in.txt", "--out", folder / "x.HTML"});
    return runProcess(flags, "", {Seconds(120)});
  }

  static constexpr const char* kTitle = "Why </script><!-- <script> & \"冰壶\" stay text";
  TempFolder folder;
};

TEST_F(PageExport, WithoutThePageItSaysWhichCommandBuildsIt) {
  const ProcessResult result = run();
  EXPECT_EQ(result.status, 1);
  EXPECT_TRUE(contains(result.errors, "./run package web")) << result.errors;
  EXPECT_FALSE(std::filesystem::exists(folder / "x.HTML"));
}

TEST_F(PageExport, AnotherParserFindsTheTitleWholeAndNoElementMore) {
  addPage();
  ASSERT_EQ(run().status, 0);
  const char* const script = R"(
import html.parser, json, sys
class Reader(html.parser.HTMLParser):
    scripts = []
    def handle_starttag(self, tag, attributes): self.scripts += [''] * (tag == 'script')
    def handle_data(self, data):
        if self.cdata_elem == 'script': self.scripts[-1] += data
Reader().feed(open(sys.argv[1]).read())
print(len(Reader.scripts), json.loads(json.loads(Reader.scripts[0])['text'])['boards'][0]['title']))";
  EXPECT_EQ(runProcess({"python3", "-X", "utf8", "-c", script, folder / "x.HTML"}, "").output,
            "3 " + std::string(kTitle) + "\n");
}

TEST_F(PageExport, ItReplacesOnlyAPageOfOursAndRefusesFlagsThatItWouldIgnore) {
  addPage();
  writeFile(folder / "x.HTML", "<html>A home page</html>");
  EXPECT_TRUE(contains(run().errors, "is not a Curling Lab web page"));
  EXPECT_EQ(readFile(folder / "x.HTML"), "<html>A home page</html>");
  EXPECT_EQ(run({"--force"}).status, 0);
  EXPECT_TRUE(contains(run().errors, "replaced"));
  for (const char* const flag : {"--step=1", "--limit=3", "--view=tree", "--theme=dark"})
    EXPECT_EQ(run({flag}).status, 2) << flag;
}

TEST_F(PageExport, ItHoldsOnlyTheChosenBoardsAndSpeakerNotesOnlyIfAskedFor) {
  addPage();
  writeFile(folder / "in.txt", readFile(faultFile("private-notes.curling")));
  const auto holds = [&](const std::string& text) { return contains(readFile(folder / "x.HTML"), text); };
  EXPECT_TRUE(contains(run().errors, "the web page contains the source code of"));
  EXPECT_TRUE(holds("for the exam") && holds("#include"));
  EXPECT_FALSE(holds("most of the class"));
  ASSERT_EQ(run({"--board=1"}).status, 0);
  EXPECT_TRUE(holds("Warm-up") && holds("One throw."));
  EXPECT_FALSE(holds("PRIVATE") || holds("#include"));
  ASSERT_EQ(run({"--board=1", "--speaker-notes"}).status, 0);
  EXPECT_TRUE(holds("most of the class"));
  EXPECT_FALSE(holds("for the exam"));
}

TEST_F(PageExport, ItHoldsNothingThatItsAuthorCannotSee) {
  addPage();
  writeFile(folder / "in.txt", R"({"format":"curling-lesson","version":1,"x":"PRIVATE","boards":[{"rows":["SG"],
      "x":"PRIVATE","translations":{"zh":{"Hello":"ni hao","Psst":"PRIVATE","A deleted caption":"PRIVATE"}},
      "stops":[{"caption":"Hello","speakerNotes":"Psst","x":"PRIVATE"},{"path":"X","speakerNotes":"PRIVATE"}]}]})");
  ASSERT_EQ(run().status, 0);
  const std::string page = readFile(folder / "x.HTML");
  EXPECT_TRUE(contains(page, "ni hao"));
  EXPECT_FALSE(contains(page, "PRIVATE") || contains(page, "Psst"));
}

TEST_F(PageExport, ItHoldsThePacksOnlyIfAskedForAndNamesOneThatIsMissing) {
  addPage();
  writeFile(folder / "bin/curling-lab-cpp.js", "the first pack");
  EXPECT_TRUE(contains(run({"--packs"}).errors, "curling-lab-python.js is missing"));
  writeFile(folder / "bin/curling-lab-python.js", "the second pack");
  ASSERT_EQ(run({"--packs"}).status, 0);
  EXPECT_TRUE(contains(readFile(folder / "x.HTML"), R"(id="pack-python">the second pack</script>)"));
  ASSERT_EQ(run().status, 0);
  EXPECT_FALSE(contains(readFile(folder / "x.HTML"), "the first pack"));
}

TEST(LinkAsFile, ItGivesThePictureThatItsFlagsGiveAndFlagsOverrideIt) {
  const std::string link = "https://a.example/#board=100210.110000.000003.000000.100001.011111&strategy=bound&step=40";
  const auto picture = [](const std::string& file, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"export", file, "--view", "tree", "--out", "/dev/stdout", "--format", "svg"});
    return std::regex_replace(runBuilt("curling-lab", flags).output, std::regex("From a link"), "Board 2");
  };
  EXPECT_EQ(picture(link, {}), picture(boardsFile("sample"), {"--board=2", "--strategy=bound", "--step=40"}));
  EXPECT_EQ(picture(link, {"--strategy=ida", "--step=9"}),
            picture(boardsFile("sample"), {"--board=2", "--strategy=ida", "--step=9"}));
  EXPECT_EQ(picture(link + "&limit=6", {"--order=DRUL"}),
            picture(boardsFile("sample"), {"--board=2", "--strategy=bound", "--limit=6", "--order=DRUL", "--step=40"}));
  EXPECT_NE(picture(link, {}), picture(link, {"--step=9"}));
  const ProcessResult faulty = runBuilt("curling-lab", {"#board=22"});
  EXPECT_EQ(faulty.status, 1);
  EXPECT_EQ(faulty.errors, "curling-lab: There is a problem in the link, at board: row 0 has a second start\n");
}

}  // namespace
}  // namespace curling::test
