#include <gif_lib.h>
#include <gtest/gtest.h>
#include <png.h>

#include <algorithm>

#include "cli/programs.h"

namespace curling::test {
namespace {

class Export : public testing::Test {
 protected:
  Export() {
    writeFile(folder / "in.txt", "a<b & \"c\" %s ##1 冰壶\n#..S#.\n##....\n.....G\n......\n#....#\n.#####\n\nSG\n");
  }

  ProcessResult run(const std::string& out, std::vector<std::string> flags, const std::string& in = "") {
    flags.insert(flags.begin(),
                 {"export", in.empty() ? (folder / "in.txt").string() : in, "--out", (folder / out).string()});
    return runBuilt("curling-lab", flags);
  }

  // The text of an SVG, as Python's XML parser reads it.
  std::string textOf(const std::string& name) const {
    const char* const script =
        "import sys, xml.etree.ElementTree as t; print('|'.join(e.text for e in "
        "t.parse(sys.argv[1]).findall('{*}text')))";
    return runProcess({"python3", "-X", "utf8", "-c", script, (folder / name).string()}, "").output;
  }

  TempFolder folder;
};

TEST_F(Export, HelpOffersNoSourceSinceOnlyTheWindowRunsOne) {
  EXPECT_TRUE(contains(runBuilt("curling-lab", {"--help"}).output, "source"));
  const std::string help = runBuilt("curling-lab", {"export", "--help"}).output;
  EXPECT_TRUE(contains(help, "a lesson or a link")) << help;
  EXPECT_FALSE(contains(help.substr(0, help.find("OPTIONS:")), "source")) << help;
}

TEST_F(Export, PngHasTheSizeAskedForAndTheThemesColours) {
  for (const std::string view : {"window", "board", "tree"}) {
    ASSERT_EQ(run("x.png", {"--view", view, "--step", "129", "--size", "2200x1300", "--theme", "dark"}).status, 0);
    png_image image{nullptr, PNG_IMAGE_VERSION};
    ASSERT_NE(png_image_begin_read_from_file(&image, (folder / "x.png").c_str()), 0);
    EXPECT_EQ(image.width, 2200U);
    EXPECT_EQ(image.height, 1300U);
    image.format = PNG_FORMAT_BGRA;
    std::vector<std::uint32_t> pixels(std::size_t{image.width} * image.height);
    ASSERT_NE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr), 0);
    EXPECT_TRUE(std::ranges::all_of(pixels, [](std::uint32_t pixel) { return pixel >> 24U == 0xff; })) << view;
    EXPECT_GT(std::ranges::count(pixels, 0xfff0a830), 100) << view << " has the hit's colour";
    EXPECT_EQ(std::ranges::count(pixels, 0xff1d2c3d) > 10'000, view != "tree") << view << " has ice";
  }
}

TEST_F(Export, SvgHasRealTextWithTheTitleIntact) {
  ASSERT_EQ(run("x.svg", {"--view", "tree"}).status, 0);
  EXPECT_TRUE(textOf("x.svg").starts_with("a<b & \"c\" %s ##1 冰壶|Exhaustive, step 362 of 362|")) << textOf("x.svg");
  EXPECT_FALSE(contains(textOf("x.svg"), "Folded"));
  ASSERT_EQ(run("big.svg", {"--view", "tree"}, boardsFile("widest")).status, 0);
  EXPECT_TRUE(contains(textOf("big.svg"), "Folded to fit: the tree has 1,065,725 nodes"));
}

TEST_F(Export, EachBoardGetsAWorksheetAndOnlyTheKeyHasTheAnswer) {
  ASSERT_EQ(run("w.svg", {"--view", "worksheet"}).status, 0);
  EXPECT_FALSE(contains(textOf("w-1.svg"), "The answer is"));
  EXPECT_TRUE(contains(textOf("w-1.svg"), "draw the tree"));
  EXPECT_TRUE(contains(textOf("w-1-key.svg"), "The answer is 4"));
  EXPECT_TRUE(contains(textOf("w-2-key.svg"), "The answer is 1"));
}

TEST_F(Export, GifHasAMovingFrameForEachPartOfEachStep) {
  ASSERT_EQ(run("x.gif", {"--view", "board", "--last-step", "2", "--size", "300x300"}).status, 0);
  GifFileType* const gif = DGifOpenFileName((folder / "x.gif").c_str(), nullptr);
  ASSERT_EQ(DGifSlurp(gif), GIF_OK);
  EXPECT_EQ(gif->SWidth, 300);
  EXPECT_EQ(gif->ImageCount, 17);
  for (const SavedImage& frame : std::span(gif->SavedImages, gif->ImageCount)) EXPECT_GT(frame.ImageDesc.Height, 1);
  DGifCloseFile(gif, nullptr);
}

TEST_F(Export, RefusesByNameAndWritesNothing) {
  EXPECT_TRUE(contains(run("x.gif", {}, boardsFile("widest")).errors, "2,000 frames"));
  EXPECT_TRUE(contains(run("x.png", {"--size", "16385x10"}).errors, "16384"));
  EXPECT_TRUE(contains(run("x.svg", {"--step", "363"}).errors, "no step 363"));
  EXPECT_TRUE(contains(run("x.png", {"--step", "363"}).errors, "no step 363"));
  EXPECT_TRUE(contains(run("x.png", {"--board", "3"}).errors, "no board 3"));
  EXPECT_EQ(run("x.bmp", {}).status, 2);
  EXPECT_EQ(run("missing/x.svg", {}).status, 1);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Export, AnInterruptEndsItAndWritesNothing) {
  const ProcessResult result =
      runProcess({"timeout", "--signal=INT", "2", built("curling-lab"), "export", boardsFile("goals"), "--last-step",
                  "1999", "--size", "3000x2000", "--out", (folder / "x.gif").string()},
                 "", {Seconds(60)});
  EXPECT_EQ(result.status, 124);
  EXPECT_FALSE(std::filesystem::exists(folder / "x.gif"));
}

TEST(Lab, SaysWhatToDoWithoutADisplayOrOpenGl) {
  const auto started = [](const std::string& setting) {
    return runProcess({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "XDG_RUNTIME_DIR", "-u",
                       "SDL_VIDEODRIVER", setting, built("curling-lab")},
                      "", {Seconds(60)});
  };
  const ProcessResult blind = started("LANG=C");
  EXPECT_EQ(blind.status, 1);
  EXPECT_TRUE(contains(blind.errors, "there is no display")) << blind.errors;
  EXPECT_TRUE(contains(started("SDL_VIDEODRIVER=dummy").errors, "OpenGL 3.3 is not available"));
}

}  // namespace
}  // namespace curling::test
