#include <iostream>
#include <utility>
#include <vector>

int grid[4][4];
std::vector<std::pair<int, int>> blanks;

bool fits(int r, int c, int v) {
  int top = r - r % 2;
  int left = c - c % 2;
  for (int i = 0; i < 4; i++) {
    if (grid[r][i] == v || grid[i][c] == v) return false;
    if (grid[top + i / 2][left + i % 2] == v) return false;
  }
  return true;
}

bool solve(std::size_t k) {
  if (k == blanks.size()) return true;
  int r = blanks[k].first;
  int c = blanks[k].second;
  for (int v = 1; v <= 4; v++) {
    if (!fits(r, c, v)) continue;
    grid[r][c] = v;
    if (solve(k + 1)) return true;
    grid[r][c] = 0;
  }
  return false;
}

int main() {
  for (int r = 0; r < 4; r++) {
    for (int c = 0; c < 4; c++) {
      char digit = '0';
      std::cin >> digit;
      grid[r][c] = digit - '0';
      if (digit == '0') blanks.push_back({r, c});
    }
  }
  if (!solve(0)) {
    std::cout << "No solution\n";
    return 0;
  }
  for (const auto& row : grid) {
    for (int v : row) std::cout << v << " ";
    std::cout << "\n";
  }
}
