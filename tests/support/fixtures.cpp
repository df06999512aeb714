#include "support/fixtures.h"

#include <fstream>
#include <random>
#include <sstream>

namespace curling::test {

std::filesystem::path dataPath(const std::string& name) {
  return std::filesystem::path(CURLING_SOURCE_DIR) / "tests" / "data" / name;
}

std::string readFile(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

void writeFile(const std::filesystem::path& path, const std::string& bytes) {
  if (!(std::ofstream(path, std::ios::binary) << bytes)) throw std::runtime_error("cannot write " + path.string());
}

std::vector<std::string> linesOf(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::vector<Board> dataBoards(const std::string& name) {
  std::istringstream text(readFile(dataPath("boards/" + name + ".txt")));
  std::vector<Board> boards;
  for (Size size; text >> size.width >> size.height && size.width > 0;) {
    std::vector<std::string> rows(size.height);
    for (int index = 0, digit = 0; index < size.area() && text >> digit; ++index) {
      rows[index / size.width] += ".#SG"[digit];
    }
    boards.push_back(boardFromArt(rows));
  }
  return boards;
}

Board sampleBoard() { return dataBoards("sample").at(1); }

Board randomBoard(Random& random, int maxSide) {
  Size size;
  while (!isBoardSize(size)) size = {random.between(1, maxSide), random.between(1, maxSide)};
  return randomBoard(random, size, random.between(5, 60));
}

int roundsFrom(const char* variable, int usual) {
  const char* const value = std::getenv(variable);
  return value == nullptr ? usual : std::stoi(value);
}

TempFolder::TempFolder() {
  std::random_device entropy;
  while (path_.empty() || !std::filesystem::create_directory(path_)) {
    path_ = std::filesystem::temp_directory_path() / ("curling-test-" + std::to_string(entropy()));
  }
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace curling::test
