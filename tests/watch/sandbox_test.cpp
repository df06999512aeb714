// A student's program cannot reach the teacher's files, or use up the teacher's machine.
#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include "features/your_code/processes/process_runner.h"
#include "watch/fixture.h"

namespace curling::test {
namespace {

// It listens on a free port of this machine. The system accepts connections for it.
class Listener {
 public:
  Listener() {
    socklen_t size = sizeof address_;
    auto* const any = reinterpret_cast<sockaddr*>(&address_);
    if (bind(socket_, any, size) != 0 || listen(socket_, SOMAXCONN) != 0 || getsockname(socket_, any, &size) != 0)
      throw std::runtime_error("no port is free");
  }
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener() { close(socket_); }
  std::string port() const { return std::to_string(ntohs(address_.sin_port)); }

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in address_{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
};

class Confining : public WithPrograms {
 protected:
  std::string script(const std::string& name, const std::string& commands) const {
    const std::string path = written(name, "#!/bin/bash\n" + commands + "\n");
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    return path;
  }
  Words verdictsOf(Words words, const std::map<std::string, std::string>& environment = {}) const {
    words.insert(words.begin(), {"grade", "--json"});
    Words verdicts;
    for (const std::string& row : linesOf(run(words, "", environment).output))
      verdicts.push_back(json::parse(row)["verdict"]);
    return verdicts;
  }
  ProcessResult runConfined(const std::string& commands, std::optional<std::size_t> memoryBytes = {}) const {
    return ProcessRunner(Access::OwnFolder)
        .executable(script("confined", commands))
        ->run("", {.time = Seconds(100), .memoryBytes = memoryBytes});
  }
};

// Each submission exits with an error, which is a crash, only if its attempt has worked.
TEST_F(Confining, ASubmissionReachesNoFileVariableProcessOrPortOfTheTeacher) {
  const Listener listener;
  const std::string classmate = written("classmate.c", "int main(void) {}");
  const Words attempts{"cat " + written("marks.txt", "secret"),
                       "echo broken >" + classmate + " && grep broken " + classmate,
                       "ls " + folder.path().string() + " | grep classmate",
                       "printenv TEACHERS_TOKEN",
                       "cat /proc/*/environ | grep -a TEACHERS_TOKEN",
                       "echo SG | " + built("curling") + " solve",
                       "kill -0 " + std::to_string(getpid()),
                       ": </dev/tcp/127.0.0.1/" + listener.port()};
  Words files;
  for (const std::string& attempt : attempts)
    files.push_back(script("s" + std::to_string(files.size()), "! { " + attempt + "; } >/dev/null 2>&1"));
  const std::map<std::string, std::string> environment{{"TEACHERS_TOKEN", "secret"}, {"LC_ALL", "C"}};
  EXPECT_EQ(verdictsOf(files, environment), Words(attempts.size(), "bad-output"));
  EXPECT_EQ(readFile(classmate), "int main(void) {}");
  files.emplace_back("--no-sandbox");
  EXPECT_EQ(verdictsOf(files, environment), Words(attempts.size(), "crash"));
}

TEST_F(Confining, ASubmissionCannotIncludeAClassmatesFile) {
  const std::string classmate = written("classmate.c", "int main(void) { return 3; }");
  Words files{written("beside.c", "#include \"classmate.c\"\n"),
              written("whole.c", "#include \"" + classmate + "\"\n")};
  EXPECT_EQ(verdictsOf(files), Words(2, "compile-error"));
  files.emplace_back("--no-sandbox");
  EXPECT_EQ(verdictsOf(files), (Words{"compile-error", "crash"}));
}

// The program ends with a crash unless it finds the recorder's folder, and cannot write there.
TEST_F(Confining, AClassSharesARecorderThatNoProgramCanChange) {
  const std::string text = R"(#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
int main(void) {
  glob_t found;
  char added[999];
  if (glob("../*/gdb_main.py", 0, NULL, &found) != 0) abort();
  snprintf(added, sizeof added, "%sc", found.gl_pathv[0]);
  if (fopen(found.gl_pathv[0], "a") || fopen(added, "w")) abort();
})";
  const auto runner = ProcessRunner::forManyPrograms(Access::OwnFolder);
  for (const char* const name : {"ada.c", "bo.c"}) {
    const SharedProgram program = runner->build({name, SourceLanguage::C, text, false}, Build::ForStepRecorder, {});
    EXPECT_EQ(program->recordSteps({}, {})->end(), RecordingEnd::Finished) << name;
  }
}

TEST_F(Confining, CheckAndWatchLetASourceReadItsFolderAndNoMore) {
  std::filesystem::create_directory(folder / "mine");
  const std::string outside = written("outside.h", "");
  written("mine/inside.h", "#include <stdio.h>\n");
  const std::string source =
      written("mine/s.c",
              "#include \"inside.h\"\nint main(void) { while (getchar() != EOF); printf(\"%d\\n\", 70 + !!fopen(\"" +
                  outside + "\", \"r\") + !!fopen(\"" + (folder / "mine/litter").string() + "\", \"w\")); }\n");
  const auto printed = [&](const std::string& flag) {
    return json::parse(run({"watch", "--json", "--input", "-", flag, source}, "SG").output)["printed"];
  };
  EXPECT_EQ(printed("--board=1"), 70);
  EXPECT_TRUE(contains(run({"check", source}).output, "70"));
  EXPECT_FALSE(std::filesystem::exists(folder / "mine/litter"));
  EXPECT_EQ(printed("--no-sandbox"), 72);
}

TEST_F(Confining, WithoutASandboxGradeRefusesUnlessItIsToldToGoOn) {
  const std::string submission = script("s", ": >" + (folder / "ran").string());
  const std::map<std::string, std::string> noTools{{"PATH", folder / "tmp"}};
  const ProcessResult refused = run({"grade", submission}, "", noTools);
  EXPECT_EQ(refused.status, 1);
  EXPECT_TRUE(contains(refused.errors, "bubblewrap") && contains(refused.errors, "--no-sandbox")) << refused.errors;
  EXPECT_FALSE(std::filesystem::exists(folder / "ran"));
  EXPECT_EQ(verdictsOf({"--no-sandbox", submission}, noTools), Words{"bad-output"});
  EXPECT_TRUE(std::filesystem::exists(folder / "ran"));
}

TEST_F(Confining, AllFilesOfAProgramShareOneCap) {
  const ProcessResult result = runConfined(
      "for file in a b c /tmp/d /dev/shm/e /f; do head -c 100M /dev/zero >$file && echo -n $file; done 2>/dev/null");
  EXPECT_EQ(result.output, "ab");
}

TEST_F(Confining, AllProcessesOfAProgramShareOneCapOnMemory) {
  const std::string holds = "(dd if=/dev/zero bs=60M count=1 | sleep 90) & ";
  EXPECT_EQ(runConfined(holds + holds + holds + "wait", std::size_t{150} << 20U).exit, Exit::OutOfMemory);
}

TEST_F(Confining, AProgramIsStoppedWhenItStartsTooManyProcesses) {
  const ProcessResult result = runConfined("for count in {1..700}; do sleep 90 & done; wait");
  EXPECT_EQ(result.exit, Exit::Crashed);
  EXPECT_TRUE(contains(result.detail, "more than 512 processes")) << result.detail;
}

}  // namespace
}  // namespace curling::test
