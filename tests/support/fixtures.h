#pragma once

#include <filesystem>

#include "curling/puzzle/transform.h"

namespace curling::test {

std::filesystem::path dataPath(const std::string& name);  // Under tests/data.
std::string readFile(const std::filesystem::path& path);
void writeFile(const std::filesystem::path& path, const std::string& bytes);
std::vector<std::string> linesOf(const std::string& text);

// The boards of tests/data/boards/NAME.txt, read without the product's reader.
std::vector<Board> dataBoards(const std::string& name);
Board sampleBoard();  // The contest's 6 x 6 board.

using curling::randomBoard;
Board randomBoard(Random& random, int maxSide);  // Of any size up to that, and any density.

// How many rounds a long test runs: the variable if it is set, as for a release.
int roundsFrom(const char* variable, int usual);

// A fresh folder, removed with the object.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();
  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace curling::test
