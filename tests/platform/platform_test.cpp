#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "general/platform/files.h"
#include "general/platform/process.h"
#include "general/platform/system.h"
#include "support/fixtures.h"

namespace curling::test {
namespace {

namespace fs = std::filesystem;

TEST(Files, AFailedSaveLeavesTheOldFileAndNoLitter) {
  const TempFolder folder;
  writeFile(folder / "冰壶.txt", "old");
  prepareStreams();
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit full{10, before.rlim_max};  // As a full disk does, this fails a write part way.
  setrlimit(RLIMIT_FSIZE, &full);
  EXPECT_THROW(saveAtomically(folder / "冰壶.txt", std::string(100, 'x')), FileError);
  setrlimit(RLIMIT_FSIZE, &before);
  EXPECT_THROW(saveAtomically(folder / "missing/new.txt", "x"), FileError);
  fs::permissions(folder / "冰壶.txt", fs::perms::owner_read);
  EXPECT_THROW(saveAtomically(folder / "冰壶.txt", "x"), FileError);
  EXPECT_EQ(readFile(folder / "冰壶.txt"), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, ASaveKeepsLinksAndPermissions) {
  const TempFolder folder;
  const fs::perms personal = fs::perms::owner_read | fs::perms::owner_write;
  writeFile(folder / "real", "old");
  fs::permissions(folder / "real", personal);
  fs::create_symlink("real", folder / "link");
  saveAtomically(folder / "link", "new");
  EXPECT_EQ(readFile(folder / "real"), "new");
  EXPECT_EQ(fs::status(folder / "real").permissions(), personal);
  EXPECT_THROW(readWholeFile(folder / "real", 2), FileError);
}

TEST(Files, ASaveReachesEveryNameOfAFileAndFollowsADanglingLink) {
  const TempFolder folder;
  writeFile(folder / "one", "the old text");
  fs::create_hard_link(folder / "one", folder / "two");
  saveAtomically(folder / "one", "new");
  EXPECT_EQ(readFile(folder / "two"), "new");
  prepareStreams();
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit full{10, before.rlim_max};
  setrlimit(RLIMIT_FSIZE, &full);
  EXPECT_THROW(saveAtomically(folder / "one", std::string(100, 'x')), FileError);
  setrlimit(RLIMIT_FSIZE, &before);
  EXPECT_EQ(readFile(folder / "two"), "new");

  fs::create_symlink("later", folder / "link");
  saveAtomically(folder / "link", "made");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(readFile(folder / "later"), "made");
  fs::create_symlink("loop", folder / "loop");
  EXPECT_THROW(saveAtomically(folder / "loop", "x"), FileError);
}

TEST(Files, AnotherUsersFileKeepsItsOwnerAndItsProtection) {
  constexpr uid_t kNobody = 65534;
  const TempFolder folder;
  writeFile(folder / "theirs", "old");
  writeFile(folder / "protected", "old");
  if (geteuid() != 0 || chown((folder / "theirs").c_str(), kNobody, kNobody) != 0)
    GTEST_SKIP() << "only root can be two users";
  saveAtomically(folder / "theirs", "new");
  struct stat saved{};
  stat((folder / "theirs").c_str(), &saved);
  EXPECT_EQ(saved.st_uid, kNobody);
  fs::permissions(folder.path(), fs::perms::all);
  ASSERT_EQ(seteuid(kNobody), 0);
  EXPECT_THROW(saveAtomically(folder / "protected", "new"), FileError);
  EXPECT_NO_THROW(saveAtomically(folder / "fresh", "new"));
  ASSERT_EQ(seteuid(0), 0);
  EXPECT_EQ(readFile(folder / "protected"), "old");
}

TEST(Files, ASaveRemovesWhatAKilledSaveLeftButNotWhatARunningOneHolds) {
  const TempFolder folder;
  for (const char* const name : {".curling-0000dead.tmp", ".curling-0000a11e.tmp", "mine.tmp"})
    writeFile(folder / name, "part");
  const OpenFile running = openFile(folder / ".curling-0000a11e.tmp", "ab");
  ASSERT_TRUE(tryLock(running.get()));
  saveAtomically(folder / "file", "new");
  EXPECT_FALSE(fs::exists(folder / ".curling-0000dead.tmp"));
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 3);
}

TEST(SettingsFolder, IgnoresARelativeConfigHomeAndIsPrivate) {
  const TempFolder home;
  setenv("HOME", home.path().c_str(), 1);
  setenv("XDG_CONFIG_HOME", "/absolute", 1);
  EXPECT_EQ(settingsFolder(), "/absolute/curling-lab");
  setenv("XDG_CONFIG_HOME", "relative", 1);
  ASSERT_EQ(settingsFolder(), home / ".config/curling-lab");
  fs::create_directories(settingsFolder());
  makePrivateFolder(settingsFolder());
  EXPECT_EQ(fs::status(settingsFolder()).permissions(), fs::perms::owner_all);
}

TEST(Process, PassesArgumentsWithoutAShell) {
  EXPECT_EQ(runProcess({"printf", "%s|", "$HOME; a b", "*"}, "").output, "$HOME; a b|*|");
  EXPECT_EQ(runProcess({"cat"}, std::string(300'000, 'x')).output.size(), 300'000U);
}

TEST(Process, TellsItsEndingsApart) {
  EXPECT_EQ(runProcess({"/no/such/program"}, "").exit, Exit::CannotStart);
  EXPECT_EQ(runProcess({"sh", "-c", "exit 3"}, std::string(1'000'000, 'x')).status, 3);
  EXPECT_EQ(runProcess({"sh", "-c", "kill -SEGV $$"}, "").exit, Exit::Crashed);
  EXPECT_EQ(runProcess({"sleep", "100"}, std::string(1'000'000, 'x'), {.time = Seconds(0.1)}).exit, Exit::TimedOut);
  EXPECT_EQ(runProcess({"yes"}, "").exit, Exit::Flooded);
}

TEST(Process, LeavesNoChildrenRunning) {
  const ProcessResult result =
      runProcess({"sh", "-c", "sleep 100 & echo $!; setsid sleep 100 & echo $!; sleep 0.1"}, "");
  EXPECT_EQ(result.exit, Exit::Normal);
  ASSERT_EQ(linesOf(result.output).size(), 2U);
  for (const std::string& child : linesOf(result.output)) EXPECT_NE(kill(std::stoi(child), 0), 0);
}

TEST(Process, StopsAtItsMemoryAndWhenCancelled) {
  const std::vector<std::string> hoard{"sh", "-c", "yes | tr -d '\\n' | sort"};
  EXPECT_EQ(runProcess(hoard, "", {.time = Seconds(60), .memoryBytes = 3U << 20U}).exit, Exit::OutOfMemory);
  int asked = 0;
  EXPECT_THROW(runProcess({"sleep", "100"}, "", {.time = Seconds(60), .cancelled = [&] { return ++asked > 3; }}),
               Cancelled);
}

TEST(Process, RunsWhereItIsToldWithTheEnvironmentThatItIsGiven) {
  const TempFolder folder;
  const ProcessResult result =
      runProcess({"sh", "-c", "echo \"$ONE $HOME\" >here"}, "", {}, {folder.path(), {{"ONE", "a=b"}, {"HOME", "/x"}}});
  EXPECT_TRUE(result.succeeded());
  EXPECT_EQ(readFile(folder / "here"), "a=b /x\n");
}

TEST(Fonts, TheSystemsAreFoundByTheirCharactersWhateverTheirNames) {
  const TempFolder folder;
  fs::copy_file(CURLING_SOURCE_DIR "/build/fonts/ja.ttf", folder / "some name.ttf");
  fs::copy_file(CURLING_FONT_DIR "/Inter-Regular.ttf", folder / "NotoSansCJK-Regular.ttf");
  const std::string path = folder.path();
  writeFile(folder / "fonts.conf", "<fontconfig><dir>" + path + "</dir><cachedir>" + path + "</cachedir></fontconfig>");
  setenv("FONTCONFIG_FILE", (path + "/fonts.conf").c_str(), 1);
  const std::vector<FontFile> found = systemCjkFonts(Language::Japanese);
  unsetenv("FONTCONFIG_FILE");
  EXPECT_EQ(found, (std::vector<FontFile>{{folder / "some name.ttf", 0, true}}));
}

}  // namespace
}  // namespace curling::test
