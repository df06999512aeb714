// Runs curling on learners' programs in a folder of its own, and expects no temporary file to be left.
#pragma once

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "cli/programs.h"
#include "support/learners.h"

namespace curling::test {

using nlohmann::json;
using Words = std::vector<std::string>;

class WithPrograms : public testing::Test {
 protected:
  WithPrograms() { std::filesystem::create_directory(folder / "tmp"); }
  ~WithPrograms() override { EXPECT_TRUE(std::filesystem::is_empty(folder / "tmp")); }

  ProcessResult run(Words words, const std::string& input = "",
                    std::map<std::string, std::string> environment = {}) const {
    words.insert(words.begin(), built("curling"));
    environment["TMPDIR"] = folder / "tmp";
    return runProcess(words, input, {Seconds(200)}, {folder.path(), environment});
  }
  // The program must be traced, or a test that expects no bug would pass for the wrong reason.
  json watch(const std::string& source, const std::string& boards = "") const {
    const json said = tryToWatch(source, boards);
    EXPECT_EQ(said["followed"], true) << said;
    return said;
  }
  json tryToWatch(const std::string& source, const std::string& boards = "") const {
    const ProcessResult result = run(
        boards.empty() ? Words{"watch", "--json", source} : Words{"watch", "--json", "--input", "-", source}, boards);
    if (result.output.empty()) throw std::runtime_error(result.errors);
    const json said = json::parse(result.output);
    EXPECT_EQ(result.status, said["followed"] == true && said["printed"] == said["answer"] ? 0 : 1);
    return said;
  }
  std::string written(const std::string& name, const std::string& text) const {
    writeFile(folder / name, text);
    return folder / name;
  }
  std::string rightWith(const std::string& from, const std::string& to) const {
    return written("s.c", changed("small/right.c", {{from, to}}));
  }

  TempFolder folder;
};

}  // namespace curling::test
