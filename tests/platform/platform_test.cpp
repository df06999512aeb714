#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>

#include "platform/files.h"
#include "platform/process.h"
#include "platform/system.h"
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

}  // namespace
}  // namespace curling::test
